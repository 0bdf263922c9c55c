"""What does not move: a season's ground, its trees and the marshes."""

import math
from collections.abc import Iterator, Sequence
from random import Random

from rebellion.games.siege.view.pointing import on_screen
from rebellion.graphics.backdrop import Backdrop
from rebellion.graphics.draw_list import HEIGHT, WIDTH, Flat, Oval, Picture, SpriteVariant, Still
from rebellion.rules.siege.siege_map import Marsh, Season
from rebellion.rules.siege.towns import Spot

COPSES = 15
CLEARING = 25
MIRE = (0x3C, 0x6C, 0x64)
BANK = (0x5C, 0x60, 0x3C)


def backdrop_of(season: Season) -> Backdrop:
    return Backdrop(f"siege_{season}_ground")


def land_marks(season: Season, towns: Sequence[Spot], marshes: Sequence[Marsh]) -> Still:
    return Still([*_marshes(marshes), *_trees(season, towns, marshes)])


def _marshes(marshes: Sequence[Marsh]) -> Iterator[Flat]:
    chance = Random(0)
    pools = [(*on_screen(marsh), marsh.radius - 2) for marsh in marshes]
    for x, y, radius in list(pools):
        for count in range(lobes := int(radius) // 3 + 3):
            turn, size = (count + chance.random() / 2) * math.tau / lobes, chance.randint(5, 9)
            pools.append((x + (radius + 3 - size) * math.cos(turn), y + (radius + 3 - size) * math.sin(turn), size))
    yield from (Oval(x, y + 1, radius + 2, radius + 2, BANK, fine=True) for x, y, radius in pools)
    yield from (Oval(x, y, radius, radius, MIRE, glyph="~") for x, y, radius in pools)
    for marsh in marshes:
        x, y = on_screen(marsh)
        for count in range(tufts := marsh.radius**2 // 55):
            turn, reach = count * 2.4, (marsh.radius - 3) * math.sqrt((count + 0.5) / tufts)
            look = SpriteVariant("siege_reeds", chance.randrange(3), 0)
            yield Picture(look, x + reach * math.cos(turn), y + reach * math.sin(turn), fine=True)


def _trees(season: Season, towns: Sequence[Spot], marshes: Sequence[Marsh]) -> list[Picture]:
    """The same wood for every map of a season, less what stands in the way."""
    chance, trees = Random(season), []
    clear = [(on_screen(town), CLEARING) for town in towns] + [(on_screen(each), each.radius + 5) for each in marshes]
    for count in range(COPSES):
        x, y = chance.randrange(WIDTH), chance.randrange(HEIGHT)
        # Most stand along the sides, off the roads.
        x, y = ((x, chance.choice((4, HEIGHT - 6))), (chance.choice((4, WIDTH - 4)), y), (x, y))[count % 3]
        for _ in range(chance.randint(2, 7)):
            place, frame = (x + chance.randint(-16, 16), y + chance.randint(-9, 9)), chance.randrange(4)
            if all(math.dist(place, middle) > room for middle, room in clear):
                trees.append(Picture(SpriteVariant(f"siege_{season}_tree", frame, 0), *place, fine=True))
    return sorted(trees, key=lambda tree: tree.y)
