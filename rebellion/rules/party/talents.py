"""Talents, the levels at which a hero is offered them, and the named builds that `balance` tries."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from typing import Annotated, Literal

from rebellion.rules.party.equipment import HIGHEST_LEVEL, Skill
from rebellion.rules.yaml_keys import NOWHERE, Key, Position

Moment = Literal["attack", "hit", "critical", "fell", "skill", "block", "close_call", "chain", "hurt", "still", "run"]


@dataclass(frozen=True, slots=True, kw_only=True)
class TalentEffects:
    """Damage is counted in seconds of the hero's ordinary attack, so that no talent is outgrown."""

    ricochet: Annotated[float, Key("Damage of a shot that flies on to the nearest other enemy.", 0, 10)] = 0
    seek: Annotated[float, Key("Damage of a shot that leaves the hero and turns after an enemy.", 0, 10)] = 0
    fan: Annotated[float, Key("Damage of each of four shots that spread from the hero.", 0, 10)] = 0
    wave: Annotated[float, Key("Damage of a broad stroke that rolls up the field, through shields.", 0, 10)] = 0
    burst: Annotated[float, Key("Damage to every enemy near the spot.", 0, 10)] = 0
    reflect: Annotated[float, Key("Damage of each enemy shot near the hero, sent back at the enemy.", 0, 10)] = 0
    clear: Annotated[int, Key("Enemy shots within this many pixels of the spot are put out.", 0, 320)] = 0
    stun: Annotated[float, Key("Seconds for which enemies near the spot are stunned.", 0, 10)] = 0
    stamina: Annotated[int, Key("Stamina gained, out of 100.", 0, 100)] = 0
    heal: Annotated[int, Key("Percent of full health mended. Talents mend at most a quarter in a fight.", 0, 25)] = 0
    haste: Annotated[float, Key("Seconds of quicker hands and feet.", 0, 30)] = 0
    might: Annotated[float, Key("Seconds of half as much damage again.", 0, 30)] = 0
    ward: Annotated[float, Key("Seconds for which the next blow is turned aside.", 0, 30)] = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Talent:
    name: Annotated[str, Key("Shown when picking it, and when it works; the id if left out.")] = ""
    description: Annotated[str, Key("What it does, for the player who is picking.")] = ""
    when: Annotated[Moment, Key("The moment of a fight at which it works.")]
    every: Annotated[int, Key("It works once in this many such moments.", 1, 99)] = 1
    rest: Annotated[float, Key("Seconds before it can work again.", 0, 600)] = 0
    do: Annotated[TalentEffects, Key("What it does.")]
    at: Position = NOWHERE

    def problems(self) -> Iterator[tuple[str, str]]:
        if self.do == TalentEffects():
            known = ", ".join(effect.name for effect in fields(TalentEffects))
            yield "do", f"This talent does nothing. Give it an effect, such as `do: {{stamina: 10}}`, from: {known}."


@dataclass(frozen=True, slots=True, kw_only=True)
class TalentOffer:
    level: Annotated[int, Key("The level at which the hero picks.", 2, HIGHEST_LEVEL)]
    pick: Annotated[tuple[str, ...], Key("The two talents, of which the hero takes one.", ref="talents")]

    def problems(self) -> Iterator[tuple[str, str]]:
        if len(self.pick) != 2 or self.pick[0] == self.pick[1]:
            yield "pick", "A level offers two different talents, such as `pick: [riposte, cleave]`."


@dataclass(frozen=True, slots=True, kw_only=True)
class NamedBuild:
    """One way to grow a hero. The story never uses it."""

    hero: Annotated[str, Key("Whose build it is.", ref="heroes", name="for")]
    description: Annotated[str, Key("How it plays.")] = ""
    skill: Annotated[Skill | None, Key("The skill in hand, once it has been learnt.")] = None
    talents: Annotated[
        tuple[str, ...], Key("Its picks. Where it names neither, it takes the first.", ref="talents")
    ] = ()
    weapons: Annotated[
        tuple[str, ...], Key("It wields the dearest of these that costs no more than the stage's weapon.", ref="items")
    ] = ()
    at: Position = NOWHERE
