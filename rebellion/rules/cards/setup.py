"""All that decides a game of cards, but for the players' orders."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, ClassVar, Literal, get_args

from rebellion.rules.cards.card import Resource, WarCard
from rebellion.rules.cards.pack import LARGEST_DECK, Deck, House, Pack, deck_problems
from rebellion.rules.game_setup import Bounds, GameKind
from rebellion.rules.yaml_keys import NOWHERE, Key

Level = Literal["easy", "normal", "hard"]
Style = Literal["steady", "bold", "wary", "greedy", "sly"]
LEVELS: tuple[Level, ...] = get_args(Level)
LAST_TURN = 16
MOST_TOWNS = 7
BOUNDS = Bounds(("win", "lose", "draw"), {"towns": MOST_TOWNS, "turns": LAST_TURN})
YOU = "You"


@dataclass(frozen=True, slots=True, kw_only=True)
class Talk:
    greets: Annotated[str, Key("Before the game.", wording="sentences")] = ""
    gloats: Annotated[str, Key("After a turn that went well for them.", wording="sentences")] = ""
    frets: Annotated[str, Key("After a turn that went badly.", wording="sentences")] = ""
    wins: Annotated[str, Key("On winning.", wording="sentences")] = ""
    loses: Annotated[str, Key("On losing.", wording="sentences")] = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Seat:
    name: str
    house: str
    """Its name."""
    badge: str = ""
    resources: Annotated[tuple[Resource, ...], Key("", longest=2)]
    deck: Annotated[Deck, Key("", 1, 3, longest=LARGEST_DECK)]
    bot: Level | None = None
    style: Style = "steady"
    face: str = ""
    talk: Talk = field(default_factory=Talk)
    player: str = ""
    """The id of the story's card player who sits here, if one does."""

    def problems(self) -> Iterator[tuple[str, str]]:
        if len(set(self.resources)) != 2:
            yield "resources", "A house has two different resources."


@dataclass(frozen=True, slots=True, kw_only=True)
class CardsSetup:
    KIND: ClassVar[GameKind] = GameKind(name="cards", title="Cards", picture="splash_cards", in_turns=True)
    bounds: ClassVar[Bounds] = BOUNDS

    seats: Annotated[tuple[Seat, ...], Key("", longest=2)]
    cards: Annotated[Mapping[str, WarCard], Key("", longest=2 * LARGEST_DECK)]
    seed: int = 0
    symmetrical: bool = True
    seconds: Annotated[int, Key("For each turn's orders. 0 is no limit.", 0, 600)] = 0

    def problems(self) -> Iterator[tuple[str, str]]:
        if len(self.seats) != 2 or any(name != card.id for name, card in self.cards.items()):
            yield "seats", "A game has two players and their cards."
        for seat in self.seats:
            yield from (("seats", cause) for _, cause in deck_problems(seat.deck, self.cards))


def seat_of(name: str, house: House, deck: Deck | None = None, bot: Level | None = None) -> Seat:
    return Seat(
        name=name, house=house.name, badge=house.badge, resources=house.resources, deck=deck or house.deck, bot=bot
    )


def dealt(pack: Pack, first: Seat, second: Seat, seed: int, symmetrical: bool = True, seconds: int = 0) -> CardsSetup:
    cards = {name: replace(pack.cards[name], at=NOWHERE) for name in (*first.deck, *second.deck)}
    return CardsSetup(seats=(first, second), cards=cards, seed=seed, symmetrical=symmetrical, seconds=seconds)
