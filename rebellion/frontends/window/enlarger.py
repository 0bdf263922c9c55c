"""Enlarges the page into the window, which is a third of the work of a frame."""

from typing import NamedTuple

import pygame

from rebellion.frontends.window.drawing.compositor import SIZE
from rebellion.frontends.window.drawing.text_rendering import Placed

BAND = 15
"""So many rows are enlarged at a time, which stay in the processor's cache."""
FIELD_SIDE = 352
"""Wide enough for the field, and a multiple of 16, since rows of any other length are copied more slowly."""


class _Band(NamedTuple):
    source: pygame.Rect
    stretched: pygame.Surface
    rows: list[Placed]
    """Where in the window each stretched row goes."""


class Enlarger:
    """Each row is stretched once and then copied, and the side panel only where it has changed."""

    def __init__(self, window: pygame.Surface, area: pygame.Rect) -> None:
        """`area` is a whole number of times the page."""
        self.area = area
        self._bands = list(zip(_bands(window, area, SIZE[0]), _bands(window, area, FIELD_SIDE), strict=True))
        self._side = pygame.Surface((SIZE[0] - FIELD_SIDE, SIZE[1]), 0, window)
        self._shown = b""

    def spoil(self) -> None:
        """The window no longer holds just what was last put there."""
        self._shown = b""

    def enlarge(self, page: pygame.Surface, window: pygame.Surface) -> None:
        self._side.blit(page, (-FIELD_SIDE, 0))
        before, side = self._shown, self._side.get_buffer().raw
        self._shown, size = side, BAND * self._side.get_pitch()
        for at, (whole, field_side) in zip(range(0, len(side), size), self._bands, strict=True):
            unchanged = before and side.startswith(before[at : at + size], at)
            source, stretched, rows = field_side if unchanged else whole
            pygame.transform.scale(page.subsurface(source), stretched.size, stretched)
            window.fblits(rows)


def _bands(window: pygame.Surface, area: pygame.Rect, width: int) -> list[_Band]:
    times = area.width // SIZE[0]
    stretched = pygame.Surface((width * times, BAND), 0, window)
    rows = [stretched.subsurface(0, y // times, stretched.width, 1) for y in range(BAND * times)]
    return [
        _Band(
            pygame.Rect(0, top, width, BAND),
            stretched,
            [(row, (area.left, y)) for y, row in enumerate(rows, area.top + top * times)],
        )
        for top in range(0, SIZE[1], BAND)
    ]
