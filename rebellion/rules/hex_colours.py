"""Colours as the loader gives them."""

import re
from typing import NewType

Colour = NewType("Colour", str)
"""`#rrggbb` in small letters, however it was written."""


def hex_colour(text: str | None) -> tuple[int, int, int] | None:
    if not text or not re.fullmatch("#[0-9a-f]{6}", text):
        return None
    red, green, blue = bytes.fromhex(text[1:])
    return red, green, blue
