"""Games of turns that were left unfinished, each as its recording in a file of its own."""

import contextlib
from collections.abc import Callable
from typing import TYPE_CHECKING

from rebellion.session.saves.own_file import OwnFile
from rebellion.session.saves.storage import Storage, set_aside
from rebellion.stored_json import StorageError

if TYPE_CHECKING:
    from rebellion.games.recording import Recording

_ENDING = ".rec"


class Keeper:
    """Is called with one game's recording as it grows. Trouble is told once, and never stops play."""

    def __init__(self, file: OwnFile, warn: Callable[[str], None]) -> None:
        self._file, self._warn, self._warned = file, warn, False

    def __call__(self, text: str) -> None:
        try:
            self._file.write(text.encode())
        except StorageError as error:
            if not self._warned:
                self._warn(f"The unfinished game could not be kept. {error}")
            self._warned = True

    def drop(self) -> None:
        with contextlib.suppress(StorageError):
            self._file.delete()


class KeptGames:
    def __init__(self, storage: Storage, shelf: str, warn: Callable[[str], None]) -> None:
        """`shelf` sets these apart from the other games in the storage."""
        self._storage, self._start, self._warn = storage, f"kept-{shelf}-", warn
        self._keepers: dict[str, Keeper] = {}
        self._told: set[str] = set()

    def keys(self) -> list[str]:
        """The latest first."""
        try:
            files = self._storage.names()
        except StorageError:
            return []
        own = (file for file in files if file.startswith(self._start) and file.endswith(_ENDING))
        return [file.removeprefix(self._start).removesuffix(_ENDING) for file in own]

    def read(self, key: str) -> "Recording | None":
        """The player is told of one that cannot be replayed. It is set aside, unless a newer Rebellion wrote it."""
        from rebellion.games.recording import NewerRecordingError, Recording, RecordingError

        file = f"{self._start}{key}{_ENDING}"
        self._keepers.pop(key, None)
        try:
            if (data := self._storage.read(file)) is None:
                return None
            recording = Recording.decode(data, file)
            recording.verify()
            self._keepers[key] = self._keeper(key, data)
            return recording
        except (StorageError, NewerRecordingError) as error:
            why = f"{error} The file is left as it is."
        except RecordingError as error:
            why = str(error)
            with contextlib.suppress(StorageError):
                why += f" It is kept as {set_aside(self._storage, file)}."
        if why not in self._told:
            self._warn(f"An unfinished game cannot be taken up. {why}")
        self._told.add(why)
        return None

    def keeper(self, key: str) -> Keeper:
        """It replaces only the game as it was last read, or as it has itself written it."""
        return self._keepers.setdefault(key, self._keeper(key))

    def drop(self, key: str) -> None:
        self.keeper(key).drop()

    def _keeper(self, key: str, seen: bytes | None = None) -> Keeper:
        return Keeper(OwnFile(self._storage, self._start + key, _ENDING, seen), self._warn)


def game_of_key(key: str) -> str:
    """Where two running programs have taken one game different ways, both keys give the same."""
    return key.partition("-")[0]
