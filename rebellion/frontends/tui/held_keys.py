"""Keeps a key that is still held from a fight from working the menus afterwards."""

from collections.abc import Collection
from time import monotonic

QUIET_SECONDS = 0.75
"""Longer than the usual delay before a key repeats. Terminals report no releases, so silence stands for one."""


class HeldKeys:
    def __init__(self) -> None:
        self._guarded: frozenset[str] = frozenset()
        self._heard = 0.0

    def guard(self, keys: Collection[str]) -> None:
        self._guarded, self._heard = frozenset([*keys, *"wasdzq"]), monotonic()

    def swallows(self, key: str) -> bool:
        now = monotonic()
        if key.lower() in self._guarded and now - self._heard < QUIET_SECONDS:
            self._heard = now
            return True
        # The press that dismisses the summary may be held as well. After that, the fight is well over.
        self._guarded = self._guarded & {key.lower()} if len(self._guarded) > 1 else frozenset()
        self._heard = now
        return False
