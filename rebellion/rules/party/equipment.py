"""Weapons, tactics cards and companions. Distances are pixels of a field 320 wide and 240 high."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple, get_args

from rebellion.rules.party.hiring import HIGHEST_RANK, LOWEST_RANK
from rebellion.rules.yaml_keys import NOWHERE, Key, Position

MAX_TACTICS = 3
HIGHEST_LEVEL = 999

Skill = Literal["lunge", "dash", "draw", "whirl", "hurl", "juggle", "flurry", "rain", "stakes"]
SKILL_NAMES: tuple[Skill, ...] = get_args(Skill)
CardEffect = Literal["volley", "barricade", "net", "firepot", "smoke", "help", "caltrops", "heal", "stun"]
Mind = Literal["guard", "nearest", "weakest"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Style:
    """How a hero fights, whatever the weapon."""

    sprite: Annotated[str, Key("The hero's picture in battle.", ref="sprites")] = "knight"
    skill: Annotated[Skill, Key("The skill that the hero starts with.")] = "dash"
    learns: Annotated[
        Mapping[str, int], Key("Further skills, each with the level at which it is learnt.", 1, HIGHEST_LEVEL)
    ] = field(default_factory=dict)
    shield: Annotated[float, Key("Seconds to raise a shield again after it stops a shot; 0 for none.", 0, 60)] = 0

    def skills_at(self, level: int) -> tuple[Skill, ...]:
        """In the order in which they are learnt."""
        learnt = [skill for skill in SKILL_NAMES if skill != self.skill and self.learns.get(skill, level + 1) <= level]
        return (self.skill, *sorted(learnt, key=self.learns.__getitem__))

    def problems(self) -> Iterator[tuple[str, str]]:
        for name in self.learns:
            if name not in SKILL_NAMES:
                yield "learns", f"There is no skill called '{name}'. The skills are {', '.join(SKILL_NAMES)}."


@dataclass(frozen=True, slots=True, kw_only=True)
class Weapon:
    damage: Annotated[int, Key("Damage of one hit, before strength.", 1, 999)] = 5
    rate: Annotated[float, Key("Attacks a second, before speed.", 0.5, 10)] = 3
    reach: Annotated[int, Key("How far it strikes, in pixels; 240 is the whole field.", 32, 240)] = 240
    critical: Annotated[int, Key("Percent of hits that do double damage, before accuracy.", 0, 100)] = 5
    width: Annotated[int, Key("How wide a stroke or shot is, in pixels.", 2, 64)] = 6
    count: Annotated[int, Key("Shots loosed side by side in one attack.", 1, 5)] = 1
    pierce: Annotated[int, Key("How many more enemies a hit goes on to.", 0, 9)] = 0
    motion: Annotated[Literal["swing", "throw", "shoot"], Key("Sets its sound and how fast it flies.")] = "throw"
    shot: Annotated[str, Key("The picture of its stroke or shot.", ref="sprites")] = "shot_knife"


@dataclass(frozen=True, slots=True, kw_only=True)
class Tactic:
    effect: Annotated[CardEffect, Key("What playing the card does.")] = "volley"
    cost: Annotated[int, Key("Stamina spent to play the card, out of 100.", 0, 100)] = 40
    power: Annotated[float, Key("Multiplies its damage, healing or duration.", 0.1, 10)] = 1
    companion: Annotated[str | None, Key("Who answers a call for `help`.", ref="companions")] = None

    def problems(self) -> Iterator[tuple[str, str]]:
        if self.companion and self.effect != "help":
            yield "companion", "Only a card with `effect: help` calls a companion."


@dataclass(frozen=True, slots=True, kw_only=True)
class Companion:
    name: Annotated[str, Key("Shown over the health bar and in the hiring form.")] = ""
    description: Annotated[str, Key("How they fight, for the hiring form.")] = ""
    sprite: Annotated[str, Key("Their picture in battle.", ref="sprites")] = "guardian"
    mind: Annotated[Mind, Key("Covers the hero, or goes for the nearest or the weakest enemy.")] = "nearest"
    shot: Annotated[str, Key("The picture of what they shoot; with none they fight hand to hand.", ref="sprites")] = ""
    health: Annotated[int, Key("Rank in health, unless hired.", LOWEST_RANK, HIGHEST_RANK)] = 5
    speed: Annotated[int, Key("Rank in speed, unless hired.", LOWEST_RANK, HIGHEST_RANK)] = 5
    strength: Annotated[int, Key("Rank in strength, unless hired.", LOWEST_RANK, HIGHEST_RANK)] = 5
    defence: Annotated[int, Key("Rank in defence, unless hired.", LOWEST_RANK, HIGHEST_RANK)] = 5
    at: Position = NOWHERE


class SkillWords(NamedTuple):
    name: str
    does: str
    """Completes "It lets you ..."."""


BARE_HANDS = Weapon()
SKILL_WORDS: Mapping[Skill, SkillWords] = {
    "lunge": SkillWords("Lunge", "lunge forward and parry"),
    "whirl": SkillWords("Whirl", "spin, cutting all about you"),
    "hurl": SkillWords("Hurl", "throw your weapon out and back"),
    "dash": SkillWords("Dash", "dash clear and throw a fan"),
    "juggle": SkillWords("Juggle", "ring yourself with blades"),
    "flurry": SkillWords("Flurry", "loose shots that seek"),
    "draw": SkillWords("Drawn shot", "draw a shot that pierces"),
    "rain": SkillWords("Arrow rain", "drop arrows on the ranks ahead"),
    "stakes": SkillWords("Stakes", "plant a fence to shoot from"),
}
