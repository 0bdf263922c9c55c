"""What the session needs from wherever saves are kept, and a storage that keeps them in memory."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from itertools import count
from typing import Protocol

from rebellion.stored_json import digest


class Storage(Protocol):
    """Named files. Any method may raise StorageError."""

    def names(self) -> list[str]:
        """The latest written first."""

    def read(self, name: str) -> bytes | None: ...

    def write(self, name: str, data: bytes) -> None:
        """A crash at any moment leaves the old file or the new one."""

    def rename(self, name: str, new_name: str) -> None: ...

    def delete(self, name: str) -> None: ...

    def locked(self) -> AbstractContextManager[object]:
        """Keeps other running games out between a read and the write that depends on it."""


class MemoryStorage:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def names(self) -> list[str]:
        return list(reversed(self.files))

    def read(self, name: str) -> bytes | None:
        return self.files.get(name)

    def write(self, name: str, data: bytes) -> None:
        self.delete(name)
        self.files[name] = data

    def rename(self, name: str, new_name: str) -> None:
        self.files[new_name] = self.files.pop(name)

    def delete(self, name: str) -> None:
        self.files.pop(name, None)

    def locked(self) -> AbstractContextManager[object]:
        return nullcontext()


class WriteQueue(Protocol):
    """Decides when the autosave is written."""

    def put(self, write: Callable[[], None]) -> None:
        """It takes the place of any that is still waiting."""

    def flush(self) -> None: ...


class ImmediateWrites:
    def put(self, write: Callable[[], None]) -> None:
        write()

    def flush(self) -> None:
        pass


def set_aside(storage: Storage, name: str) -> str:
    """Keep a file that cannot be read under another name, so that a fresh one does not replace it."""
    taken = set(storage.names())
    kept = next(kept for number in count(1) if (kept := f"{name}.kept{number}") not in taken)
    storage.rename(name, kept)
    return kept


def file_stem(name: str) -> str:
    """A stem that is safe on every system, and differs for different names even where file names ignore case."""
    if re.fullmatch(r"[a-z0-9_]{1,40}", name):
        return name
    name = unicodedata.normalize("NFC", name)
    readable = "_".join(re.findall(r"[a-z0-9]+", name.lower()))[:40]
    return f"{readable}-{digest(name.encode(errors='replace'))}"
