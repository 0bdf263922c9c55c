"""Draws everyone on the field, and what they throw and drop."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from operator import attrgetter

from rebellion.games.battle.simulation.actors import Actor, CompanionActor, EnemyActor, HeroActor
from rebellion.games.battle.simulation.enemies.tricks import LEAP_STEPS
from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.objects import Pickup, Shot
from rebellion.graphics import colours
from rebellion.graphics.draw_list import (
    HEIGHT,
    SMALL,
    TURNS,
    WIDTH,
    Box,
    Label,
    Mark,
    Oval,
    Picture,
    SpriteVariant,
    Stroke,
)
from rebellion.graphics.sprite import Colour

FLASH_STEPS = 4
ATTACK_STEPS = 9
HEAVY_WARNING = 0.7
"""An attack with this many seconds of wind-up is marked as a heavy blow."""
LOB_HEIGHT = 40
_PICKUP_GLYPHS = {"coin": "$", "purse": "$", "food": "+"}
_look = lru_cache(maxsize=256)(SpriteVariant)
"""A formation is a few looks many times over, and finding one is quicker than making it."""


class ActorView:
    def __init__(self, field: Field, flashing: bool) -> None:
        self._field, self._flashing = field, flashing

    def people(self) -> Iterator[Mark]:
        field = self._field
        foes = sorted(filter(_in_sight, field.foes), key=attrgetter("y"))
        allies = [ally for ally in field.allies if ally.health > 0]
        for foe in foes:
            yield _shadow(foe, foe.enemy.size // 2)
        for friend in (*allies, field.hero):
            yield _shadow(friend, 8)
        yield from self._reach(field.hero)
        for foe in foes:
            yield from self._foe(foe)
        for ally in allies:
            yield from self.ally(ally)
        yield from self._hero(field.hero)

    def pickups(self) -> Iterator[Mark]:
        steps = self._field.steps
        for pickup in self._field.pickups:
            look = SpriteVariant(pickup.sprite, steps // 10 % 2, size=8, faint=self._fading(pickup))
            yield Picture(look, pickup.x, pickup.y + math.sin(steps / 9), _PICKUP_GLYPHS.get(pickup.kind, "?"))

    def own_shots(self) -> Iterator[Mark]:
        for shot in self._field.hero_shots:
            if shot.radius > SMALL / 2 and not shot.heavy:
                yield from _sweep(shot)
                continue
            tail = 4 if shot.heavy else 2
            yield Stroke(
                shot.x, shot.y, shot.x - tail * shot.vx, shot.y - tail * shot.vy, colours.OLD_VELLUM, fine=True
            )
            yield from _shot(shot, colours.GOLD if shot.heavy else None, "^")

    def dangers(self) -> Iterator[Mark]:
        """Drawn last, so that nothing hides them."""
        for foe in self._field.foes:
            if foe.warning and _in_sight(foe):
                yield from _warning(foe, foe is self._field.boss)
        for shot in self._field.foe_shots:
            yield from _shot(shot, colours.DANGER, "*")

    def _foe(self, foe: EnemyActor) -> Iterator[Mark]:
        size, steps = foe.enemy.size, self._field.steps
        if foe.aloof and foe.state == "diving":
            yield _out_of_reach(foe, steps, self._field.modifiers.foresight)
            return
        hurried = foe.state not in ("formed", "yielded", "boss", "roaming")
        frame = 0 if foe.stunned or foe.state == "yielded" else (steps // (8 if hurried else 24) + foe.serial) % 2
        given_up = foe.state == "yielded" or (foe.state == "leaving" and not foe.hostile and foe.role != "bystander")
        betrayed = foe.disguised and (foe.tell or self._field.modifiers.reveal)
        rim = colours.WARNING if foe.warning else colours.ORANGE if betrayed else None
        harmless = foe.role == "bystander" or (foe.disguised and not betrayed) or given_up
        flash = self._flash(foe)
        if foe is self._field.boss or foe.wanted:
            # A boss or its prop is hit many times a second, and that much white would strobe.
            flash, rim = None, rim or flash
        faint, mirrored = given_up or foe.aloof, foe.vx < -0.3
        look = _look(foe.sprite, frame, size if size > SMALL else SMALL + 1, 0, flash, rim, faint, mirrored)
        if foe.dive == "tumble" and foe.state == "diving":
            look = look._replace(turn=int(foe.flank) * (foe.clock // 5) * (TURNS // 4) % TURNS)
        yield Picture(look, foe.x, foe.y, "o" if harmless else "")
        top = foe.y - size / 2
        if betrayed:
            yield Picture(SpriteVariant("shot_knife", size=0, turn=2), foe.x + 8, foe.y + 2, fine=True)
            yield Label("?", foe.x, top - 5, colours.ORANGE)
        if foe.state == "yielded":
            yield Box(foe.x + 6, top - 6, 1, 12, colours.OLD_VELLUM, fine=True)
            yield Box(foe.x + 7, top - 6, 6, 4, colours.WHITE, glyph="P")
        if foe.shield_up:
            yield from _shield(foe.x, foe.y + size / 2 + 1, 1)
        if foe.carrying:
            yield Picture(SpriteVariant("pickup_purse", size=8), foe.x + 7, foe.y + 3, "$")
        if foe.health < foe.max_health and foe is not self._field.boss and foe.hostile and not foe.disguised:
            yield from _small_bar(foe, top - 3, colours.VERMILION)
        if foe.snared or foe.stunned:
            yield from self._troubles(foe, top)

    def ally(self, ally: CompanionActor) -> Iterator[Mark]:
        frame = self._field.steps // (8 if ally.vx or ally.vy else 24) % 2
        yield Picture(SpriteVariant(ally.sprite, frame, tint=self._flash(ally), rim=colours.SKY), ally.x, ally.y, "&")
        yield from _small_bar(ally, ally.y + 10, colours.SKY)
        yield from self._troubles(ally, ally.y - 8)

    def _hero(self, hero: HeroActor) -> Iterator[Mark]:
        steps = self._field.steps
        frame = 1 + steps // 7 % 2 if hero.vx or hero.vy else 0
        if steps - hero.attacked_at < ATTACK_STEPS or hero.draw:
            frame = 3
        if hero.dash or hero.parry:
            for back in (2, 4):
                x, y = hero.x - hero.vx * back, hero.y - hero.vy * back
                yield Picture(SpriteVariant(hero.sprite, frame, tint=colours.SKY, faint=True), x, y, fine=True)
        if hero.parry or hero.ward:
            yield Oval(hero.x, hero.y, 14, 14, colours.GOLD if hero.parry else colours.SKY, hollow=True)
        safe = hero.safe > 0 and not hero.dash and (not self._flashing or steps // 10 % 2 == 0)
        rim = colours.ORANGE if hero.might else colours.GOLD
        look = SpriteVariant(hero.sprite, frame, tint=self._flash(hero, colours.VERMILION), rim=rim, faint=safe)
        yield Picture(look._replace(turn=TURNS // 4) if hero.health <= 0 else look, hero.x, hero.y, "@")
        if hero.shield_up:
            yield from _shield(hero.x, hero.y - 11, -1)
        if hero.draw:
            yield Stroke(hero.x, hero.y - 12, hero.x, hero.y - 12 - hero.charge * hero.y, colours.GOLD, dotted=True)
        yield from self._troubles(hero, hero.y - 8)

    def _reach(self, hero: HeroActor) -> Iterator[Mark]:
        end = max(2.0, hero.y - hero.reach)
        half = max(5, hero.weapon.width // 2)
        for y in range(round(hero.y) - 20, round(end), -10):
            yield Box(hero.x, y, 1, 2, colours.GOLD, 70, fine=True)
        yield Box(hero.x - half, end, 2 * half + 1, 1, colours.GOLD, 140, glyph="-")
        for side in (-half, half):
            yield Box(hero.x + side, end + 1, 1, 2, colours.GOLD, 170, fine=True)

    def _troubles(self, body: Actor, top: float) -> Iterator[Mark]:
        if body.snared:
            yield Picture(SpriteVariant("shot_net", size=8, tint=colours.VELLUM), body.x, body.y + 3, "#")
        if body.stunned:
            yield Picture(SpriteVariant("stun_stars", self._field.steps // 4 % 4, size=0), body.x, top - 2, "z")

    def _flash(self, body: Actor, colour: Colour = colours.WHITE) -> Colour | None:
        return colour if self._flashing and self._field.steps - body.hit_at < FLASH_STEPS else None

    def _fading(self, pickup: Pickup) -> bool:
        return pickup.life < 120 and (not self._flashing or pickup.life // 10 % 2 == 0)


def _in_sight(foe: EnemyActor) -> bool:
    return -24.0 < foe.x < WIDTH + 24.0 and -24.0 < foe.y < HEIGHT + 24.0 and foe.clock >= 0


def _shadow(body: Actor, half: int) -> Oval:
    return Oval(body.x, body.y + half - 1, half - 1, 2 + half // 12, colours.INK, 90, fine=True)


def _out_of_reach(foe: EnemyActor, steps: int, foresight: int) -> Mark:
    if foe.dive == "burrow":
        return Picture(SpriteVariant("mound", steps // 6 % 2), foe.x, foe.y + 3, "~")
    height = LOB_HEIGHT * math.sin(math.pi * foe.patience / (LEAP_STEPS + foresight))
    return Picture(SpriteVariant(foe.sprite, 1, max(foe.enemy.size, SMALL + 1)), foe.x, foe.y - height)


def _warning(foe: EnemyActor, is_boss: bool) -> Iterator[Mark]:
    heavy = foe.attack.warning >= HEAVY_WARNING if foe.attack else foe.dive == "charge" or is_boss
    half = foe.enemy.size / 2
    flanking = foe.state == "diving" and foe.dive == "flank"
    if flanking or (foe.state == "warning" and (foe.dive == "charge" or is_boss)):
        yield Stroke(foe.x, foe.y, foe.goal_x, foe.goal_y, colours.WARNING, dotted=True)
    if heavy:
        radius = round(half + 3 + min(foe.warning, 48) / 3)
        yield Oval(foe.x, foe.y, radius, radius, colours.WARNING, hollow=True)
    yield Label("!!" if heavy else "!", foe.x, foe.y - half - 7, colours.WARNING, big=True)


def _shot(shot: Shot, rim: Colour | None, glyph: str) -> Iterator[Mark]:
    turn = round(math.atan2(shot.vx, -shot.vy) / math.tau * TURNS) % TURNS
    y = shot.y
    if shot.landing and shot.landing.full_warning:
        yield Oval(shot.x, y, 3, 2, colours.INK, 110, fine=True)
        y -= LOB_HEIGHT * math.sin(math.pi * shot.landing.warning / shot.landing.full_warning)
    yield Picture(SpriteVariant(shot.sprite, size=8, turn=turn, rim=rim), shot.x, y, glyph)


def _sweep(shot: Shot) -> Iterator[Mark]:
    """A stroke wider than its picture is drawn as an arc, as wide as what it hits."""
    arc = [(shot.x + shot.radius * along, shot.y + shot.radius * along * along / 2) for along in (-1, -0.5, 0, 0.5, 1)]
    for (x1, y1), (x2, y2) in pairwise(arc):
        yield Stroke(x1, y1 + 6, x2, y2 + 6, colours.STONE, fine=True)
        yield Stroke(x1, y1 + 2, x2, y2 + 2, colours.SKY, fine=True)
        yield Stroke(x1, y1, x2, y2, colours.WHITE, thick=2)
    yield Picture(SpriteVariant(shot.sprite, size=0), shot.x, shot.y + 3, fine=True)


def _shield(x: float, y: float, facing: int) -> Iterator[Mark]:
    yield Box(x - 5, y, 11, 1, colours.ICE, glyph="=")
    for side in (-7, 6):
        yield Box(x + side, y - facing, 2, 1, colours.STEEL, fine=True)


def _small_bar(body: Actor, top: float, colour: Colour) -> Iterator[Mark]:
    yield Box(body.x - 7, top - 1, 14, 3, colours.INK, fine=True)
    yield Box(body.x - 6, top, max(1, 12 * body.health / body.max_health), 1, colour, fine=True)
