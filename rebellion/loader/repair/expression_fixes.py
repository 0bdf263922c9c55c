"""Suggests fixes for conditions and effects written in another language's syntax or a word processor's."""

import re
from collections.abc import Callable

from rebellion.loader.values.expressions import Parser
from rebellion.loader.values.names import AlreadyReported, BadValue, Names

_LONGEST_MENDED = 300
Habit = tuple[str, str | Callable[[re.Match[str]], str], str]

_ANYWHERE: tuple[Habit, ...] = (
    (r"[\"'`“”‘’„«»]", "", "Names and words take no quotation marks here."),
    (r"[${}]", "", "A name takes no `$` or braces here."),
    (r"(?<=\d),(?=\d{3}\b)", "", "Numbers take no commas."),
    (r"×", "*", "Multiply with `*`."),
    (r"÷|//", "/", "Divide with `/`."),
    (r"\bmod(?:ulo)?\b", "%", "A remainder is written `%`."),
    (r"\b(?:RANDOM|rand|randint)\(", "random(", "The word is `random`."),
    (r"\b1?d(\d+)\b", r"random(1, \1)", "A die is written with `random`."),
    (r"\b([2-9])d(\d+)\b", lambda found: _dice(int(found[1]), found[2]), "Each die is written with `random`."),
    (r"[–—−]", "-", "Use a plain `-`, not a long dash."),
    (r"(?i)\b(and|or|not|true|false|is|has|give|take)\b", lambda found: found[0].lower(), "Use small letters."),
    (r" *&&? *", " and ", "Write `and` in place of `&&`."),
    (r" *\|\|? *", " or ", "Write `or` in place of `||`."),
    (r"!(?!=) *", "not ", "Write `not` in place of `!`."),
    (r"=>|≥", ">=", "`At least` is written `>=`."),
    (r"=<|≤", "<=", "`At most` is written `<=`."),
    (r"<>|≠|!==|=!|\bis not\b", "!=", "`Is not` is written `!=`."),
    (r"= yes$", "= true", "A flag is `true` or `false`."),
    (r"= no$", "= false", "A flag is `true` or `false`."),
    (r"\b(has|visited|visits|count)(?: +(\w+)| *\[(\w+)\])", r"\1(\2\3)", "The name goes in round brackets."),
    (r"[.;:]$", "", "Nothing goes at the end."),
)
_IN_CONDITIONS: tuple[Habit, ...] = (
    *_ANYWHERE,
    (r"^if +", "", "The `if` is written once."),
    (r"===|(?<![=!<>+-])=(?!=)|\bis\b", "==", "A condition compares with `==`."),
    (r" *, *", " and ", "Join conditions with `and` or `or`."),
)
_IN_EFFECTS: tuple[Habit, ...] = (
    *_ANYWHERE,
    (r"^(?:set|let|~) *\b(\w+) *(?:to\b|(?=[+-]?=))=? *", r"\1 = ", "A variable is set with `=` alone."),
    (r"^(\w+) *(?:==|:=|:|\bis\b) *", r"\1 = ", "An effect sets with one `=`."),
    (r"^(\w+) *%\+ *(\d+)$", r"\1 += (100 - \1) * \2 / 100", "Write out the share of what is left."),
    (r"^(\w+) *%- *(\d+)$", r"\1 -= \1 * \2 / 100", "Write out the share."),
    (r"^(?:achieve|unlock) +(?=\w)", "award ", "The word is `award`."),
    (r"^(\w+) *([+-])\2$", r"\1 \2= 1", "Count with `+=` and `-=`."),
    (r"^(\w+) *(?:= ?\+|\+ =|\+(?!=)) *", r"\1 += ", "Add with `+=`."),
    (r"^(\w+) *(?:=- |- =|-(?!=)) *", r"\1 -= ", "Take away with `-=`."),
    (r"^(give|take) *\((.*)\)$", r"\1 \2", "`give` and `take` need no brackets."),
    (r"^(?:get|gain|add) +(?=\w)", "give ", "The word is `give`."),
    (r"^(?:lose|remove|drop) +(?=\w)", "take ", "The word is `take`."),
    (r"^(give|take) +(\w+),? +x?(\d+)$", r"\1 \3 \2", "The number comes before the item."),
    (r"^give +(\d+) +(gold|health)$", r"\2 += \1", "That is a number, not an item."),
    (r"^take +(\d+) +(gold|health)$", r"\2 -= \1", "That is a number, not an item."),
    (r"^not (\w+)$", r"\1 = false", "Say what the flag becomes."),
    (r"^(\w+)$", r"\1 = true", "Say what the flag becomes."),
)


def _dice(count: int, faces: str) -> str:
    return f"({' + '.join([f'random(1, {faces})'] * count)})"


def explain_condition(source: str, names: Names, mistake: BadValue, dice: bool = False) -> BadValue:
    return _explain(source, mistake, lambda mended: Parser(mended, names, dice).condition(), _IN_CONDITIONS)


def explain_effect(source: str, names: Names, mistake: BadValue) -> BadValue:
    parts = re.split(r" ?[,;\n] *| and +", source)
    if len(parts) > 1 and all(re.match(r"\w+ *[+-]?=|(give|take) ", part) for part in parts):
        return BadValue("bad-expression", "Several effects go in a list.", source, f"[{', '.join(parts)}]")
    return _explain(source, mistake, lambda mended: Parser(mended, names).effect(), _IN_EFFECTS)


def _explain(source: str, first: BadValue, parse: Callable[[str], object], habits: tuple[Habit, ...]) -> BadValue:
    """It holds the corrected source, if undoing some habits makes that parse."""
    if first.code == "limit" or len(source) > _LONGEST_MENDED:
        return first
    mended, causes = source, []
    for pattern, replacement, cause in habits:
        if (changed := re.sub(pattern, replacement, mended)) != mended:
            mended = changed
            causes.append(cause)
            try:
                parse(mended)
            except (BadValue, AlreadyReported):
                continue
            return BadValue("bad-expression", " ".join(causes), source, mended)
    if first.right:
        # Whole words only, so that `has(as)` is not mended inside `has`.
        right = first.right
        first.wrong, first.right = source, re.sub(rf"\b{re.escape(first.wrong)}\b", lambda _: right, source, count=1)
    return first
