"""Draws the ground and the weather."""

import math
import random
from collections.abc import Iterator
from functools import cache

from rebellion.graphics import colours
from rebellion.graphics.draw_list import HEIGHT, WIDTH, Box, Label, Mark, Oval, Picture, SpriteVariant, Stroke
from rebellion.graphics.sprite import Colour
from rebellion.graphics.sprite_cache import SpriteCache

PROPS = 3
PROP_SPOTS = ((30, 34), (291, 58), (27, 118), (294, 142), (33, 196), (286, 216))
"""Along the sides, and drawn faint, so that they are not taken for loot or for cover."""
BARE_EARTH = (0x2C, 0x34, 0x2C)
_MOTES = {"barn": colours.OLD_GOLD, "fair": colours.ORANGE, "hall": colours.OLD_VELLUM, "salt": colours.STEEL}


def ground_colour(sprite_cache: SpriteCache, scenery: str) -> Colour:
    tile = sprite_cache.gallery.get(f"{scenery}_ground")
    pixels = [pixel for row in tile.frames[0] for pixel in row if pixel] if tile else []
    red, green, blue = (sum(channel) // len(channel) for channel in zip(*(pixels or [BARE_EARTH]), strict=True))
    return red, green, blue


def backdrop(sprite_cache: SpriteCache, scenery: str, props: bool = True) -> Iterator[Mark]:
    """What never moves: tiles, the shade of the borders, props, then the borders themselves."""
    if tile := sprite_cache.gallery.get(f"{scenery}_ground"):
        chance = random.Random(scenery)
        for top in range(0, HEIGHT, tile.height):
            for left in range(0, WIDTH, tile.width):
                look = SpriteVariant(f"{scenery}_ground", chance.randrange(len(tile.frames)))
                yield Picture(look, left + tile.width // 2, top + tile.height // 2, fine=True)
    for depth in (20, 26, 36):
        yield Box(0, 0, depth, HEIGHT, colours.INK, 22, fine=True)
        yield Box(WIDTH - depth, 0, depth, HEIGHT, colours.INK, 22, fine=True)
        yield Box(0, 0, WIDTH, depth - 16, colours.INK, 22, fine=True)
    for count, (x, y) in enumerate(PROP_SPOTS if props else ()):
        look = SpriteVariant(f"{scenery}_prop{count % PROPS + 1}", size=0, faint=True, mirrored=x > WIDTH / 2)
        yield Picture(look, x, y)
    if edge := sprite_cache.gallery.get(f"{scenery}_edge"):
        for y in range(edge.height // 2, HEIGHT + edge.height, edge.height):
            yield Picture(SpriteVariant(f"{scenery}_edge"), edge.width // 2, y)
            yield Picture(SpriteVariant(f"{scenery}_edge", mirrored=True), WIDTH - edge.width // 2, y)


def underfoot(scenery: str, weather: str, time: float, drift: float) -> Iterator[Mark]:
    """What moves beneath the fighters: water, and the shadows of clouds."""
    if weather == "flood" or scenery == "river":
        for x, y, depth in _scatter(22):
            left = (x + time * 8 * (0.6 + depth)) % (WIDTH + 20) - 20
            yield Box(left, y + 2 * math.sin(time + x), 5 + 9 * depth, 1, colours.SKY, 80, fine=True)
    for x, y, _ in _scatter(9) if abs(drift) > 0.05 else ():
        across = (x + math.copysign(30 * time, drift)) % WIDTH
        yield Label(">" if drift > 0 else "<", across, y, colours.SKY, rimmed=False)
    if scenery not in ("hall", "barn"):
        for x, y, depth in _scatter(3):
            left = (x + time * (3 + 3 * depth)) % (WIDTH + 160) - 80
            yield Oval(left, y, 56, 20, colours.INK, 16, fine=True)
            yield Oval(left + 22, y + 12, 44, 15, colours.INK, 16, fine=True)


def overhead(scenery: str, weather: str, time: float) -> Iterator[Mark]:
    """What falls or drifts in front of them. The nearer it is, the larger and faster."""
    if weather == "snow" or scenery == "snow":
        for x, y, depth in _scatter(70 if weather == "snow" else 22):
            across = (x + time * 9 * depth + 5 * math.sin(time * 1.3 + y)) % WIDTH
            near = depth > 0.75
            down, alpha = (y + time * (12 + 26 * depth)) % HEIGHT, round(50 + 205 * depth)
            # Only the faintest flakes are kept among coarse pixels, where a bright one would pass for a shot.
            yield Box(across, down, 1 + near, 1 + near, colours.WHITE, alpha, fine=depth > 0.15)
    elif weather in ("storm", "rain", "flood"):
        for x, y, depth in _scatter(24 if weather == "flood" else 54):
            across, down = (x - time * (50 + 40 * depth)) % WIDTH, (y + time * (170 + 130 * depth)) % HEIGHT
            colour = colours.SKY if depth > 0.7 else colours.STONE
            yield Stroke(across, down, across - 1 - depth, down + 3 + 4 * depth, colour, fine=True)
    elif mote := _MOTES.get(scenery):
        for x, y, depth in _scatter(20):
            across = (x + time * 5 * depth + 8 * math.sin(time * 0.6 + y)) % WIDTH
            yield Box(across, (y - time * (2 + 6 * depth)) % HEIGHT, 1, 1, mote, 150, fine=True)


@cache
def _scatter(count: int) -> tuple[tuple[float, float, float], ...]:
    chance = random.Random(count)
    return tuple((chance.uniform(0, WIDTH), chance.uniform(0, HEIGHT), chance.random()) for _ in range(count))
