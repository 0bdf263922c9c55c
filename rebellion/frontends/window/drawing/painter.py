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
        """Nearly every mark is a surface that was made earlier, and pygame takes a run of them in one call."""
        run: list[tuple[pygame.Surface, tuple[int, int]]] = []
        surfaces, last_look = self._surfaces, None
        for mark in marks:
            if type(mark) is Picture:
                look, x, y, _, _ = mark
                # A crowd is mostly one look, many times over.
                if look is not last_look:
                    picture, last_look = surfaces.get(look) or self.surface(look), look
                    to_left, to_top = picture.width // 2, picture.height // 2
                run.append((picture, (round(x) - to_left, round(y) - to_top)))
            elif type(mark) is Box:
                left, top, width, height, colour, alpha, hollow, hatched, _, _ = mark
                left, top, width, height = _FIELD.clip(round(left), round(top), round(width), round(height))
                if width and height:
                    run.append((_shape(False, width, height, colour, alpha, hollow, hatched), (left, top)))
            elif type(mark) is Oval:
                x, y, across, down, colour, alpha, hollow, hatched, _, _ = mark
                width, height = min(2 * WIDTH, round(2 * across)), min(2 * WIDTH, round(2 * down))
                surface = _shape(True, width, height, colour, alpha, hollow, hatched)
                run.append((surface, (round(x) - surface.width // 2, round(y) - surface.height // 2)))
            else:
                field.fblits(run)
                run = []
                if isinstance(mark, Stroke):
                    _stroke(field, mark)
                elif isinstance(mark, Label):
                    _label(field, mark)
        field.fblits(run)


@lru_cache(maxsize=512)
def _shape(
    oval: bool, width: int, height: int, colour: Colour, alpha: int, hollow: bool, hatched: bool
) -> pygame.Surface:
    shape = pygame.Surface((max(1, width), max(1, height)), pygame.SRCALPHA)
    (pygame.draw.ellipse if oval else pygame.draw.rect)(shape, colour, shape.get_rect(), int(hollow))
    if hatched:
        for start in range(0, width + height + HATCH, HATCH):
            pygame.draw.line(shape, _CLEAR, (start, 0), (start - height, height), HATCH - 2)
    shape.set_alpha(alpha)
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
