"""A fight as its writer describes it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, ClassVar

from rebellion.rules.attributes import MAX_GOLD
from rebellion.rules.keys import NOWHERE, Key, Position


@dataclass(frozen=True, slots=True, kw_only=True)
class Enemy:
    health: Annotated[int, Key("Damage that it takes to fell one.", 1, 99999)] = 10
    damage: Annotated[int, Key("Damage of one hit on the hero, before strength and defence.", 0, 999)] = 4
    at: Position = NOWHERE


@dataclass(frozen=True, slots=True, kw_only=True)
class Wave:
    SHORT: ClassVar[str] = "enemies"

    enemies: Annotated[Mapping[str, int], Key("How many of each enemy.", 1, 200, ref="enemies")]


@dataclass(frozen=True, slots=True, kw_only=True)
class Twist:
    """A change to an encounter that a battle scene can switch on."""

    note: Annotated[str, Key("Tells the player what has changed, before the fight.")] = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Outcome:
    """A number from 0 to `max` that a battle reports to the story."""

    label: Annotated[str, Key("Its name in the summary.")] = ""
    max: Annotated[int, Key("The most that can be reported; 1 makes it a yes or no.", 1, 999)] = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Encounter:
    name: Annotated[str, Key("Shown before the fight.")] = ""
    waves: Annotated[tuple[Wave, ...], Key("The enemies, a wave at a time.")] = ()
    loot: Annotated[int, Key("The most gold that can be picked up.", 0, MAX_GOLD)] = 0
    spoils: Annotated[Mapping[str, int], Key("The most of each item that can be picked up.", 1, 9, ref="items")] = (
        field(default_factory=dict)
    )
    twists: Annotated[Mapping[str, Twist], Key("Changes that the story can switch on.")] = field(default_factory=dict)
    outcomes: Annotated[Mapping[str, Outcome], Key("What the fight can report.")] = field(default_factory=dict)
    music: Annotated[str, Key("The tune played during the fight.", ref="music")] = ""
    at: Position = NOWHERE

    @property
    def is_boss(self) -> bool:
        return False
