"""What outlasts any one game of a story: endings, achievements, fights met, text read, and deaths in Classic play."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from rebellion.session.saves.storage import Storage, set_aside
from rebellion.stored_json import Format, StorageError, digest, structured, to_json

FORMAT = Format(
    "rebellion profile",
    [
        lambda version_1: {**version_1, "fallen": [], "achievements": []},
        lambda version_2: {**version_2, "renamed": []},
    ],
)
FILE = "profile.json"


@dataclass(frozen=True, slots=True)
class Record:
    endings: frozenset[str]
    achievements: frozenset[str]
    read: frozenset[str]
    fallen: frozenset[str]
    """The games whose heroes died in Classic play."""
    fights: frozenset[str] = frozenset()
    """The encounters met."""
    renamed: frozenset[str] = frozenset()
    """Each row that the story's `renamed` has ever had, by which all that is stored outlives an undone renaming."""

    def __or__(self, other: "Record") -> "Record":
        return Record(**{name: part | getattr(other, name) for name, part in to_json(self).items()})


_EMPTY = Record(frozenset(), frozenset(), frozenset(), frozenset())


class Profile:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.note: str | None = None
        # Replaced, never changed in place, because the autosave may be writing it out on another thread.
        self.record = self._written = self._stored()

    def remember(self, paragraphs: Iterable[str]) -> bool:
        """Tell whether all of them had been read before."""
        marks = {digest(paragraph.encode(errors="replace"), 4) for paragraph in paragraphs}
        if marks <= self.record.read:
            return True
        self.record = replace(self.record, read=self.record.read | marks)
        return False

    def found(self, ending: str) -> None:
        self.record = replace(self.record, endings=self.record.endings | {ending})

    def earned(self, achievement: str) -> None:
        self.record = replace(self.record, achievements=self.record.achievements | {achievement})

    def met(self, *encounters: str) -> None:
        self.record = replace(self.record, fights=self.record.fights.union(encounters))

    def saw(self, renamings: Iterable[str]) -> None:
        self.record = replace(self.record, renamed=self.record.renamed.union(renamings))

    def fell(self, game_id: str) -> None:
        self.record = replace(self.record, fallen=self.record.fallen | {game_id})

    def refresh(self) -> None:
        """Take in what a second running game has added."""
        self.record |= self._stored()

    def write(self) -> None:
        if (ours := self.record) != self._written:
            with self._storage.locked():
                whole = to_json(self._stored() | ours)
                self._storage.write(FILE, FORMAT.encode({name: sorted(part) for name, part in whole.items()}))
            self._written = ours

    def _stored(self) -> Record:
        try:
            data = self._storage.read(FILE)
            return _EMPTY if data is None else structured(FORMAT.parse(data, FILE), Record, FILE)
        except StorageError:
            self.note = "The record of endings found cannot be read, so a new one is begun."
        try:
            self.note += f" The old file is kept as {set_aside(self._storage, FILE)}."
        except StorageError as error:
            self.note += f" {error}"
        return _EMPTY
