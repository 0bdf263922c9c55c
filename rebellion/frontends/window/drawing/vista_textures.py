"""A terrain's pictures as arrays, with their light worked in once."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from rebellion.graphics.draw_list import HEIGHT, SpriteVariant
from rebellion.graphics.sprite_cache import SpriteCache
from rebellion.graphics.vista import LIGHT_STEPS, SIDE_LIGHT, SKY_ZOOM, TEXELS, Terrain

Array = NDArray[Any]


def pixels_of(sprites: SpriteCache, look: SpriteVariant) -> Array:
    """Rows of 0xFFRRGGBB, with 0 for see-through."""
    rows = sprites.pixels(look)
    return np.array([[0xFF000000 | p[0] << 16 | p[1] << 8 | p[2] if p else 0 for p in row] for row in rows], np.uint32)


class Textures:
    def __init__(self, terrain: Terrain, sprites: SpriteCache) -> None:
        self._sprites = sprites
        blocks, cells = terrain.blocks, np.array(terrain.cells)
        self.rows, self.columns = cells.shape
        light = np.array(terrain.light, np.uint32).repeat(TEXELS // LIGHT_STEPS, 0).repeat(TEXELS // LIGHT_STEPS, 1)
        self.tops = _lit(self._plane([block.top for block in blocks], cells), light).ravel()
        self.ceilings = _lit(self._plane([block.ceiling for block in blocks], cells), light).ravel()
        self.ceiling_height = terrain.ceiling_height
        self._strips: list[Array] = []
        self.height = np.array([block.height for block in blocks], np.float32)[cells].ravel()
        self.screen_height = np.array([block.screen_height for block in blocks], np.float32)[cells].ravel()
        self.roofed = np.array([block.ceiling is not None for block in blocks])[cells].ravel()
        self.side = np.array([self._upright(block.side, block.height) for block in blocks])[cells].ravel()
        self.screen = np.array([self._upright(block.screen, block.screen_height) for block in blocks])[cells].ravel()
        self.uprights = np.concatenate(self._strips)
        """Each upright picture in each SIDE_LIGHT, a column at a time. `side` and `screen` say where one begins."""
        sky = pixels_of(sprites, terrain.sky).repeat(SKY_ZOOM, 0).repeat(SKY_ZOOM, 1)[-HEIGHT:]
        self.sky = np.pad(sky, ((HEIGHT - len(sky), 0), (0, 0)), "edge")

    def _fitted(self, look: SpriteVariant | None, height: int) -> Array:
        pixels = pixels_of(self._sprites, look) if look else np.zeros((1, 1), np.uint32)
        rows, columns = pixels.shape
        fitted: Array = pixels[np.arange(height) * rows // height][:, np.arange(TEXELS) * columns // TEXELS]
        return fitted

    def _plane(self, looks: list[SpriteVariant | None], cells: Array) -> Array:
        tiles = np.array([self._fitted(look, TEXELS) for look in looks])
        laid: Array = tiles[cells]
        return laid.swapaxes(1, 2).reshape(self.rows * TEXELS, self.columns * TEXELS)

    def _upright(self, look: SpriteVariant | None, height: int) -> int:
        """Each column has a spare texel at both ends, for rounding."""
        start = sum(map(len, self._strips))
        columns = np.pad(self._fitted(look, max(1, height)).T, ((0, 0), (1, 1)), "edge")
        self._strips += [_lit(columns, light).ravel() for light in SIDE_LIGHT]
        return start


def _lit(pixels: Array, light: Array | int) -> Array:
    """Shade keeps more of its blue."""
    cool = light + (255 - light) // 4
    red, green, blue = (pixels >> 16 & 255) * light >> 8, (pixels >> 8 & 255) * light >> 8, (pixels & 255) * cool >> 8
    lit: Array = pixels & 0xFF000000 | red << 16 | green << 8 | blue
    return lit
