"""The pages that list the player's decks and cards."""

from collections.abc import Callable
from functools import partial
from itertools import count

from rebellion.lobby.cards.card_filter import CardFilter, shown
from rebellion.lobby.cards.collection import Collection, SavedDeck
from rebellion.lobby.cards.deck_builder import DeckBuilder, fault_of, house_card, listing
from rebellion.lobby.menus import Menus
from rebellion.lobby.page import Card, Choice, Page
from rebellion.rules.cards.pack import Pack
from rebellion.rules.cards.wording import price
from rebellion.session.progress.former_ids import FormerIds

MOST_SHOWN = 99


class DeckPages:
    def __init__(self, menus: Menus, pack: Pack, collection: Collection, ids: FormerIds) -> None:
        self._menus, self._pack, self._collection, self._ids = menus, pack, collection, ids
        self._filter = CardFilter(menus, pack, self.cards)

    def playable(self) -> list[SavedDeck]:
        """The player's own, and then each house's."""
        won = self._collection.winnings().cards
        own = [deck for deck in self._collection.decks() if not fault_of(deck, self._pack, won)]
        return own + [SavedDeck(house.name, name, dict(house.deck)) for name, house in self._pack.houses.items()]

    def chosen(self) -> SavedDeck:
        name, decks = self._collection.winnings().deck, self.playable()
        # A house with no `name` goes by its id.
        names = (name, self._ids.today("houses", name))
        return next((deck for each in names for deck in decks if deck.name == each), decks[-len(self._pack.houses)])

    def choosing(self, title: str, take: Callable[[SavedDeck], object], back: Callable[[], Page]) -> Page:
        def choose(deck: SavedDeck) -> None:
            take(deck)
            self._menus.show(back)

        houses = self._pack.houses
        choices = [
            Choice(
                deck.name,
                partial(choose, deck),
                " and ".join(houses[deck.house].resources),
                house_card(houses[deck.house]),
            )
            for deck in self.playable()
        ]
        return Page(title=title, choices=choices, back=self._menus.to(back))

    def choose(self, deck: SavedDeck) -> None:
        with self._collection.changing() as winnings:
            winnings.deck = deck.name

    def decks(self) -> Page:
        menus, won, chosen = self._menus, self._collection.winnings().cards, self.chosen()
        choices = [
            Choice("Play with", menus.to(self.choosing, "Play with", self.choose, self.decks), chosen.name),
            Choice("Build a new deck", self.build_new, f"from {chosen.name}"),
        ]
        for deck in self._collection.decks():
            note = fault_of(deck, self._pack, won) or f"{sum(deck.cards.values())} cards"
            choices.append(Choice(deck.name, menus.to(self._deck, deck), note))
        return Page(title="Decks", choices=choices, back=menus.to(menus.home))

    def build_new(self) -> None:
        self._build_from(self.chosen())

    def _build_from(self, deck: SavedDeck) -> None:
        taken = {each.name.casefold() for each in self._collection.decks()}
        name = next(name for number in count(1) if (name := f"Deck {number}").casefold() not in taken)
        self._build(SavedDeck(name, deck.house, dict(deck.cards)), is_new=True)

    def improve(self) -> None:
        chosen = self.chosen()
        if chosen in self._collection.decks():
            self._build(chosen)
        else:
            self.build_new()

    def _build(self, deck: SavedDeck, is_new: bool = False) -> None:
        self._menus.show(DeckBuilder(self._menus, self._pack, self._collection, deck, is_new, self.decks).page)

    def _deck(self, deck: SavedDeck) -> Page:
        def delete() -> None:
            self._collection.delete(deck)
            self._menus.show(self.decks)

        here = self._menus.to(self._deck, deck)
        question = Page(title=f"Delete {deck.name}?", choices=[Choice("No", here), Choice("Yes", delete)], back=here)
        # The builder leaves out what the story lacks, which may yet come back.
        is_known = deck.house in self._pack.houses and deck.cards.keys() <= self._pack.cards.keys()
        choices = [
            Choice("Change it", partial(self._build, deck))
            if is_known
            else Choice("Change a copy", partial(self._build_from, deck), "without what the story no longer has"),
            Choice("Delete it", self._menus.to(lambda: question)),
        ]
        card = Card(tables=[listing(self._pack, {"Copies": deck.cards})])
        return Page(title=deck.name, card=card, choices=choices, back=self._menus.to(self.decks))

    def cards(self) -> Page:
        won = {
            name: held
            for name, held in self._collection.winnings().cards.items()
            if name in self._pack.cards and held > 0
        }
        choices = self._filter.choices()
        for card in sorted(self._filter.cards(), key=lambda card: card.id not in won):
            lent = any(card.id in house.deck for house in self._pack.houses.values())
            held = (
                f"you own {min(MOST_SHOWN, won[card.id])}"
                if card.id in won
                else "a house lends it"
                if lent
                else "to be won"
            )
            choices.append(Choice(card.name, self._menus.refresh, f"{price(card)}; {held}", shown(card, card.saying)))
        standing = f"{sum(won.values())} won, {len(won)} different of {len(self._pack.cards)}"
        return Page(title="Collection", standing=standing, choices=choices, back=self._menus.to(self._menus.home))
