"""Renders text as pygame surfaces."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from rebellion.graphics import colours, font
from rebellion.graphics.sprite import Colour

SMOOTH_SIZE = 9
BASELINE = 7

Placed = tuple[pygame.Surface, tuple[int, int]]


class SmoothText(NamedTuple):
    """Text that the pixel font lacks. It is drawn once the page has been enlarged, since nine pixels are too few."""

    text: str
    x: float
    y: float
    colour: Colour
    align: float
    rim: Colour | None
    times: int


class Layer(pygame.Surface):
    """A surface that carries its smooth_text with it."""

    def __init__(self, size: tuple[int, int], flags: int = 0) -> None:
        super().__init__(size, flags)
        self.smooth_text: list[SmoothText] = []

    def paste(self, layer: "Layer", area: pygame.Rect) -> None:
        self.blit(layer, area)
        for words in layer.smooth_text:
            self.smooth_text.append(words._replace(x=words.x + area.x, y=words.y + area.y))


@lru_cache(maxsize=1024)
def lettered(
    text: str, colour: Colour, rim: Colour | None = None, times: int = 1, bold: bool = False
) -> pygame.Surface:
    """Text that the pixel font covers, with a margin of one pixel for its rim."""
    if rim:
        inner, outer = lettered(text, colour, None, times, bold), lettered(text, rim, None, times, bold)
        surface = pygame.Surface(inner.get_size(), pygame.SRCALPHA)
        surface.fblits([(outer, (x, y)) for x in (-1, 0, 1) for y in (-1, 0, 1)])
        surface.blit(inner, (0, 0))
        return surface
    plain = _plain(text, colour)
    surface = pygame.Surface((plain.width * times + 2 + bold, plain.height * times + 2), pygame.SRCALPHA)
    grown = pygame.transform.scale_by(plain, times)
    surface.fblits([(grown, (1 + nudge, 1)) for nudge in range(1 + bold)])
    return surface


def write(
    page: Layer,
    text: str,
    x: int,
    y: int,
    colour: Colour = colours.INK,
    align: float = 0,
    *,
    rim: Colour | None = None,
    times: int = 1,
    bold: bool = False,
) -> None:
    """`align` is 0 for text that starts at x, 0.5 to centre it there and 1 to end there."""
    words = laid_out(text, x, y, colour, align, rim, times, bold)
    if isinstance(words, SmoothText):
        page.smooth_text.append(words)
    else:
        page.blit(*words)


@lru_cache(maxsize=512)
def laid_out(
    text: str, x: int, y: int, colour: Colour, align: float, rim: Colour | None, times: int, bold: bool
) -> Placed | SmoothText:
    text, covered = _tidied(text)
    if not covered:
        return SmoothText(text, x, y, colour, align, rim, times)
    surface = lettered(text, colour, rim, times, bold)
    return surface, (x - 1 - int((surface.width - 2) * align), y - 1)


def draw_smooth_text(picture: pygame.Surface, page: Layer) -> None:
    """Add the page's smooth_text to an enlarged picture of it."""
    scale = picture.width / page.width
    for words in page.smooth_text:
        surface, baseline = _smooth(words.text, words.colour, words.rim, scale * words.times)
        left, foot = words.x * scale - surface.width * words.align, (words.y + BASELINE * words.times) * scale
        picture.blit(surface, (round(left), round(foot) - baseline))


@lru_cache(maxsize=1024)
def _tidied(text: str) -> tuple[str, bool]:
    """With whether the pixel font covers it."""
    text = font.tidy(text)
    return text, font.covers(text)


@lru_cache(maxsize=256)
def _smooth(text: str, colour: Colour, rim: Colour | None, scale: float) -> tuple[pygame.Surface, int]:
    from rebellion.frontends.window.drawing.typefaces import line

    if rim:
        (inner, baseline), (outer, _) = _smooth(text, colour, None, scale), _smooth(text, rim, None, scale)
        edge = max(1, round(scale * 0.7))
        surface = pygame.Surface((inner.width + 2 * edge, inner.height + 2 * edge), pygame.SRCALPHA)
        surface.fblits([(outer, (x * edge, y * edge)) for x in range(3) for y in range(3)])
        surface.blit(inner, (edge, edge))
        return surface, baseline + edge
    surface, baseline = line(text, max(1, round(SMOOTH_SIZE * scale)), colour)
    room = round(font.width(text) * scale)
    return pygame.transform.smoothscale(surface, (room, surface.height)) if surface.width > room else surface, baseline


def _plain(text: str, colour: Colour) -> pygame.Surface:
    dots = "".join(font.rows(text or " ")).encode()
    surface = pygame.image.frombytes(dots, (len(dots) // font.HEIGHT, font.HEIGHT), "P")
    surface.set_palette_at(ord("#"), colour)
    surface.set_colorkey(ord("."))
    return surface
