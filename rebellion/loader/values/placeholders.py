"""Parses the gaps and variants that stand between braces in story text."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from rebellion.loader import limits
from rebellion.loader.quoting import shorten
from rebellion.loader.spelling import listed, nearest
from rebellion.loader.values.expressions import Parser
from rebellion.loader.values.names import AlreadyReported, BadValue, Names
from rebellion.loader.values.stars import with_emphasis
from rebellion.stored_json import digest
from rebellion.story.logic import Condition, Var
from rebellion.story.text import Alternatives, Capitals, Either, HeroName, Insert, Part, Text, TextVariable
from rebellion.story.world import Pronouns

_OUTSIDE = re.compile(r"\{\{|\}\}|\{")
_INSIDE = re.compile(r"\{\{|\\[|?]|[{}|]")
_ASKED = re.compile(r"\{\s*([^{}|?\\&~][^{}|?\\]*)\?")
_FOR_A_BRACE = "To show a brace, type it twice: `{{`."
_ORDERS: dict[str, Literal["cycle", "shuffle"]] = {"&": "cycle", "~": "shuffle"}
_FORMS = [form for name in Pronouns._fields[:5] for form in (name, name.capitalize())]


class _Braces(NamedTuple):
    start: int
    source: str
    options: list[list["str | _Braces"]]
    """What stands between its bars. Each starts and ends with a string."""


def is_plain(source: str) -> bool:
    return "{" not in source and "}}" not in source and "*" not in source


def parse_text(source: str, names: Names, emphasis: bool = True) -> Text:
    if is_plain(source):
        return Text((source,), source, plain=True)
    if source.count("*") > limits.STARS:
        raise BadValue("limit", f"One piece of text may have at most {limits.STARS:,} stars.")
    parts: list[Part] = [""]
    place = 0
    while found := _OUTSIDE.search(source, place):
        parts[-1] = f"{parts[-1]}{source[place : found.start()]}{found[0][1:]}"
        place = found.end()
        if found[0] == "{":
            braces = _braces(source, found.start(), 1)
            _refuse_multireplace(str(parts[-1]), braces, names)
            parts += [_part(braces, names), ""]
            place = found.start() + len(braces.source)
    parts[-1] = f"{parts[-1]}{source[place:]}"
    parts = [part for part in parts if part != ""]
    return Text(with_emphasis(parts) if emphasis else tuple(parts), source)


def _braces(source: str, start: int, depth: int) -> _Braces:
    if depth > limits.VARIANT_DEPTH:
        raise BadValue("limit", f"Braces may go at most {limits.VARIANT_DEPTH} deep.")
    options: list[list[str | _Braces]] = [[]]
    place, words = start + 1, ""
    while found := _INSIDE.search(source, place):
        words, place = words + source[place : found.start()], found.end()
        if len(found[0]) == 2:
            words += found[0][1]
            continue
        options[-1].append(words)
        words = ""
        if found[0] == "}":
            return _Braces(start, source[start:place], options)
        if found[0] == "{":
            options[-1].append(inner := _braces(source, found.start(), depth + 1))
            place = found.start() + len(inner.source)
        elif len(options) == limits.VARIANTS:
            raise BadValue("limit", f"One pair of braces may hold at most {limits.VARIANTS} variants.")
        else:
            options.append([])
    raise BadValue("bad-expression", f"This `{{` is never closed. {_FOR_A_BRACE}")


def _part(braces: _Braces, names: Names) -> Part:
    _, source, options = braces
    opening = str(options[0][0]).lstrip()
    asked = _ASKED.match(source)
    if asked and (when := _condition(asked[1], opening.partition("?")[2], braces, names)):
        if len(options) > 2:
            message = "a condition picks between two texts. For a third, nest another: `{a ? A | {b ? B | C}}`."
            raise BadValue("bad-expression", f"In `{shorten(source)}`: {message}")
        then, *otherwise = _options(braces, opening.partition("?")[2], names)
        return Either(when, then, otherwise[0] if otherwise else ())
    _refuse_colon(braces, names)
    _refuse_code(braces, names)
    if _is_gap(braces):
        return _gap(source, names)
    keys = names.alternatives.setdefault(names.owner, [])
    keys.append(key := f"{names.owner}:{len(keys)}:{digest(source.encode(), 4)}")
    found = _options(braces, opening[opening.startswith(("&", "~", "!")) :], names)
    return Alternatives(_ORDERS.get(opening[:1], "sequence"), (*found, ()) if opening[:1] == "!" else found, key)


def _is_gap(braces: _Braces) -> bool:
    """`{!lit}` is a slip for `not lit`, and `{!Said once.}` is ink's."""
    said_once = re.fullmatch(r"!(?!\s*[a-z_]\w*(\(\w+\))?\s*$).+", braces.source[1:-1].strip())
    return len(braces.options) == 1 and not said_once


