"""Signed files in the user's cache folder. Any failure here only means that the work is done again."""

import hashlib
import hmac
import os
from contextlib import suppress
from pathlib import Path

from rebellion import paths
from rebellion.desktop.disk_storage import write_atomically
from rebellion.stored_json import StorageError

MAX_BYTES = 100_000_000
MAX_FILES = 40
_SIGNATURE_BYTES = 32


def cache_home() -> Path:
    if home := paths.named_home():
        return home / "cache"
    from platformdirs import user_cache_path

    return user_cache_path("rebellion", appauthor=False)


def drop_oldest(folder: Path, pattern: str, max_bytes: int, max_files: int) -> None:
    total = 0
    # Another game may be doing the same.
    with suppress(OSError):
        newest_first = sorted(folder.glob(pattern), key=lambda path: path.lstat().st_mtime_ns, reverse=True)
        for count, path in enumerate(newest_first, 1):
            total += path.lstat().st_size
            if total > max_bytes or count > max_files:
                path.unlink()


class SignedFile:
    """Holds code or pickles, so it is read only if this machine wrote it for the same `key`.

    The key is a fingerprint that is stored nowhere. A file that is stale, damaged or a stranger's fails alike.
    """

    def __init__(self, name: str, key: bytes, story_path: Path) -> None:
        self.path = cache_home() / "start-up" / f"{hashlib.sha256(os.fsencode(name)).hexdigest()[:32]}.bin"
        self._key = key
        story_folder = story_path if os.path.isdir(story_path) else story_path.parent
        self._usable = not paths.stays_inside(self.path.parent, story_folder)

    def read(self) -> bytes | None:
        with suppress(OSError):
            if self._usable and self.path.is_file() and self.path.stat().st_size <= MAX_BYTES:
                stored = self.path.read_bytes()
                body = stored[_SIGNATURE_BYTES:]
                if stored.startswith(self._signature(body)):
                    return body
        return None

    @property
    def writable(self) -> bool:
        """Worth asking before the work of making the contents."""
        with suppress(OSError):
            if self._usable:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                return os.access(self.path.parent, os.W_OK)
        return False

    def write(self, body: bytes) -> None:
        if self.writable and len(body) < MAX_BYTES:
            with suppress(StorageError):
                write_atomically(self.path, self._signature(body) + body)
            drop_oldest(self.path.parent, "*.bin", MAX_BYTES, MAX_FILES)

    def _signature(self, body: bytes) -> bytes:
        return hmac.digest(self._key, body, "sha256")
