"""The houses, the rules of a deck, and the pack that holds them with every card."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Annotated

from rebellion.rules.cards.card import MOST_COPIES, Resource, WarCard
from rebellion.rules.yaml_keys import NOWHERE, Key, Position

SMALLEST_DECK = 20
LARGEST_DECK = 30
Deck = Mapping[str, int]
"""How many of each card."""


@dataclass(frozen=True, slots=True, kw_only=True)
class House:
    id: str
    name: Annotated[str, Key("Shown on screen.")] = ""
    resources: Annotated[tuple[Resource, ...], Key("The two that its hall yields.", longest=2)]
    badge: Annotated[str, Key("Its picture.", ref="sprites")] = ""
    about: Annotated[str, Key("How it is best played.", wording="sentences")] = ""
    deck: Annotated[Deck, Key("Its starting deck: how many of each card.", 1, 3, "cards", longest=LARGEST_DECK)]
    at: Position = field(default=NOWHERE, compare=False)

    def problems(self) -> Iterator[tuple[str, str]]:
        if len(set(self.resources)) != 2:
            yield "resources", "A house has two different resources, as in `[iron, salt]`."


@dataclass(frozen=True, slots=True)
class Pack:
    cards: Mapping[str, WarCard] = field(default_factory=dict)
    houses: Mapping[str, House] = field(default_factory=dict)
    items: Mapping[str, str] = field(default_factory=dict)
    """The card that each of a story's items stands for."""


def deck_problems(deck: Deck, cards: Mapping[str, WarCard]) -> Iterator[tuple[str, str]]:
    """Each with the card at fault, if one is."""
    for name, count in deck.items():
        if name not in cards:
            yield name, f"There is no card `{name}`."
        elif count > (most := MOST_COPIES[cards[name].rarity]):
            rarity = cards[name].rarity.replace("_", " ")
            yield name, f"{cards[name].name} is {rarity}, so a deck may hold {most}, not {count}."
    if not SMALLEST_DECK <= (size := sum(deck.values())) <= LARGEST_DECK:
        yield "", f"A deck holds {SMALLEST_DECK} to {LARGEST_DECK} cards, and this has {size}."


def with_extras(deck: Deck, extras: Deck, cards: Mapping[str, WarCard]) -> Deck:
    """Each extra card takes the place of one of the most plentiful, so that it is drawn no less often than they."""
    made = dict(deck)
    for name, count in extras.items():
        for _ in range(min(count, MOST_COPIES[cards[name].rarity] - made.get(name, 0))):
            if spare := [each for each in made if each not in extras and made[each]]:
                made[max(spare, key=lambda each: (made[each], -cards[each].cost))] -= 1
                made[name] = made.get(name, 0) + 1
    return {name: count for name, count in made.items() if count}
