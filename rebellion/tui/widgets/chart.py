"""Draws places, and tracks between them, on a framed chart."""

import math
from collections.abc import Iterator, Sequence

from rich.cells import cell_len

from rebellion.play.atlas import Landmark
from rebellion.tui.inks import Role
from rebellion.tui.pictures import framed
from rebellion.tui.typeset import Line, Span

Point = tuple[int, int]


def chart(marks: Sequence[Landmark], picked: Landmark | None, width: int, height: int) -> list[Line]:
    width, height = width - 2, height - 2
    if height < 3 or width < 30:
        return []
    cells: dict[Point, Span] = {(width - 2, 0): ("N", "old"), (width - 2, 1): ("↑", "old")}
    points = [_point(mark, index / len(marks), width, height) for index, mark in enumerate(marks)]
    cells |= dict.fromkeys(_tracks(points), ("·", "rule"))
    written: set[Point] = set()
    for number, (mark, (x, y)) in enumerate(zip(marks, points, strict=True), 1):
        sign = "◉" if mark.here else "⌂" if mark.visited else "?"
        # The number alone stands for a name whose letters are not one cell each.
        name = mark.place.name[:24] if cell_len(mark.place.name) == len(mark.place.name) else str(number)
        label = f" {sign} {' '.join(name.split())}{' !' * bool(mark.dangers)} "
        left = max(0, min(x - 1, width - len(label)))
        rows = sorted(range(height), key=lambda row: abs(row - y))
        y = next((row for row in rows if written.isdisjoint((left + i, row) for i in range(len(label)))), y)
        role: Role = "picked" if mark is picked else "loss" if mark.dangers else "text" if mark.visited else "old"
        lettered: dict[Point, Span] = {(left + index, y): (letter, role) for index, letter in enumerate(label)}
        cells |= lettered
        written |= set(lettered)
    return framed([[cells.get((x, y), (" ", "text")) for x in range(width)] for y in range(height)])


def _point(mark: Landmark, turn: float, width: int, height: int) -> Point:
    """Places that the writer has not put anywhere stand in a ring."""
    x = 50 + 40 * math.sin(math.tau * turn) if mark.place.x is None else mark.place.x
    y = 50 - 45 * math.cos(math.tau * turn) if mark.place.y is None else mark.place.y
    return 1 + round(x / 100 * (width - 18)), round(y / 100 * (height - 1))


def _tracks(points: Sequence[Point]) -> Iterator[Point]:
    """From each place to the nearest of those before it."""
    for index, (x, y) in enumerate(points[1:], 1):
        to_x, to_y = min(points[:index], key=lambda other: math.hypot(other[0] - x, 2 * (other[1] - y)))
        steps = max(abs(to_x - x) // 2, abs(to_y - y), 1)
        yield from ((round(x + (to_x - x) * n / steps), round(y + (to_y - y) * n / steps)) for n in range(steps))
