"""Draws the columns on the march, man by man."""

from collections.abc import Sequence
from functools import cache, lru_cache

from rebellion.games.siege.simulation.pieces import GATE, RANK_GAP, WIDEST_RANK, Column, Road
from rebellion.games.siege.view.town_marks import LIGHT
from rebellion.graphics.draw_list import Box, Crowd, Group, Label, Mark, SpriteVariant
from rebellion.rules.siege.towns import PIXEL, TownKind

FILE_GAP = 4.5
STRIDE = 3 * PIXEL
COUNTED_FROM = 4
MOST_COUNTED = 16
"""With more columns than this, their numbers would hide the map."""
_SPRITES = {"plain": "siege_footman", "tower": "siege_footman", "stable": "siege_rider", "keep": "siege_knight"}


@cache
def _group(look: SpriteVariant, places: tuple[tuple[int, int], ...]) -> Group:
    return Group(look, places)


@lru_cache(maxsize=256)
def _ranks(kind: TownKind, side: int, road: Road) -> list[list[Group]]:
    """For each stride, a rank of each width."""
    across, down = road.across / road.length, road.down / road.length
    files = ([(at - (men - 1) / 2) * FILE_GAP for at in range(men)] for men in range(WIDEST_RANK + 1))
    places = [tuple((round(-down * file), round(across * file) - 2) for file in rank) for rank in files]
    looks = (SpriteVariant(_SPRITES[kind], 2 * side + stride, 6, mirrored=across < 0) for stride in (0, 1))
    return [[_group(look, rank) for rank in places] for look in looks]


def column_marks(columns: Sequence[Column], heads: Sequence[float], terminal: bool) -> list[Mark]:
    """`heads` are where to draw each, since a frame may fall between two steps."""
    boxes: list[Mark] = []
    groups: list[tuple[Group, int, int]] = []
    for column, head in zip(columns, heads, strict=True):
        road, health = column.road, column.health
        across, down = road.across / road.length, road.down / road.length
        x, y = (road.x + across * head) / PIXEL, (road.y + down * head) / PIXEL
        back_x, back_y = across * RANK_GAP / PIXEL, down * RANK_GAP / PIXEL
        ranks, stride = _ranks(column.kind, column.side, road), int(head / STRIDE) % 2
        out = int(head - GATE) // RANK_GAP + 1
        for rank in column.ranks[: out if out > 0 else 0]:
            men = rank if health == 1 else -(-rank // health)
            if men and terminal:
                size = 4 if men < 4 else 8
                boxes.append(Box(x - size / 2, y - size / 2, size, size, LIGHT[column.side], glyph="ox"[column.side]))
            elif men:
                groups.append((ranks[stride][men], round(x), round(y)))
            x, y, stride = x - back_x, y - back_y, 1 - stride
    return boxes if terminal else [Crowd(groups)]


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
