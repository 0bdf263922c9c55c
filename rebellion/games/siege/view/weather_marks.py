"""Draws the weather: a warning ring with its icon, and then the water, rain, leaves or snow."""

import math
from collections.abc import Iterator
from functools import cache
from random import Random

from rebellion.games.siege.simulation.pieces import STEPS_A_SECOND
from rebellion.games.siege.simulation.weather import Storm
from rebellion.graphics import colours
from rebellion.graphics.draw_list import Box, Crowd, Group, Label, Mark, Oval, Picture, SpriteVariant
from rebellion.rules.siege.siege_map import Season
from rebellion.rules.siege.towns import PIXEL

ICONS = {"spring": "siege_flood", "summer": "siege_lightning", "autumn": "siege_gale", "winter": "siege_blizzard"}
SOUNDS = {"spring": "flood", "summer": "rain", "autumn": "wind", "winter": "blizzard"}
_VEILS = {"summer": (colours.DEEP_LAPIS, 44), "autumn": (colours.SHADOW, 38), "winter": (colours.WHITE, 46)}
_SPECKS = [(chance.random(), chance.random()) for chance in [Random(0)] for _ in range(110)]


def _strength(storm: Storm, step: float) -> float:
    """From 0 to 1 in quarters, as it comes and goes."""
    return math.ceil(4 * max(0, min(1, 2 * min(step - storm.begins, storm.ends - step) / STEPS_A_SECOND))) / 4


def under_marks(season: Season, storm: Storm, step: float) -> Iterator[Mark]:
    """What lies on the ground."""
    x, y, radius, strength = storm.x / PIXEL, storm.y / PIXEL, storm.radius / PIXEL, _strength(storm, step)
    if step < storm.begins:
        yield Oval(x, y, radius, radius, colours.ICE, 70, hatched=True, fine=True)
        yield Oval(x, y, radius, radius, colours.WHITE, 200, hollow=True)
    elif season == "spring":
        radius *= strength
        yield Oval(x, y, radius + 1, radius + 1, colours.ICE, 220, fine=True)
        yield Oval(x, y, radius, radius, (0x4C, 0x8C, 0xC8), glyph="≈")
        yield Oval(x, y, radius * 0.7, radius * 0.7, colours.LAPIS, 90, fine=True)
        for count in range(round(11 * strength)):
            turn, reach = count * 2.4 + step / 90, (radius - 5) * math.sqrt((count + 0.5) / 11)
            look = SpriteVariant("siege_ripple", int(step / 6 + count) % 3, 0)
            yield Picture(look, x + reach * math.cos(turn), y + reach * math.sin(turn), fine=True)
    else:
        colour, alpha = _VEILS[season]
        for share in (1, 0.93, 0.8):
            yield Oval(x, y, radius * share, radius * share, colour, round(alpha * strength))
        yield Oval(x, y, radius, radius, colours.ICE, 70, hollow=True)


def over_marks(season: Season, storm: Storm, step: float, terminal: bool) -> Iterator[Mark]:
    x, y, radius = storm.x / PIXEL, storm.y / PIXEL, storm.radius / PIXEL
    icon = SpriteVariant(ICONS[season], int(step / 8) % 2, 0, mirrored=storm.wind < 0)
    if step < storm.begins:
        yield Picture(icon, x, y)
        yield Label(str(math.ceil((storm.begins - step) / STEPS_A_SECOND)), x, y + 14, colours.WHITE)
        return
    yield Picture(icon, x, max(9, y - radius), fine=True)
    if season == "spring":
        return
    drift, fall = {"summer": (-0.008, 0.035), "autumn": (0.03 * storm.wind, 0.003), "winter": (0.008, 0.008)}[season]
    specks, groups = _specks(season, storm.wind < 0), []
    paces = [step * (1 + frame / 3) for frame in range(3)]
    for count, (left, top) in enumerate(_SPECKS[: round((24 if terminal else 110) * _strength(storm, step))]):
        pace = paces[count % 3]
        across, down = 2.0 * ((left + drift * pace) % 1.0) - 1.0, 2.0 * ((top + fall * pace) % 1.0) - 1.0
        if across * across + down * down < 1.0:
            at_x, at_y = x + across * radius, y + down * radius
            if terminal:
                yield Box(at_x, at_y, 2, 2, colours.OLD_GOLD if season == "autumn" else colours.ICE, 170, glyph="'")
            else:
                groups.append((specks[count % 3], round(at_x), round(at_y)))
    yield Crowd(groups)


@cache
def _specks(season: Season, westward: bool) -> list[Group]:
    return [Group(SpriteVariant(f"siege_{season}_speck", frame, 0, mirrored=westward), ((0, 0),)) for frame in range(3)]
