"""A theme's paper, borders and ornament: vellum, gilded bars, ivy and initials, or plain lines."""

import math
import random
from functools import cache
from typing import assert_never

import pygame

from rebellion.frontends.window.drawing.text_rendering import lettered
from rebellion.graphics import colours, font
from rebellion.graphics.sprite import Colour
from rebellion.graphics.theme import Theme

_BAR_LENGTH = 32
_IVY_LEAF = (".k.k.", "kXkXk", "kXXXk", ".kXk.", "..k..")
_BEZANT = (".k.", "kXk", ".k.")


def paper(page: pygame.Surface, area: pygame.Rect, theme: Theme) -> None:
    page.fill(theme.paper, area)
    if not theme.illuminated:
        return
    chance = random.Random(area.width)
    fleck = colours.blend(theme.paper, theme.shade, 60)
    for _ in range(area.width * area.height // 160):
        x, y = area.left + int(chance.random() * (area.width - 3)), area.top + int(chance.random() * area.height)
        page.fill(fleck, (x, y, 1 + x % 3, 1))
    pygame.draw.rect(page, fleck, area, 2)
    pygame.draw.rect(page, theme.shade, area, 1)


def border(page: pygame.Surface, inside: pygame.Rect, theme: Theme) -> None:
    match theme.ornament:
        case "manuscript":
            _bar_border(page, inside, theme)
        case "plain":
            pygame.draw.rect(page, theme.accent, inside.inflate(2, 2), 1)
        case "modern":
            _bracket_border(page, inside, theme)
        case _:
            assert_never(theme.ornament)


def _bracket_border(page: pygame.Surface, inside: pygame.Rect, theme: Theme) -> None:
    pygame.draw.rect(page, colours.blend(theme.paper, theme.accent, 110), inside.inflate(2, 2), 1)
    outer = inside.inflate(8, 8)
    for corner in ("topleft", "topright", "bottomleft", "bottomright"):
        for arm in (pygame.Rect(0, 0, 16, 2), pygame.Rect(0, 0, 2, 16)):
            setattr(arm, corner, getattr(outer, corner))
            page.fill(theme.accent, arm)


def _bar_border(page: pygame.Surface, inside: pygame.Rect, theme: Theme) -> None:
    """Four pixels wide: lengths of lapis and vermilion against a gold fillet, with a boss at each corner."""
    pygame.draw.rect(page, colours.INK, inside.inflate(8, 8), 1)
    band = inside.inflate(6, 6)
    for start in range(0, max(band.size), _BAR_LENGTH):
        colour = theme.second_accent if start // _BAR_LENGTH % 2 else theme.accent
        lengths = [pygame.Rect(band.left + start, y, _BAR_LENGTH, 2) for y in (band.top, band.bottom - 2)]
        lengths += [pygame.Rect(x, band.top + start, 2, _BAR_LENGTH) for x in (band.left, band.right - 2)]
        for length in lengths:
            page.fill(colour, length.clip(band))
            page.fill(colours.GOLD, pygame.Rect(length.topleft, (2, 2)).clip(band))
            if band.collidepoint(length.center):
                page.set_at((length.centerx - 1, length.centery - 1), colours.WHITE)
    pygame.draw.rect(page, colours.OLD_GOLD, inside.inflate(2, 2), 1)
    for x in (inside.left - 6, inside.right - 1):
        for y in (inside.top - 6, inside.bottom - 1):
            gilded(page, pygame.Rect(x, y, 7, 7), colours.VERMILION)


def gilded(page: pygame.Surface, area: pygame.Rect, ground: Colour) -> None:
    """A gold frame round a diapered ground."""
    page.fill(colours.INK, area)
    page.fill(colours.OLD_GOLD, area.inflate(-2, -2))
    page.fill(colours.GOLD, (area.left + 1, area.top + 1, area.width - 3, area.height - 3))
    inner = area.inflate(-4, -4)
    page.fill(ground, inner)
    speck = colours.blend(ground, colours.WHITE, 70)
    for y in range(inner.top + 1, inner.bottom, 2):
        for x in range(inner.left + 1 + (y - inner.top) // 2 % 2 * 2, inner.right, 4):
            page.set_at((x, y), speck)


def split_initial(title: str) -> tuple[str, str]:
    """The letter to illuminate, and the rest. A title in another font stays whole, since its letters may join."""
    title = font.tidy(title)
    return (title[:1].upper(), title[1:]) if font.covers(title) else ("*", title)


def initial(page: pygame.Surface, letter: str, left: int, top: int, theme: Theme) -> pygame.Rect:
    area = pygame.Rect(left, top, 24, 24)
    gilded(page, area, theme.accent)
    glyph = lettered(letter, colours.GOLD, colours.INK, 2, bold=True)
    page.blit(glyph, (area.centerx - glyph.width // 2, top + 4))
    return area


def ivy(page: pygame.Surface, x: int, y: int, length: int, upright: bool) -> None:
    """A waving stem, with a leaf in each hollow and a gold dot on each crest."""

    def at(along: int, aside: float) -> tuple[int, int]:
        return (x + round(aside), y + along) if upright else (x + along, y + round(aside))

    leaves = (colours.VERMILION, colours.OLD_GOLD, colours.LAPIS, colours.LEAF, colours.GOLD)
    for along in range(length):
        page.set_at(at(along, 2.4 * math.sin(along * math.pi / 10)), colours.WOOD)
    for count, along in enumerate(range(5, length - 2, 10)):
        side = 1 if count % 2 else -1
        _stamp(page, _IVY_LEAF, at(along, 1.6 * side), leaves[count % len(leaves)])
        if count % 3 == 0 and along + 6 < length:
            _stamp(page, _BEZANT, at(along + 5, -3 * side), colours.GOLD)


def _stamp(page: pygame.Surface, rows: tuple[str, ...], centre: tuple[int, int], colour: Colour) -> None:
    page.blit(_die(rows, colour), (centre[0] - len(rows) // 2, centre[1] - len(rows) // 2))


@cache
def _die(rows: tuple[str, ...], colour: Colour) -> pygame.Surface:
    die = pygame.Surface((len(rows), len(rows)), pygame.SRCALPHA)
    inks = {"k": colours.blend(colour, colours.OAK, 130), "X": colour}
    for y, row in enumerate(rows):
        for x, dot in enumerate(row):
            if dot in inks:
                die.set_at((x, y), inks[dot])
    return die
