"""Keeps files in the browser's localStorage, which is written at once and shared by every tab.

A value is `VERSION TIME DATA`: the time of writing in microseconds, and the file compressed and in base 64.
"""

import base64
import json
import time
import zlib
from contextlib import AbstractContextManager, nullcontext
from typing import Protocol

from rebellion.stored_json import StorageError

VERSION = "1"
ROOT = "rebellion/"
REFUSALS = {
    "full": "The browser's storage is full. Delete a save, or download your game to keep it.",
    "forbidden": "This browser does not let the page store anything. Download your game to keep it.",
}


class LocalStore(Protocol):
    """The page's side. Where storage is forbidden it is empty."""

    def keys(self) -> str:
        """A JSON list."""

    def get(self, key: str) -> str:
        """Empty if there is none."""

    def set(self, key: str, value: str) -> str:
        """One of REFUSALS, or nothing."""

    def remove(self, key: str) -> None: ...


def folders(store: LocalStore) -> list[str]:
    keys: list[str] = json.loads(store.keys())
    return sorted({key.split("/")[1] for key in keys if key.startswith(ROOT)})


class BrowserStorage:
    def __init__(self, store: LocalStore, folder: str) -> None:
        self._store, self._prefix = store, f"{ROOT}{folder}/"
        self._latest = 0

    def names(self) -> list[str]:
        keys = [key for key in json.loads(self._store.keys()) if key.startswith(self._prefix)]
        return [key.removeprefix(self._prefix) for key in sorted(keys, key=self._written, reverse=True)]

    def read(self, name: str) -> bytes | None:
        if not (value := self._store.get(self._prefix + name)):
            return None
        version, _, rest = value.partition(" ")
        if version.isdecimal() and version != VERSION:
            raise StorageError(f"{name} comes from a newer version of the game.")
        try:
            return zlib.decompress(base64.b64decode(rest.partition(" ")[2]))
        except (ValueError, zlib.error):
            raise StorageError(f"{name} is damaged.") from None

    def write(self, name: str, data: bytes) -> None:
        # A browser's clock is coarse, and the order of two writes must not be left to chance.
        self._latest = max(self._latest + 1, time.time_ns() // 1000)
        self._set(name, f"{VERSION} {self._latest} {base64.b64encode(zlib.compress(data)).decode()}")

    def rename(self, name: str, new_name: str) -> None:
        self._set(new_name, self._store.get(self._prefix + name))
        self.delete(name)

    def delete(self, name: str) -> None:
        self._store.remove(self._prefix + name)

    def locked(self) -> AbstractContextManager[object]:
        """A tab writes only in answer to its player, who is in one tab at a time."""
        return nullcontext()

    def _set(self, name: str, value: str) -> None:
        if refusal := self._store.set(self._prefix + name, value):
            raise StorageError(REFUSALS[refusal])

    def _written(self, key: str) -> int:
        _, _, rest = self._store.get(key)[:40].partition(" ")
        stamp = rest.partition(" ")[0]
        return int(stamp) if stamp.isdecimal() else 0
