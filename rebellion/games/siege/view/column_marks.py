"""Draws the columns on the march, man by man."""

from collections.abc import Sequence
from functools import cache, lru_cache

from rebellion.games.siege.simulation.pieces import GATE, RANK_GAP, WIDEST_RANK, Column
from rebellion.games.siege.view.town_marks import LIGHT
from rebellion.graphics.draw_list import Box, Label, Mark, Picture, SpriteVariant
from rebellion.rules.siege.towns import PIXEL, TownKind

FILE_GAP = 4.5
COUNTED_FROM = 4
MOST_COUNTED = 16
"""With more columns than this, their numbers would hide the map."""
_SPRITES = {"plain": "siege_footman", "tower": "siege_footman", "stable": "siege_rider", "keep": "siege_knight"}
_new = tuple.__new__
"""Twice as fast as a mark's own constructor, which tells with a thousand on the march."""


@cache
def _strides(kind: TownKind, side: int, westward: bool) -> tuple[SpriteVariant, ...]:
    return tuple(SpriteVariant(_SPRITES[kind], 2 * side + stride, 6, mirrored=westward) for stride in (0, 1))


@lru_cache(maxsize=256)
def _files(across: float, down: float) -> list[list[tuple[int, int]]]:
    """For each width of rank on a road that runs this way, where its men stand from its middle."""
    ranks = ([(at - (men - 1) / 2) * FILE_GAP for at in range(men)] for men in range(WIDEST_RANK + 1))
    return [[(round(-down * file), round(across * file) - 2) for file in rank] for rank in ranks]


def column_marks(columns: Sequence[Column], heads: Sequence[float], terminal: bool) -> list[Mark]:
    """`heads` are where to draw each, since a frame may fall between two steps."""
    marks: list[Mark] = []
    for column, head in zip(columns, heads, strict=True):
        road, health = column.road, column.health
        across, down = road.across / road.length, road.down / road.length
        x, y = (road.x + across * head) / PIXEL, (road.y + down * head) / PIXEL
        back_x, back_y = across * RANK_GAP / PIXEL, down * RANK_GAP / PIXEL
        looks, stride = _strides(column.kind, column.side, across < 0), int(head / (3 * PIXEL))
        files = _files(across, down)
        for at, rank in enumerate(column.ranks[: max(0, int(head - GATE) // RANK_GAP + 1)]):
            men, look = -(-rank // health), looks[(stride + at) % 2]
            if not terminal:
                left, top = round(x), round(y)
                for aside, below in files[men]:
                    marks.append(_new(Picture, (look, left + aside, top + below, "", False)))
            elif men:
                size = 4 if men < 4 else 8
                marks.append(Box(x - size / 2, y - size / 2, size, size, LIGHT[column.side], glyph="ox"[column.side]))
            x, y = x - back_x, y - back_y
    return marks


def count_marks(columns: Sequence[Column], heads: Sequence[float], terminal: bool) -> list[Mark]:
    """The blows that each column carries, above its head."""
    marks: list[Mark] = []
    for column, head in zip(columns, heads, strict=True) if len(columns) <= MOST_COUNTED else ():
        if column.strength >= COUNTED_FROM and 22 * PIXEL < head < column.road.length - 22 * PIXEL:
            x, y = column.road.place(int(head))
            text = str(column.strength)
            marks.append(
                Label(
                    ("({})", "<{}>")[column.side].format(text) if terminal else text,
                    x / PIXEL,
                    y / PIXEL - 13,
                    LIGHT[column.side],
                )
            )
    return marks
