"""A file that is written again and again as work goes on, and that a second running game may have open too."""

from itertools import count

from rebellion.session.saves.storage import Storage


class OwnFile:
    """It replaces or deletes only what it has itself read or written. Past anything else, it moves to `STEM-2`."""

    def __init__(self, storage: Storage, stem: str, ending: str, seen: bytes | None = None) -> None:
        self._storage, self._stem, self._ending = storage, stem, ending
        self._name, self._seen = stem + ending, seen

    def write(self, data: bytes) -> None:
        """Raises StorageError."""
        if data == self._seen:
            return
        with self._storage.locked():
            if self._storage.read(self._name) not in (None, self._seen, data):
                taken, names = self._storage.names(), (f"{self._stem}-{number}{self._ending}" for number in count(2))
                self._name = next(name for name in names if name not in taken)
            self._storage.write(self._name, data)
        self._seen = data

    def delete(self) -> None:
        """Raises StorageError."""
        if self._seen is not None:
            with self._storage.locked():
                if self._storage.read(self._name) == self._seen:
                    self._storage.delete(self._name)
            self._seen = None
