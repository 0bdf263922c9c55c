"""Paints the draw list on a pygame surface."""

import math
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain

import pygame

from rebellion.frontends.window.drawing.text_rendering import Layer, write
from rebellion.graphics import colours, font
from rebellion.graphics.draw_list import HEIGHT, WIDTH, Box, Label, Mark, Oval, Picture, SpriteVariant, Stroke
from rebellion.graphics.sprite import Colour
from rebellion.graphics.sprite_cache import SpriteCache

FAINT = 150
HATCH = 6
DOT_GAP = 4
_CLEAR = (0, 0, 0, 0)
_FIELD = pygame.Rect(0, 0, WIDTH, HEIGHT)


class Painter:
    def __init__(self, sprite_cache: SpriteCache) -> None:
        self.sprite_cache = sprite_cache
        self._surfaces: dict[SpriteVariant, pygame.Surface] = {}

    def surface(self, look: SpriteVariant) -> pygame.Surface:
        if look not in self._surfaces:
            frame = self.sprite_cache.pixels(look)
            alpha = FAINT if look.faint else 255
            inks = {pixel: bytes((*pixel[::-1], alpha) if pixel else _CLEAR) for pixel in set(chain(*frame))}
            data = b"".join(map(inks.__getitem__, chain(*frame)))
            self._surfaces[look] = pygame.image.frombytes(data, (len(frame[0]), len(frame)), "BGRA")
        return self._surfaces[look]

    def paint(self, field: Layer, marks: Iterable[Mark]) -> None:
        for mark in marks:
            if isinstance(mark, Box):
                _box(field, mark)
            elif isinstance(mark, Picture):
                _centre(field, self.surface(mark.look), mark.x, mark.y)
            elif isinstance(mark, Oval):
                width, height = min(2 * WIDTH, round(2 * mark.across)), min(2 * WIDTH, round(2 * mark.down))
                shape = _shape(True, width, height, mark.colour, mark.hollow, mark.hatched)
                shape.set_alpha(mark.alpha)
                _centre(field, shape, mark.x, mark.y)
            elif isinstance(mark, Stroke):
                _stroke(field, mark)
            else:
                _label(field, mark)


def _centre(field: pygame.Surface, surface: pygame.Surface, x: float, y: float) -> None:
    field.blit(surface, (round(x) - surface.width // 2, round(y) - surface.height // 2))


def _box(field: pygame.Surface, box: Box) -> None:
    left, top, width, height, colour, alpha, hollow, hatched, _, _ = box
    area = _FIELD.clip(round(left), round(top), round(width), round(height))
    if alpha == 255 and not hatched and not hollow:
        field.fill(colour, area)
    elif area:
        shape = _shape(False, area.width, area.height, colour, hollow, hatched)
        shape.set_alpha(alpha)
        field.blit(shape, area)


@lru_cache(maxsize=256)
def _shape(oval: bool, width: int, height: int, colour: Colour, hollow: bool, hatched: bool) -> pygame.Surface:
    shape = pygame.Surface((max(1, width), max(1, height)), pygame.SRCALPHA)
    (pygame.draw.ellipse if oval else pygame.draw.rect)(shape, colour, shape.get_rect(), int(hollow))
    if hatched:
        for start in range(0, width + height + HATCH, HATCH):
            pygame.draw.line(shape, _CLEAR, (start, 0), (start - height, height), HATCH - 2)
    return shape


def _stroke(field: pygame.Surface, line: Stroke) -> None:
    if not line.dotted:
        pygame.draw.line(field, line.colour, (line.x1, line.y1), (line.x2, line.y2), line.thick)
        return
    across, down = line.x2 - line.x1, line.y2 - line.y1
    count = max(1, int(math.hypot(across, down) / DOT_GAP))
    for dot in range(count + 1):
        spot = (round(line.x1 + across * dot / count), round(line.y1 + down * dot / count), line.thick, line.thick)
        if spot[0] >= 0 and spot[1] >= 0:
            field.fill(line.colour, spot)


def _label(field: Layer, label: Label) -> None:
    times, rim = 1 + label.big, colours.INK if label.rimmed else None
    area = pygame.Rect(0, 0, font.width(label.text) * times + 2, font.HEIGHT * times + 2)
    area = area.move_to(center=(round(label.x), round(label.y) + 1)).clamp(_FIELD)
    write(field, label.text, area.left + 1, area.top + 1, label.colour, rim=rim, times=times)
