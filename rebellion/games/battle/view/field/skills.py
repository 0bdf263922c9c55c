"""Draws the skills that last, and the chain."""

import math
from collections.abc import Iterator

from rebellion.games.battle.simulation.feats import PAID_CHAIN
from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.geometry import steps
from rebellion.games.battle.simulation.hero_kit import Patch
from rebellion.games.battle.simulation.party import skills, strikes
from rebellion.graphics import colours
from rebellion.graphics.draw_list import HEIGHT, TURNS, WIDTH, Box, Label, Mark, Oval, Picture, SpriteVariant, Stroke

CHAIN_BAR = 48
RAIN_ARROWS = 12


def skill_marks(field: Field) -> Iterator[Mark]:
    kit, hero = field.kit, field.hero
    if kit.whirl:
        yield from _whirl(hero.x, hero.y, field.steps)
    if blade := kit.hurled:
        yield Oval(blade.x, blade.y, 11, 11, colours.ICE, 110, hollow=True, fine=True)
        yield Picture(SpriteVariant(blade.sprite, turn=2 * field.steps % TURNS), blade.x, blade.y, "^")
    if kit.juggled:
        yield Oval(hero.x, hero.y, skills.JUGGLE_RADIUS, skills.JUGGLE_RADIUS, colours.ICE, 90, hollow=True, fine=True)
        look = SpriteVariant(strikes.small_shot(field), size=8, turn=field.steps % TURNS, rim=colours.GOLD)
        for place in kit.juggled:
            yield Picture(look, *skills.juggled_at(field, place), "^")
    for rain in kit.rains:
        yield from _rain(rain)
    if stakes := kit.stakes:
        look = SpriteVariant("stakes", int(stakes.strength == 1), size=0, faint=stakes.life < 30)
        yield Picture(look, stakes.x, stakes.y, "#")


def chain_marks(field: Field) -> Iterator[Mark]:
    """Its length, a pip for each link towards the next prize, and the time that it has left."""
    feats = field.feats
    if feats.chain < 2 or field.steps > feats.chain_ends:
        return
    left, top = WIDTH - CHAIN_BAR - 12, HEIGHT - 12
    colour = colours.GOLD if feats.chain >= PAID_CHAIN else colours.VELLUM
    if feats.chain % PAID_CHAIN:
        yield Label(f"Chain {feats.chain}", left + CHAIN_BAR / 2, top - 12, colour)
    else:
        yield Label(f"Chain {feats.chain}!", left + CHAIN_BAR / 4, top - 16, colour, big=True)
    for link in range(PAID_CHAIN):
        lit = link <= (feats.chain - 1) % PAID_CHAIN
        yield Box(left + 10 * link, top - 5, 8, 3, colours.GOLD if lit else colours.SLATE, fine=True)
    share = (feats.chain_ends - field.steps) / max(1, steps(field.setup.rules.chain_seconds))
    yield Box(left - 1, top - 1, CHAIN_BAR + 2, 4, colours.INK, fine=True)
    yield Box(left, top, max(1, round(CHAIN_BAR * share)), 2, colours.VERDIGRIS)


def _whirl(x: float, y: float, step: int) -> Iterator[Mark]:
    radius = skills.WHIRL_RADIUS
    yield Oval(x, y, radius, radius, colours.ICE, 36, fine=True)
    for arm in (0, math.pi):
        angles = [arm + step * 0.42 - back * 0.3 for back in range(6)]
        arc = [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]
        for back in range(5):
            yield Stroke(*arc[back], *arc[back + 1], colours.WHITE if back < 3 else colours.SKY, thick=3 - back // 2)
        yield Stroke((2 * x + arc[0][0]) / 3, (2 * y + arc[0][1]) / 3, *arc[0], colours.STEEL, thick=2)


def _rain(rain: Patch) -> Iterator[Mark]:
    radius = skills.RAIN_RADIUS
    yield Oval(rain.x, rain.y, radius, radius, colours.GOLD, 170, hollow=True)
    if rain.life > skills.RAIN_FALLS + 8:
        return
    yield Oval(rain.x, rain.y, radius, radius, colours.GOLD, 40, fine=True)
    for arrow in range(RAIN_ARROWS):
        out, height = radius * math.sqrt((arrow + 0.5) / RAIN_ARROWS), 4 * ((rain.life + 7 * arrow) % 10)
        x, y = rain.x + out * math.cos(arrow * 2.4), rain.y + out * math.sin(arrow * 2.4) - height
        yield Picture(SpriteVariant("shot_arrow", size=8, turn=TURNS // 2), x, y, "^", fine=arrow % 2 == 1)
