"""Shares a search out by counting its work, and stops it when its processor time is up.

A unit of work is about a microsecond on an ordinary machine, but it is only ever counted. So a search takes the same
course everywhere, and all that the clock or a want of memory can do is to stop it for good.
"""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_LOOK_EVERY = 25_000
"""Work between looks at the processor's clock, which is slow to read."""


class OutOfBudget(Exception):
    """The message says what ran out."""


class Budget:
    def __init__(self, seconds: float, on_progress: Callable[[str], None] | None = None) -> None:
        self.work = 0
        """Done so far."""
        self.ran_out_of = ""
        """`time` or `memory`, once the search has been stopped."""
        self._deadline = time.process_time() + seconds
        self._turn_ends = math.inf
        self._next_look = 0
        self._on_progress = on_progress

    def spend(self, work: int = 10) -> None:
        self.work += work
        if self.work >= self._next_look:
            self._next_look = self.work + _LOOK_EVERY
            self.stop_if_up()
        if self.ran_out_of or self.work > self._turn_ends:
            raise OutOfBudget(self.ran_out_of or "its turn")

    def owe(self, work: int) -> None:
        """For work that would be lost if the end of a turn broke into it."""
        self.work += work
        self.stop_if_up()

    def stop_if_up(self) -> None:
        """For the middle of work that may be long and is only counted once it is done."""
        if not self.ran_out_of and time.process_time() >= self._deadline:
            self.ran_out_of = "time"
        if self.ran_out_of:
            raise OutOfBudget(self.ran_out_of)

    @property
    def left_in_turn(self) -> float:
        return self._turn_ends - self.work

    def announce(self, doing: str) -> None:
        if self._on_progress:
            self._on_progress(doing)

    @contextmanager
    def paused(self) -> Iterator[None]:
        """For work that is no part of the search."""
        start = time.process_time()
        try:
            yield
        finally:
            self._deadline += time.process_time() - start

    @contextmanager
    def if_cheap(self, work: float) -> Iterator[None]:
        """For what can be done without: the block is left quietly when memory runs out, too."""
        try:
            with self.at_most(work):
                yield
        except MemoryError:
            self.ran_out_of = self.ran_out_of or "memory"

    @contextmanager
    def at_most(self, work: float) -> Iterator[None]:
        """The block is left quietly when it has done that much work, or the whole budget is up."""
        outer = self._turn_ends
        self._turn_ends = min(outer, self.work + work)
        try:
            yield
        except OutOfBudget:
            pass
        finally:
            self._turn_ends = outer
