"""Draws the board: ground, towns, armies, and the orders given so far."""

import math
from collections.abc import Sequence
from itertools import pairwise

from rebellion.games.cards.draft import Draft
from rebellion.games.cards.simulation.board import SIDE, SQUARES, name_of, route
from rebellion.games.cards.simulation.marching import day_of_march
from rebellion.games.cards.simulation.orders import March, Play
from rebellion.games.cards.simulation.table import Place, Table
from rebellion.games.cards.simulation.units import KINDS, Unit, is_afloat
from rebellion.games.cards.view.pen import BOARD, SIDE_COLOURS, SIDES, TILE, Area, Pen, tile
from rebellion.graphics import colours
from rebellion.graphics.draw_list import Box, Oval, Stroke
from rebellion.graphics.sprite import Colour

_FLAT = {
    "plains": ((0x6C, 0x98, 0x46), "", (0x44, 0x70, 0x34)),
    "forest": ((0x2E, 0x5C, 0x32), "♣ ♣", colours.YOUNG_LEAF),
    "marsh": ((0x5E, 0x60, 0x3C), '" "', colours.VERDIGRIS),
    "mountain": (colours.SLATE, "/\\/\\", colours.WHITE),
    "water": ((0x3C, 0x7C, 0xB4), "~ ~", colours.ICE),
}
"""For a terminal: the ground's colour, its sign, and the sign's colour."""
_RANKS = {1: ((0, 0),), 2: ((-5, -2), (4, 1)), 3: ((-8, -1), (8, -1), (0, 2))}


def draw_board(pen: Pen, table: Table, now: float, hidden: frozenset[int] = frozenset()) -> None:
    """`hidden` are units that are on the march, and drawn by the caller."""
    for square in SQUARES:
        _ground(pen, table, square, now)
    if not pen.coarse:
        _ornament(pen, now)
    for square, place in table.places.items():
        _place(pen, place, tile(square), square in table.armies)
    for square, army in table.armies.items():
        if units := [unit for unit in army.units if unit.number not in hidden]:
            draw_army(pen, army.side, units, *tile(square).middle, square in table.places)


