"""What a player has won at cards, and the decks that they have built. Each deck is a file of its own."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from typing import TypeVar

from rebellion.session.saves.storage import Storage
from rebellion.stored_json import Format, StorageError, digest, structured

COLLECTION = Format("card collection")
DECK = Format("card deck")
FILE = "cards-collection.json"
LONGEST_NAME = 30
GAMES_REMEMBERED = 50
_DECK_FILE = "cards-deck-"

Model = TypeVar("Model")


@dataclass
class Winnings:
    cards: dict[str, int] = field(default_factory=dict)
    wins: dict[str, int] = field(default_factory=dict)
    games: dict[str, int] = field(default_factory=dict)
    """These two are by opponent."""
    found: list[str] = field(default_factory=list)
    """The story's items whose cards have been added."""
    settled: list[str] = field(default_factory=list)
    """The latest games, so that one finished in two programs pays once."""
    deck: str = ""
    """What the player plays with: a deck of their own or a house's, by name."""


@dataclass
class SavedDeck:
    name: str
    house: str
    cards: dict[str, int]


class Collection:
    def __init__(self, storage: Storage, warn: Callable[[str], None]) -> None:
        self._storage, self._warn = storage, warn
        self._warned: set[str] = set()

    def winnings(self) -> Winnings:
        return self._quietly(FILE, COLLECTION, Winnings) or Winnings()

    @contextmanager
    def changing(self) -> Iterator[Winnings]:
        """Read afresh and written under one lock. A file that cannot be read is set aside, never written over."""
        with self._storage.locked():
            winnings = self._read_or_set_aside(FILE, COLLECTION, Winnings) or Winnings()
            yield winnings
            del winnings.settled[:-GAMES_REMEMBERED]
            self._storage.write(FILE, COLLECTION.encode(winnings, 1))

    def decks(self) -> list[SavedDeck]:
        try:
            files = [file for file in self._storage.names() if file.startswith(_DECK_FILE) and file.endswith(".json")]
        except StorageError:
            return []
        decks = (self._quietly(file, DECK, SavedDeck) for file in files)
        return sorted((deck for deck in decks if deck), key=lambda deck: deck.name.casefold())

    def save(self, deck: SavedDeck, opened: SavedDeck | None) -> None:
        """It replaces only the deck that was `opened`, as it then was."""
        with self._storage.locked():
            there = self._read_or_set_aside(file := _file_of(deck.name), DECK, SavedDeck)
            if there and there not in (opened, deck):
                raise StorageError(f"Another deck is called “{there.name}”. Give this one another name.")
            self._storage.write(file, DECK.encode(deck, 1))

    def delete(self, deck: SavedDeck) -> None:
        self._storage.delete(_file_of(deck.name))

    def _quietly(self, file: str, kind: Format, model: type[Model]) -> Model | None:
        try:
            return _decoded(self._storage.read(file), file, kind, model)
        except StorageError as error:
            if file not in self._warned:
                self._warn(f"{error} The file is kept.")
            self._warned.add(file)
            return None

    def _read_or_set_aside(self, file: str, kind: Format, model: type[Model]) -> Model | None:
        data = self._storage.read(file)
        try:
            return _decoded(data, file, kind, model)
        except StorageError as error:
            if "newer version" in str(error):
                raise
            taken = self._storage.names()
            aside = next(name for number in count(1) if (name := f"{file}.unread-{number}") not in taken)
            self._storage.rename(file, aside)
            self._warn(f"{error} It is kept as {aside}.")
            return None


def _decoded(data: bytes | None, file: str, kind: Format, model: type[Model]) -> Model | None:
    return None if data is None else structured(kind.parse(data, file), model, file)


def _file_of(name: str) -> str:
    return f"{_DECK_FILE}{digest(name.casefold().encode(errors='replace'))}.json"
