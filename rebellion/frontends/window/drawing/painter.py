"""Paints the draw list on a pygame surface."""

import math
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain

import pygame

from rebellion.frontends.window.drawing.text_rendering import Layer, Placed, SmoothText, laid_out
from rebellion.graphics import colours, font
from rebellion.graphics.draw_list import (
    HEIGHT,
    WIDTH,
    Box,
    Crowd,
    Group,
    Label,
    Mark,
    Oval,
    Picture,
    SpriteVariant,
    Still,
    Stroke,
)
from rebellion.graphics.sprite import Colour
from rebellion.graphics.sprite_cache import SpriteCache

FAINT = 150
HATCH = 6
DOT_GAP = 4
_CLEAR = (0, 0, 0, 0)
_FIELD = pygame.Rect(0, 0, WIDTH, HEIGHT)

Style = tuple[float, float, Colour, int, bool, bool]
"""The fields of a box or an oval from its size to its hatching."""
Centred = tuple[pygame.Surface, int, int]
"""A surface, and where its corner is from its mark's place."""


class Painter:
    def __init__(self, sprite_cache: SpriteCache) -> None:
        self.sprite_cache = sprite_cache
        self._surfaces: dict[SpriteVariant, pygame.Surface] = {}
        self._centred: dict[SpriteVariant, Centred] = {}
        self._groups: dict[Group, Centred] = {}
        self._stills = lru_cache(maxsize=512)(self._place_still)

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
        field.fblits(self._last_run(field, marks))

    def _last_run(self, field: Layer, marks: Iterable[Mark]) -> list[Placed]:
        """Paints as far as the last stroke, and places the rest."""
        run: list[Placed] = []
        centred, groups = self._centred, self._groups
        for mark in marks:
            if type(mark) is Picture:
                surface, left, top = centred.get(mark.look) or self._centre(mark.look)
                run.append((surface, (round(mark.x) + left, round(mark.y) + top)))
            elif type(mark) is Box:
                if plain := _plain_box(mark[2:8]):
                    run.append((plain, (round(mark.left), round(mark.top))))
                else:
                    run += _clipped_box(mark)
            elif type(mark) is Oval:
                surface, left, top = _oval(mark[2:8])
                run.append((surface, (round(mark.x) + left, round(mark.y) + top)))
            elif type(mark) is Still:
                placed, smooth_text = self._stills(mark)
                run += placed
                field.smooth_text += smooth_text
            elif type(mark) is Crowd:
                for group, x, y in mark.groups:
                    surface, left, top = groups.get(group) or self._join(group)
                    run.append((surface, (x + left, y + top)))
            elif type(mark) is Label:
                words = _label(mark)
                if isinstance(words, SmoothText):
                    field.smooth_text.append(words)
                else:
                    run.append(words)
            elif type(mark) is Stroke:
                field.fblits(run)
                run = []
                _stroke(field, mark)
        return run

    def _place_still(self, still: Still) -> tuple[list[Placed], list[SmoothText]]:
        spare = Layer((0, 0))
        return self._last_run(spare, still.marks), spare.smooth_text

    def _centre(self, look: SpriteVariant) -> Centred:
        self._centred[look] = _centred(self.surface(look))
        return self._centred[look]

    def _join(self, group: Group) -> Centred:
        one = self.surface(group.look)
        areas = [one.get_rect(center=place) for place in group.places]
        whole = areas[0].unionall(areas)
        joined = pygame.Surface(whole.size, pygame.SRCALPHA)
        joined.fblits([(one, (area.left - whole.left, area.top - whole.top)) for area in areas])
        self._groups[group] = joined, whole.left, whole.top
        return self._groups[group]


def _centred(surface: pygame.Surface) -> Centred:
    return surface, -(surface.width // 2), -(surface.height // 2)


@lru_cache(maxsize=512)
def _plain_box(style: Style) -> pygame.Surface | None:
    """For one that looks the same wherever the field's edge may cut it."""
    width, height, colour, alpha, hollow, hatched = style
    if hollow or hatched or not (0 < round(width) <= WIDTH and 0 < round(height) <= HEIGHT):
        return None
    return _shape(False, round(width), round(height), colour, alpha, False, False)


def _clipped_box(box: Box) -> list[Placed]:
    area = _FIELD.clip(round(box.left), round(box.top), round(box.width), round(box.height))
    return [(_shape(False, *area.size, box.colour, box.alpha, box.hollow, box.hatched), area.topleft)] if area else []


@lru_cache(maxsize=256)
def _oval(style: Style) -> Centred:
    across, down, colour, alpha, hollow, hatched = style
    width, height = min(2 * WIDTH, round(2 * across)), min(2 * WIDTH, round(2 * down))
    return _centred(_shape(True, width, height, colour, alpha, hollow, hatched))


@lru_cache(maxsize=512)
def _shape(
    oval: bool, width: int, height: int, colour: Colour, alpha: int, hollow: bool, hatched: bool
) -> pygame.Surface:
    shape = pygame.Surface((max(1, width), max(1, height)), pygame.SRCALPHA)
    # Alpha in the pixels is blended twice as fast as alpha on the surface.
    ink = (*colour, max(0, min(255, alpha)))
    (pygame.draw.ellipse if oval else pygame.draw.rect)(shape, ink, shape.get_rect(), int(hollow))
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


@lru_cache(maxsize=256)
def _label(label: Label) -> Placed | SmoothText:
    times, rim = 1 + label.big, colours.INK if label.rimmed else None
    area = pygame.Rect(0, 0, font.width(label.text) * times + 2, font.HEIGHT * times + 2)
    area = area.move_to(center=(round(label.x), round(label.y) + 1)).clamp(_FIELD)
    return laid_out(label.text, area.left + 1, area.top + 1, label.colour, 0, rim, times, False)
