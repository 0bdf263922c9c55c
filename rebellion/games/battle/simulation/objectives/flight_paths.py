"""The patterns that a challenge's waves fly, as a point for each step."""

from functools import cache
from typing import Final

from rebellion.games.battle.simulation.geometry import length

SPEED: Final = 1.45
_SAMPLES: Final = 40
_CORNERS: Final[dict[str, list[tuple[int, int]]]] = {
    "plunge": [(-30, -14), (-30, 70), (-34, 140), (-72, 172), (-114, 140), (-114, 70), (-114, -14)],
    "cross": [(-176, 30), (-90, 70), (0, 128), (70, 166), (112, 132), (70, 96), (0, 96), (-90, 120), (-176, 130)],
    "loop": [(-176, 160), (-90, 162), (-36, 130), (-34, 80), (-74, 56), (-112, 90), (-84, 134), (-40, 90), (-30, -14)],
    "snake": [(-50, -14), (-120, 30), (-36, 62), (-120, 98), (-36, 132), (-90, 168), (-176, 160)],
    "eight": [(-176, 70), (-70, 70), (0, 112), (70, 154), (112, 112), (70, 70), (0, 112), (-70, 154), (-176, 120)],
    "spiral": [(-60, -14), (-136, 80), (-100, 166), (-34, 140), (-50, 76), (-104, 96), (-76, 132), (-176, 40)],
}
"""Across from the middle, and down. Half of a wave flies the mirror image."""


@cache
def flight_path(name: str) -> list[tuple[float, float]]:
    """A Catmull-Rom curve through the corners, walked at an even speed."""
    corners = [_CORNERS[name][0], *_CORNERS[name], _CORNERS[name][-1]]
    x, y = float(corners[0][0]), float(corners[0][1])
    points = [(x, y)]
    for index in range(len(corners) - 3):
        a, b, c, d = corners[index : index + 4]
        for sample in range(1, _SAMPLES + 1):
            t = sample / _SAMPLES
            to_x, to_y = _curve(a[0], b[0], c[0], d[0], t), _curve(a[1], b[1], c[1], d[1], t)
            while (span := length(to_x - x, to_y - y)) >= SPEED:
                x, y = x + (to_x - x) * SPEED / span, y + (to_y - y) * SPEED / span
                points.append((x, y))
    return points


def _curve(a: int, b: int, c: int, d: int, t: float) -> float:
    return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
