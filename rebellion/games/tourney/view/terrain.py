"""Builds a plan into walls, floors, roofs and shadows."""

from functools import lru_cache
from typing import NamedTuple

from rebellion.graphics.draw_list import SpriteVariant
from rebellion.graphics.vista import LIGHT_STEPS, Block, Terrain
from rebellion.rules.tourney.plan import WALLS, Plan

MARGIN = 1
"""Squares of grass round the plan. A terrain's coordinates are the plan's plus this."""
STOREY = 48
LOW = 10
EAVES = 12
INDOORS, SHADE, SUN = 205, 185, 255
_LOW_THINGS = {"c": "crate", "h": "hay", "f": "low_wall", "t": "table"}
_PROPS = {"Y": "tree", "P": "pavilion", "O": "well", "i": "brazier", "b": "barrels"}
_CASTLE_WALLS = (0, 0, 3, 0, 2, 0, 1, 0, 4, 0, 2)
"""Frames along a wall."""


class Prop(NamedTuple):
    name: str
    frame: int
    x: float
    y: float


class Scenery(NamedTuple):
    terrain: Terrain
    props: tuple[Prop, ...]


@lru_cache(maxsize=2)
def scenery_of(plan: Plan) -> Scenery:
    width = len(plan.rows[0]) + 2 * MARGIN
    rows = ["." * width] * MARGIN + [row.center(width, ".") for row in plan.rows] + ["." * width] * MARGIN
    built = [[_block(rows, x, y) for x in range(width)] for y in range(len(rows))]
    places = {block: at for at, block in enumerate(dict.fromkeys(block for row in built for block in row))}
    cells = [[places[block] for block in row] for row in built]
    props = [
        Prop(f"tourney_{_PROPS[letter]}", x + y, x + 0.5, y + 0.5)
        for y, row in enumerate(plan.rows)
        for x, letter in enumerate(row)
        if letter in _PROPS
    ]
    return Scenery(Terrain(list(places), cells, _light(rows, built), STOREY, _look("sky")), tuple(props))


def _look(name: str, frame: int = 0) -> SpriteVariant:
    return SpriteVariant(f"tourney_{name}", frame)


def _block(rows: list[str], x: int, y: int) -> Block:
    letter, variant = rows[y][x], (x * 7 + y * 13 + x * y) % 4
    if letter in ".,":
        return Block(_look("grass" if letter == "." else "cobbles", variant))
    if letter == "#":
        side = _look("castle_wall", _CASTLE_WALLS[(x + y) % len(_CASTLE_WALLS)])
        return Block(_look("castle_top"), 66, side, _look("battlements"), 10)
    if letter == "T":
        return Block(
            _look("castle_top"), 108, _look("tower", (x + y) % 2), _look("tower_top", 2 * x // len(rows[0])), 34
        )
    style = _style(rows, x, y)
    if letter in WALLS:
        return Block(_look(f"{style}_top"), STOREY, _look(f"{style}_wall", variant), _look(f"{style}_eaves"), EAVES)
    beside = rows[y][x - 1] + rows[y][x + 1] + rows[y - 1][x] + rows[y + 1][x]
    roof = _look("beams") if letter in "_DW" or "_" in beside else None
    floor = _look("flags" if style == "stone" else "boards", variant % 3)
    if letter == "D":
        return Block(floor, 0, None, _look(f"{style}_door"), STOREY + EAVES, roof)
    if letter == "W":
        return Block(_look("sill"), LOW, _look("low_wall"), _look(f"{style}_window"), STOREY + EAVES - LOW, roof)
    if name := _LOW_THINGS.get(letter):
        return Block(_look(f"{name}_top"), LOW, _look(name), ceiling=roof)
    return Block(floor, ceiling=roof) if roof else Block(_look("cobbles" if beside.count(",") > 1 else "grass"))


def _style(rows: list[str], x: int, y: int) -> str:
    """That of the nearest house."""
    for reach in range(4):
        near = "".join(row[max(0, x - reach) : x + reach + 1] for row in rows[max(0, y - reach) : y + reach + 1])
        if "H" in near or "S" in near:
            return "timber" if near.count("H") > near.count("S") else "stone"
    return "stone"


def _light(rows: list[str], built: list[list[Block]]) -> list[list[int]]:
    """The sun is in the north-west."""
    steps = LIGHT_STEPS
    light = [
        [INDOORS if block.ceiling else SUN for block in row for _ in range(steps)]
        for row in built
        for _ in range(steps)
    ]
    for y, row in enumerate(built):
        for x, block in enumerate(row):
            reach = -(-block.height // 20) if rows[y][x] not in _PROPS else 1
            inset = int(rows[y][x] in _PROPS)
            cast = {
                (x * steps + across + far, y * steps + down + far)
                for far in range(1 - inset, reach + 1)
                for across in range(inset, steps - inset)
                for down in range(inset, steps - inset)
            }
            for across, down in cast if reach else ():
                if down < len(light) and across < len(light[0]):
                    under = built[down // steps][across // steps]
                    if not under.height:
                        light[down][across] = SHADE - 15 * bool(under.ceiling)
    return light
