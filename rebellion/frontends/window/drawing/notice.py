"""Draws the notice over the field before a fight, in a pause and at the end."""

from functools import lru_cache

import pygame

from rebellion.frontends.window.drawing import decoration
from rebellion.frontends.window.drawing.text_rendering import Leaf, write
from rebellion.frontends.window.drawing.widgets import BUTTON_HEIGHT, Hotspots, button_row
from rebellion.graphics import colours, font
from rebellion.graphics.panels import Notice

WIDE = 272
NARROW = 200
TALLEST = 228
PAD = 9


def draw_notice(page: Leaf, field: pygame.Rect, notice: Notice) -> Hotspots:
    leaf, hotspots = _leaf(notice)
    page.fill((170, 160, 175), field, pygame.BLEND_RGB_MULT)
    area = leaf.get_rect(center=field.center)
    page.paste(leaf, area)
    return [(spot.move(area.topleft), control) for spot, control in hotspots]


@lru_cache(maxsize=2)
def _leaf(notice: Notice) -> tuple[Leaf, Hotspots]:
    width = WIDE if notice.controls else NARROW
    room = width - 2 * PAD
    table = len(notice.controls) * font.LINE + 10 * bool(notice.controls)
    fixed = 2 * PAD + 26 + table + (BUTTON_HEIGHT + 3) * bool(notice.buttons)
    lines = [line for text in notice.lines for line in font.wrap(text, room)][: (TALLEST - fixed) // font.LINE]
    leaf = Leaf((width + 12, fixed + len(lines) * font.LINE + 12), pygame.SRCALPHA)
    sheet = leaf.get_rect().inflate(-12, -12)
    decoration.vellum(leaf, sheet)
    decoration.bar_border(leaf, sheet)
    _title(leaf, notice.title, sheet.centerx, sheet.top + PAD - 2, room)
    top = sheet.top + PAD + 27
    for line in lines:
        write(leaf, line, sheet.centerx, top, align=0.5)
        top += font.LINE
    if notice.controls:
        decoration.ivy(leaf, sheet.left + PAD, top + 3, room, upright=False)
        top += 10
    for deed, keys, mouse in notice.controls:
        write(leaf, font.shorten(deed, 72), sheet.left + PAD, top, colours.MADDER)
        write(leaf, font.shorten(keys, 80), sheet.left + PAD + 76, top, colours.DEEP_LAPIS)
        write(leaf, mouse, sheet.left + PAD + 160, top, colours.WOOD)
        top += font.LINE
    return leaf, button_row(leaf, notice.buttons, sheet.centerx, top + 4, room + PAD)


def _title(leaf: Leaf, title: str, middle: int, top: int, room: int) -> None:
    """An illuminated capital, and the rest in large letters where they fit."""
    letter, rest = decoration.split_initial(title)
    rest = font.shorten(rest, room - 28)
    times = 2 if 2 * font.width(rest) <= room - 28 else 1
    capital = decoration.initial(leaf, letter, middle - (times * font.width(rest) + times + 26) // 2, top)
    line = capital.centery + 3 - font.HEIGHT * times // 2
    write(leaf, rest, capital.right + 2, line, colours.MADDER, times=times, bold=times > 1)
