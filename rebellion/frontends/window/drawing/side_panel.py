"""The column beside the field: who fights, how they fare, and what they can play."""

from functools import lru_cache

import pygame

from rebellion.frontends.window.drawing import decoration
from rebellion.frontends.window.drawing.painter import Painter
from rebellion.frontends.window.drawing.text_rendering import Leaf, write
from rebellion.frontends.window.drawing.widgets import BUTTON_HEIGHT, Hotspots, bar, button_row, key_cap
from rebellion.games.battle.view.scenery import PROPS, ground_colour
from rebellion.graphics import colours, font
from rebellion.graphics.draw_list import SpriteVariant
from rebellion.graphics.panels import AbilitySlot, Gauge, Panel
from rebellion.graphics.sprite import Colour

MARGIN = pygame.Rect(348, 8, 126, 251)
SLOT_HEIGHT = 14
VIGNETTE_LINES = 4


def draw_margin(page: Leaf, painter: Painter, panel: Panel, scenery: str) -> Hotspots:
    page.paste(_heading(painter, panel.title, panel.name, panel.weapon, panel.sprite), MARGIN)
    top = MARGIN.top + 55
    low = colours.blend(colours.VERMILION, colours.WHITE, round(140 * panel.pulse))
    top = _gauge(page, top, panel.health, low)
    top = _gauge(page, top, panel.stamina, colours.VERDIGRIS)
    write(page, font.shorten(", ".join(panel.states), MARGIN.width), MARGIN.left, top, colours.MADDER)
    top += font.LINE
    hotspots: Hotspots = []
    for slot in panel.slots:
        area = pygame.Rect(MARGIN.left, top, MARGIN.width, SLOT_HEIGHT - 1)
        page.paste(_slot(painter, slot._replace(charged=slot.charged >= 1), round(area.width * slot.charged)), area)
        hotspots.append((area, slot.control))
        top += SLOT_HEIGHT
    buttons_top = MARGIN.bottom - BUTTON_HEIGHT
    tops = range(top + 3, buttons_top - font.HEIGHT + 1, font.LINE)
    for (label, value), line in zip(panel.counters, tops, strict=False):
        write(page, font.shorten(label, MARGIN.width - font.width(value) - 4), MARGIN.left, line, colours.OAK)
        write(page, value, MARGIN.right, line, colours.MADDER, align=1)
    for companion, line in zip(panel.companions, tops[len(panel.counters) :], strict=False):
        colour = colours.DEEP_LAPIS if companion.value else colours.STONE
        write(page, font.shorten(companion.label, MARGIN.width - 48), MARGIN.left, line, colour)
        bar(page, pygame.Rect(MARGIN.right - 44, line + 1, 44, 6), companion, colours.LAPIS)
    if len(tops) - len(panel.counters) - len(panel.companions) >= VIGNETTE_LINES:
        vignette = _vignette(painter, scenery)
        page.blit(vignette, vignette.get_rect(midbottom=(MARGIN.centerx, buttons_top - 3)))
    return hotspots + button_row(page, panel.buttons, MARGIN.centerx, buttons_top, MARGIN.width + 6)


@lru_cache(maxsize=2)
def _heading(painter: Painter, title: str, name: str, weapon: str, sprite: str) -> Leaf:
    heading = Leaf((MARGIN.width, 54), pygame.SRCALPHA)
    room = MARGIN.width - 27
    capital, rest = decoration.split_initial(title)
    decoration.initial(heading, capital, 0, 0)
    lines = list(font.wrap(rest, room))
    if len(lines) > 2:
        lines[1:] = [font.shorten(" ".join(lines[1:]), room)]
    for count, line in enumerate(lines):
        write(heading, line, 26, 14 - 5 * len(lines) + count * font.LINE, colours.MADDER)
    frame = pygame.Rect(0, 27, 24, 24)
    decoration.gilded(heading, frame, colours.MADDER)
    face = painter.surface(
        SpriteVariant(f"face_{sprite}" if painter.sprite_cache.gallery.get(f"face_{sprite}") else sprite)
    )
    heading.set_clip(frame.inflate(-4, -4))
    heading.blit(face, face.get_rect(midbottom=(frame.centerx, frame.bottom - 2)))
    heading.set_clip(None)
    write(heading, font.shorten(name, room), 27, 30)
    write(heading, font.shorten(weapon, room), 27, 40, colours.WOOD)
    return heading


@lru_cache(maxsize=2)
def _vignette(painter: Painter, scenery: str) -> pygame.Surface:
    """The scenery's props on a strip of turf, as a scribe would fill the foot of a page."""
    vignette = pygame.Surface((MARGIN.width, VIGNETTE_LINES * font.LINE - 4), pygame.SRCALPHA)
    turf = pygame.Rect(6, vignette.height - 9, MARGIN.width - 12, 9)
    pygame.draw.ellipse(vignette, ground_colour(painter.sprite_cache, scenery), turf)
    pygame.draw.ellipse(vignette, colours.OAK, turf, 1)
    for place in range(PROPS):
        prop = painter.surface(SpriteVariant(f"{scenery}_prop{place + 1}", size=0))
        vignette.blit(prop, prop.get_rect(midbottom=(turf.centerx + 32 * (place - 1), turf.centery + 1)))
    return vignette


def _gauge(page: Leaf, top: int, gauge: Gauge, colour: Colour) -> int:
    write(page, gauge.label, MARGIN.left, top)
    write(page, f"{gauge.value}/{gauge.most}", MARGIN.right, top, align=1)
    bar(page, pygame.Rect(MARGIN.left, top + 9, MARGIN.width, 7), gauge, colour)
    return top + 19


@lru_cache(maxsize=16)
def _slot(painter: Painter, slot: AbilitySlot, pixels_charged: int) -> Leaf:
    """The charge is given in pixels, so that one picture serves for many frames."""
    strip = Leaf((MARGIN.width, SLOT_HEIGHT - 1))
    area, ready = strip.get_rect(), slot.charged >= 1
    strip.fill(colours.WHITE if ready else colours.OLD_VELLUM, area)
    if not ready:
        strip.fill(colours.VELLUM, (*area.topleft, pixels_charged, area.height))
    pygame.draw.rect(strip, colours.OLD_GOLD if ready else colours.OLD_VELLUM, area, 1)
    left = key_cap(strip, slot.key, area.left + 1, area.top + 1, colours.LAPIS if ready else colours.STONE) + 2
    if slot.icon and painter.sprite_cache.gallery.get(slot.icon):
        icon = painter.surface(SpriteVariant(slot.icon))
        strip.blit(icon, (left, area.top), pygame.Rect(0, 0, 13, 13).move_to(center=icon.get_rect().center))
        left += 14
    ink = colours.INK if ready else colours.SLATE
    write(strip, font.shorten(slot.name, area.right - 22 - left), left, area.top + 3, ink)
    write(strip, f"{slot.cost}{'✓' if ready else ''}", area.right - 2, area.top + 3, ink, align=1)
    return strip