def _ground(pen: Pen, table: Table, square: int, now: float) -> None:
    terrain, area = table.ground[square], tile(square)
    if not pen.coarse:
        pen.picture(
            f"table_{terrain}", *area.middle, frame=(square * 5 // 3 + int(now * 1.5) * (terrain == "water")) % 3
        )
        return
    colour, sign, ink = _FLAT[terrain]
    pen.box(area, colours.blend(colour, colours.INK, 22 * (square % 2)))
    if square not in table.places:
        x, y = area.middle
        pen.text(sign or name_of(square), x, area.top if square in table.armies else y - pen.pitch / 2, ink, 0.5)


def _ornament(pen: Pen, now: float) -> None:
    for line in range(1, SIDE):
        pen.box(Area(line * TILE, 0, 1, BOARD.height), colours.INK, 45)
        pen.box(Area(0, line * TILE, BOARD.width, 1), colours.INK, 45)
    for line in range(SIDE):
        pen.text("abcdefg"[line], line * TILE + TILE - 2, BOARD.height - 10, colours.VELLUM, 1)
        pen.text(str(SIDE - line), 2, line * TILE + 1, colours.VELLUM)
    for bird in range(3):
        x, y = (now * 14 - bird * 9) % 520, 40 + bird * 6 + 12 * math.sin(now / 3)
        flap = 2 * (int(now * 4 + bird) % 2)
        pen.marks += [Stroke(x, y, x + way, y - flap, colours.WHITE) for way in (-2, 2) if 3 < x < BOARD.width - 3]


def _place(pen: Pen, place: Place, area: Area, occupied: bool) -> None:
    (x, y), owner = area.middle, "free" if place.owner is None else SIDES[place.owner]
    name = f"table_{'hall' if place.is_hall else 'town'}_{owner}"
    if pen.coarse:
        pen.picture(name, x, y - 5)
        if not occupied:
            _plate(pen, place.name or "HALL", place.owner, x, y)
        if place.recruits:
            pen.text(f"+{place.recruits}", area.left + TILE, area.top, colours.GOLD, 1, rimmed=True)
        return
    if place.owner is not None:
        pen.box(area.shrunk(1), SIDE_COLOURS[place.owner], 70)
        pen.frame(area.shrunk(1), SIDE_COLOURS[place.owner])
    pen.picture(name, x, y - 5, mirrored=place.owner == 1)
    if not occupied and place.name:
        pen.text(place.name, x, area.top + 20, colours.WHITE, 0.5, TILE, rimmed=True)
    if place.resource:
        pen.picture(f"table_{place.resource}", area.left + 5, area.top + 5)
    if place.recruits:
        pen.text(f"+{place.recruits}", area.left + TILE - 1, area.top + 1, colours.GOLD, 1, rimmed=True)
    if place.barred:
        pen.picture("item_key", area.left + 6, area.top + 15)


def _plate(pen: Pen, word: str, side: int | None, x: float, y: float, starred: bool = False) -> None:
    """The foot of a square in a terminal. Its brackets make the sides differ by more than colour."""
    pen.box(Area(x - 15, y + 5, TILE, 10), colours.OAK if side is None else SIDE_COLOURS[side])
    word = word if side is None else ("({})", "<{}>")[side].format(word)
    pen.text(word + "*" * starred, x, y + 5, colours.GOLD if side is None else colours.WHITE, 0.5)


def redraw_plates(pen: Pen, table: Table) -> None:
    """In a terminal a march's line is as wide as a letter, and would hide an army's number."""
    for square in {*table.armies, *table.places} if pen.coarse else ():
        if army := table.armies.get(square):
            _plate(pen, str(len(army.units)), army.side, *tile(square).middle, any(unit.boosts for unit in army.units))
        else:
            _plate(pen, table.places[square].name or "HALL", table.places[square].owner, *tile(square).middle)


def draw_army(pen: Pen, side: int, units: Sequence[Unit], x: float, y: float, in_town: bool = False) -> None:
    kinds = sorted({unit.kind for unit in units}, key=lambda kind: -KINDS[kind].rank)
    if pen.coarse:
        if not in_town:
            pen.picture(f"table_{kinds[-1]}_{SIDES[side]}", x, y - 5, mirrored=bool(side))
        _plate(pen, str(len(units)), side, x, y, any(unit.boosts for unit in units))
        return
    shown = (kinds * 3)[: max(min(3, len(kinds)), 1 + (len(units) > 1) + (len(units) > 4 and not in_town))]
    foot = y + (6 if in_town else 0)
    pen.marks.append(Oval(x, foot + 6, 13, 4, colours.INK, 90))
    for kind, (across, down) in zip(shown, _RANKS[len(shown)], strict=True):
        pen.picture(f"table_{kind}_{SIDES[side]}", x + across * (1 - 2 * side), foot + down - 2, mirrored=bool(side))
    health = sum(unit.health for unit in units) / sum(unit.most_health for unit in units)
    pen.box(Area(x - 14, y + 11, 19, 4), colours.INK)
    pen.box(Area(x - 13, y + 12, max(1, 17 * health), 2), colours.YOUNG_LEAF if health > 0.6 else colours.ORANGE)
    for colour, half in ((colours.WHITE, 6), (SIDE_COLOURS[side], 5)):
        pen.marks.append(
            Box(x + 10 - half, y + 9 - half, 2 * half, 2 * half, colour)
            if side
            else Oval(x + 9, y + 9, half, half, colour)
        )
    pen.text(str(len(units)), x + 9 + side, y + 4, colours.WHITE, 0.5)
    if any(unit.boosts for unit in units):
        pen.text("*", x - 13, y + 2, colours.GOLD, rimmed=True)


def draw_orders(pen: Pen, draft: Draft) -> None:
    for march, units in draft.marches():
        draw_march(pen, draft.preview, draft.side, march, units, colours.WHITE)
    aimed: dict[int, str] = {}
    for order in draft.orders:
        if isinstance(order, Play) and order.square is not None:
            aimed[order.square] = aimed.get(order.square, "") + str(order.slot + 1)
    for square, slots in aimed.items():
        slots = ",".join(slots) if len(slots) < 4 else slots
        width = pen.width(slots) + 4 * (not pen.coarse)
        tag = Area(tile(square).left + (5 if pen.coarse else (TILE - width) // 2), tile(square).top, width, 10)
        pen.box(tag, colours.GOLD)
        pen.frame(tag.shrunk(-1), colours.INK)
        pen.text(slots, tag.middle[0], tag.top, colours.INK, 0.5)


def draw_march(pen: Pen, table: Table, side: int, march: March, units: list[Unit], colour: Colour) -> None:
    """Solid as far as this turn will take them, and dotted beyond."""
    today = [march.start, *day_of_march(table, side, march.start, march.goal, units)[0]]
    later = [today[-1], *route(table.ground, today[-1], march.goal, is_afloat(units), frozenset(), side)]
    points = [tile(square).middle for square in today]
    if len(points) > 1:
        # It starts at the edge of the army, so as not to hide it.
        points[0] = (points[0][0] * 0.6 + points[1][0] * 0.4, points[0][1] * 0.6 + points[1][1] * 0.4)
    lines = [(*a, *b) for a, b in pairwise(points)]
    if lines and not pen.coarse:
        x1, y1, x2, y2 = lines[-1]
        across, down = (5 * ((b > a) - (b < a)) for a, b in ((x1, x2), (y1, y2)))
        lines += [(x2, y2, x2 - across + way * down, y2 - down + way * across) for way in (-1, 1)]
    pen.marks += [Stroke(*line, colours.INK, thick=4, fine=True) for line in lines]
    pen.marks += [Stroke(*line, colour, thick=2) for line in lines]
    pen.marks += [Stroke(*tile(a).middle, *tile(b).middle, colour, dotted=True, thick=2) for a, b in pairwise(later)]
    if lines and (pen.coarse or march.units):
        x, y = points[-1]
        pen.text(str(len(units)), x + 8 * (not pen.coarse), y - 5 - 7 * (not pen.coarse), colour, 0.5, rimmed=True)


def draw_glow(pen: Pen, square: int, colour: Colour, alpha: int) -> None:
    area = tile(square)
    pen.box(area, colour, alpha)
    pen.frame(area, colour)
    if pen.coarse:
        pen.text("•", area.left, area.top, colour, rimmed=True)


def draw_cursor(pen: Pen, area: Area, colour: Colour) -> None:
    if pen.coarse:
        top = area.top + (area.height > 20) * 10
        pen.text("►", area.left, top, colour, rimmed=True)
        pen.text("◄", area.left + area.width, top, colour, 1, rimmed=True)
        return
    pen.frame(area, colour)
    pen.frame(area.shrunk(-1), colour)
