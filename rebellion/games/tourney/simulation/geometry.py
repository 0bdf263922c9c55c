"""Lengths and angles as whole numbers, so that every machine plays the same game."""

import math
from bisect import bisect_left

CELL = 1024
CIRCLE = 1024
"""Angles run clockwise from the east."""
QUARTER = CIRCLE // 4
ONE = 4096
SIN = tuple(round(ONE * math.sin(math.tau * angle / CIRCLE)) for angle in range(CIRCLE))
COS = SIN[QUARTER:] + SIN[:QUARTER]
_SLOPES = [ONE * SIN[angle] // COS[angle] for angle in range(QUARTER)]


def bearing(across: int, down: int) -> int:
    angle = bisect_left(_SLOPES, ONE * abs(down) // abs(across)) if across else QUARTER
    angle = 2 * QUARTER - angle if across < 0 else angle
    return (-angle if down < 0 else angle) % CIRCLE


def turn_between(start: int, end: int) -> int:
    """The shorter way round; below 0 is to the left."""
    return (end - start + CIRCLE // 2) % CIRCLE - CIRCLE // 2


def length(across: int, down: int) -> int:
    return math.isqrt(across * across + down * down)


def along(angle: int, distance: int) -> tuple[int, int]:
    return (COS[angle] * distance + ONE // 2) // ONE, (SIN[angle] * distance + ONE // 2) // ONE
