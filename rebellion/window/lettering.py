"""Text as surfaces."""

from functools import cache, lru_cache

import pygame

from rebellion.art import colours, font
from rebellion.art.sprite import Colour
from rebellion.characters import one_line


@lru_cache(maxsize=1024)
def lettered(
    text: str, colour: Colour, rim: Colour | None = None, times: int = 1, bold: bool = False
) -> pygame.Surface:
    """The text, with a margin of one pixel for its rim."""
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


def write(page: pygame.Surface, text: str, x: int, y: int, colour: Colour = colours.INK, align: float = 0) -> None:
    """`align` is 0 for text that starts at x, 0.5 to centre it there and 1 to end there."""
    surface = lettered(text, colour)
    page.blit(surface, (x - 1 - int((surface.width - 2) * align), y - 1))


def _plain(text: str, colour: Colour) -> pygame.Surface:
    if not font.covers(text):
        return _borrowed_font().render(one_line(text) or " ", False, colour)
    dots = "".join(font.rows(text or " ")).encode()
    surface = pygame.image.frombytes(dots, (len(dots) // font.HEIGHT, font.HEIGHT), "P")
    surface.set_palette_at(ord("#"), colour)
    surface.set_colorkey(ord("."))
    return surface


@cache
def _borrowed_font() -> "pygame.font.Font":
    import pygame.font

    pygame.font.init()
    return pygame.font.Font(None, 14)
