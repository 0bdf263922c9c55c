"""Makes a map from a seed: two halls, the towns near each, perhaps one in the middle, and the ground."""

from random import Random
from typing import NamedTuple

from rebellion.games.cards.simulation.board import APART, BESIDE, SIDE, SQUARES, Ground, distances, joined
from rebellion.rules.cards.card import Terrain

MIDDLE = SIDE * SIDE // 2
LAST = SIDE * SIDE - 1
_PATCHES: tuple[tuple[Terrain, int], ...] = (("water", 2), ("mountain", 2), ("forest", 3), ("marsh", 2), ("forest", 1))


class Map(NamedTuple):
    ground: Ground
    halls: tuple[int, int]
    towns: tuple[int, ...]


def make_map(chance: Random, symmetrical: bool) -> Map:
    while True:
        near = chance.choice((1, 2, 2, 2, 2, 2, 2, 3))
        south = _half(chance, near)
        north = south if symmetrical else _half(chance, near)
        ground = (*south[0], "plains", *reversed(north[0]))
        halls = (south[1], LAST - north[1])
        towns = (*south[2], *(LAST - town for town in north[2]), *[MIDDLE] * (near == 1 or chance.random() < 0.85))
        made = Map(ground, halls, towns)
        if _is_fair(made, near):
            return made


def _half(chance: Random, near: int) -> tuple[list[Terrain], int, list[int]]:
    hall = chance.choice((1, 1, 2))
    towns = chance.sample([square for square in range(3 * SIDE) if 2 <= APART[hall][square] <= 4], near)
    ground: list[Terrain] = ["plains"] * MIDDLE
    for terrain, size in _PATCHES:
        square = chance.randrange(MIDDLE)
        for _ in range(size):
            if square not in towns and APART[hall][square] > 1:
                ground[square] = terrain
            square = chance.choice([each for each in BESIDE[square] if each < MIDDLE])
    return ground, hall, towns


def _is_fair(made: Map, near: int) -> bool:
    ground, halls, towns = made
    places = (*halls, *towns)
    if any(APART[a][b] < 2 for a in places for b in places if a < b):
        return False
    if not joined(ground, [square for square in SQUARES if ground[square] not in ("water", "mountain")]):
        return False
    walks = [
        [distances(ground, town)[halls[side]] for town in (*towns[side * near : side * near + near], MIDDLE)]
        for side in (0, 1)
    ]
    even = abs(sum(walks[0]) - sum(walks[1])) <= 1 and abs(walks[0][-1] - walks[1][-1]) <= 1
    return even and min(walks[0]) == min(walks[1]) == 2 and max(walks[0] + walks[1]) <= 6 and len(set(ground)) == 5
