"""All that there is to know of a tourney in progress."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from random import Random
from typing import Literal, NamedTuple

from rebellion.games.tourney.simulation.fighter import Fighter, Person
from rebellion.games.tourney.simulation.orders import Order
from rebellion.games.tourney.simulation.yard import Yard, yard_of
from rebellion.rules.party.hiring import Ranks
from rebellion.rules.tourney.ground import TourneySetup

STEPS_A_SECOND = 60
TURN_STEPS = 10 * STEPS_A_SECOND


class Phase(Enum):
    HIRING = auto()
    PICKING = auto()
    ACTING = auto()
    OVER = auto()


class Offer(NamedTuple):
    person: Person
    ranks: Ranks
    named: bool = False
    """They cost nothing, and their ranks cannot be changed."""


@dataclass(slots=True, eq=False)
class Item:
    name: str
    x: int
    y: int
    uses: int = 0


@dataclass(slots=True)
class Turn:
    fighter: Fighter
    blows: int
    steps_left: int = TURN_STEPS
    swing: int = 0
    """Steps since a blow was begun, or 0."""
    swing_steps: int = 0
    target: Fighter | None = None
    climb: int = 0
    grounded: bool = True
    ale: bool = False
    wings: bool = False
    watchers: list[Fighter] = field(default_factory=list)


EventKind = Literal[
    "placed", "appeared", "swing", "shot", "hit", "warded", "fell", "broke", "jump", "took", "used", "braced", "time",
    "pelted",
]  # fmt: skip


class Event(NamedTuple):
    kind: EventKind
    fighter: Fighter | None = None
    other: Fighter | None = None
    amount: int = 0
    words: str = ""


class Tourney:
    def __init__(self, setup: TourneySetup) -> None:
        self.setup = setup
        self.yard: Yard = yard_of(setup.plan)
        self.chance = Random(setup.seed)
        self.phase, self.side = Phase.HIRING, 0
        self.companies: tuple[list[Fighter], list[Fighter]] = ([], [])
        self.points = [setup.red.points, setup.blue.points]
        self.done = [False, False]
        self.offer: Offer | None = None
        self.items: list[Item] = []
        self.turn: Turn | None = None
        self.turns = 0
        """How many have been played."""
        self.last_blow = 0
        """In which of them."""
        self.winner: int | None = None
        self.rival: Callable[[Tourney], Order] | None = None
        """Gives blue's orders, where no second player does."""
        self.events: list[Event] = []
        """Of the latest step."""

    def standing(self, side: int) -> list[Fighter]:
        return [fighter for fighter in self.companies[side] if fighter.health]

    def free_squares(self) -> list[int]:
        taken = {self.yard.square_at(each.x, each.y) for each in (*self.standing(0), *self.standing(1))}
        taken |= {self.yard.square_at(item.x, item.y) for item in self.items}
        return [square for square in self.yard.open if square not in taken]
