"""Bars, key caps and buttons."""

from collections.abc import Sequence
from functools import lru_cache

import pygame

from rebellion.frontends.window.drawing.text_rendering import Layer, write
from rebellion.graphics import colours, font
from rebellion.graphics.panels import Button, Gauge
from rebellion.graphics.sprite import Colour
from rebellion.graphics.theme import Theme

Hotspots = list[tuple[pygame.Rect, str]]
"""Where a click works a control."""

BUTTON_HEIGHT = 13
BUTTON_GAP = 3


def bar(page: pygame.Surface, area: pygame.Rect, gauge: Gauge) -> None:
    colour, room = colours.blend(gauge.colour, colours.WHITE, round(140 * gauge.pulse)), area.width - 2
    length = max(round(room * gauge.filled), gauge.value > 0)
    page.blit(_bar(area.size, colour, length, round(room * gauge.trail)), area)


@lru_cache(maxsize=64)
def _bar(size: tuple[int, int], colour: Colour, length: int, trail: int) -> pygame.Surface:
    whole = pygame.Surface(size)
    whole.fill(colours.INK)
    inner = whole.get_rect().inflate(-2, -2)
    whole.fill(colours.SHADOW, inner)
    whole.fill(colours.WHITE, (*inner.topleft, trail, inner.height))
    whole.fill(colour, (*inner.topleft, length, inner.height))
    whole.fill(colours.blend(colour, colours.WHITE, 90), (*inner.topleft, length, 1))
    whole.fill(colours.blend(colour, colours.INK, 70), (inner.left, inner.bottom - 1, length, 1))
    return whole


def key_cap(page: Layer, key: str, left: int, top: int, theme: Theme, lit: bool = True) -> int:
    """Returns its right edge."""
    cap = pygame.Rect(left, top, max(9, font.width(key) + 4), 11)
    pygame.draw.rect(page, theme.accent if lit else theme.disabled, cap, border_radius=2)
    write(page, key, cap.centerx, top + 2, theme.on_accent, align=0.5)
    return cap.right


def button_row(page: Layer, buttons: Sequence[Button], middle: int, top: int, room: int, theme: Theme) -> Hotspots:
    """Centred, and without their keys if there is no room for those."""
    if _span(buttons) > room:
        buttons = [button._replace(key="") for button in buttons]
    left = middle - _span(buttons) // 2
    hotspots: Hotspots = []
    for button in buttons:
        area = pygame.Rect(left, top, _width(button), BUTTON_HEIGHT)
        pygame.draw.rect(page, theme.button, area, border_radius=3)
        pygame.draw.rect(page, theme.detail, area, 1, border_radius=3)
        after_key = key_cap(page, button.key, left + 1, top + 1, theme) if button.key else left + 1
        write(page, button.label, after_key + 2, top + 3, theme.on_button)
        hotspots.append((area, button.control))
        left = area.right + BUTTON_GAP
    return hotspots


def _width(button: Button) -> int:
    return font.width(button.label) + 6 + (max(9, font.width(button.key) + 4) if button.key else 0)


def _span(buttons: Sequence[Button]) -> int:
    return sum(_width(button) + BUTTON_GAP for button in buttons) - BUTTON_GAP
