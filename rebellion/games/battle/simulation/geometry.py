"""The field's measures, and trigonometry that is the same everywhere.

The simulation uses only + - * / and square roots, which IEEE 754 defines to the last bit. The C library's sine differs
between systems, and `sum` of floats between Python versions.
"""

from math import sqrt
from typing import Final

WIDTH: Final = 320
HEIGHT: Final = 240
MIDDLE: Final = 160.0
STEPS_A_SECOND: Final = 60
MARGIN: Final = 12.0
FAR_SIDE: Final = WIDTH - MARGIN
HERO_TOP: Final = 56.0
HERO_BOTTOM: Final = 228.0
BACK_ROW: Final = 34.0


def steps(seconds: float) -> int:
    return int(seconds * 60.0 + 0.5)


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def length(x: float, y: float) -> float:
    return sqrt(x * x + y * y)


def sine(degrees: float) -> float:
    """Bhaskara's approximation, good to 0.002."""
    angle = degrees % 360.0
    scale = 4.0
    if angle > 180.0:
        angle -= 180.0
        scale = -4.0
    product = angle * (180.0 - angle)
    return scale * product / (40500.0 - product)


def turned(x: float, y: float, degrees: float) -> tuple[float, float]:
    sin, cos = sine(degrees), sine(degrees + 90.0)
    return x * cos - y * sin, x * sin + y * cos


def heading(x: float, y: float, speed: float) -> tuple[float, float]:
    """A velocity along (x, y); straight down if that is no direction."""
    span = sqrt(x * x + y * y)
    if span < 0.001:
        return 0.0, speed
    return x * speed / span, y * speed / span
