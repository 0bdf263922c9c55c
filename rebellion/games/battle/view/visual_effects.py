"""Damage numbers, sparks, rings and screen shake. None of it touches the simulation."""

import math
import random
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from rebellion.games.battle.simulation.actors import EnemyActor
from rebellion.games.battle.simulation.feats import PAID_CHAIN
from rebellion.games.battle.simulation.objects import Event
from rebellion.graphics import colours
from rebellion.graphics.draw_list import HEIGHT, WIDTH, Box, Label, Mark, Oval, Picture, SpriteVariant
from rebellion.graphics.sprite import Colour
from rebellion.rules.game_options import GameOptions
from rebellion.rules.party.equipment import SKILL_WORDS

HARMS = {
    "plain": ("{}", colours.WHITE),
    "critical": ("{}!", colours.GOLD),
    "fire": ("^{}^", colours.ORANGE),
    "shock": ("/{}/", colours.SKY),
    "crush": ("[{}]", colours.STEEL),
}
"""Each kind of harm has its own shape as well as its own colour."""
_WORDS = {
    "stun": ("Stunned", colours.GOLD),
    "unmask": ("Unmasked", colours.ORANGE),
    "yield": ("Yields", colours.ICE),
    "lost": ("Lost", colours.ROSE),
    "steal": ("Stolen", colours.ROSE),
    "refuse": ("Not yet", colours.STEEL),
    "close_call": ("Close!", colours.VERDIGRIS),
    "escorts": ("Escorts first!", colours.GOLD),
}
_BURSTS = {
    "hit": (3, 45, (colours.WHITE, colours.GOLD)),
    "critical": (8, 80, (colours.GOLD, colours.WHITE)),
    "fell": (12, 62, (colours.GOLD, colours.VERMILION, colours.VELLUM)),
    "hurt": (10, 70, (colours.VERMILION, colours.WHITE)),
    "block": (5, 60, (colours.STEEL, colours.WHITE)),
    "break": (12, 55, (colours.OLD_VELLUM, colours.WHITE)),
    "blast": (22, 105, (colours.ORANGE, colours.GOLD, colours.VERMILION)),
    "thunder": (14, 95, (colours.ICE, colours.WHITE)),
    "cut": (4, 40, (colours.ICE, colours.WHITE)),
    "close_call": (6, 50, (colours.VERDIGRIS, colours.ICE)),
    "escorts": (18, 90, (colours.GOLD, colours.VERDIGRIS)),
    "coin": (3, 30, (colours.GOLD,)),
    "power_up": (10, 45, (colours.SKY, colours.WHITE)),
    "heal": (6, 28, (colours.YOUNG_LEAF,)),
    "unmask": (10, 45, (colours.PURPLE, colours.GOLD, colours.VERDIGRIS)),
}
"""How many sparks, how fast, and their colours."""
_RINGS = {"fell": 11, "skill": 16, "card": 26, "stun": 60, "order": 30, "power_up": 18, "escorts": 34}
_TALENT_RINGS = {"shock": colours.SKY, "crush": colours.GOLD}
MOST_SPARKS = 92
"""Enough for a boss's fall and two blasts at once."""
SPARK_LIFE = 0.45
RING_LIFE = 0.22
FALL_LIFE = 0.55
LABEL_LIFE = 0.8
FLASH_LIFE = 0.12
MERGED_WITHIN = 0.3


class Spark(NamedTuple):
    born: float
    x: float
    y: float
    vx: float
    vy: float
    colour: Colour


