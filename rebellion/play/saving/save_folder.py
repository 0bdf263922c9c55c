"""One story's saves on disk."""

import contextlib
import os
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from rebellion.characters import one_line, without_controls
from rebellion.play.saving.save_file import Save, read_save, write_save
from rebellion.play.saving.storage import StorageError, file_stem, reason

LONGEST_NAME = 60
AUTOSAVE = "autosave"
_FILE_NAME = rf"(?s)(save|{AUTOSAVE})-.*\.json"


@dataclass(frozen=True, slots=True)
class Unreadable:
    name: str
    description: str


class SaveFolder:
    def __init__(self, folder: Path, story_id: str) -> None:
        self.folder = folder
        self._story_id = story_id

    def path(self, name: str) -> Path:
        """No name can lead out of the folder, or to the file of another."""
        if slot := re.fullmatch(rf"{AUTOSAVE} ([0-9]{{1,3}})", name):
            return self.folder / f"{AUTOSAVE}-{slot[1]}.json"
        return self.folder / f"save-{file_stem(name)}.json"

    def exists(self, name: str) -> bool:
        return os.path.lexists(self.path(name))

    def read(self, name: str) -> Save:
        if self.exists(name):
            return self._read(self.path(name))
        # A file may have been copied in or renamed by hand.
        for path in self._files():
            with contextlib.suppress(StorageError):
                if (save := self._read(path)).name == name:
                    return save
        raise StorageError(f"There is no save called “{name}”.")

    def write(self, save: Save) -> None:
        if self.exists(save.name):
            try:
                self.read(save.name)
            except StorageError as error:
                raise StorageError(f"{error} Choose another name.") from None
        write_save(self.path(save.name), save)

    def listing(self) -> Iterator[Save | Unreadable]:
        """Newest first, each read only when it is reached."""
        try:
            files = self._files()
        except StorageError as error:
            yield Unreadable("Saves", str(error))
            return
        for path in files:
            try:
                yield self._read(path)
            except StorageError as error:
                yield Unreadable(one_line(path.stem.removeprefix("save-"), "?"), one_line(str(error), "?"))

    def latest(self) -> Save | None:
        return next((save for save in self.listing() if isinstance(save, Save)), None)

    def _files(self) -> list[Path]:
        try:
            files = [path for path in self.folder.iterdir() if re.fullmatch(_FILE_NAME, path.name)]
            return sorted(files, key=lambda path: path.lstat().st_mtime_ns, reverse=True)
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            raise StorageError(f"The folder {self.folder} cannot be read: {reason(error)}.") from None

    def _read(self, path: Path) -> Save:
        try:
            save = read_save(path)
            if save.story != self._story_id:
                raise StorageError(f"{path.name} is a save of another story, “{save.story[:LONGEST_NAME]}”.")
        except StorageError as error:
            raise StorageError(f"{error} The file is left as it is.") from None
        return save


def tidy_name(typed: str) -> str:
    return unicodedata.normalize("NFC", without_controls(" ".join(typed.split())))


def new_name(typed: str) -> str:
    name = tidy_name(typed)
    if not name:
        raise StorageError("A save needs a name.")
    if len(name) > LONGEST_NAME:
        raise StorageError(f"A save's name can have at most {LONGEST_NAME} letters.")
    if is_autosave(name):
        raise StorageError(f"The name “{name}” is kept for the game's own saves. Choose another.")
    return name


def is_autosave(name: str) -> bool:
    return re.fullmatch(rf"{AUTOSAVE}( [0-9]+)?", name) is not None
