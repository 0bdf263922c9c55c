"""The search and the filters of the deck builder and the collection, with their pages."""

from collections.abc import Callable, Iterable
from functools import partial

from rebellion.lobby.menus import Menus
from rebellion.lobby.page import Card, Choice, Entry, Page
from rebellion.rules.cards.card import MOST_COST, RARITIES, RESOURCES, TARGETS, WarCard
from rebellion.rules.cards.pack import Pack
from rebellion.rules.cards.wording import in_full


def shown(card: WarCard, *more: str) -> Card:
    return Card([f"{_spaced(card.rarity).capitalize()}. {in_full(card)}", *more], pictures=[card.art])


class CardFilter:
    def __init__(self, menus: Menus, pack: Pack, back: Callable[[], Page]) -> None:
        self._menus, self._pack, self._back = menus, pack, back
        self._search = ""
        self._chosen: dict[str, str] = {}
        self._values: dict[str, Iterable[str]] = {
            "Resource": RESOURCES,
            "Cost": [str(cost) for cost in range(MOST_COST + 1)],
            "Rarity": [_spaced(rarity) for rarity in RARITIES],
            "Target": TARGETS,
            "House": [house.name for house in pack.houses.values()],
            "Set": list(dict.fromkeys(card.set for card in pack.cards.values())),
        }

    def cards(self) -> list[WarCard]:
        """The cheapest first, but any whose name begins with the search come before the rest."""
        sought = self._search.casefold()
        found = [card for card in self._pack.cards.values() if self._passes(card, sought)]
        return sorted(found, key=lambda card: (not card.name.casefold().startswith(sought), card.cost, card.name))

    def choices(self) -> list[Choice]:
        filters = ", ".join(f"{name.lower()} {value}" for name, value in self._chosen.items())
        return [
            Choice("Search", self._menus.to(self._search_page), self._search),
            Choice("Filter", self._menus.to(self._filter_page), filters),
        ]

    def _passes(self, card: WarCard, sought: str) -> bool:
        houses = [house.name for house in self._pack.houses.values() if card.id in house.deck]
        has: dict[str, list[str]] = {"Resource": [card.resource], "Cost": [str(card.cost)], "House": houses}
        has |= {"Rarity": [_spaced(card.rarity)], "Target": [card.target], "Set": [card.set]}
        words = f"{card.name} {in_full(card)}".casefold()
        return all(value in has[name] for name, value in self._chosen.items()) and sought in words

    def _search_page(self) -> Page:
        def take(typed: str) -> None:
            self._search = typed
            self._menus.show(self._back)

        entry = Entry("Part of a card's name or words, or nothing for all", "", 30, take)
        return Page(title="Search", choices=[], entry=entry, back=self._menus.to(self._back))

    def _filter_page(self) -> Page:
        def clear() -> None:
            self._chosen, self._search = {}, ""
            self._menus.show(self._back)

        choices = [
            Choice(name, self._menus.to(self._values_page, name), self._chosen.get(name, "any"))
            for name in self._values
        ]
        return Page(title="Filter", choices=[*choices, Choice("Clear all", clear)], back=self._menus.to(self._back))

    def _values_page(self, name: str) -> Page:
        def choose(value: str) -> None:
            self._chosen = {each: chosen for each, chosen in (self._chosen | {name: value}).items() if chosen}
            self._menus.show(self._back)

        choices = [
            Choice(value[:1].upper() + value[1:] or "Any", partial(choose, value))
            for value in ("", *self._values[name])
        ]
        return Page(title=name, choices=choices, back=self._menus.to(self._filter_page))


def _spaced(word: str) -> str:
    return word.replace("_", " ")
