"""Draws the ground and the weather."""

import math
import random
from collections.abc import Iterator
from functools import cache

from rebellion.graphics import colours
from rebellion.graphics.backdrop import Backdrop
from rebellion.graphics.draw_list import HEIGHT, WIDTH, Box, Label, Mark, Oval, Stroke
from rebellion.graphics.sprite import Colour
from rebellion.rules.battle.scenery import Scenery
from rebellion.rules.hex_colours import hex_colour


def backdrop_of(scenery: Scenery) -> Backdrop:
    return Backdrop(scenery.ground, scenery.edge, scenery.props, hex_colour(scenery.colour))


def underfoot(scenery: Scenery, weather: str, time: float, drift: float) -> Iterator[Mark]:
    """What moves beneath the fighters: water, and the shadows of clouds."""
    if weather == "flood" or scenery.weather == "water":
        colour = _tint(scenery, "water", colours.SKY)
        for x, y, depth in _scatter(22):
            left = (x + time * 8 * (0.6 + depth)) % (WIDTH + 20) - 20
            yield Box(left, y + 2 * math.sin(time + x), 5 + 9 * depth, 1, colour, 80, fine=True)
    for x, y, _ in _scatter(9) if abs(drift) > 0.05 else ():
        across = (x + math.copysign(30 * time, drift)) % WIDTH
        yield Label(">" if drift > 0 else "<", across, y, colours.SKY, rimmed=False)
    if scenery.clouds:
        for x, y, depth in _scatter(3):
            left = (x + time * (3 + 3 * depth)) % (WIDTH + 160) - 80
            yield Oval(left, y, 56, 20, colours.INK, 16, fine=True)
            yield Oval(left + 22, y + 12, 44, 15, colours.INK, 16, fine=True)


def overhead(scenery: Scenery, weather: str, time: float) -> Iterator[Mark]:
    """What falls or drifts in front of them. The nearer it is, the larger and faster."""
    if weather == "snow" or scenery.weather == "snow":
        colour = _tint(scenery, "snow", colours.WHITE)
        for x, y, depth in _scatter(70 if weather == "snow" else 22):
            across = (x + time * 9 * depth + 5 * math.sin(time * 1.3 + y)) % WIDTH
            near = depth > 0.75
            down, alpha = (y + time * (12 + 26 * depth)) % HEIGHT, round(50 + 205 * depth)
            # Only the faintest flakes are kept among coarse pixels, where a bright one would pass for a shot.
            yield Box(across, down, 1 + near, 1 + near, colour, alpha, fine=depth > 0.15)
    elif weather in ("storm", "flood") or scenery.weather == "rain":
        nearest = _tint(scenery, "rain", colours.SKY)
        for x, y, depth in _scatter(24 if weather == "flood" else 54):
            across, down = (x - time * (50 + 40 * depth)) % WIDTH, (y + time * (170 + 130 * depth)) % HEIGHT
            colour = nearest if depth > 0.7 else colours.STONE
            yield Stroke(across, down, across - 1 - depth, down + 3 + 4 * depth, colour, fine=True)
    elif scenery.weather == "dust":
        colour = _tint(scenery, "dust", colours.STEEL)
        for x, y, depth in _scatter(20):
            across = (x + time * 5 * depth + 8 * math.sin(time * 0.6 + y)) % WIDTH
            yield Box(across, (y - time * (2 + 6 * depth)) % HEIGHT, 1, 1, colour, 150, fine=True)


def _tint(scenery: Scenery, weather: str, usual: Colour) -> Colour:
    return (_colour_of(scenery.weather_colour) if scenery.weather == weather else None) or usual


_colour_of = cache(hex_colour)


@cache
def _scatter(count: int) -> tuple[tuple[float, float, float], ...]:
    chance = random.Random(count)
    return tuple((chance.uniform(0, WIDTH), chance.uniform(0, HEIGHT), chance.random()) for _ in range(count))
