"""Draws a town: its ring, its walls, its flag and its number. Each side has its own shapes as well as its colour."""

from functools import lru_cache

from rebellion.games.siege.simulation.pieces import BLUE, GREY, RED, TOWER_RANGE
from rebellion.games.siege.view.pointing import on_screen
from rebellion.graphics import colours, font
from rebellion.graphics.draw_list import Box, Label, Mark, Oval, Picture, SpriteVariant, Still, Stroke
from rebellion.graphics.sprite import Colour
from rebellion.rules.siege.towns import PIXEL, SIZES, Town

DEEP = (colours.LAPIS, colours.VERMILION, colours.SLATE)
LIGHT = (colours.SKY, (0xFF, 0x84, 0x64), colours.STEEL)
RADIUS = {"small": 12, "middling": 14, "large": 16}
NAME_ROOM = 130
_BRACKETS = ("({})", "<{}>", "{}")
_FLAG = {
    "siege_small": 14,
    "siege_middling": 16,
    "siege_large": 18,
    "siege_stable": 15,
    "siege_keep": 17,
    "siege_tower": 19,
}
"""How far above a town's middle its flag flies."""
_LETTERS = {"plain": "", "stable": "S", "keep": "K", "tower": "T"}


def sprite_of(town: Town) -> str:
    return f"siege_{town.size if town.kind == 'plain' else town.kind}"


@lru_cache(maxsize=256)
def reach_marks(town: Town, side: int) -> tuple[Mark, ...]:
    """How far a tower shoots."""
    if town.kind != "tower":
        return ()
    ring = (*on_screen(town), TOWER_RANGE / PIXEL, TOWER_RANGE / PIXEL)
    return Oval(*ring, DEEP[side], 34), Oval(*ring, LIGHT[side], 130, hollow=True)


@lru_cache(maxsize=512)
def wall_marks(town: Town, side: int, terminal: bool, wave: int = 0, tint: Colour | None = None) -> Still:
    x, y = on_screen(town)
    walls = SpriteVariant(sprite_of(town), (side + 1) % 3, 20, tint=tint)
    if terminal:
        return Still((Oval(x, y, 15, 13, DEEP[side], 120), Picture(walls, x, y - 3)))
    marks = [Picture(SpriteVariant(f"siege_ring_{town.size}", side, 0), x, y), Picture(walls, x, y - 3)]
    if side != GREY:
        marks.append(Picture(SpriteVariant("siege_flag", 2 * side + wave, 0), x + 4, y - _FLAG[walls.name]))
    return Still(marks)


@lru_cache(maxsize=2048)
def number_marks(town: Town, side: int, troops: int, terminal: bool) -> Still:
    """Gold, once the town is full and raises no more."""
    x, y = on_screen(town)
    limit = SIZES[town.size].limit
    full = side != GREY and troops >= limit
    if terminal:
        text = _BRACKETS[side].format(f"{_LETTERS[town.kind]}{troops}{'!' * full}")
        return Still([Label(text, x, y + 13, LIGHT[side], big=True)])
    width, top = max(13, font.width(str(troops)) + 6), y + RADIUS[town.size] - 6
    left = round(x) - width // 2
    marks = [Box(left - 1, top - 1, width + 2, 12, colours.INK)]
    marks.append(Box(left, top, width, 10, (colours.LAPIS, colours.MADDER, colours.STEEL)[side]))
    if side in (BLUE, RED) and (filled := width * min(troops, limit) // limit):
        marks.append(Box(left, top + 9, filled, 1, colours.GOLD if full else LIGHT[side]))
    ink = colours.INK if side == GREY else colours.GOLD if full else colours.WHITE
    return Still((*marks, Label(str(troops), x, top + 4, ink, rimmed=False)))


def above(town: Town, text: str, colour: Colour) -> Label:
    """Or below, at the top of the map."""
    x, y = on_screen(town)
    return Label(font.shorten(text, NAME_ROOM), x, y - 26 if y > 34 else y + 27, colour)


def picked_marks(town: Town, colour: Colour, swell: float = 0) -> list[Mark]:
    radius = RADIUS[town.size] + 3 + swell
    return [Oval(*on_screen(town), radius + more, radius + more, colour, hollow=True) for more in (0, 0.5, 1)]


def cursor_marks(town: Town, colour: Colour, terminal: bool) -> list[Mark]:
    """Four corners."""
    (x, y), reach = on_screen(town), RADIUS[town.size] + 5
    if terminal:
        return [Label(sign, x + way * 20, y, colour, big=True) for sign, way in (("»", -1), ("«", 1))]
    corners = [(x + across * reach, y + down * reach, across, down) for across in (-1, 1) for down in (-1, 1)]
    return [
        Stroke(left + shade, top + shade, left + shade - across * wide, top + shade - down * (5 - wide), ink)
        for shade, ink in ((1, colours.INK), (0, colour))
        for left, top, across, down in corners
        for wide in (0, 5)
    ]
