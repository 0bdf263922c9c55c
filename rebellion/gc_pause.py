"""Holds off the garbage collector during work that makes many lasting objects and little garbage."""

import gc
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

_OBJECTS_BETWEEN_COLLECTIONS = 200_000
_OBJECTS_BETWEEN_RARE_COLLECTIONS = 1_000_000


def pause() -> None:
    gc.disable()


def resume() -> None:
    """What exists by now lives to the end, so no collection walks it again: one that did would outlast a frame."""
    gc.freeze()
    gc.enable()


@contextmanager
def paused() -> Iterator[None]:
    """For work whose result may be dropped later, such as a story that will be reloaded."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


@contextmanager
def fewer_collections(objects: int = _OBJECTS_BETWEEN_COLLECTIONS) -> Iterator[None]:
    """For a search or a game's frames, which make many small objects and too much garbage to pause altogether."""
    usual = gc.get_threshold()
    gc.set_threshold(objects, 3, 3)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def rare_collections() -> AbstractContextManager[None]:
    """For a whole check, which makes next to no garbage that counting references does not free."""
    return fewer_collections(_OBJECTS_BETWEEN_RARE_COLLECTIONS)
