"""A view in three dimensions, behind the draw list. The painter casts the rays, so a game pays only for figures.

The world is a grid of upright blocks, measured in cells: x to the east, y to the south and z upwards. The camera never
tilts. It looks down by moving its horizon off the top of the field, so from far away and high up it shows a map.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rebellion.graphics.draw_list import SpriteVariant

TEXELS = 24
"""Pixels of a picture to a cell. A picture of another size is stretched to fit its block."""
LIGHT_STEPS = 4
"""Values of `Terrain.light` to a cell, each way."""
SIDE_LIGHT = (255, 205, 175, 145)
"""On faces to the north or south and to the east or west, and then on the same under a ceiling."""
SKY_ZOOM = 2
SKY_TURN = 1280
"""How many of the field's pixels the sky moves in a full turn."""


class Block(NamedTuple):
    """What stands on a cell. Heights are in texels."""

    top: SpriteVariant
    height: int = 0
    side: SpriteVariant | None = None
    screen: SpriteVariant | None = None
    """A picture with holes that stands on its near edge: battlements, or an arch."""
    screen_height: int = 0
    ceiling: SpriteVariant | None = None


@dataclass(frozen=True, eq=False)
class Terrain:
    """All that never moves. Hashed by identity, and painters prepare each once."""

    blocks: Sequence[Block]
    cells: Sequence[Sequence[int]]
    """Rows of places in `blocks`. The outermost cells go on for ever, so they should be flat."""
    light: Sequence[Sequence[int]]
    """On tops and ceilings, up to 255."""
    ceiling_height: int
    sky: SpriteVariant


class Camera(NamedTuple):
    x: float
    y: float
    z: float
    yaw: float
    """Radians clockwise from the east."""
    focal: float
    """The pixels that a cell covers from one cell away."""
    horizon: float
    rise: float = 1
    """Scales the height of every block."""
    near: float = 0
    """Blocks that begin nearer than this are laid flat, so that a camera can stand in a wall."""
    arches_from: float = 0
    """The screens of blocks lower than the camera, such as doorways, are left out nearer than this."""

    def offset(self, x: float, y: float) -> tuple[float, float]:
        """How far a spot is to the right, and how far ahead."""
        cos, sin = math.cos(self.yaw), math.sin(self.yaw)
        return (y - self.y) * cos - (x - self.x) * sin, (x - self.x) * cos + (y - self.y) * sin


class Layer(NamedTuple):
    """A part of a figure, by how far its middle is to the right of the feet and above them, in texels."""

    look: SpriteVariant
    right: int
    up: int


class Figure(NamedTuple):
    """Flat pictures that face the camera, hidden by whatever is nearer. Its feet are at a pixel of the field."""

    layers: tuple[Layer, ...]
    x: float
    y: float
    depth: float
    wide: float
    tall: float
    """Pixels to a texel."""


class Vista(NamedTuple):
    """It fills the field. A terminal has too few pixels for one, and shows the backdrop."""

    terrain: Terrain
    camera: Camera
    figures: Sequence[Figure] = ()
    """From far to near."""
    swooping: bool = False
    """The camera is moving too fast for detail to be seen, so a painter may cast half of the rays."""
