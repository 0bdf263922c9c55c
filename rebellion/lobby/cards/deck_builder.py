"""The pages on which one deck is built."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from rebellion.lobby.cards.card_filter import CardFilter, shown
from rebellion.lobby.cards.collection import LONGEST_NAME, Collection, SavedDeck
from rebellion.lobby.menus import Menus
from rebellion.lobby.page import Card, Choice, Entry, Page, Table
from rebellion.rules.cards.card import MOST_COPIES, WarCard
from rebellion.rules.cards.pack import LARGEST_DECK, SMALLEST_DECK, Deck, House, Pack, deck_problems
from rebellion.rules.cards.wording import price

_HOW = (
    f"Choose a card to add a copy. Once it has all that it may, choose it again to take them out. A deck holds "
    f"{SMALLEST_DECK} to {LARGEST_DECK} cards. Your house lends its own, and any town can yield any resource."
)


def available(pack: Pack, house: House, won: Deck, name: str) -> int:
    return min(MOST_COPIES[pack.cards[name].rarity], house.deck.get(name, 0) + max(0, won.get(name, 0)))


def fault_of(deck: SavedDeck, pack: Pack, won: Deck) -> str:
    """Why it cannot be played, or nothing."""
    if deck.house not in pack.houses:
        return f"There is no house `{deck.house}`."
    for _, cause in deck_problems(deck.cards, pack.cards):
        return cause
    house = pack.houses[deck.house]
    lacking = (name for name, count in deck.cards.items() if not 1 <= count <= available(pack, house, won, name))
    return next((f"You do not own {deck.cards[name]} of {pack.cards[name].name}." for name in lacking), "")


def listing(pack: Pack, decks: dict[str, Deck]) -> Table:
    """Side by side, if there are several."""
    cards = sorted(
        (card for card in pack.cards.values() if any(card.id in deck for deck in decks.values())),
        key=lambda card: card.cost,
    )
    rows = [(card.name, price(card), *(str(deck.get(card.id, 0)) for deck in decks.values())) for card in cards]
    return Table("Cards", ("", "Cost", *decks), rows)


def house_card(house: House) -> Card:
    return Card([f"{' and '.join(house.resources).capitalize()}. {house.about}"], pictures=[house.badge])


class DeckBuilder:
    def __init__(
        self, menus: Menus, pack: Pack, collection: Collection, deck: SavedDeck, is_new: bool, back: Callable[[], Page]
    ) -> None:
        self._menus, self._pack, self._collection, self._back = menus, pack, collection, back
        self._opened, self._as_begun = None if is_new else deck, deck
        self._won, self._filter = collection.winnings().cards, CardFilter(menus, pack, self.page)
        self._deck = replace(deck, house=deck.house if deck.house in pack.houses else next(iter(pack.houses)))
        self._keep_to_what_is_owned()
        self._spare = {name for name in self._won if self._deck.cards.get(name, 0) < self._most(name)}
        """Won, and not yet in the deck. They stay at the top, so that no row moves as it is chosen."""

    def page(self) -> Page:
        deck, menus = self._deck, self._menus
        cards = [card for card in self._filter.cards() if self._most(card.id)]
        cards.sort(key=lambda card: card.id not in self._spare)
        choices = [
            Choice("Save, and play with it", self._save, fault_of(deck, self._pack, self._won), Card([_HOW])),
            Choice("Name", menus.to(self._name_page), deck.name),
            Choice("House", menus.to(self._house_page), self._house.name, house_card(self._house)),
            Choice("Compare with another deck", menus.to(self._compare_page)),
            *self._filter.choices(),
            *map(self._card_choice, cards),
        ]
        return Page(
            title="Deck builder",
            standing=f"{deck.name}: {sum(deck.cards.values())} cards, {len(deck.cards)} different",
            card=Card(["None of your cards matches."] * (not cards)),
            choices=choices,
            back=menus.to(self._back if deck == self._as_begun else self._leave_page),
        )

    @property
    def _house(self) -> House:
        return self._pack.houses[self._deck.house]

    def _most(self, name: str) -> int:
        return available(self._pack, self._house, self._won, name) if name in self._pack.cards else 0

    def _card_choice(self, card: WarCard) -> Choice:
        held, most = self._deck.cards.get(card.id, 0), self._most(card.id)
        return Choice(
            card.name,
            partial(self._hold, card.id, (held + 1) % (most + 1)),
            f"{held} of {most} in the deck; {price(card)}" + "; won" * (card.id in self._spare),
            shown(card),
        )

    def _hold(self, name: str, count: int) -> None:
        self._change(cards={each: held for each, held in (self._deck.cards | {name: count}).items() if held})

    def _change(self, **parts: object) -> None:
        self._deck = replace(self._deck, **parts)  # type: ignore[arg-type]
        self._keep_to_what_is_owned()
        self._menus.show(self.page)

    def _keep_to_what_is_owned(self) -> None:
        owned = {name: min(count, self._most(name)) for name, count in self._deck.cards.items()}
        self._deck = replace(self._deck, cards={name: count for name, count in owned.items() if count > 0})

    def _save(self) -> None:
        if fault := fault_of(self._deck, self._pack, self._won):
            self._menus.notices.append(fault)
            self._menus.show(self.page)
            return
        self._collection.save(self._deck, self._opened)
        with self._collection.changing() as winnings:
            winnings.deck = self._deck.name
        self._menus.notices.append(f"Saved “{self._deck.name}”.")
        self._menus.show(self._back)

    def _name_page(self) -> Page:
        entry = Entry("Name", self._deck.name, LONGEST_NAME, lambda typed: self._change(name=typed or self._deck.name))
        return Page(title="Name the deck", choices=[], entry=entry, back=self._menus.to(self.page))

    def _house_page(self) -> Page:
        choices = [
            Choice(house.name, partial(self._change, house=name, cards=dict(house.deck)), card=house_card(house))
            for name, house in self._pack.houses.items()
            if name != self._deck.house
        ]
        card = Card(["The deck begins again from that house's own."])
        return Page(title="House", card=card, choices=choices, back=self._menus.to(self.page))

    def _compare_page(self) -> Page:
        others = {deck.name: deck.cards for deck in self._collection.decks()}
        others |= {house.name: dict(house.deck) for house in self._pack.houses.values()}
        choices = [Choice(name, self._menus.to(self._comparison, name, cards)) for name, cards in others.items()]
        return Page(title="Compare with", choices=choices, back=self._menus.to(self.page))

    def _comparison(self, name: str, cards: Deck) -> Page:
        table = listing(self._pack, {"This": self._deck.cards, "That": cards})
        return Page(title=f"Beside {name}", card=Card(tables=[table]), choices=[], back=self._menus.to(self.page))

    def _leave_page(self) -> Page:
        choices = [Choice("Save it", self._save), Choice("Throw the changes away", self._menus.to(self._back))]
        return Page(title="The deck has changed", choices=choices, back=self._menus.to(self.page))
