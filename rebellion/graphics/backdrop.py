"""What lies still behind the draw list: a tiled ground, with edges and props. Renderers paint it once."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from rebellion.graphics import colours
from rebellion.graphics.draw_list import HEIGHT, WIDTH, Box, Mark, Picture, SpriteVariant
from rebellion.graphics.sprite import Colour
from rebellion.graphics.sprite_cache import SpriteCache

PROP_SPOTS = ((30, 34), (291, 58), (27, 118), (294, 142), (33, 196), (286, 216))
"""Along the sides, and drawn faint, so that they are not taken for part of the game."""
BARE_EARTH = (0x2C, 0x34, 0x2C)


class Backdrop(NamedTuple):
    ground: str = ""
    edge: str = ""
    props: tuple[str, ...] = ()
    colour: Colour | None = None
    """In place of the ground picture's average."""
    rolls: bool = False
    """Its top follows on from its bottom, as a road does."""


def ground_colour(sprite_cache: SpriteCache, backdrop: Backdrop) -> Colour:
    if backdrop.colour:
        return backdrop.colour
    tile = sprite_cache.library.get(backdrop.ground) if backdrop.ground else None
    pixels = [pixel for row in tile.frames[0] for pixel in row if pixel] if tile else []
    red, green, blue = (sum(channel) // len(channel) for channel in zip(*(pixels or [BARE_EARTH]), strict=True))
    return red, green, blue


def backdrop_marks(sprite_cache: SpriteCache, backdrop: Backdrop, props: bool = True) -> Iterator[Mark]:
    """Tiles, the shade of the edges, props, then the edges themselves."""
    if backdrop.ground and (tile := sprite_cache.library.get(backdrop.ground)):
        chance = random.Random(backdrop.ground.removesuffix("_ground"))
        for top in range(0, HEIGHT, tile.height):
            for left in range(0, WIDTH, tile.width):
                look = SpriteVariant(backdrop.ground, chance.randrange(len(tile.frames)))
                yield Picture(look, left + tile.width // 2, top + tile.height // 2, fine=True)
    for depth in (20, 26, 36) if backdrop.edge else ():
        yield Box(0, 0, depth, HEIGHT, colours.INK, 22, fine=True)
        yield Box(WIDTH - depth, 0, depth, HEIGHT, colours.INK, 22, fine=True)
        if not backdrop.rolls:
            yield Box(0, 0, WIDTH, depth - 16, colours.INK, 22, fine=True)
    for count, (x, y) in enumerate(PROP_SPOTS if props and backdrop.props else ()):
        name = backdrop.props[count % len(backdrop.props)]
        yield Picture(SpriteVariant(name, size=0, faint=True, mirrored=x > WIDTH / 2), x, y)
    if backdrop.edge and (edge := sprite_cache.library.get(backdrop.edge)):
        for y in range(edge.height // 2, HEIGHT + edge.height, edge.height):
            yield Picture(SpriteVariant(backdrop.edge), edge.width // 2, y)
            yield Picture(SpriteVariant(backdrop.edge, mirrored=True), WIDTH - edge.width // 2, y)
