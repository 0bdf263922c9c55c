"""Refuses text that a comma has split in two, between square brackets or braces."""

import re
from itertools import pairwise

from rebellion.loader.values.comments import SENTENCE_END
from rebellion.loader.values.names import BadValue
from rebellion.loader.yaml.nodes import List, Map, Node, Scalar, has_no_colon, quoted

_CARRIES_ON = re.compile(
    r"(?:and|but|or|nor|then|so|yet|though|although|which|who|while|because|unless|if|not) \S"
    r"|(?:sir|madam|please|thanks|thank you|of course|my (?:lord|lady)|too)\W*$"
)
_STARTS_AFRESH = re.compile(r"(?:A|An|The|It|You|Your|He|She|They|We|There|This|That|Some\w*|No\w*)\b")
_ARTICLE = re.compile(r"(?:an?|the) ")
_ABBREVIATION = re.compile(r"(?:\b\w\.\w|\betc|\b[A-Z][a-z]{0,2})\.$")


def check_list(node: List, sentences: bool, distinct: bool = True) -> None:
    """`[It rains, and you shiver]` would be two entries.

    Unless they are `sentences`, the entries are words and phrases. Those that are not `distinct` are ways of saying one
    thing, and so may differ in their capitals.
    """
    if not node.flow or len(node.items) < 2:
        return
    pieces = [_words_of(item) for item in node.items]
    words = [piece.value if piece else "" for piece in pieces]
    listing = len(words) > 2 and all(word.istitle() and " " not in word for word in words)
    capitals = distinct and words[0][:1].isupper() and sum(word[:1].isupper() for word in words) > 1
    # Whether the unpunctuated run that each entry belongs to comes to a full stop.
    stops = [bool(SENTENCE_END.search(word[-20:])) for word in words]
    leads_to_stop = stops.copy()
    for index in reversed(range(len(words) - 1)):
        leads_to_stop[index] |= leads_to_stop[index + 1]
    splits = []
    for index, (one, other) in enumerate(pairwise(pieces)):
        if not (one and other and other.plain and other is node.items[index + 1] and one.value and other.value):
            continue
        first, second = one.value, other.value
        if not one.plain or stops[index]:
            split = sentences and words[0][:1].isupper() and second[0].islower() and stops[index + 1]
        elif _is_one_number(one, other, node):
            split = True
        elif sentences:
            same_line = one.end.line == other.start.line
            afresh = listing or not same_line or _STARTS_AFRESH.match(second)
            split = _goes_on(first, second) or (leads_to_stop[index + 1] and (second[0].islower() or not afresh))
        else:
            sentence = first[0].isupper() and second[0].islower() and stops[index + 1] and " " in first + second
            split = bool(
                (_CARRIES_ON.match(second) and (first[0].isupper() or second.startswith("but ")))
                or (distinct and sentence and not _ABBREVIATION.search(second[-20:]))
                or (capitals and first[0].isupper() and second.islower() and not _ARTICLE.match(second))
            )
        if split:
            splits.append(index + 1)
    if splits:
        raise _split(node, splits)


def check_paragraphs(node: List) -> None:
    """Stricter, since a paragraph is never one word in small letters."""
    check_list(node, sentences=True)
    for index, (one, other) in enumerate(pairwise(node.items if node.flow else ()), 1):
        plain = isinstance(one, Scalar) and isinstance(other, Scalar) and one.plain and other.plain
        if plain and _is_mid_sentence(one, other):
            raise _split(node, [index])


def check_names(node: Map) -> None:
    """In `{mill: The mill, Ely}`, `Ely` would be an id."""
    for (_, value), (name, _) in pairwise(node.values.items() if node.flow else ()):
        key = node.keys[name]
        wordy = " " in name or name[:1].isupper() or name[-1:] in ".!?"
        if (
            has_no_colon(node, name)
            and wordy
            and isinstance(value, Scalar)
            and value.plain
            and value.value[:1].isupper()
        ):
            whole = value.line[value.start.column : key.end.column] if value.start.line == key.end.line else ""
            message = "Between braces a comma ends the value. Put the whole text in quotes."
            raise BadValue("syntax", message, fix=value.respelt(whole, quoted(whole)), within=value)


def _is_mid_sentence(one: Node, other: Node) -> bool:
    first, second = (node.value if isinstance(node, Scalar) else "" for node in (one, other))
    return first[:1].isupper() and first[-1].isalnum() and second[:1].islower()


def _goes_on(first: str, second: str) -> bool:
    return first[0].isupper() and second[0].islower() and bool(" " in first + second or _CARRIES_ON.match(second))


def _words_of(item: Node) -> Scalar | None:
    """Also of `squire: Good morning`, without braces."""
    if isinstance(item, Map) and len(item.values) == 1 and not item.line.startswith("{", item.start.column):
        (item,) = item.values.values()
    return item if isinstance(item, Scalar) else None


def _is_one_number(one: Scalar, other: Scalar, node: List) -> bool:
    """`1,000`, but not `[100,200,300]`."""
    touching = (other.start.line, other.start.column) == (one.end.line, one.end.column + 1)
    if not (touching and re.search(r"(?<!\d)\d{1,3}$", one.value[-4:]) and re.match(r"\d{3}(?!\d)", other.value)):
        return False
    return other.value[0] == "0" or ", " in node.typed or not (one.value + other.value).isdigit()


def _split(node: List, splits: list[int]) -> BadValue:
    """`splits` are the indexes of the entries that belong to the one before."""
    message = (
        "Between square brackets, a comma starts a new entry, even in the middle of a sentence."
        " Put each entry in quotes."
    )
    line, entries, start = node.line, [], 0
    for end in range(1, len(node.items) + 1) if node.typed else ():
        if end in splits:
            continue
        first, words = node.items[start], _words_of(node.items[start])
        if words and (words.plain or end > start + 1):
            text = line[words.start.column : node.items[end - 1].end.column]
            entries.append(line[first.start.column : words.start.column] + quoted(text))
        else:
            entries.append(first.typed.rstrip(", "))
        start = end
    fix = node.retyped(f"[{', '.join(entries)}]")
    return BadValue("syntax", message, fix=fix, within=None if node.typed else node.items[splits[0] - 1])
