"""One story's saves: reading, writing, listing and deleting them by name."""

import contextlib
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import count

from rebellion.safe_text import one_line, without_controls
from rebellion.session.saves.save_file import Save, decode_save, encode_save
from rebellion.session.saves.storage import Storage, file_stem
from rebellion.stored_json import StorageError

LONGEST_NAME = 60
AUTOSAVE = "autosave"
_SAVE_FILE = rf"(?s)(save|{AUTOSAVE})-.*\.json"
_AUTOSAVE_FILE = rf"{AUTOSAVE}-([0-9]{{1,6}})\.json"


@dataclass(frozen=True, slots=True)
class UnreadableSave:
    name: str
    description: str
    file: str = ""


class SaveFolder:
    def __init__(self, storage: Storage, story_ids: Collection[str]) -> None:
        """A story has had several ids if its title has changed."""
        self.storage = storage
        self.story_ids = set(story_ids)

    def exists(self, name: str) -> bool:
        return file_of(name) in self.storage.names()

    def read(self, name: str) -> Save:
        if save := self.read_file(file_of(name)):
            return save
        # A file may have been copied in or renamed by hand.
        if isinstance(found := save_named(name, self._read_each(self._files())), Save):
            return found
        raise StorageError(f"There is no save called “{name}”.")

    def read_file(self, file: str) -> Save | None:
        try:
            data = self.storage.read(file)
            return None if data is None else self.decode(data, file)
        except StorageError as error:
            raise StorageError(f"{error} The file is left as it is.") from None

    def decode(self, data: bytes, file: str) -> Save:
        save = decode_save(data, file)
        if save.story not in self.story_ids:
            raise StorageError(f"{file} is a save of another story, “{save.story[:LONGEST_NAME]}”.")
        slot = re.fullmatch(_AUTOSAVE_FILE, file)
        return replace(save, name=f"{AUTOSAVE} {slot[1]}") if slot else save

    def write(self, save: Save) -> str | None:
        """A save of that name from another line of play is kept, and this tells under what name."""
        with self.storage.locked():
            try:
                old = self.read_file(file_of(save.name))
            except StorageError as error:
                raise StorageError(f"{error} Choose another name.") from None
            kept = None
            if old and not old.leads_to(save):
                endings = (f" (earlier{f' {number}' * (number > 1)})" for number in count(1))
                kept = self._first_free(save.name[: LONGEST_NAME - len(ending)] + ending for ending in endings)
                self.storage.write(file_of(kept), encode_save(replace(old, name=kept)))
            self.storage.write(file_of(save.name), encode_save(save))
            return kept

    def delete(self, save: Save | UnreadableSave) -> None:
        """Only what the player was shown is deleted, and not what another game has since put in its place."""
        with self.storage.locked():
            now = None
            with contextlib.suppress(StorageError):
                now = self.read_file(save.file)
            if now and (not isinstance(save, Save) or now.saved != save.saved):
                raise StorageError(f"“{save.name}” has been saved again since it was listed, so it is kept.")
            self.storage.delete(save.file)

    def listing(self) -> Iterator[Save | UnreadableSave]:
        """Newest first, each read only when it is reached."""
        try:
            files = self._files()
        except StorageError as error:
            yield UnreadableSave("Saves", str(error))
        else:
            yield from self._read_each(files)

    def _read_each(self, files: list[str]) -> Iterator[Save | UnreadableSave]:
        for file in files:
            try:
                if save := self.read_file(file):
                    yield save
            except StorageError as error:
                name = file.removeprefix("save-").removesuffix(".json")
                yield UnreadableSave(one_line(name, "?"), one_line(str(error), "?"), file)

    def autosave_files(self) -> list[str]:
        return [name for name in self.storage.names() if re.fullmatch(_AUTOSAVE_FILE, name)]

    def free_autosave(self) -> str:
        return self._first_free(f"{AUTOSAVE} {number}" for number in count(1))

    def _files(self) -> list[str]:
        return [name for name in self.storage.names() if re.fullmatch(_SAVE_FILE, name)]

    def _first_free(self, names: Iterator[str]) -> str:
        taken = set(self.storage.names())
        return next(name for name in names if file_of(name) not in taken)


def save_named(name: str, saves: Iterable[Save | UnreadableSave]) -> Save | UnreadableSave | None:
    """Capitals count only where they tell two saves apart."""
    alike = [save for save in saves if save.name.casefold() == name.casefold()]
    return next((save for save in alike if save.name == name), alike[0] if len(alike) == 1 else None)


def file_of(name: str) -> str:
    """No name can lead out of the folder, or to the file of another."""
    if slot := re.fullmatch(rf"{AUTOSAVE} ([0-9]{{1,6}})", name):
        return f"{AUTOSAVE}-{slot[1]}.json"
    return f"save-{file_stem(name)}.json"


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
