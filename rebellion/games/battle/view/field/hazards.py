"""Draws the hazards on the field."""

import math
from collections.abc import Iterator

from rebellion.games.battle.simulation.objects import Hazard
from rebellion.games.battle.view.field.boss_blows import blow_marks
from rebellion.graphics import colours
from rebellion.graphics.draw_list import WIDTH, Box, Label, Mark, Oval, Picture, SpriteVariant, Stroke
from rebellion.graphics.sprite import Colour

BLOCK = (24, 12)
"""The size of the pictures that walls are built from."""
_WALLS = {"wall": ("salt_wall", colours.STEEL), "barricade": ("barricade", colours.WOOD)}
_CLOUDS = {"chaff": colours.OLD_GOLD, "smoke": colours.STONE}


def on_the_ground(hazard: Hazard, steps: int) -> Iterator[Mark]:
    if hazard.kind == "current":
        yield from _current(hazard, steps)
    elif hazard.warning or hazard.kind == "landing":
        yield from _warning(hazard)
    elif hazard.kind in _WALLS:
        yield from _wall(hazard)
    elif hazard.kind == "counter":
        yield _patch(hazard, colours.GOLD, 190)._replace(glyph="%")
    elif hazard.kind == "flame":
        yield _patch(hazard, colours.ORANGE, 80)._replace(glyph="%")
        yield from _strewn(hazard, "flame", steps // 8)
    elif hazard.kind == "mire":
        yield _patch(hazard, colours.VERDIGRIS, min(90, 2 * hazard.life))._replace(glyph="~")
        yield _patch(hazard, colours.ICE, min(120, 2 * hazard.life))._replace(hollow=True, fine=True)
    elif hazard.kind == "caltrops":
        yield _patch(hazard, colours.STEEL, 30)
        for x in range(round(hazard.x - hazard.w / 2) + 6, round(hazard.x + hazard.w / 2), 13):
            yield Picture(SpriteVariant("caltrops", size=8), x, hazard.y + (x // 13 % 3 - 1) * hazard.h / 4, "x")
    elif hazard.kind in _CLOUDS:
        yield _patch(hazard, _CLOUDS[hazard.kind], 70)._replace(glyph=":")
        yield from _strewn(hazard, hazard.kind, steps // 20, faint=True)


def in_the_air(hazard: Hazard) -> Iterator[Mark]:
    if hazard.warning:
        return
    if hazard.kind == "blow":
        yield from blow_marks(hazard)
    elif hazard.kind == "blast":
        yield _patch(hazard, colours.ORANGE, max(60, 150 - 12 * hazard.age))._replace(glyph="%")
        core = max(2, round(hazard.w / 2 - 2 * hazard.age - 4))
        yield Oval(hazard.x, hazard.y, core, core, colours.GOLD, 170)
        yield from _strewn(hazard, "flame", hazard.age // 4)
    elif hazard.kind == "lightning":
        yield _patch(hazard, colours.ICE, 150)._replace(glyph="%")
        x, y = hazard.x, hazard.y
        while y > 0:
            next_x, next_y = hazard.x + 8 * math.sin(y * 1.7 + hazard.x), y - 18
            yield Stroke(x, y, next_x, next_y, colours.SKY, thick=4, fine=True)
            yield Stroke(x, y, next_x, next_y, colours.WHITE, thick=2)
            x, y = next_x, next_y


def _patch(hazard: Hazard, colour: Colour, alpha: int) -> Box | Oval:
    if hazard.round:
        return Oval(hazard.x, hazard.y, hazard.w / 2, hazard.w / 2, colour, alpha)
    return Box(hazard.x - hazard.w / 2, hazard.y - hazard.h / 2, hazard.w, hazard.h, colour, alpha)


def _warning(hazard: Hazard) -> Iterator[Mark]:
    """Hatched and outlined, with a core that grows to fill it as the blow comes."""
    colour = colours.GOLD if hazard.side == "hero" else colours.WARNING
    due = 1 - hazard.warning / max(1, hazard.full_warning)
    patch = _patch(hazard, colour, 90)
    yield patch._replace(hatched=True)
    yield patch._replace(hollow=True, alpha=220)
    if isinstance(patch, Oval):
        yield patch._replace(across=round(patch.across * due), down=round(patch.down * due))
    else:
        width, height = 2 * round(hazard.w * due / 2), 2 * round(hazard.h * due / 2)
        yield patch._replace(left=hazard.x - width / 2, top=hazard.y - height / 2, width=width, height=height)
    if hazard.kind == "counter":
        yield Picture(SpriteVariant("floor_counter"), hazard.x, hazard.y, fine=True)
    elif hazard.kind == "lightning":
        yield Label("/", hazard.x, hazard.y, colours.ICE)


def _current(hazard: Hazard, steps: int) -> Iterator[Mark]:
    way = 1 if hazard.vx > 0 else -1
    band = _patch(hazard, colours.LAPIS, 40 if hazard.warning else 95)
    yield band
    yield band._replace(colour=colours.SKY, alpha=110, hollow=True, fine=True)
    flow = 0 if hazard.warning else steps * hazard.vx
    for count in range(8):
        x, y = (count * 40 + flow) % WIDTH, hazard.y + (count % 3 - 1) * hazard.h / 4
        yield Label(">>" if way > 0 else "<<", x, y, colours.STONE if hazard.warning else colours.ICE, rimmed=False)
    yield Picture(SpriteVariant("sluice", size=0, turn=-4 * way % 16), hazard.x - way * (hazard.w / 2 - 6), hazard.y)


def _wall(hazard: Hazard) -> Iterator[Mark]:
    sprite, colour = _WALLS[hazard.kind]
    yield _patch(hazard, colour, 255)._replace(glyph="#")
    width, height = BLOCK
    for y in _spaced(hazard.y, hazard.h, height):
        for x in _spaced(hazard.x, hazard.w, width):
            yield Picture(SpriteVariant(sprite, size=0), x, y, fine=hazard.kind == "wall")
    if hazard.health < hazard.max_health:
        x = hazard.x + math.copysign(max(0, hazard.w / 2 - 12), hazard.vx) if hazard.vx else hazard.x
        yield Box(x - 9, hazard.y - 2, 18, 4, colours.INK, fine=True)
        yield Box(x - 8, hazard.y - 1, max(1, 16 * hazard.health / hazard.max_health), 2, colours.ORANGE)


def _spaced(middle: float, span: float, size: int) -> list[float]:
    """Centres for enough pictures to cover a span, overlapping rather than overhanging."""
    count, slack = math.ceil(span / size), max(0, span - size)
    return [middle - slack / 2 + slack * place / max(1, count - 1) for place in range(count)]


def _strewn(hazard: Hazard, sprite: str, beat: int, faint: bool = False) -> Iterator[Mark]:
    count = max(1, min(9, round(hazard.w * hazard.w / 380)))
    for place in range(count):
        radius = (hazard.w / 2 - 6) * math.sqrt(place / count)
        x, y = hazard.x + radius * math.cos(place * 2.4), hazard.y + radius * math.sin(place * 2.4)
        yield Picture(SpriteVariant(sprite, (beat + place) % 2, size=0, faint=faint), x, y, fine=True)
