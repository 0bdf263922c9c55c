"""What a player has won at cards, and the decks that they have built. Each deck is a file of its own."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import TypeVar

from rebellion.safe_text import one_line
from rebellion.session.progress.former_ids import FormerIds
from rebellion.session.saves.storage import Storage, set_aside
from rebellion.stored_json import Format, NewerFileError, StorageError, digest, structured

COLLECTION = Format("card collection")
DECK = Format("card deck")
FILE = "cards-collection.json"
LONGEST_NAME = 30
LONGEST_TEXT = 100
GAMES_REMEMBERED = 50
_DECK_FILE = "cards-deck-"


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

    def as_today(self, ids: FormerIds) -> "Winnings":
        return replace(
            self,
            cards=ids.counts("cards", self.cards),
            wins=ids.counts("card_players", self.wins),
            games=ids.counts("card_players", self.games),
            found=[ids.today("items", item) for item in self.found],
        )


@dataclass
class SavedDeck:
    name: str
    house: str
    cards: dict[str, int]

    def __post_init__(self) -> None:
        # A deck's file may have come from somebody else, and all of these are shown.
        self.name, self.house = one_line(self.name)[:LONGEST_TEXT], one_line(self.house)[:LONGEST_TEXT]
        self.cards = {one_line(card)[:LONGEST_TEXT]: copies for card, copies in self.cards.items()}

    def as_today(self, ids: FormerIds) -> "SavedDeck":
        return SavedDeck(self.name, ids.today("houses", self.house), ids.counts("cards", self.cards))


Model = TypeVar("Model", Winnings, SavedDeck)


class Collection:
    def __init__(self, storage: Storage, warn: Callable[[str], None], ids: FormerIds | None = None) -> None:
        self._storage, self._warn, self._ids = storage, warn, ids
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
        return sorted(self._deck_files().values(), key=lambda deck: deck.name.casefold())

    def save(self, deck: SavedDeck, opened: SavedDeck | None) -> None:
        """It replaces only the deck that was `opened`, as it then was."""
        with self._storage.locked():
            there = self._read_or_set_aside(file := _file_of(deck.name), DECK, SavedDeck)
            if there and there not in (opened, deck):
                raise StorageError(f"Another deck is called “{there.name}”. Give this one another name.")
            self._storage.write(file, DECK.encode(deck, 1))

    def delete(self, deck: SavedDeck) -> None:
        """Whatever its file is called, and not if another running game has changed it since."""
        with self._storage.locked():
            file = next((file for file, there in self._deck_files().items() if there == deck), None)
            if file:
                self._storage.delete(file)

    def _deck_files(self) -> dict[str, SavedDeck]:
        try:
            files = [file for file in self._storage.names() if file.startswith(_DECK_FILE) and file.endswith(".json")]
        except StorageError:
            return {}
        return {file: deck for file in files if (deck := self._quietly(file, DECK, SavedDeck))}

    def _quietly(self, file: str, kind: Format, model: type[Model]) -> Model | None:
        try:
            return self._decoded(self._storage.read(file), file, kind, model)
        except StorageError as error:
            if file not in self._warned:
                self._warn(f"{error} The file is kept.")
            self._warned.add(file)
            return None

    def _read_or_set_aside(self, file: str, kind: Format, model: type[Model]) -> Model | None:
        data = self._storage.read(file)
        try:
            return self._decoded(data, file, kind, model)
        except NewerFileError:
            raise
        except StorageError as error:
            self._warn(f"{error} It is kept as {set_aside(self._storage, file)}.")
            return None

    def _decoded(self, data: bytes | None, file: str, kind: Format, model: type[Model]) -> Model | None:
        if data is None:
            return None
        stored = structured(kind.parse(data, file), model, file)
        return stored.as_today(self._ids) if self._ids else stored


def _file_of(name: str) -> str:
    return f"{_DECK_FILE}{digest(name.casefold().encode(errors='replace'))}.json"
