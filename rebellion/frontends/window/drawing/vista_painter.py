"""Paints a vista: its terrain, and then its figures wherever nothing nearer hides them."""

import math
from functools import lru_cache

import numpy as np
import pygame

from rebellion.frontends.window.drawing.ray_caster import RayCaster
from rebellion.frontends.window.drawing.vista_textures import Array, Textures, pixels_of
from rebellion.graphics.draw_list import HEIGHT, WIDTH
from rebellion.graphics.sprite_cache import SpriteCache
from rebellion.graphics.vista import Figure, Layer, Terrain, Vista

_MIDDLES = np.arange(WIDTH, dtype=np.float32) + 0.5


class VistaPainter:
    def __init__(self, sprites: SpriteCache) -> None:
        self._sprites = sprites
        self._pixels = np.zeros((HEIGHT, WIDTH), np.uint32)
        self._depth = np.zeros((HEIGHT, WIDTH), np.float32)
        self._surface = pygame.image.frombuffer(self._pixels.data, (WIDTH, HEIGHT), "BGRA")
        self._surface.set_alpha(None)
        self._casters = lru_cache(maxsize=1)(self._new_casters)
        self._joined = lru_cache(maxsize=1024)(self._join)
        self._look = lru_cache(maxsize=1024)(lambda look: pixels_of(sprites, look))

    def paint(self, field: pygame.Surface, vista: Vista) -> None:
        caster = self._casters(vista.terrain)[vista.swooping]
        caster.cast(vista.camera)
        if vista.swooping:
            self._pixels[:, ::2] = self._pixels[:, 1::2] = caster.colour
            self._depth[:, ::2] = self._depth[:, 1::2] = caster.depth
        else:
            self._pixels[:] = caster.colour
        for figure in vista.figures:
            self._figure(figure, self._depth if vista.swooping else caster.depth)
        field.blit(self._surface, (0, 0))

    def _new_casters(self, terrain: Terrain) -> tuple[RayCaster, RayCaster]:
        textures = Textures(terrain, self._sprites)
        return RayCaster(textures), RayCaster(textures, stride=2)

    def _join(self, layers: tuple[Layer, ...]) -> tuple[Array, int, int]:
        """One picture, and where its corner is from the feet."""
        parts = [self._look(layer.look) for layer in layers]
        areas = [
            pygame.Rect(layer.right - part.shape[1] // 2, -layer.up - len(part) // 2, part.shape[1], len(part))
            for layer, part in zip(layers, parts, strict=True)
        ]
        whole = areas[0].unionall(areas)
        joined = np.zeros((whole.height, whole.width), np.uint32)
        for part, area in zip(parts, areas, strict=True):
            area.move_ip(-whole.left, -whole.top)
            np.copyto(joined[area.top : area.bottom, area.left : area.right], part, where=part != 0)
        return joined, whole.left, whole.top

    def _figure(self, figure: Figure, depth: Array) -> None:
        picture, left, top = self._joined(figure.layers)
        x, y = figure.x + left * figure.wide, figure.y + top * figure.tall
        columns = _covered(x, picture.shape[1] * figure.wide, WIDTH)
        rows = _covered(y, len(picture) * figure.tall, HEIGHT)
        if columns.start >= columns.stop or rows.start >= rows.stop:
            return
        seen = depth[rows, columns] > figure.depth
        if seen.any():
            scaled = picture.take(((_MIDDLES[columns] - x) / figure.wide).astype(np.intp), 1, mode="clip")
            scaled = scaled.take(((_MIDDLES[rows] - y) / figure.tall).astype(np.intp), 0, mode="clip")
            np.copyto(self._pixels[rows, columns], scaled, where=seen & (scaled != 0))


def _covered(start: float, length: float, most: int) -> slice:
    return slice(max(0, math.ceil(start - 0.5)), min(most, math.ceil(start + length - 0.5)))
