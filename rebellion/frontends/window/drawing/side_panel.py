"""Draws the panel beside the field."""

from collections.abc import Sequence
from functools import lru_cache

import pygame

from rebellion.frontends.window.drawing import decoration
from rebellion.frontends.window.drawing.page_part import PagePart
from rebellion.frontends.window.drawing.painter import Painter
from rebellion.frontends.window.drawing.text_rendering import Layer, write
from rebellion.frontends.window.drawing.widgets import BUTTON_HEIGHT, Hotspots, bar, button_row, key_cap
from rebellion.graphics import colours, font
from rebellion.graphics.backdrop import Backdrop, ground_colour
from rebellion.graphics.draw_list import SpriteVariant
from rebellion.graphics.panels import AbilitySlot, Button, Gauge, Panel, Portrait
from rebellion.graphics.theme import Theme

PANEL = pygame.Rect(348, 8, 126, 251)
OVERHANG = 10
"""How far to its left a long row of buttons may reach."""
BUTTONS_TOP = PANEL.bottom - BUTTON_HEIGHT
GAUGE_HEIGHT = 19
SLOT_HEIGHT = 14
VIGNETTE_LINES = 4


class SidePanel:
    """It is in two parts, since the gauges above and the counters below seldom change together."""

    def __init__(self, page: Layer, blank: pygame.Surface, painter: Painter, theme: Theme) -> None:
        self._page, self._painter, self._theme = page, painter, theme
        self._upper, self._lower = PagePart(page, blank), PagePart(page, blank)
        self._strip = pygame.Rect(PANEL.left - OVERHANG, 0, page.width - PANEL.left + OVERHANG, page.height)

    def spoil(self) -> None:
        self._upper.spoil()
        self._lower.spoil()

    def draw(self, panel: Panel, backdrop: Backdrop) -> Hotspots:
        rows = GAUGE_HEIGHT * len(panel.gauges) + font.LINE + SLOT_HEIGHT * len(panel.slots)
        left, _, width, height = self._strip
        top = min(_below_heading(panel.portrait) + rows, BUTTONS_TOP)
        tools = self._page, self._painter, self._theme
        upper = (*tools, panel.title, panel.portrait, panel.gauges, panel.states, panel.slots)
        lower = (*tools, top, panel.counters, panel.small_gauges, panel.buttons, backdrop)
        return [
            *self._upper.show(pygame.Rect(left, 0, width, top), _draw_upper, *upper),
            *self._lower.show(pygame.Rect(left, top, width, height - top), _draw_lower, *lower),
        ]


def _below_heading(portrait: Portrait | None) -> int:
    return PANEL.top + (55 if portrait else 28)


def _draw_upper(
    page: Layer,
    painter: Painter,
    theme: Theme,
    title: str,
    portrait: Portrait | None,
    gauges: Sequence[Gauge],
    states: Sequence[str],
    slots: Sequence[AbilitySlot],
) -> Hotspots:
    page.paste(_heading(painter, title, portrait, theme), PANEL)
    top = _below_heading(portrait)
    hotspots: Hotspots = []
    for gauge in gauges:
        hotspots += _slider_spots(gauge.control, gauge.most, top)
        top = _gauge(page, top, gauge, theme)
    write(page, font.shorten(", ".join(states), PANEL.width), PANEL.left, top, theme.heading)
    top += font.LINE
    for slot in slots:
        area = pygame.Rect(PANEL.left, top, PANEL.width, SLOT_HEIGHT - 1)
        charged = round(area.width * slot.charged)
        page.paste(_slot(painter, slot._replace(charged=slot.charged >= 1), charged, theme), area)
        hotspots.append((area, slot.control))
        top += SLOT_HEIGHT
    return hotspots


def _draw_lower(
    page: Layer,
    painter: Painter,
    theme: Theme,
    top: int,
    counters: Sequence[tuple[str, str]],
    small_gauges: Sequence[Gauge],
    buttons: Sequence[Button],
    backdrop: Backdrop,
) -> Hotspots:
    tops = range(top + 3, BUTTONS_TOP - font.HEIGHT + 1, font.LINE)
    for (label, value), line in zip(counters, tops, strict=False):
        write(page, font.shorten(label, PANEL.width - font.width(value) - 4), PANEL.left, line, theme.label)
        write(page, value, PANEL.right, line, theme.heading, align=1)
    for gauge, line in zip(small_gauges, tops[len(counters) :], strict=False):
        colour = theme.name if gauge.value else theme.disabled
        write(page, font.shorten(gauge.label, PANEL.width - 48), PANEL.left, line, colour)
        bar(page, pygame.Rect(PANEL.right - 44, line + 1, 44, 6), gauge)
    spare_lines = len(tops) - len(counters) - len(small_gauges)
    if theme.illuminated and backdrop.props and spare_lines >= VIGNETTE_LINES:
        vignette = _vignette(painter, backdrop)
        page.blit(vignette, vignette.get_rect(midbottom=(PANEL.centerx, BUTTONS_TOP - 3)))
    return button_row(page, buttons, PANEL.centerx, BUTTONS_TOP, PANEL.width + 6, theme)


