"""Picks out the ids within one spot. It goes by each word's neighbours, so a half-typed expression still has them."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from rebellion.editing.index.ids import SCENES, VARS, Id, Scope, words_of
from rebellion.editing.index.scalar_places import span_of
from rebellion.editing.index.spots import Spot
from rebellion.editing.typed_text import Span
from rebellion.loader.values.expressions import CALLS, TOKEN
from rebellion.loader.values.names import Names
from rebellion.loader.values.placeholders import code_spans

Use = Literal["declares", "sets", "reads"]
_ASSIGNMENTS = ("=", "+=", "-=", "*=", "/=", "%=")
_VERBS = {"give": "items", "take": "items", "award": "achievements"}
_QUOTED = re.compile(r"""(?s)["'“].*?["'”](?=\s*(?:;|\)|$))""")
_OWNED_SCENE = re.compile(r"(heroes|places|triggers)\.(\w+)\.(?:start|arrive|goto|call)\b")
KEPT = "kept_"
"""With a town's id after it, this is an outcome of a siege."""


class Mention(NamedTuple):
    id: Id
    spot: Spot
    start: int
    end: int
    """Within the spot's words."""
    use: Use = "reads"

    @property
    def span(self) -> Span:
        return span_of(self.spot.node, self.start, self.end)

    def spelling(self, name: str) -> str:
        """Another name, with the capitals that this one was given, as in `{Name}` and `{NAME}`."""
        typed, own = self.spot.words[self.start : self.end], self.id[-1]
        if typed == own:
            return name
        return name[:1].upper() + name[1:] if typed == own[:1].upper() + own[1:] else name.upper()


def mentions(spot: Spot, names: Names) -> Iterator[Mention]:
    """Whether or not they are declared."""
    words = spot.words
    if spot.role in ("condition", "effect"):
        yield from _in_code(spot, 0, len(words), names)
    elif spot.role == "text":
        for start, end in code_spans(words, names) if "{" in words else ():
            yield from _in_code(spot, start, end, names)
    elif spot.role in ("declares", "names", "sets") and words:
        yield _whole(spot)


def _whole(spot: Spot) -> Mention:
    words, scope = spot.words, spot.scope
    if scope == SCENES and "." in words:
        # A walkthrough calls a scene written in place by where it stands.
        if owned := _OWNED_SCENE.match(words):
            return Mention((owned[1], owned[2]), spot, *owned.span(2))
        words = words.partition(".")[0]
    if scope[::2] == ("sieges", "outcomes") and words.startswith(KEPT):
        return Mention((*scope[:2], "towns", words.removeprefix(KEPT)), spot, len(KEPT), len(words))
    use: Use = "declares" if spot.role == "declares" else "sets" if spot.role == "sets" else "reads"
    return Mention((*scope, words), spot, 0, len(words), use)


def _in_code(spot: Spot, start: int, end: int, names: Names) -> Iterator[Mention]:
    code = _QUOTED.sub(lambda text: '"' * len(text[0]), spot.words) if spot.role == "effect" else spot.words
    found = list(TOKEN.finditer(code, start, end))
    tokens = [*(each[0] for each in found), "", "", "", ""]  # The padding serves both ends.
    for index, token in enumerate(found):
        if _is_word(token[0]) and (meaning := _meaning(tokens, index, names, spot.role == "effect")):
            scope, use = meaning
            name = _uncapitalised(token[0], names) if spot.role == "text" and len(found) == 1 else token[0]
            yield Mention((*scope, name), spot, *token.span(), use)


def _meaning(tokens: list[str], index: int, names: Names, in_effect: bool) -> tuple[Scope, Use] | None:
    word, before, earlier, after = tokens[index], tokens[index - 1], tokens[index - 2], tokens[index + 1]
    if before == "(" and earlier in CALLS:
        return (CALLS[earlier],), "reads"
    if before in ("==", "!=") and earlier == "hero":
        return ("heroes",), "reads"
    if in_effect and word in _VERBS and _is_word(after):
        return None
    verb = earlier if before.isdecimal() else before
    if in_effect and verb in _VERBS and not _is_word(after):
        return (_VERBS[verb],), "sets"
    owner = names.variables.get(_operand_before(tokens, index - 1)) if before in ("==", "!=", "=") else None
    if owner and owner.words and (word in owner.words or word not in names.variables):
        return words_of(owner.id), "sets" if before == "=" else "reads"
    if before == "." or after == "(" or word.isdecimal():
        return None
    return VARS, "sets" if in_effect and after in _ASSIGNMENTS else "reads"


def _operand_before(tokens: list[str], index: int) -> str:
    """The name there, even in brackets of its own; empty for anything longer."""
    depth = 0
    while tokens[index - 1 - depth] == ")":
        depth += 1
    name = index - 1 - depth
    alone = tokens[max(0, name - depth) : name] == ["("] * depth
    return tokens[name] if alone and not (depth and tokens[name - depth - 1] in CALLS) else ""


def _uncapitalised(word: str, names: Names) -> str:
    if not word[0].isupper() or word in names.ids["vars"]:
        return word
    forms = (word[0].lower() + word[1:], word.lower() if word.isupper() else word)
    return next((form for form in forms if form in names.variables), word)


def _is_word(token: str) -> bool:
    return token[:1].isalnum() or token[:1] == "_"
