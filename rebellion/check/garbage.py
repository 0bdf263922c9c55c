"""Keeps Python's cycle collector from looking again and again through the many small objects that a search keeps."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_OBJECTS_BETWEEN_COLLECTIONS = 200_000


@contextmanager
def fewer_collections() -> Iterator[None]:
    usual = gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS, 3, 3)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