def code_spans(source: str, names: Names) -> Iterator[tuple[int, int]]:
    """Where the text's gaps and conditions start and end, sound or not, as far as its braces are closed."""
    place = 0
    while found := _OUTSIDE.search(source, place):
        place = found.end()
        if found[0] == "{":
            try:
                braces = _braces(source, found.start(), 1)
            except BadValue:
                return
            yield from _code_within(braces, names)
            place = braces.start + len(braces.source)


def _code_within(braces: _Braces, names: Names) -> Iterator[tuple[int, int]]:
    asked, rest = _ASKED.match(braces.source), str(braces.options[0][0]).partition("?")[2]
    try:
        is_condition = bool(asked and _condition(asked[1], rest, braces, names))
    except (BadValue, AlreadyReported):
        is_condition = True
    if asked and is_condition:
        yield braces.start + asked.start(1), braces.start + asked.end(1)
    elif _is_gap(braces):
        yield braces.start + 1, braces.start + len(braces.source) - 1
        return
    for inner in (each for option in braces.options for each in option if isinstance(each, _Braces)):
        yield from _code_within(inner, names)


def _options(braces: _Braces, opening: str, names: Names) -> tuple[tuple[Part, ...], ...]:
    options = [list(option) for option in braces.options]
    options[0][0] = opening
    for option in options:
        option[0] = str(option[0]).lstrip()
        if option is not options[-1] or braces.source[1] == " ":
            option[-1] = str(option[-1]).rstrip()
    return tuple(
        with_emphasis([each if isinstance(each, str) else _part(each, names) for each in option if each])
        for option in options
    )


def _condition(head: str, rest: str, braces: _Braces, names: Names) -> Condition | None:
    """None where the question mark is part of the words, as in `{Who?|Who, again?}`."""
    try:
        return Condition(Parser(head, names).condition(), head.strip())
    except BadValue as mistake:
        spaced, one_word = head.endswith(" "), re.fullmatch(r"\w+ *", head)
        like_a_name = not head[0].isupper() and (spaced or one_word) and (rest.strip() or (spaced and mistake.right))
        like_code = re.search(r"[=<>_]|\w\(|\.plural", head) or like_a_name or (spaced and one_word and rest.strip())
        if len(braces.options) > 1 and not like_code:
            return None
        if not mistake.right and (equals := re.search(r"(?<![=!<>])=(?!=)", head)):
            compared = f"{head[: equals.start()]}={head[equals.start() :]}"
            mistake = BadValue("bad-expression", "A condition compares with `==`.", head, compared)
        worded = re.sub(r"!(?!=) *", "not ", re.sub(r" *&& *", " and ", head))
        if worded != head and _is_condition(worded, names):
            mistake = BadValue("bad-expression", "Write `not` for `!`, and `and` for `&&`.", head, worded)
        hint = "To show a question mark there, type `\\?`." if len(braces.options) > 1 else _FOR_A_BRACE
        raise _within(braces.source, mistake, hint) from None


def _refuse_colon(braces: _Braces, names: Names) -> None:
    """ink writes `{lit: bright|dark}`."""
    if (found := re.match(r"\{([^{}|:]+):\s*", braces.source)) and _is_condition(found[1], names):
        message = "A condition in text is followed by `?`, not by a colon."
        raise BadValue("bad-expression", message, found[0], f"{{{found[1].strip()} ? ")


