"""Draws the notice over the field before a game, in a pause and at the end."""

from functools import lru_cache

import pygame

from rebellion.frontends.window.drawing import decoration
from rebellion.frontends.window.drawing.text_rendering import Layer, write
from rebellion.frontends.window.drawing.widgets import BUTTON_HEIGHT, Hotspots, button_row
from rebellion.graphics import font
from rebellion.graphics.panels import Notice
from rebellion.graphics.theme import Theme

WIDE = 272
NARROW = 200
TALLEST = 228
PAD = 9


def draw_notice(page: Layer, field: pygame.Rect, notice: Notice, theme: Theme) -> Hotspots:
    box, hotspots = _rendered(notice, theme)
    page.fill((170, 160, 175), field, pygame.BLEND_RGB_MULT)
    area = box.get_rect(center=field.center)
    page.paste(box, area)
    return [(spot.move(area.topleft), control) for spot, control in hotspots]


@lru_cache(maxsize=2)
def _rendered(notice: Notice, theme: Theme) -> tuple[Layer, Hotspots]:
    width = WIDE if notice.controls else NARROW
    room = width - 2 * PAD
    table = len(notice.controls) * font.LINE + 10 * bool(notice.controls)
    fixed = 2 * PAD + 26 + table + (BUTTON_HEIGHT + 3) * bool(notice.buttons)
    lines = [line for text in notice.lines for line in font.wrap(text, room)][: (TALLEST - fixed) // font.LINE]
    box = Layer((width + 12, fixed + len(lines) * font.LINE + 12), pygame.SRCALPHA)
    sheet = box.get_rect().inflate(-12, -12)
    decoration.paper(box, sheet, theme)
    decoration.border(box, sheet, theme)
    _title(box, notice.title, sheet.centerx, sheet.top + PAD - 2, room, theme)
    top = sheet.top + PAD + 27
    for line in lines:
        write(box, line, sheet.centerx, top, theme.ink, align=0.5)
        top += font.LINE
    if notice.controls:
        if theme.illuminated:
            decoration.ivy(box, sheet.left + PAD, top + 3, room, upright=False)
        else:
            box.fill(theme.shade, (sheet.left + PAD, top + 3, room, 1))
        top += 10
    for action, keys, mouse in notice.controls:
        write(box, font.shorten(action, 72), sheet.left + PAD, top, theme.heading)
        write(box, font.shorten(keys, 80), sheet.left + PAD + 76, top, theme.name)
        write(box, mouse, sheet.left + PAD + 160, top, theme.detail)
        top += font.LINE
    return box, button_row(box, notice.buttons, sheet.centerx, top + 4, room + PAD, theme)


def _title(box: Layer, title: str, middle: int, top: int, room: int, theme: Theme) -> None:
    """In large letters where they fit, after any illuminated capital."""
    if not theme.illuminated:
        times = 2 if 2 * font.width(title) <= room else 1
        write(box, font.shorten(title, room), middle, top + 13 - 4 * times, theme.heading, 0.5, times=times)
        return
    letter, rest = decoration.split_initial(title)
    rest = font.shorten(rest, room - 28)
    times = 2 if 2 * font.width(rest) <= room - 28 else 1
    capital = decoration.initial(box, letter, middle - (times * font.width(rest) + times + 26) // 2, top, theme)
    line = capital.centery + 3 - font.HEIGHT * times // 2
    write(box, rest, capital.right + 2, line, theme.heading, times=times, bold=times > 1)