@lru_cache(maxsize=8)
def _slider_spots(control: str, most: int, top: int) -> Hotspots:
    stops = Gauge("", 0, most, 0, control=control).stops(PANEL.width)
    return [(pygame.Rect(PANEL.left + x, top + 7, 1, 11), stop) for x, stop in stops]


@lru_cache(maxsize=2)
def _heading(painter: Painter, title: str, portrait: Portrait | None, theme: Theme) -> Layer:
    heading = Layer((PANEL.width, 54), pygame.SRCALPHA)
    left, room = 0, PANEL.width
    if theme.illuminated:
        capital, title = decoration.split_initial(title)
        decoration.initial(heading, capital, 0, 0, theme)
        left, room = 26, PANEL.width - 27
    else:
        heading.fill(theme.accent, (0, 24, PANEL.width, 1))
    lines = list(font.wrap(title, room))
    if len(lines) > 2:
        lines[1:] = [font.shorten(" ".join(lines[1:]), room)]
    for count, line in enumerate(lines):
        write(heading, line, left, 14 - 5 * len(lines) + count * font.LINE, theme.heading)
    if portrait:
        _portrait(heading, painter, portrait, theme)
    return heading


def _portrait(heading: Layer, painter: Painter, portrait: Portrait, theme: Theme) -> None:
    frame, room = pygame.Rect(0, 27, 24, 24), PANEL.width - 27
    if theme.illuminated:
        decoration.gilded(heading, frame, colours.MADDER)
    else:
        heading.fill(theme.shade, frame)
    if portrait.sprite:
        close_up = f"face_{portrait.sprite}"
        face = painter.surface(
            SpriteVariant(close_up if painter.sprite_cache.library.get(close_up) else portrait.sprite)
        )
        heading.set_clip(frame.inflate(-4, -4))
        heading.blit(face, face.get_rect(midbottom=(frame.centerx, frame.bottom - 2)))
        heading.set_clip(None)
    write(heading, font.shorten(portrait.name, room), 27, 30, theme.ink)
    write(heading, font.shorten(portrait.detail, room), 27, 40, theme.detail)


@lru_cache(maxsize=2)
def _vignette(painter: Painter, backdrop: Backdrop) -> pygame.Surface:
    """The backdrop's props on a strip of ground, to fill the foot of the panel."""
    vignette = pygame.Surface((PANEL.width, VIGNETTE_LINES * font.LINE - 4), pygame.SRCALPHA)
    turf = pygame.Rect(6, vignette.height - 9, PANEL.width - 12, 9)
    pygame.draw.ellipse(vignette, ground_colour(painter.sprite_cache, backdrop), turf)
    pygame.draw.ellipse(vignette, colours.OAK, turf, 1)
    for place, name in enumerate(backdrop.props[:3]):
        prop = painter.surface(SpriteVariant(name, size=0))
        vignette.blit(prop, prop.get_rect(midbottom=(turf.centerx + 32 * (place - 1), turf.centery + 1)))
    return vignette


def _gauge(page: Layer, top: int, gauge: Gauge, theme: Theme) -> int:
    write(page, gauge.label, PANEL.left, top, theme.ink)
    write(page, f"{gauge.value}/{gauge.most}", PANEL.right, top, theme.ink, align=1)
    bar(page, pygame.Rect(PANEL.left, top + 9, PANEL.width, 7), gauge)
    if gauge.control:
        knob = pygame.Rect(PANEL.left + round((PANEL.width - 5) * gauge.filled), top + 8, 5, 10)
        pygame.draw.rect(page, theme.button, knob, border_radius=1)
        pygame.draw.rect(page, colours.INK, knob, 1, border_radius=1)
    return top + GAUGE_HEIGHT


@lru_cache(maxsize=16)
def _slot(painter: Painter, slot: AbilitySlot, pixels_charged: int, theme: Theme) -> Layer:
    """The charge is given in pixels, so that one picture serves for many frames."""
    strip = Layer((PANEL.width, SLOT_HEIGHT - 1))
    area, ready = strip.get_rect(), slot.charged >= 1
    strip.fill(theme.bright if ready else theme.shade, area)
    if not ready:
        strip.fill(theme.paper, (*area.topleft, pixels_charged, area.height))
    pygame.draw.rect(strip, theme.trim if ready else theme.shade, area, 1)
    left = key_cap(strip, slot.key, area.left + 1, area.top + 1, theme, ready) + 2
    if slot.icon and painter.sprite_cache.library.get(slot.icon):
        icon = painter.surface(SpriteVariant(slot.icon))
        strip.blit(icon, (left, area.top), pygame.Rect(0, 0, 13, 13).move_to(center=icon.get_rect().center))
        left += 14
    ink = theme.ink if ready else theme.muted
    write(strip, font.shorten(slot.name, area.right - (22 if slot.cost else 2) - left), left, area.top + 3, ink)
    if slot.cost:
        write(strip, f"{slot.cost}{'✓' if ready else ''}", area.right - 2, area.top + 3, ink, align=1)
    return strip
