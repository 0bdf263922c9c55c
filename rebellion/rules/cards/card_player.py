"""Someone to play cards against, as a story describes them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated

from rebellion.rules.cards.pack import LARGEST_DECK, Deck, Pack, with_extras
from rebellion.rules.cards.setup import BOUNDS, LEVELS, YOU, CardsSetup, Level, Seat, Style, Talk, dealt, seat_of
from rebellion.rules.game_setup import Bounds
from rebellion.rules.match import Entrant
from rebellion.rules.yaml_keys import NOWHERE, Key, Position


@dataclass(frozen=True, slots=True, kw_only=True)
class CardsTwist:
    note: Annotated[str, Key("Tells the player what has changed, before the game.", wording="sentences")] = ""
    level: Annotated[Level | None, Key("How well they now play.")] = None
    lends: Annotated[str | None, Key("The house that the hero now plays.", ref="houses")] = None


@dataclass(frozen=True, slots=True, kw_only=True)
class CardPlayer:
    id: str
    name: Annotated[str, Key("Shown on screen.")] = ""
    hint: Annotated[str, Key("Who they are and how they play, shown before the game.", wording="sentences")] = ""
    face: Annotated[str, Key("Their portrait.", ref="sprites")] = ""
    house: Annotated[str, Key("The house that they play.", ref="houses")]
    deck: Annotated[Deck, Key("Their own, in place of the house's.", 1, 3, "cards", longest=LARGEST_DECK)] = field(
        default_factory=dict
    )
    adds: Annotated[Deck, Key("Cards that take the place of their deck's commonest.", 1, 3, "cards", longest=10)] = (
        field(default_factory=dict)
    )
    level: Annotated[Level, Key("How well they play.")] = "normal"
    style: Annotated[Style, Key("Their way of playing.")] = "steady"
    symmetrical: Annotated[bool, Key("Whether both halves of the map are alike.")] = True
    prize: Annotated[str | None, Key("The card for first beating them, outside the story.", ref="cards")] = None
    lends: Annotated[str | None, Key("The hero's house in a scene; the first house if left out.", ref="houses")] = None
    says: Annotated[Talk, Key("Their table talk.")] = field(default_factory=Talk)
    music: Annotated[str, Key("The tune.", ref="music")] = "tavern"
    twists: Annotated[Mapping[str, CardsTwist], Key("Changes that a scene can switch on.")] = field(
        default_factory=dict
    )
    at: Position = field(default=NOWHERE, compare=False)
    pack: Pack = field(default_factory=Pack, repr=False, compare=False)
    """The story's, which the loader adds."""

    @property
    def tune(self) -> str:
        return self.music

    @property
    def bounds(self) -> Bounds:
        return BOUNDS

    def seat(self, level: Level | None = None) -> Seat:
        house = self.pack.houses[self.house]
        deck = with_extras(self.deck or house.deck, self.adds, self.pack.cards)
        seat = seat_of(self.name, house, deck, level or self.level)
        return replace(seat, style=self.style, face=self.face, talk=self.says, player=self.id)

    def setup(self, entrant: Entrant) -> CardsSetup:
        pack, level, lent = self.pack, self.level, self.lends
        for twist in map(self.twists.__getitem__, entrant.twists):
            level, lent = twist.level or level, twist.lends or lent
        if entrant.difficulty == "easy":
            level = LEVELS[max(0, LEVELS.index(level) - 1)]
        carried = Counter[str]()
        for item, card in pack.items.items():
            carried[card] += entrant.items.get(item, 0)
        house = pack.houses[lent or next(iter(pack.houses))]
        own = seat_of(YOU, house, with_extras(house.deck, +carried, pack.cards))
        return dealt(pack, own, self.seat(level), entrant.seed, self.symmetrical)
