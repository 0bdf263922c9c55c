"""Remembers what guards and assignments come to, since playouts ask the same few things of them again and again."""

from collections.abc import Callable

Reading = Callable[[int], int]

_MOST_KEPT = 512
"""For each function."""


def remembered(reading: Reading, cells: int) -> Reading:
    """The same function, which must read only these cells."""
    known: dict[int, int] = {}

    def recall(state: int) -> int:
        found = known.get(key := state & cells)
        if found is None:
            if len(known) >= _MOST_KEPT:
                known.clear()
            found = known[key] = reading(key)
        return found

    return recall


def remembered_change(apply: Reading, cells: int) -> Reading:
    """The same function, which must read and write only these cells."""
    known: dict[int, int] = {}

    def recall(state: int) -> int:
        flips = known.get(key := state & cells)
        if flips is None:
            if len(known) >= _MOST_KEPT:
                known.clear()
            flips = known[key] = key ^ apply(key)
        return state ^ flips

    return recall
