"""Gives the bundled cards and houses to a story that plays cards, and checks its decks."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from rebellion.loader import limits
from rebellion.loader.model.cross_checks import Inconsistency
from rebellion.loader.yaml.documents import Documents
from rebellion.loader.yaml.nodes import Map, Source
from rebellion.loader.yaml.parsing import parse
from rebellion.rules.cards.card import MOST_COPIES
from rebellion.rules.cards.pack import Pack, deck_problems
from rebellion.story.story import Story

FILE = Path(__file__).with_name("card_pack.yaml")


@cache
def bundled() -> Map:
    (root,) = parse(Source(FILE.name, FILE.read_text("utf-8")), limits.VALUES).documents
    assert isinstance(root, Map)
    return root


def add_bundled(documents: Documents) -> None:
    """Before the story's own, which take the place of any with the same id."""
    if documents.sections.keys().isdisjoint(("cards", "houses", "card_players")):
        return
    for name, section in bundled().values.items():
        assert isinstance(section, Map)
        if own := documents.sections.get(name):
            merged = own.without(*own.values)
            for source in (section, own):
                for key, entry in source.values.items():
                    merged.put(source.keys[key], entry)
            section = merged
        documents.sections[name] = section


def with_pack(sections: dict[str, Any]) -> dict[str, Any]:
    """The cards, with the story's own naming their pictures for `check` and `publish`, and players who can deal."""
    cards = {
        name: card if card.at.file == FILE.name else replace(card, picture=card.art)
        for name, card in sections["cards"].items()
    }
    items = {name: item.card for name, item in sections["items"].items() if item.card in cards}
    pack = Pack(cards, sections["houses"], items)
    players = {name: replace(player, pack=pack) for name, player in sections["card_players"].items()}
    return {"cards": cards, "card_players": players}


def deck_faults(story: Story) -> Iterator[Inconsistency]:
    own = {name: house for name, house in story.houses.items() if house.at.file != FILE.name}
    decks = [(("houses", name, "deck"), house.deck) for name, house in own.items()]
    for name, player in story.card_players.items():
        decks += [(("card_players", name, key), deck) for key in ("deck", "adds") if (deck := getattr(player, key))]
    for path, deck in decks:
        # A card that could not be read has been reported already.
        for card, cause in deck_problems(deck, story.cards) if deck.keys() <= story.cards.keys() else ():
            if card or path[-1] == "deck":
                yield Inconsistency((*path, card) if card else path, cause)
    yield from _too_rare(story, story.houses.keys() - own.keys())


def _too_rare(story: Story, bundled_houses: Collection[str]) -> Iterator[Inconsistency]:
    """The writer cannot edit a bundled deck, so the fault is put on their card that took a place in it."""
    for name, card in story.cards.items():
        most = MOST_COPIES[card.rarity]
        if over := sorted(house for house in bundled_houses if story.houses[house].deck.get(name, 0) > most):
            yield Inconsistency(
                ("cards", name, "rarity"),
                f"This replaces a bundled card. A deck may hold {most} of this rarity, and the bundled houses hold "
                f"more: {', '.join(over)}. Make it commoner, or give it a new id.",
            )
