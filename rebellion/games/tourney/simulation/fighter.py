"""A fighter, and what each of their four ranks is worth."""

from dataclasses import dataclass
from typing import NamedTuple

from rebellion.games.tourney.simulation.gear import FISTS, Weapon
from rebellion.games.tourney.simulation.geometry import bearing, length
from rebellion.rules.party.hiring import Ranks

Curve = tuple[int, ...]
"""A value at each of the KNOTS. The first ranks give most, since a price also buys one more pair of hands."""
KNOTS = (1, 12, 26, 45, 100)
HIT_POINTS = (45, 63, 70, 83, 100)
PUNCH = (92, 107, 112, 122, 135)
"""Tenths of a hit point."""
TURNED_ASIDE = (0, 15, 20, 26, 34)
"""Percent."""
PACE = (32, 39, 42, 49, 62)
"""A step's run, in 1024ths of a square."""
MORE_BLOWS_FROM = (20, 80)
"""The speeds that give a third blow and a fourth."""


class Prowess(NamedTuple):
    hit_points: int
    pace: int
    blows: int
    punch: int
    turned_aside: int


def prowess_of(ranks: Ranks) -> Prowess:
    blows = 2 + sum(ranks.speed >= speed for speed in MORE_BLOWS_FROM)
    health, pace = _on(HIT_POINTS, ranks.health), _on(PACE, ranks.speed)
    return Prowess(health, pace, blows, _on(PUNCH, ranks.strength), _on(TURNED_ASIDE, ranks.defence))


def _on(curve: Curve, rank: int) -> int:
    part = sum(rank > knot for knot in KNOTS[1:])
    (start, end), (low, high) = KNOTS[part : part + 2], curve[part : part + 2]
    return low + (high - low) * (rank - start) // (end - start)


class Person(NamedTuple):
    name: str
    look: int
    build: int
    """From 0, the slightest, to 4."""


@dataclass(slots=True, eq=False)
class Fighter:
    side: int
    person: Person
    ranks: Ranks
    prowess: Prowess
    health: int
    x: int
    y: int
    facing: int
    z: int = 0
    weapon: Weapon = FISTS
    uses: int = 0
    power: str = ""
    braced: bool = False
    on_watch: bool = False
    """Braced with a blow in hand."""
    warded: bool = False
    winded: bool = False
    """They took their side's last turn, and would have a blow fewer in the next."""
    dealt: int = 0
    """All the harm that they have done."""

    def distance_to(self, other: "Fighter") -> int:
        return length(other.x - self.x, other.y - self.y)

    def bearing_to(self, other: "Fighter") -> int:
        return bearing(other.x - self.x, other.y - self.y)