def _refuse_code(braces: _Braces, names: Names) -> None:
    """A condition that is written as in another language would be shown to the player as a variant."""
    source = braces.source
    if found := re.match(r"\{\s*(([^{}|?]+)\|\|[^{}?]+)\?", source):
        mended = re.sub(r" *\|\| *", " or ", found[1])
        if _is_condition(mended, names):
            raise BadValue("bad-expression", "Write `or` in place of `||`.", found[1], mended)
    found = re.match(r"\{\s*([^{}|?]+?) *\|", source)
    if found and re.search(r"[=<>(]|\.plural", found[1]) and _is_condition(found[1], names):
        raise BadValue("bad-expression", "A condition in text is followed by `?`.", found[0], f"{{{found[1]} ?")


def _refuse_multireplace(before: str, braces: _Braces, names: Names) -> None:
    """ChoiceScript writes `@{lit bright|dark}`."""
    found = re.match(r"\{(\w+|\([^{}|?]+\)) (?=[^?]*\|)", braces.source)
    if found and before.endswith("@") and _is_condition(found[1], names):
        message = "A condition in text has no `@`, and is followed by `?`."
        raise BadValue("bad-expression", message, f"@{found[0]}", f"{{{found[1]} ? ")


def _is_condition(source: str, names: Names) -> bool:
    try:
        Parser(source, names).condition()
    except BadValue:
        return False
    return True


def _gap(gap: str, names: Names) -> Part:
    inside = gap[1:-1].strip()
    name, _, form = inside.partition(".")
    if form.isupper() and name in names.variables and names.variables[name].pronouns and form.lower() in _FORMS:
        return Capitals(_plain_gap(f"{{{name}.{form.lower()}}}", names), throughout=True)
    if inside[:1].isupper() and inside not in names.ids["vars"]:
        for name in (_uncapped(inside), inside.lower() if inside.isupper() else inside):
            variable = names.variables.get(name)
            if name == "hero" or (variable and (variable.shown or variable.kind in ("text", "word"))):
                return Capitals(_plain_gap(f"{{{name}}}", names), throughout=name != _uncapped(inside))
            if not variable and (name in names.ids["vars"] or name in names.excused):
                raise AlreadyReported
    return _plain_gap(gap, names)


def _uncapped(name: str) -> str:
    return name[0].lower() + name[1:]


def _plain_gap(gap: str, names: Names) -> Insert | HeroName | TextVariable:
    inside = gap[1:-1].strip()
    if inside == "hero":
        return HeroName()
    name, dot, form = inside.partition(".")
    variable = names.variables.get(name)
    if variable and not dot and variable.kind == "text":
        return TextVariable(name)
    if variable and variable.kind == "number" and variable.shown and (not dot or form == "number"):
        return Insert(Var(name), variable="" if dot else name)
    if variable and variable.pronouns and dot and form != "plural":
        if form not in _FORMS:
            message = f"In `{shorten(gap)}`: the forms are {listed(_FORMS[::2], 'and')}, with a capital if you like."
            message += f" A verb is written `{{{name}.plural ? are | is}}`."
            guess = nearest(form, _FORMS[form[:1].isupper() :: 2])
            raise BadValue("unknown-name", message, gap, f"{{{name}.{guess}}}" if guess else "")
        words = [getattr(each, form.lower()) for each in variable.pronouns]
        return Insert(Var(name), tuple(word if form.islower() else word[0].upper() + word[1:] for word in words))
    try:
        value = Parser(inside, names).value()
    except BadValue as mistake:
        raise _within(gap, mistake, _FOR_A_BRACE) from None
    shown = value.expr.name if value.words and isinstance(value.expr, Var) else ""
    return Insert(value.expr, ("false", "true") if value.kind == "flag" else value.words, shown)


def _within(gap: str, mistake: BadValue, hint: str) -> BadValue:
    message = f"In `{shorten(gap)}`: {mistake.message}"
    if not mistake.right:
        return BadValue(mistake.code, f"{message} {hint}")
    return BadValue(mistake.code, message, gap, gap.replace(mistake.wrong, mistake.right, 1))
