"""Games of turns that were left unfinished, each as its recording in a file of its own."""

import contextlib
from collections.abc import Callable
from typing import TYPE_CHECKING

from rebellion.session.saves.storage import Storage
from rebellion.stored_json import StorageError

if TYPE_CHECKING:
    from rebellion.games.recording import Recording

_ENDING = ".rec"


class KeptGames:
    def __init__(self, storage: Storage, shelf: str, warn: Callable[[str], None]) -> None:
        """`shelf` sets these apart from the other games in the storage."""
        self._storage, self._start, self._warn = storage, f"kept-{shelf}-", warn

    def keys(self) -> list[str]:
        """The latest first."""
        try:
            files = self._storage.names()
        except StorageError:
            return []
        own = (file for file in files if file.startswith(self._start) and file.endswith(_ENDING))
        return [file.removeprefix(self._start).removesuffix(_ENDING) for file in own]

    def read(self, key: str) -> "Recording | None":
        """One that cannot be replayed is set aside under another name, and the player is told."""
        from rebellion.games.recording import Recording, RecordingError

        file = self._file(key)
        try:
            if (data := self._storage.read(file)) is None:
                return None
            recording = Recording.decode(data, file)
            recording.verify()
        except StorageError as error:
            self._warn(str(error))
            return None
        except RecordingError as error:
            with contextlib.suppress(StorageError):
                self._storage.rename(file, f"{file}.unread")
            self._warn(f"An unfinished game cannot be taken up. {error} It is kept as {file}.unread.")
            return None
        return recording

    def keeper(self, key: str) -> Callable[[str], None]:
        """To be given the recording as it grows. Trouble is told once, and never stops play."""
        last, warned = "", False

        def keep(text: str) -> None:
            nonlocal last, warned
            try:
                if text != last:
                    self._storage.write(self._file(key), (last := text).encode())
            except StorageError as error:
                if not warned:
                    self._warn(f"The unfinished game could not be kept. {error}")
                warned = True

        return keep

    def drop(self, key: str) -> None:
        with contextlib.suppress(StorageError):
            self._storage.delete(self._file(key))

    def _file(self, key: str) -> str:
        return f"{self._start}{key}{_ENDING}"
