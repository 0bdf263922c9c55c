"""Mends for indentation that YAML cannot read."""

import re
from collections import Counter
from collections.abc import Iterator

from rebellion.loader.nodes import Mend, Source, indent_of
from rebellion.loader.vocabulary import every_key

_NEARBY = 200


def is_content(line: str) -> bool:
    return line.lstrip()[:1] not in ("", "#")


def line_above(source: Source, index: int) -> int:
    return next((i for i in range(index - 1, -1, -1) if is_content(source.lines[i])), -1)


def without_tabs(source: Source) -> Iterator[Mend]:
    margins = {i: found[0] for i, line in enumerate(source.lines) if (found := re.match(r"[ -]*\t[ \t]*", line))}
    more = f" {len(margins) - 1} more lines of this file need the same change." * (len(margins) > 1)
    for width in (2, 4, 8) if margins else ():
        lines = {i: margin.expandtabs(width) + source.lines[i][len(margin) :] for i, margin in margins.items()}
        yield Mend(lines, 0, f"This line is indented with a tab, and YAML allows only spaces.{more}", False, True)


def reindentings(source: Source, here: int) -> Iterator[Mend]:
    """The parser often stops a line or two after the slip, so the line that stands at the rarest column goes first."""
    start = max(0, here - _NEARBY)
    nearby = [line for line in source.lines[start : here + _NEARBY] if is_content(line)]
    habits = Counter((_sort(line[column:]), column) for line in nearby for column in _columns(line))
    depth = indent_of(source.line(here))
    outer = (i for i in range(here - 1, start - 1, -1) if is_content(source.lines[i]))
    parent = next((i for i in outer if indent_of(source.lines[i]) < depth), -1)
    suspects = [i for i in dict.fromkeys((here, line_above(source, here), parent)) if _sort(source.line(i).strip())]
    suspects.sort(key=lambda i: min(2, habits[_sort(source.lines[i].strip()), indent_of(source.lines[i])]))
    for index in suspects:
        yield from _moves(source, index, habits)


def _columns(line: str) -> set[int]:
    return {indent_of(line), len(line) - len(line.lstrip(" -"))}


def _sort(text: str) -> str:
    """Lines of one sort tend to stand in the same columns."""
    if text.startswith("- "):
        return "entry"
    key = re.match(r"(\w+):", text)
    return "" if not key else "key" if key[1] in every_key() else "id"


def _moves(source: Source, index: int, habits: Counter[tuple[str, int]]) -> Iterator[Mend]:
    text, now = source.lines[index].strip(), indent_of(source.lines[index])
    columns = {column for _, column in habits}
    above = source.line(line_above(source, index))
    if above.rstrip().endswith(":"):
        columns.add(max(_columns(above)) + 2)
    block = []
    for below in range(index + 1, len(source.lines)):
        if is_content(source.lines[below]):
            if indent_of(source.lines[below]) <= now:
                break
            block.append(below)

    def unlikeliness(column: int) -> tuple[bool, bool, int, int]:
        uses = habits[_sort(text), column]
        return (abs(column - now) > 2, not uses, abs(column - now), -column)

    for column in sorted(columns - {now}, key=unlikeliness)[:4]:
        cause = f"This line is indented by {now}, which does not line up with its neighbours. Indent it by {column}."
        lines = {index: " " * column + text}
        yield Mend(lines, now, cause, sure=False)
        if block:
            moved = {i: " " * (indent_of(source.lines[i]) + column - now) + source.lines[i].lstrip() for i in block}
            yield Mend(lines | moved, now, f"{cause} Move the lines under it as well.", sure=False, alike=True)
