"""Draws a boss's heavy blow as it lands."""

import math
from collections.abc import Iterator

from rebellion.games.battle.simulation.objects import Hazard
from rebellion.graphics import colours
from rebellion.graphics.draw_list import Box, Mark, Oval, Picture, SpriteVariant

PITCH = 22
"""Pixels between its pictures."""


def blow_marks(blow: Hazard) -> Iterator[Mark]:
    look, rush = SpriteVariant(blow.sprite, blow.age // 4 % 2, size=0), blow.age * 5 % PITCH
    alpha = 120 - 20 * (blow.age // 4)
    if blow.round:
        yield Oval(blow.x, blow.y, blow.w / 2, blow.w / 2, colours.WHITE, alpha, glyph="%")
        radius = blow.w / 2 - 8
        count = round(math.tau * radius / PITCH)
        for place in range(count):
            angle = math.tau * place / count + blow.age / 8
            yield Picture(look, blow.x + radius * math.cos(angle), blow.y + radius * math.sin(angle))
        return
    left, top = blow.x - blow.w / 2, blow.y - blow.h / 2
    yield Box(left, top, blow.w, blow.h, colours.WHITE, alpha, glyph="%")
    for place, along in enumerate(range(rush, round(max(blow.w, blow.h)), PITCH)):
        aside = 4 if place % 2 else -4
        if blow.w > blow.h:
            yield Picture(look, left + along, blow.y + aside)
        else:
            yield Picture(look, blow.x + aside, top + along)
