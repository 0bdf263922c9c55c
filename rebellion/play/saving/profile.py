"""What outlasts any one game of a story: the endings found and the text already read."""

import os
from collections.abc import Iterable
from pathlib import Path

from rebellion.play.saving.shapes import Misshapen, require
from rebellion.play.saving.storage import Format, StorageError, digest, set_aside

FORMAT = Format("rebellion profile")


class Profile:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "profile.json"
        self.note: str | None = None
        self.endings, self._read = self._stored()
        self._written = (self.endings, self._read)

    def remember(self, paragraphs: Iterable[str]) -> bool:
        """Tell whether all of them had been read before."""
        marks = {digest(paragraph.encode(errors="replace"), 4) for paragraph in paragraphs}
        if marks <= self._read:
            return True
        # Replaced, never changed in place, because the autosave thread may be writing it out.
        self._read = self._read | marks
        return False

    def found(self, ending: str) -> None:
        self.endings = self.endings | {ending}

    def write(self) -> None:
        ours = (self.endings, self._read)
        if ours != self._written:
            # A second game may have added to the file.
            endings, read = self._stored()
            FORMAT.write(self._path, {"endings": sorted(endings | ours[0]), "read": sorted(read | ours[1])})
            self._written = ours

    def _stored(self) -> tuple[frozenset[str], frozenset[str]]:
        if os.path.lexists(self._path):
            try:
                stored = FORMAT.read(self._path)
                require(stored, {"endings": [str], "read": [str]})
                return frozenset(stored["endings"]), frozenset(stored["read"])
            except (StorageError, Misshapen):
                self.note = "The record of endings found cannot be read, so a new one is begun."
            try:
                self.note += f" The old file is kept as {set_aside(self._path).name}."
            except StorageError as error:
                self.note += f" {error}"
        return frozenset(), frozenset()
