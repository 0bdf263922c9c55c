"""A line of advice, on a dark strip so that it can be read on any ground."""

from rebellion.graphics import colours, font
from rebellion.graphics.draw_list import WIDTH, Box, Label, Mark
from rebellion.graphics.sprite import Colour


def advice_marks(text: str, y: int, strip: Colour = colours.INK) -> list[Mark]:
    if not text:
        return []
    width = font.width(text) + 12
    return [Box((WIDTH - width) // 2, y - 6, width, 13, strip, 210, fine=True), Label(text, WIDTH / 2, y, colours.GOLD)]
