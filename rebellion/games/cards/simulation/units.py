"""A soldier or machine, and an army of them."""

from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

from rebellion.rules.cards.card import Status, UnitKind

ARMY_SIZE = 8
STEADY, MOST_MORALE = 3, 5
LEVEL_EVERY, MOST_LEVELS = 4, 2


class Kind(NamedTuple):
    attack: int
    armour: int
    health: int
    speed: int
    shoots: bool
    rank: int
    """The lowest stands in front, and is struck first."""


KINDS: dict[UnitKind, Kind] = {
    "man": Kind(4, 1, 8, 2, False, 1),
    "archer": Kind(4, 0, 4, 3, True, 3),
    "rider": Kind(6, 1, 10, 4, False, 2),
    "engine": Kind(6, 0, 6, 2, True, 4),
    "barge": Kind(4, 2, 10, 2, False, 0),
}


class Boost(NamedTuple):
    card: str
    attack: int
    armour: int
    speed: int
    status: Status | None
    turns: int
    """Left, with this one. 0 is for good."""


@dataclass(slots=True)
class Unit:
    number: int
    kind: UnitKind
    health: int
    most_health: int
    morale: int = STEADY
    experience: int = 0
    boosts: tuple[Boost, ...] = ()

    def copy(self) -> "Unit":
        return Unit(self.number, self.kind, self.health, self.most_health, self.morale, self.experience, self.boosts)

    @property
    def level(self) -> int:
        return self.experience // LEVEL_EVERY

    @property
    def attack(self) -> int:
        total = KINDS[self.kind].attack + self.experience // LEVEL_EVERY
        total += (self.morale == MOST_MORALE) - (self.morale <= 1)
        for boost in self.boosts:
            total += boost.attack
        return total if total > 1 else 1

    @property
    def armour(self) -> int:
        total = KINDS[self.kind].armour
        for boost in self.boosts:
            total += boost.armour
        return total

    @property
    def speed(self) -> int:
        return max(1, KINDS[self.kind].speed + sum(boost.speed for boost in self.boosts))

    def has(self, status: Status) -> bool:
        return bool(self.boosts) and any(boost.status == status for boost in self.boosts)

    def hurt(self, damage: int) -> None:
        self.health = max(self.health - damage, 1 if self.has("undying") else 0)

    def hearten(self, change: int) -> None:
        self.morale = max(0, min(MOST_MORALE, self.morale + change))

    def learn(self, experience: int) -> None:
        self.experience = min(LEVEL_EVERY * MOST_LEVELS, self.experience + experience)


@dataclass(slots=True)
class Army:
    side: int
    units: list[Unit]

    def copy(self) -> "Army":
        return Army(self.side, [unit.copy() for unit in self.units])


def speed_of(units: list[Unit]) -> int:
    return min(unit.speed for unit in units)


def is_afloat(units: list[Unit]) -> bool:
    return any(unit.kind == "barge" or unit.has("afloat") for unit in units)


def strength(units: list[Unit], cover: int = 0) -> float:
    """About 10 for each man-at-arms. Of two armies, the stronger usually wins."""
    blows = lasting = 0.0
    for unit in units:
        blows += (unit.attack - 0.8) * (1.25 if KINDS[unit.kind].shoots or unit.has("swift") else 1)
        lasting += (unit.health + 1) / max(1.3, 4.3 - unit.armour - cover)
    return 3.4 * sqrt(blows * lasting)
