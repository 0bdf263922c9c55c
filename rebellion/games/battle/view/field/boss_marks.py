"""Shows what to hit in a boss's fight: its shield, what holds that up, and its openings."""

import math
from collections.abc import Iterator

from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.view.boss_progress import guard_left
from rebellion.graphics import colours
from rebellion.graphics.draw_list import WIDTH, Box, Label, Mark, Oval, Picture, SpriteVariant, Stroke

GUARD_BAR = 240


def beneath(field: Field) -> Iterator[Mark]:
    boss, fight = field.boss, field.boss_fight
    if boss is None or field.boss_fight.over:
        return
    pulse = round(2 * math.sin(field.steps / 9))
    for place in fight.props:
        if place.foe.wanted:
            radius = round(place.foe.radius) + 5 + pulse
            if not boss.exposure:
                yield Stroke(place.x, place.y, boss.x, boss.y, colours.SKY, dotted=True, fine=True)
            yield Oval(place.x, place.y, radius, radius, colours.GOLD, 60, fine=True)
            yield Oval(place.x, place.y, radius, radius, colours.GOLD, 220, hollow=True)
    radius = boss.enemy.size // 2 + 8
    if fight.opening and not boss.gone:
        yield Oval(boss.x, boss.y, radius + pulse, radius + pulse, colours.GOLD, 110)
    elif not boss.exposure and not boss.gone:
        yield Oval(boss.x, boss.y, radius, radius, colours.SKY, 70, fine=True)
        yield Oval(boss.x, boss.y, radius, radius, colours.SKY, hollow=True)


def above(field: Field) -> Iterator[Mark]:
    boss = field.boss
    if boss is None or field.boss_fight.over:
        return
    if field.boss_fight.opening and not boss.gone:
        half = boss.enemy.size / 2
        yield Picture(SpriteVariant("stun_stars", field.steps // 4 % 4, size=0), boss.x, boss.y - half - 2, "z")
        yield Label("Open!", boss.x + math.copysign(half + 24, WIDTH / 2 - boss.x), boss.y, colours.GOLD)
    if boss.spare:
        yield from _guard_bar(field)


def _guard_bar(field: Field) -> Iterator[Mark]:
    """One length for each phase's guard, emptied from the left as they fall."""
    companies = guard_left(field)
    unit = GUARD_BAR / max(1, sum(whole for _, whole in companies))
    x = (WIDTH - GUARD_BAR) / 2
    yield Box(x - 3, 2, GUARD_BAR + 2, 9, colours.INK)
    for left, whole in companies:
        length = whole * unit - 4
        if whole:
            yield Box(x, 4, length, 5, colours.SLATE, glyph=".")
        if left:
            yield Box(x + length * (1 - left / whole), 4, length * left / whole, 5, colours.GOLD, glyph="=")
        x += whole * unit
