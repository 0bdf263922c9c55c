"""Draws the map of a region: its places, the tracks between them and the country round about."""

import math
import random
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from rich.cells import cell_len
from textual import events

from rebellion.frontends.tui.map_looks import MapLook
from rebellion.frontends.tui.pictures import thumbnail
from rebellion.frontends.tui.text_layout import Line, Span, cells_of, shorten
from rebellion.frontends.tui.themes import Role
from rebellion.frontends.tui.widgets.line_view import LineView
from rebellion.frontends.tui.widgets.menu import MenuWidget
from rebellion.graphics.sprite_library import SpriteLibrary
from rebellion.session.views.region_map import Landmark

Point = tuple[int, int]

_LONGEST_NAME = 25
_VIEWS = ((40, 10), (20, 5))


class RegionMap(LineView):
    """The places are the rows of `menu`. A click picks one, and a second click chooses it."""

    def __init__(self, marks: Sequence[Landmark], menu: MenuWidget, gallery: SpriteLibrary, look: MapLook) -> None:
        super().__init__(id="chart")
        self._marks, self._menu, self._gallery, self._look = marks, menu, gallery, look
        self._place_at: dict[Point, int] = {}

    def draw(self, width: int, height: int) -> list[Line]:
        width, height = width - 2, height - 2
        if height < 3 or width < 30:
            return []
        each = width * height / max(4, len(self._marks))
        view = next(
            (size for size in _VIEWS if each >= 2.5 * (size[0] + 2) * (size[1] + 2) and height >= 4 * size[1]), None
        )
        cells: dict[Point, Span] = {}
        self._place_at, centres = {}, []
        for index, mark in enumerate(self._marks):
            sign = self._sign(index, view)
            size = max(map(len, sign)), len(sign)
            left, top = _free_spot(_share(mark, index / len(self._marks)), size, (width, height), frozenset(cells))
            for y, row in enumerate(sign, top):
                drawn = {(x, y): cell for x, cell in enumerate(row, left + (size[0] - len(row)) // 2)}
                cells |= drawn
                self._place_at |= dict.fromkeys(drawn, index)
            centres.append((left + size[0] // 2, top + size[1] // 2))
        track: Span = (self._look.track, "track")
        cells = dict.fromkeys(_tracks(centres), track) | cells
        cells = _ornament(self._look, frozenset(cells), width, height) | cells
        top_left, across, top_right, upright, *foot = list(self._look.border)
        side: Span = (upright, "ink")
        rows = ([side, *_whole([cells.get((x, y), (" ", "ink")) for x in range(width)]), side] for y in range(height))
        head = top_left + across * width + top_right
        return [[(head, "ink")], *map(_joined, rows), [((across * width).join(foot), "ink")]]

    def on_click(self, event: events.Click) -> None:
        index = self._place_at.get((event.x - 1, event.y - 1))
        if index == self._menu.index and self.screen.is_active:
            self._menu.obey("enter")
        elif index is not None:
            self._menu.show(self._menu.rows, index)

    def _sign(self, index: int, view: Point | None) -> list[Line]:
        """A span for each cell."""
        mark = self._marks[index]
        name = shorten(" ".join(mark.place.name.split()), _LONGEST_NAME)
        label = (
            f" {'◉' if mark.here else self._look.visited if mark.visited else '?'} {name}{' !' * bool(mark.dangers)} "
        )
        role: Role = "marked" if index == self._menu.index else "warning" if mark.dangers else "ink"
        art = thumbnail(self._gallery.get(mark.place.picture), *view) if view and mark.visited else []
        return [*art, [(letter, role) for letter in cells_of(label)]]


def _whole(cells: Line) -> Iterator[Span]:
    """On a crowded chart names overlap. A wide letter that has lost a cell is rubbed out, or the row would shift."""
    x = 0
    while x < len(cells):
        size = cell_len(cells[x][0])
        whole = size == 1 or (size > 1 and [sign for sign, _ in cells[x + 1 : x + size]] == [""] * (size - 1))
        yield cells[x] if whole else (" ", cells[x][1])
        x += size if whole else 1


def _joined(cells: Line) -> Line:
    return [("".join(sign for sign, _ in run), role) for role, run in groupby(cells, lambda cell: cell[1])]


def _share(mark: Landmark, turn: float) -> tuple[float, float]:
    """How far east and south. Places that the writer has not put anywhere stand in a ring."""
    x = 50 + 40 * math.sin(math.tau * turn) if mark.place.x is None else mark.place.x
    y = 50 - 45 * math.cos(math.tau * turn) if mark.place.y is None else mark.place.y
    # Writers keep away from the edges, which would leave the places in a huddle.
    east, south = (max(0.0, min(1.0, 0.5 + (each - 50) / 75)) for each in (x, y))
    return east, south


def _box(corner: Point, size: Point, margin: Point = (0, 0)) -> Iterator[Point]:
    for y in range(corner[1] - margin[1], corner[1] + size[1] + margin[1]):
        yield from ((x, y) for x in range(corner[0] - margin[0], corner[0] + size[0] + margin[0]))


@lru_cache(maxsize=32)
def _free_spot(share: tuple[float, float], size: Point, room: Point, taken: frozenset[Point]) -> Point:
    spare_x, spare_y = room[0] - size[0], room[1] - size[1]
    x, y = wanted = round(share[0] * spare_x), round(share[1] * spare_y)
    spots = ((left, top) for left in range(x % 2, spare_x + 1, 2) for top in range(spare_y + 1))
    nearest = sorted(spots, key=lambda spot: math.hypot(spot[0] - x, 2 * (spot[1] - y)))
    return next((spot for spot in nearest if taken.isdisjoint(_box(spot, size, (2, size[1] > 1)))), wanted)


def _tracks(points: Sequence[Point]) -> Iterator[Point]:
    """From each place to the nearest of those before it."""
    for index, (x, y) in enumerate(points[1:], 1):
        to_x, to_y = min(points[:index], key=lambda other: math.hypot(other[0] - x, 2 * (other[1] - y)))
        steps = max(abs(to_x - x) // 2, abs(to_y - y), 1)
        yield from ((round(x + (to_x - x) * n / steps), round(y + (to_y - y) * n / steps)) for n in range(steps))


@lru_cache(maxsize=4)
def _ornament(look: MapLook, taken: frozenset[Point], width: int, height: int) -> dict[Point, Span]:
    """A compass, then figures wherever there is room. They are the same each time."""
    dice, cells = random.Random(width * height), dict[Point, Span]()
    figures: list[tuple[Point, Role, Sequence[str]]] = [((width - 6, 0), "ink", look.compass)] if look.compass else []
    figures += [
        ((dice.randrange(width), dice.randrange(height)), *dice.choice(look.figures))
        for _ in range(width * height // look.cells_a_figure if look.figures else 0)
    ]
    for (left, top), role, rows in figures:
        size = max(map(len, rows)), len(rows)
        crowded = any(point in taken or point in cells for point in _box((left, top), size, (2, 1)))
        if not crowded and left + size[0] <= width and top + size[1] <= height:
            cells |= {(x, y): (sign, role) for y, row in enumerate(rows, top) for x, sign in enumerate(row, left)}
    return cells
