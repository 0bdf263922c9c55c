"""Keeps pink for enemy shots. Among coarse pixels, colour is all that tells a shot from a figure."""

import colorsys
from functools import lru_cache

from rebellion.graphics import colours
from rebellion.graphics.sprite import Colour

VIOLET = 255
PEACH = 28
"""Hues in degrees, on either side of pink, and far enough from it to stay clear among 256 colours."""


@lru_cache(maxsize=4096)
def without_pink(colour: Colour) -> Colour:
    if colour == colours.DANGER:
        return colours.WARNING
    share, saturation, value = colorsys.rgb_to_hsv(*(channel / 255 for channel in colour))
    hue = share * 360
    pale_red = (hue >= 348 or hue < 14) and saturation < 0.6 and value > 0.7
    if hue >= 348 and not pale_red:
        # Among 256 colours, a red with the least lean to blue can be rounded to magenta.
        return colour[0], colour[1], colour[1]
    if saturation < 0.08 or value < 0.4 or not (275 <= hue < 348 or pale_red):
        return colour
    red, green, blue = colorsys.hsv_to_rgb((VIOLET if 275 <= hue < 320 else PEACH) / 360, saturation, value)
    return round(red * 255), round(green * 255), round(blue * 255)


@lru_cache(maxsize=8192)
def wash(under: Colour, over: Colour, alpha: int) -> Colour:
    """Two colours that are not pink can make one that is."""
    return without_pink(colours.blend(under, without_pink(over), alpha))
