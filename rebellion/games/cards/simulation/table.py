"""The whole state of a game, how it begins, and what each player may know of it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random
from typing import Literal, NamedTuple

from rebellion.games.cards.simulation.board import Ground, name_of
from rebellion.games.cards.simulation.maps import make_map
from rebellion.games.cards.simulation.units import ARMY_SIZE, KINDS, Army, Unit
from rebellion.rules.cards.card import RESOURCES, Resource, UnitKind, WarCard
from rebellion.rules.cards.setup import YOU, CardsSetup
from rebellion.rules.cards.wording import capitalised

HAND = 5
MOST_STORED = 12
MOST_WORKERS = 3
MOST_RECRUITS = 6
HIDDEN = "?"
StepKind = Literal["train", "card", "march", "fight", "capture", "failed", "news"]
_TOWNS = ("Brig", "Cray", "Dene", "Ford", "Holt", "Lode", "Marl", "Peel", "Rudd", "Toft", "Wick", "Yarm")
"""Four letters fit on a square in a small terminal."""
_FIRST_ARMY: tuple[UnitKind, ...] = ("man", "man", "archer", "archer")


@dataclass(slots=True)
class Place:
    """A town, or a hall if it has no name."""

    name: str
    owner: int | None = None
    resource: Resource | None = None
    yields: int = 1
    recruits: int = 0
    recruit_in: int = 0
    walls: int = 1
    barred: int = 0
    taken_on: int = 0

    @property
    def is_hall(self) -> bool:
        return not self.name

    def copy(self) -> "Place":
        own = self.name, self.owner, self.resource, self.yields, self.recruits, self.recruit_in
        return Place(*own, self.walls, self.barred, self.taken_on)


@dataclass(slots=True)
class Player:
    deck: list[str]
    """Drawn from the end."""
    stores: dict[Resource, int]
    hand: list[str] = field(default_factory=list)
    spent: list[str] = field(default_factory=list)
    dead: list[UnitKind] = field(default_factory=list)
    workers: list[Resource] = field(default_factory=list)
    hindered: int = 0
    offers_draw: bool = False

    def copy(self) -> "Player":
        lists = self.hand[:], self.spent[:], self.dead[:], self.workers[:]
        return Player(self.deck[:], dict(self.stores), *lists, self.hindered, self.offers_draw)


class Ending(NamedTuple):
    winner: int | None
    why: str


class Blow(NamedTuple):
    source: int
    target: int
    """Squares."""
    striker: int
    struck: int
    """Units' numbers."""
    health: int
    """What the struck has left."""
    shot: bool


class Happening(NamedTuple):
    """One step of a turn, for telling afterwards."""

    kind: StepKind
    side: int | None
    words: str
    after: "Table"
    squares: tuple[int, ...] = ()
    card: str = ""
    blows: tuple[Blow, ...] = ()
    movers: tuple[Unit, ...] = ()
    goal: int = -1
    """The square that a march is bound for, unless it is chasing an army."""


