"""Holds off the garbage collector during work that makes many lasting objects and little garbage."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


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