class VisualEffects:
    def __init__(self, options: GameOptions) -> None:
        self._options = options
        self._chance = random.Random(0)
        self._sparks: deque[Spark] = deque(maxlen=MOST_SPARKS)
        self._rings: deque[tuple[float, Oval]] = deque(maxlen=12)
        self._labels: deque[tuple[float, Event, Label]] = deque(maxlen=18)
        self._fallen: deque[tuple[float, Picture]] = deque(maxlen=16)
        self._tremor = self._lightning = -1.0

    def add(self, event: Event, now: float) -> None:
        count, speed, hues = _BURSTS.get(event.kind, (0, 0, ()))
        for spark in range(count * (4 if (event.kind, event.target) == ("fell", "boss") else 1)):
            angle, pace = self._chance.uniform(0, math.tau), speed * self._chance.uniform(0.35, 1)
            velocity = (pace * math.cos(angle), pace * math.sin(angle))
            self._sparks.append(Spark(now, event.x, event.y, *velocity, hues[spark % len(hues)]))
        if radius := _RINGS.get(event.kind):
            self._rings.append((now, Oval(event.x, event.y, radius, radius, colours.VELLUM, hollow=True)))
        if event.kind == "chain" and event.amount % PAID_CHAIN == 0:
            self._rings.append((now, Oval(event.x, event.y, 30, 30, colours.GOLD, hollow=True)))
        if event.kind == "ring":
            hue = _TALENT_RINGS.get(event.harm, colours.ICE)
            self._rings.append((now, Oval(event.x, event.y, event.amount, event.amount, hue, hollow=True)))
        self._announce(event, now)
        if event.kind in ("blast", "thunder") or (event.kind, event.target) in (("hurt", "hero"), ("fell", "boss")):
            self._tremor = now + 0.22
        if event.kind == "thunder" and now - self._lightning > 1:
            self._lightning = now

    def topple(self, foe: EnemyActor, now: float) -> None:
        self._fallen.append(
            (now, Picture(SpriteVariant(foe.sprite, size=max(16, foe.enemy.size)), foe.x, foe.y, fine=True))
        )

    def fallen(self, now: float) -> Iterator[Mark]:
        """They keel over and fade, the large ones more slowly."""
        for born, body in self._fallen:
            if (age := (now - born) / (FALL_LIFE * body.look.size / 16)) < 1:
                look = SpriteVariant(body.look.name, 0, body.look.size, 2 if age < 0.2 else 4, faint=age > 0.5)
                yield Picture(look, body.x, body.y + min(3, 12 * age), fine=True)

    def _announce(self, event: Event, now: float) -> None:
        """Like events close together share one label, with their sum, where a heap of them could not be read."""
        for entry in self._labels:
            born, old, _ = entry
            near = now - born < MERGED_WITHIN and abs(old.x - event.x) < 10 and abs(old.y - event.y) < 10
            if near and old._replace(x=event.x, y=event.y, amount=event.amount) == event:
                self._labels.remove(entry)
                event, now = old._replace(amount=old.amount + event.amount), born
                break
        if label := label_for(event):
            self._labels.append((now, event, label))

    def shake(self, now: float) -> tuple[int, int]:
        force = 14 * (self._tremor - now) if self._options.shake else 0
        return (round(force * math.sin(now * 90)), round(force * math.cos(now * 70))) if force > 0 else (0, 0)

    def marks(self, now: float) -> Iterator[Mark]:
        if self._options.flashing and now - self._lightning < FLASH_LIFE:
            yield Box(0, 0, WIDTH, HEIGHT, colours.ICE, 50, fine=True)
        for born, ring in self._rings:
            if (age := (now - born) / RING_LIFE) < 1:
                radius = round(ring.across * (0.4 + 0.6 * age))
                yield ring._replace(across=radius, down=radius, alpha=round(230 - 180 * age), fine=ring.across < 28)
        for count, (born, x, y, vx, vy, colour) in enumerate(self._sparks):
            if (age := now - born) < SPARK_LIFE:
                flown, size = age * (1 - age), 1 + (age < SPARK_LIFE / 2)
                coarse = count % 3 == 0 and size > 1
                yield Box(x + vx * flown, y + vy * flown + 30 * age * age, size, size, colour, fine=not coarse)
        for born, _, label in self._labels:
            if (age := (now - born) / LABEL_LIFE) < 1:
                yield label._replace(y=label.y - 14 * age * (2 - age), fine=age > 0.45 and label.text.isdigit())


def label_for(event: Event) -> Label | None:
    x, y = event.x, event.y - 10
    if event.kind in ("hit", "critical", "hurt") and event.amount:
        shape, colour = HARMS[event.harm]
        if event.target == "boss":
            # Beside the boss, whose warnings are overhead.
            x, y = x + (-32 if event.harm == "critical" else 26), y + 12
        elif event.harm == "critical" and event.target == "foe":
            x, y = x + 18, y + 6
        elif event.target in ("hero", "ally"):
            shape, colour = f"-{shape}", colours.ROSE if event.harm == "plain" else colour
        return Label(shape.format(event.amount), x, y, colour, big=event.harm == "critical" or event.target == "hero")
    if event.kind in ("food", "heal") and event.amount:
        return Label(f"+{event.amount}♥", x, y, colours.YOUNG_LEAF)
    if event.kind == "coin" and event.amount:
        return Label(f"+{event.amount}", x, y, colours.GOLD)
    if event.kind == "block" and event.target == "hero":
        return Label(event.text or "Block", x, y, colours.STEEL)
    if event.kind in ("power_up", "card", "order", "coin") and event.text:
        return Label(event.text.replace("_", " ").capitalize()[:28], x, y, colours.ICE)
    if event.kind == "talent":
        return Label(event.text[:28], x, min(HEIGHT - 6, y + 34), colours.YOUNG_LEAF)
    if event.kind == "swap":
        return Label(next(words.name for skill, words in SKILL_WORDS.items() if skill == event.text), x, y, colours.ICE)
    if event.kind in _WORDS:
        word, colour = _WORDS[event.kind]
        return Label(word if event.kind == "refuse" else event.text or word, x, y - 9, colour)
    return None
