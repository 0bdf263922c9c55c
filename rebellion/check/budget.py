"""How long a search may run."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

_LOOK_EVERY = 0.01
"""Seconds between looks at the processor's clock, which is slow to read."""


class OutOfBudget(Exception):
    """The message says what ran out."""


class Budget:
    def __init__(self, seconds: float, on_progress: Callable[[str], None] | None = None) -> None:
        self._deadline = time.monotonic() + seconds
        self._turn_ends = math.inf
        self._next_look = 0.0
        self._on_progress = on_progress

    def spend(self) -> None:
        if (now := time.monotonic()) >= self._next_look:
            if now >= self._deadline or time.process_time() >= self._turn_ends:
                raise OutOfBudget("time")
            self._next_look = min(self._deadline, now + _LOOK_EVERY)

    def announce(self, doing: str) -> None:
        if self._on_progress:
            self._on_progress(doing)

    @contextmanager
    def if_cheap(self, seconds: float) -> Iterator[None]:
        """For work that can be done without: the block is left quietly when memory runs out, too."""
        with suppress(MemoryError), self.at_most(seconds):
            yield

    @contextmanager
    def at_most(self, seconds: float) -> Iterator[None]:
        """The block is left quietly when its turn, or the whole budget, is up.

        A turn is counted in processor time, so that a busy machine gives the same report.
        """
        outer = self._turn_ends
        self._turn_ends = min(outer, time.process_time() + seconds)
        try:
            yield
        except OutOfBudget:
            pass
        finally:
            self._turn_ends = outer
