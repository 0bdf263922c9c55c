"""Candidate fixes for a line's indentation and its dash."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile
from statistics import mode

from rebellion.loader.model.known_keys import every_key
from rebellion.loader.quoting import shorten
from rebellion.loader.yaml.nodes import Fix, Source, indent_of

_NEARBY = 200
Habits = Counter[tuple[str, int]]
"""How often each sort of line, and each key, stands at each column."""


def is_content(line: str) -> bool:
    return line.lstrip()[:1] not in ("", "#")


def content_lines(source: Source, index: int, step: int) -> Iterator[int]:
    """Those near a line, going up or down from it."""
    end = max(-1, min(len(source.lines), index + step * _NEARBY))
    return (i for i in range(index + step, end, step) if is_content(source.line(i)))


def has_tab_in_margin(line: str) -> bool:
    return bool(re.match(r"[ -]*\t", line))


def without_tabs(source: Source, here: int) -> Iterator[Fix]:
    cause = "This line is indented with a tab, and YAML allows only spaces."
    margins = {i: found[0] for i, line in enumerate(source.lines) if (found := re.match(r"[ -]*\t[ \t]*", line))}
    more = f" {len(margins) - 1} more lines of this file need the same change." * (len(margins) > 1)
    for width in (2, 4, 8):
        lines = {i: margin.expandtabs(width) + source.lines[i][len(margin) :] for i, margin in margins.items()}
        yield Fix(lines, 0, cause + more, sure=False, alike=True)
    for column in range(2, 16, 2):
        yield Fix({here: " " * column + source.lines[here].lstrip()}, 0, cause, sure=False)


def suspects_near(source: Source, here: int) -> list[int]:
    """A slip often shows only later: so also the lines just above, and those that open the blocks around."""
    above, depth = list(content_lines(source, here, -1)), indent_of(source.line(here))
    suspects = [here, *above[:2]]
    for index, below in zip(above, [here, *above], strict=False):
        if indent_of(source.lines[index]) < depth:
            depth = indent_of(source.lines[index])
            suspects += [below, index]
    if depth == indent_of(source.line(here)):
        suspects += above[-1:]
    return list(dict.fromkeys(suspects))


def lined_up(source: Source, here: int) -> Iterator[Fix]:
    """The lines under a `|` or `>` end at one that is indented less than the first, such as a row of a plan."""
    above = range(here - 1, max(-1, here - _NEARBY), -1)
    opener = next((i for i in above if _sort(source.lines[i].strip())), -1)
    if not re.search(r": +[|>][+-]?\s*$", source.line(opener)):
        return
    below = takewhile(lambda i: not _sort(source.line(i).strip()), range(opener + 1, here + _NEARBY))
    columns = {i: indent_of(source.line(i)) for i in below if source.line(i).strip()[:2] not in ("", "#", "# ")}
    if here in columns and (usual := mode(columns.values())) > indent_of(source.lines[opener]):
        first = min(columns)
        strays = [i for i, column in columns.items() if column < usual or (i == first and column > usual)]
        if strays:
            now = columns[strays[0]]
            cause = f"This line is indented by {now}, and the others of its block by {usual}. Line them up."
            yield Fix({i: " " * usual + source.lines[i].lstrip() for i in strays}, now, cause, sure=False, alike=True)


def margin_mends(source: Source, suspects: Sequence[int]) -> Iterator[Fix]:
    """The line that stands at the rarest column for its sort goes first."""
    nearby = [source.lines[i] for step in (-1, 1) for i in content_lines(source, suspects[0] + (step < 0), step)]
    habits = Counter((_sort(line[column:]), column) for line in nearby for column in _columns(line))
    habits.update((line.strip().partition(":")[0] + ":", indent_of(line)) for line in nearby)
    lines = [index for index in suspects if is_content(source.line(index).lstrip(" -"))]
    lines.sort(key=lambda i: min(2, habits[_sort(source.lines[i].strip()), indent_of(source.lines[i])]))
    for index in lines:
        yield from _dashes(source.lines[index], index)
        if _sort(source.lines[index].strip()):
            yield from _moves(source, index, habits)


def _columns(line: str) -> set[int]:
    return {indent_of(line), len(line) - len(line.lstrip(" -"))}


def _sort(text: str) -> str:
    """Lines of one sort tend to stand in the same columns."""
    if text.startswith("- "):
        return "entry"
    key = re.match(r"(\w+):", text)
    return "" if not key else "key" if key[1] in every_key() else "id"


def _dashes(line: str, index: int) -> Iterator[Fix]:
    text, now = line.strip(), indent_of(line)
    if text.startswith("- "):
        cause = "A dash starts a new entry of a list, and this line does not. Take the dash away."
        yield Fix({index: line.replace("-", " ", 1)}, now, cause, sure=False)
        yield Fix({index: line.replace("- ", "", 1)}, now, cause, sure=False)
    elif now >= 2:
        cause = "This line starts a new entry of a list, so it needs a dash."
        yield Fix({index: f"{' ' * (now - 2)}- {text}"}, now, cause, sure=False)


def _moves(source: Source, index: int, habits: Habits) -> Iterator[Fix]:
    text, now = source.lines[index].strip(), indent_of(source.lines[index])
    columns = {column for _, column in habits} | {now + 2, max(0, now - 2)}
    block = []
    for below in content_lines(source, index, 1):
        if indent_of(source.lines[below]) <= now:
            break
        block.append(below)

    def unlikeliness(column: int) -> tuple[bool, bool, int, int]:
        same_key = habits[text.partition(":")[0] + ":", column]
        return (not same_key, not habits[_sort(text), column], abs(column - now), -column)

    for column in sorted(columns - {now}, key=unlikeliness)[:5]:
        cause = f"`{shorten(text, 30)}` is indented by {now}, which puts it in the wrong place. Indent it by {column}."
        lines = {index: " " * column + text}
        yield Fix(lines, now, cause, sure=False)
        if block:
            moved = {i: " " * (indent_of(source.lines[i]) + column - now) + source.lines[i].lstrip() for i in block}
            yield Fix(lines | moved, now, f"{cause} Move the lines under it as well.", sure=False, alike=True)