@dataclass(slots=True)
class Table:
    setup: CardsSetup
    ground: Ground
    halls: tuple[int, int]
    places: dict[int, Place]
    armies: dict[int, Army]
    players: list[Player]
    initiative: int
    turn: int = 0
    units_made: int = 0
    ending: Ending | None = None
    report: list[Happening] | None = None
    """The last turn. None on a copy, which keeps no report."""
    before: "Table | None" = None
    """As it was when the report begins."""

    def copy(self) -> "Table":
        places = {square: place.copy() for square, place in self.places.items()}
        armies = {square: army.copy() for square, army in self.armies.items()}
        players = [player.copy() for player in self.players]
        counts = self.initiative, self.turn, self.units_made
        return Table(self.setup, self.ground, self.halls, places, armies, players, *counts, self.ending)

    def seen_by(self, side: int) -> "Table":
        """Without the other's cards, or the order of either deck."""
        seen = self.copy()
        other = seen.players[1 - side]
        other.hand, other.deck = [HIDDEN] * len(other.hand), [HIDDEN] * len(other.deck)
        seen.players[side].deck.sort()
        return seen

    def card(self, side: int, slot: int) -> WarCard:
        return self.setup.cards[self.players[side].hand[slot]]

    def armies_of(self, side: int) -> dict[int, Army]:
        return {square: army for square, army in self.armies.items() if army.side == side}

    def towns_of(self, side: int) -> int:
        return sum(place.owner == side and not place.is_hall for place in self.places.values())

    def income(self, side: int) -> Iterator[tuple[Resource, int]]:
        yield from ((resource, 1) for resource in self.players[side].workers)
        for place in self.places.values():
            if place.owner == side:
                made = (place.resource,) if place.resource else self.setup.seats[side].resources
                yield from ((resource, place.yields) for resource in made)

    def income_of(self, side: int, resource: Resource) -> int:
        return sum(amount for each, amount in self.income(side) if each == resource)

    def cover(self, square: int, side: int) -> int:
        """Armour from walls, or lost in a marsh."""
        place = self.places.get(square)
        return place.walls if place and place.owner == side else -(self.ground[square] == "marsh")

    def room_at(self, square: int, side: int) -> int:
        army = self.armies.get(square)
        return ARMY_SIZE if not army else ARMY_SIZE - len(army.units) if army.side == side else 0

    def enlist(self, side: int, square: int, kind: UnitKind) -> None:
        self.units_made += 1
        health = KINDS[kind].health
        self.armies.setdefault(square, Army(side, [])).units.append(Unit(self.units_made, kind, health, health))

    def store(self, side: int, resource: Resource, amount: int) -> None:
        stores = self.players[side].stores
        stores[resource] = min(MOST_STORED, stores[resource] + amount)

    def bury(self) -> None:
        for square, army in list(self.armies.items()):
            if fallen := [unit.kind for unit in army.units if unit.health <= 0]:
                self.players[army.side].dead += fallen
                army.units = [unit for unit in army.units if unit.health > 0]
                if not army.units:
                    del self.armies[square]

    def who(self, side: int) -> str:
        return self.setup.seats[side].name

    def whom(self, side: int) -> str:
        """In the middle of a sentence."""
        return "you" if self.who(side) == YOU else self.who(side)

    def whose(self, side: int) -> str:
        return "your" if self.who(side) == YOU else f"{self.who(side)}'s"

    def where(self, square: int) -> str:
        place = self.places.get(square)
        if not place:
            return name_of(square)
        hall = "the red hall" if square == self.halls[1] else "your hall" if self.who(0) == YOU else "the blue hall"
        return f"{place.name or hall} ({name_of(square)})"

    def tell(
        self,
        kind: StepKind,
        side: int | None,
        words: str,
        squares: tuple[int, ...] = (),
        card: str = "",
        blows: tuple[Blow, ...] = (),
        movers: tuple[Unit, ...] = (),
        goal: int = -1,
    ) -> None:
        if self.report is not None:
            self.report.append(
                Happening(kind, side, capitalised(words), self.copy(), squares, card, blows, movers, goal)
            )


def lay_table(setup: CardsSetup) -> Table:
    """As it is before the first draw."""
    chance = Random(setup.seed)
    ground, halls, towns = make_map(chance, setup.symmetrical)
    places = {square: Place(name) for square, name in zip(towns, chance.sample(_TOWNS, len(towns)), strict=True)}
    table = Table(setup, ground, halls, places, {}, [], chance.randrange(2), report=[])
    for side, seat in enumerate(setup.seats):
        deck = [name for name, count in sorted(seat.deck.items()) for _ in range(count)]
        chance.shuffle(deck)
        table.players.append(Player(deck, {resource: 2 * (resource in seat.resources) for resource in RESOURCES}))
        # The first turn's count takes one off, so the first recruit comes after three turns.
        places[halls[side]] = Place("", side, recruits=MOST_RECRUITS, recruit_in=4)
        for kind in _FIRST_ARMY:
            table.enlist(side, halls[side], kind)
    return table
