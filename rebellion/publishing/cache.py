"""Keeps what is slow to make in the user's cache. Any failure here only means that it is made again."""

import hashlib
from collections.abc import Callable, Iterable
from contextlib import suppress

from rebellion.desktop.caches.folder import cache_home, drop_oldest
from rebellion.desktop.disk_storage import write_atomically
from rebellion.stored_json import StorageError

MAX_BYTES = 300_000_000
MAX_FILES = 500
_DIGEST_BYTES = 32


def cached(inputs: Iterable[bytes], make: Callable[[], bytes]) -> bytes:
    """`inputs` are all that the result depends on."""
    key = hashlib.sha256(b"".join(hashlib.sha256(each).digest() for each in inputs)).hexdigest()[:32]
    path = cache_home() / "web" / f"{key}.bin"
    with suppress(OSError):
        stored = path.read_bytes()
        body = stored[_DIGEST_BYTES:]
        if stored.startswith(hashlib.sha256(body).digest()):
            return body
    body = make()
    with suppress(StorageError):
        write_atomically(path, hashlib.sha256(body).digest() + body)
        drop_oldest(path.parent, "*.bin", MAX_BYTES, MAX_FILES)
    return body
