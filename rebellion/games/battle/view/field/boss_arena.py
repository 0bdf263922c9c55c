"""Draws what surrounds a boss's fight: its fixtures, its crowds and its closing walls."""

import math
import random
from collections.abc import Iterator
from functools import lru_cache

from rebellion.games.battle.simulation.field import Field
from rebellion.graphics import colours
from rebellion.graphics.draw_list import HEIGHT, WIDTH, Box, Mark, Picture, SpriteVariant
from rebellion.rules.enemies.boss import Fixture

WALL_BLOCK = 24
ELBOW_ROOM = 26
"""How far a crowd keeps from the line of fire."""


def arena(field: Field) -> Iterator[Mark]:
    if not (kind := field.setup.encounter.boss):
        return
    boss = field.setup.enemies[kind]
    for fixture in boss.arena:
        yield from _crowd(field, fixture) if fixture.crowd else _row(fixture, field.steps // 16 % 2)
    if left := round(field.boss_fight.left):
        yield from _walls(boss.wall, left)


@lru_cache(maxsize=64)
def _row(fixture: Fixture, frame: int) -> tuple[Mark, ...]:
    look, gaps = SpriteVariant(fixture.sprite, frame, size=0), max(1, fixture.count - 1)
    return tuple(
        Picture(look, fixture.x + fixture.width * place / gaps, fixture.y + fixture.height * place / gaps)
        for place in range(fixture.count)
    )


def _crowd(field: Field, fixture: Fixture) -> Iterator[Mark]:
    hero, steps = field.hero, field.steps
    looks = _looks(fixture.sprite)
    for x, y, habit in _spots(fixture):
        x += 3 * math.sin(steps / 70 + habit)
        aside = x - hero.x
        if y < hero.y + 16 and abs(aside) < 2 * ELBOW_ROOM:
            # They bunch up on both sides of the line, and hurry across it as it passes.
            x += ELBOW_ROOM * math.tanh(aside / 3) * (1 - abs(aside) / (2 * ELBOW_ROOM))
        yield Picture(looks[(steps // 30 + habit) % 2][habit % 3 == 0], x, y, fine=habit > 40)


@lru_cache(maxsize=16)
def _looks(sprite: str) -> list[list[SpriteVariant]]:
    return [[SpriteVariant(sprite, frame, 0, mirrored=turned) for turned in (False, True)] for frame in (0, 1)]


@lru_cache(maxsize=16)
def _spots(fixture: Fixture) -> list[tuple[float, float, int]]:
    """Evenly but not in rows, and from the back to the front."""
    chance = random.Random(fixture.x + fixture.y)
    spots = [
        (
            fixture.x + fixture.width * (place * 0.618 % 1),
            fixture.y + fixture.height * place / fixture.count + chance.uniform(-2, 2),
            chance.randrange(60),
        )
        for place in range(fixture.count)
    ]
    return sorted(spots, key=lambda spot: spot[1])


@lru_cache(maxsize=2)
def _walls(sprite: str, left: int) -> tuple[Mark, ...]:
    look = SpriteVariant(sprite, size=0)
    marks: list[Mark] = [Box(x, 0, left, HEIGHT, colours.STONE, glyph="#") for x in (0, WIDTH - left)]
    marks += [Box(x, 0, 3, HEIGHT, colours.INK, 120, fine=True) for x in (left, WIDTH - left - 3)]
    for x in range(left - WALL_BLOCK // 2, -WALL_BLOCK // 2, -WALL_BLOCK):
        for y in range(WALL_BLOCK // 2, HEIGHT, WALL_BLOCK):
            marks += [Picture(look, x, y, fine=True), Picture(look, WIDTH - x, y, fine=True)]
    return tuple(marks)
