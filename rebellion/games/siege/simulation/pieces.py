"""What stands and marches on the map. All of it is in every player's sight."""

from dataclasses import dataclass
from math import isqrt
from typing import Literal, NamedTuple

from rebellion.rules.siege.towns import KINDS, PIXEL, SIZES, Town, TownKind

STEPS_A_SECOND = 20
BLUE, RED, GREY = 0, 1, 2
SIDES = ("blue", "red", "grey")
MARCH = 24 * PIXEL // STEPS_A_SECOND
"""A footman's step at normal speed."""
GATE = 9 * PIXEL
"""How far from a town's middle troops appear and arrive."""
RANK_GAP = 6 * PIXEL
WIDEST_RANK = 5
USUAL_RANKS = 8
TOWER_RANGE = 46 * PIXEL
RELOAD = 11
"""Steps between arrows at normal speed."""
RECRUIT = 60 * STEPS_A_SECOND * 100
"""The growth that makes one troop."""


class Send(NamedTuple):
    source: int
    target: int
    troops: int


Orders = tuple[Send, ...]


class Event(NamedTuple):
    kind: Literal["march", "blow", "clash", "arrow", "capture", "lightning", "warning", "weather", "relief"]
    x: int
    y: int
    side: int = GREY
    """Who acted, or for lightning, who was struck."""
    town: int = -1
    amount: int = 0
    """For a capture, the change in blue's score. For lightning, the dead."""


class Garrison:
    """A town as it is now."""

    __slots__ = ("growth", "index", "kind", "limit", "recruiting", "reload", "side", "town", "troops", "x", "y")

    def __init__(self, index: int, town: Town) -> None:
        self.index, self.town, self.kind = index, town, KINDS[town.kind]
        self.x, self.y = town.place
        self.side, self.troops = SIDES.index(town.side), town.troops
        self.limit = SIZES[town.size].limit
        self.growth = SIZES[town.size].troops_a_minute * self.kind.growth
        self.recruiting = self.reload = 0


class Road:
    """The straight way to a town. Stretches of it are distances from its start."""

    __slots__ = ("across", "down", "length", "marshes", "source", "target", "towers", "x", "y")

    def __init__(self, x: int, y: int, source: int, target: Garrison) -> None:
        self.x, self.y, self.source, self.target = x, y, source, target
        self.across, self.down = target.x - x, target.y - y
        self.length = isqrt(self.across**2 + self.down**2)
        self.marshes: list[tuple[int, int]] = []
        self.towers: list[tuple[Garrison, int, int]] = []

    def place(self, along: int) -> tuple[int, int]:
        return self.x + self.across * along // self.length, self.y + self.down * along // self.length

    def within(self, x: int, y: int, radius: int) -> tuple[int, int] | None:
        """The stretch between the gates that a circle covers."""
        x, y = x - self.x, y - self.y
        aside = abs(x * self.down - y * self.across) // self.length
        if aside >= radius:
            return None
        middle, half = (x * self.across + y * self.down) // self.length, isqrt(radius**2 - aside**2)
        start, end = max(GATE, middle - half), min(self.length - GATE, middle + half)
        return (start, end) if start < end else None


@dataclass(slots=True, eq=False)
class Column:
    """It keeps its ranks, at the pace of the first."""

    side: int
    kind: TownKind
    road: Road
    speed: int
    health: int
    """Of one man."""
    ranks: list[int]
    """The health left in each, from the front."""
    head: int = GATE
    stride: int = 0
    """How far it went in the latest step."""

    @property
    def strength(self) -> int:
        return sum(self.ranks)

    @property
    def men(self) -> int:
        return sum(self.ranks) if self.health == 1 else sum(-(-rank // self.health) for rank in self.ranks)

    def ranks_between(self, start: int, end: int) -> list[int]:
        first, last = max(0, -((end - self.head) // RANK_GAP)), (self.head - start) // RANK_GAP
        return [at for at in range(first, min(last + 1, len(self.ranks))) if self.ranks[at]]

    def place_of(self, rank: int) -> tuple[int, int]:
        return self.road.place(self.head - rank * RANK_GAP)

    def wound(self, rank: int, harm: int) -> None:
        ranks = self.ranks
        ranks[rank] = max(0, ranks[rank] - harm)
        while ranks and not ranks[0]:
            del ranks[0]
            self.head -= RANK_GAP


def in_ranks(troops: int, health: int) -> list[int]:
    """A larger column is broader, so that it is out of the gate in about the same time."""
    abreast = min(WIDEST_RANK, -(-troops // USUAL_RANKS))
    full, rest = divmod(troops, abreast)
    return [abreast * health] * full + [rest * health] * bool(rest)
