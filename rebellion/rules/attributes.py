"""The four attributes, and the level that follows from them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from rebellion.rules.yaml_keys import Key

ATTRIBUTES = ("strength", "speed", "accuracy", "defence")
MAX_ATTRIBUTE = 99
MAX_GOLD = 9999
MAX_HEALTH = 9999
LEVEL_ZERO = 20
POINTS_A_LEVEL = 2


def level_for(points: int) -> int:
    """The level of a hero whose attributes, without gear, add up to `points`."""
    return max(1, (points - LEVEL_ZERO) // POINTS_A_LEVEL)


def level_of(numbers: Mapping[str, int]) -> int:
    return level_for(sum([numbers[name] for name in ATTRIBUTES]))


@dataclass(frozen=True, slots=True, kw_only=True)
class Attributes:
    strength: Annotated[int, Key("Raises damage dealt and lowers damage taken.", -99, MAX_ATTRIBUTE)] = 0
    speed: Annotated[int, Key("Quickens feet and hands.", -99, MAX_ATTRIBUTE)] = 0
    accuracy: Annotated[int, Key("Straightens shots and raises the critical chance.", -99, MAX_ATTRIBUTE)] = 0
    defence: Annotated[int, Key("Lowers damage taken.", -99, MAX_ATTRIBUTE)] = 0

    @property
    def total(self) -> int:
        return self.strength + self.speed + self.accuracy + self.defence
