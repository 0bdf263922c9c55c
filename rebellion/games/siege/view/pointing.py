"""Finds the town under the pointer, or the next one that way."""

import math
from collections.abc import Sequence

from rebellion.rules.siege.towns import PIXEL, Spot

REACH = 20
WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def on_screen(spot: Spot) -> tuple[float, float]:
    x, y = spot.place
    return x / PIXEL, y / PIXEL


def town_at(towns: Sequence[Spot], pointer: tuple[float, float] | None, reach: float = REACH) -> int | None:
    if not pointer or not towns:
        return None
    # Its number hangs below it, and is part of it.
    gap, index = min((math.dist(on_screen(town), (pointer[0], pointer[1] - 3)), at) for at, town in enumerate(towns))
    return index if gap <= reach else None


def town_towards(towns: Sequence[Spot], start: int, way: str) -> int:
    (x, y), (across, down) = on_screen(towns[start]), WAYS[way]
    ahead = [
        (along + 2 * abs((there - x) * down - (then - y) * across), at)
        for at, (there, then) in enumerate(map(on_screen, towns))
        if (along := (there - x) * across + (then - y) * down) > 0
    ]
    return min(ahead)[1] if ahead else start
