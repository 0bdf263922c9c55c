"""Paints a terrain by casting a ray for each column, all at once. page/game/vista.js does the same in the browser."""

import math
from typing import NamedTuple

import numpy as np

from rebellion.frontends.window.drawing.vista_textures import Array, Textures
from rebellion.graphics.draw_list import HEIGHT, WIDTH
from rebellion.graphics.vista import SKY_TURN, TEXELS, Camera

FAR = 1e5
NEAREST = 0.02
FRACTION = 12
"""Bits after the point, in a place among the upright pictures."""
_ROWS = np.arange(HEIGHT, dtype=np.float32) + 0.5
_COUNT = np.arange(2 * WIDTH * HEIGHT, dtype=np.uint32)


class _Rays(NamedTuple):
    """For each column, the stretches between the grid's lines, from near to far."""

    across: Array
    down: Array
    starts: Array
    cells: Array
    heights: Array


class RayCaster:
    def __init__(self, textures: Textures, stride: int = 1) -> None:
        """`stride` is how many of the field's columns share a ray."""
        self._textures, self._width = textures, WIDTH // stride
        self._middles = (np.arange(self._width) + 0.5) * stride
        self._down = _COUNT.astype(np.intp) * self._width
        self.colour = np.zeros((HEIGHT, self._width), np.uint32)
        self.depth = np.zeros((HEIGHT, self._width), np.float32)
        self._camera = Camera(0, 0, 0, 0, 0, 0)

    def cast(self, camera: Camera) -> None:
        if camera == self._camera:
            return
        self._camera, textures = camera, self._textures
        rays = self._rays()
        horizon = max(0, min(HEIGHT, math.ceil(camera.horizon - 0.499)))
        self._sky(horizon)
        self.depth[horizon:] = depths = self._depths(0, _ROWS[horizon:, None])
        textures.tops.take(self._texels(depths, rays.across, rays.down), out=self.colour[horizon:], mode="clip")

        # Whatever is farther shows only above all that is nearer.
        drop = (camera.z - rays.heights * np.float32(camera.rise / TEXELS)) * np.float32(camera.focal)
        edges = np.empty((2 * len(drop) + 1, self._width), np.float32)
        edges[0], edges[1::2], edges[2::2] = FAR, drop / rays.starts[:-1], drop / rays.starts[1:]
        edges = np.minimum.accumulate(self._row(edges))
        self._tops(rays, edges[2::2], edges[1::2])
        self._sides(rays, edges[1::2], edges[:-1:2])
        self._screens(rays, edges[1::2])
        if camera.z < textures.ceiling_height * camera.rise / TEXELS:
            self._ceilings(rays, horizon)

    def _rays(self) -> _Rays:
        camera, textures = self._camera, self._textures
        cos, sin = math.cos(camera.yaw), math.sin(camera.yaw)
        aside = (self._middles - WIDTH / 2) / camera.focal
        across, down = ((ray + 1e-9).astype(np.float32) for ray in (cos - aside * sin, sin + aside * cos))
        lines_x = np.arange(1, textures.columns, dtype=np.float32) - camera.x
        lines_y = np.arange(1, textures.rows, dtype=np.float32) - camera.y
        ends = np.broadcast_to(np.array((NEAREST, FAR), np.float32), (self._width, 2))
        crossings = np.hstack((lines_x / across[:, None], lines_y / down[:, None], ends)).clip(NEAREST, FAR)
        crossings.sort()
        behind = int((crossings.max(0) <= NEAREST).sum())
        starts = np.ascontiguousarray(crossings.T[behind - 1 :])
        middles = (starts[:-1] + starts[1:]) / 2
        x = (middles * across + camera.x).clip(0, textures.columns - 1).astype(np.intp)
        y = (middles * down + camera.y).clip(0, textures.rows - 1).astype(np.intp)
        cells = y * textures.columns + x
        heights = textures.height.take(cells)
        below = heights * np.float32(camera.rise / TEXELS) < camera.z
        heights *= np.logical_or.accumulate(below & (starts[1:] > max(NEAREST, camera.near)))
        return _Rays(across, down, starts, cells, heights)

    def _row(self, below_horizon: Array) -> Array:
        rows: Array = np.ceil(below_horizon + (self._camera.horizon - 0.5)).clip(0, HEIGHT).astype(np.int32)
        return rows

    def _depths(self, height: Array | float, rows: Array) -> Array:
        """How far away a level surface is at these rows."""
        camera = self._camera
        depths: Array = (camera.z - height * (camera.rise / TEXELS)) * camera.focal / (rows - camera.horizon)
        return depths

    def _texels(self, depths: Array, across: Array, down: Array) -> Array:
        camera, width = self._camera, self._textures.columns * TEXELS
        x, y = depths * (across * TEXELS), depths * (down * TEXELS)
        x += camera.x * TEXELS
        y += camera.y * TEXELS
        places: Array = y.clip(0, self._textures.rows * TEXELS - 1, out=y).astype(np.int32)
        places *= width
        places += x.clip(0, width - 1, out=x).astype(np.int32)
        return places

    def _sky(self, horizon: int) -> None:
        sky = self._textures.sky
        columns = (self._middles.astype(np.intp) + round(self._camera.yaw / math.tau * SKY_TURN)) % sky.shape[1]
        sky[HEIGHT - horizon :].take(columns, 1, self.colour[:horizon], "clip")
        self.depth[:horizon] = FAR

    def _tops(self, rays: _Rays, firsts: Array, lasts: Array) -> None:
        at = np.flatnonzero((lasts > firsts) & (rays.heights > 0))
        firsts = firsts.ravel()[at]
        lengths = lasts.ravel()[at] - firsts
        columns = (at % self._width).repeat(lengths)
        rows = (firsts - lengths.cumsum() + lengths).repeat(lengths) + _COUNT[: len(columns)]
        depths = self._depths(rays.heights.ravel()[at].repeat(lengths), _ROWS.take(rows))
        texels = self._texels(depths, rays.across.take(columns), rays.down.take(columns))
        self._put(rows * self._width + columns, self._textures.tops.take(texels), depths)

    def _sides(self, rays: _Rays, firsts: Array, lasts: Array) -> None:
        at = np.flatnonzero((lasts > firsts) & (rays.heights > 0))
        heights, pictures = rays.heights.ravel()[at], self._textures.side.take(rays.cells.ravel()[at])
        self._put(*self._upright(rays, at, pictures, heights, heights, firsts.ravel()[at], lasts.ravel()[at]))

    def _screens(self, rays: _Rays, lasts: Array) -> None:
        camera, textures = self._camera, self._textures
        sizes = textures.screen_height.take(rays.cells)
        facing = (sizes[1:] > 0) & (sizes[:-1] == 0) & (rays.starts[1:-1] > max(NEAREST, camera.near))
        if camera.arches_from:
            is_wall = rays.heights[1:] * np.float32(camera.rise / TEXELS) >= camera.z
            facing &= is_wall | (rays.starts[1:-1] > camera.arches_from)
        at = np.flatnonzero(facing)[::-1] + self._width
        sizes, cells = sizes.ravel()[at], rays.cells.ravel()[at]
        peaks, lasts = textures.height.take(cells) + sizes, lasts.ravel()[at]
        firsts = self._row((camera.z - peaks * (camera.rise / TEXELS)) * camera.focal / rays.starts.ravel()[at])
        # Screens one behind another could cover the field many times over. The farthest are left out.
        lengths = (lasts - firsts).clip(0)
        seen = (lengths > 0) & (lengths[::-1].cumsum()[::-1] <= len(_COUNT))
        parts = (at, textures.screen.take(cells), sizes, peaks, firsts, lasts)
        places, colours, depths = self._upright(rays, *(part[seen] for part in parts))
        solid = (colours != 0).nonzero()[0]
        self._put(places.take(solid), colours.take(solid), depths.take(solid))

    def _upright(
        self, rays: _Rays, at: Array, pictures: Array, sizes: Array, peaks: Array, firsts: Array, lasts: Array
    ) -> tuple[Array, Array, Array]:
        """The place, colour and depth of every pixel in these strips."""
        camera, columns, depths = self._camera, at % self._width, rays.starts.ravel()[at]
        before = rays.cells.ravel()[at - self._width]
        across, down = rays.across[columns], rays.down[columns]
        sideways = abs(rays.cells.ravel()[at] - before) == 1
        along = np.where(
            sideways, (camera.y + depths * down) * np.sign(across), -(camera.x + depths * across) * np.sign(down)
        )
        light = sideways + 2 * self._textures.roofed.take(before)
        column = light * TEXELS + np.floor(along * TEXELS).astype(np.intp) % TEXELS
        step = depths.astype(np.float64) * (TEXELS / camera.focal / camera.rise)
        into = peaks - camera.z * TEXELS / camera.rise + (firsts + 0.5 - camera.horizon) * step
        first = pictures + column * (sizes.astype(np.intp) + 2) + 1 + into.clip(0, sizes)

        # Whole numbers that wrap round let one running count serve for every strip.
        lengths = lasts - firsts
        earlier = lengths.cumsum() - lengths
        steps = (step * 2**FRACTION).astype(np.int64)
        origins = (first * 2**FRACTION).astype(np.int64) - earlier * steps
        texels = steps.astype(np.uint32).repeat(lengths)
        texels *= _COUNT[: len(texels)]
        texels += origins.astype(np.uint32).repeat(lengths)
        texels >>= FRACTION
        places = ((firsts - earlier) * self._width + columns).repeat(lengths)
        places += self._down[: len(places)]
        return places, self._textures.uprights.take(texels, mode="clip"), depths.repeat(lengths)

    def _ceilings(self, rays: _Rays, horizon: int) -> None:
        depths = self._depths(self._textures.ceiling_height, _ROWS[: max(0, horizon - 1), None])
        colours = self._textures.ceilings.take(self._texels(depths, rays.across, rays.down), mode="clip")
        seen = (colours != 0) & (depths < self.depth[: len(depths)])
        np.copyto(self.colour[: len(depths)], colours, where=seen)
        np.copyto(self.depth[: len(depths)], depths, where=seen)

    def _put(self, places: Array, colours: Array, depths: Array) -> None:
        self.colour.ravel()[places] = colours
        self.depth.ravel()[places] = depths
