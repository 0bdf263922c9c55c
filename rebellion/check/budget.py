"""How long a search may run."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager


class OutOfBudget(Exception):
    """The message says what ran out."""


class Budget:
    def __init__(self, seconds: float, on_progress: Callable[[str], None] | None = None) -> None:
        self.deadline = time.monotonic() + seconds
        self._on_progress = on_progress

    def spend(self) -> None:
        if time.monotonic() >= self.deadline:
            raise OutOfBudget("time")

    def announce(self, doing: str) -> None:
        if self._on_progress:
            self._on_progress(doing)

    @contextmanager
    def at_most(self, seconds: float) -> Iterator[None]:
        """For work that can be done without: the block is left quietly when its time is up."""
        whole, now = self.deadline, time.monotonic()
        self.deadline = now + min(seconds, (whole - now) / 2)
        try:
            yield
        except OutOfBudget:
            pass
        finally:
            self.deadline = whole
