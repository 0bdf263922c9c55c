"""What a hero takes into a fight."""

from dataclasses import dataclass
from typing import Annotated

from rebellion.rules.keys import Key

MAX_TACTICS = 3


@dataclass(frozen=True, slots=True, kw_only=True)
class Style:
    """How a hero fights, whatever the weapon."""

    sprite: Annotated[str, Key("The hero's picture in battle.", ref="sprites")] = "knight"


@dataclass(frozen=True, slots=True, kw_only=True)
class Weapon:
    damage: Annotated[int, Key("Damage of one hit, before strength.", 1, 999)] = 5


@dataclass(frozen=True, slots=True, kw_only=True)
class Tactic:
    cost: Annotated[int, Key("Stamina spent to play the card.", 0, 100)] = 40


@dataclass(frozen=True, slots=True, kw_only=True)
class Companion:
    name: Annotated[str, Key("Shown over the health bar and in the hiring form.")] = ""
    description: Annotated[str, Key("How they fight, for the hiring form.")] = ""


BARE_HANDS = Weapon()
