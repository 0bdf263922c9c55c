"""The squares of the board, and the ways across it. Square 0 is a1, at the first player's left hand."""

from collections.abc import Container, Sequence
from functools import lru_cache
from heapq import heappop, heappush

from rebellion.rules.cards.card import Area, Terrain

SIDE = 7
SQUARES = range(SIDE * SIDE)
FAR = 99
COSTS: dict[Terrain, int] = {"plains": 1, "forest": 2, "marsh": 2, "mountain": FAR, "water": FAR}
Ground = tuple[Terrain, ...]

_CROSS = ((0, 1), (1, 0), (-1, 0), (0, -1))
_SALTIRE = ((1, 1), (1, -1), (-1, 1), (-1, -1))
_SHAPES = {"square": (), "cross": _CROSS, "saltire": _SALTIRE, "block": _CROSS + _SALTIRE}


def name_of(square: int) -> str:
    return f"{'abcdefg'[square % SIDE]}{square // SIDE + 1}"


def covered(square: int, area: Area) -> tuple[int, ...]:
    spots = ((square % SIDE + across, square // SIDE + up) for across, up in _SHAPES[area])
    return (square, *(y * SIDE + x for x, y in spots if 0 <= x < SIDE and 0 <= y < SIDE))


BESIDE = tuple(covered(square, "cross")[1:] for square in SQUARES)
APART = tuple(tuple(abs(a % SIDE - b % SIDE) + abs(a // SIDE - b // SIDE) for b in SQUARES) for a in SQUARES)


def cost_of(terrain: Terrain, afloat: bool) -> int:
    return 1 if afloat and terrain == "water" else COSTS[terrain]


@lru_cache(maxsize=4096)
def distances(ground: Ground, goal: int, afloat: bool = False, shut: frozenset[int] = frozenset()) -> Sequence[int]:
    """What it costs to march to the goal from each square, by none that is `shut`. FAR if there is no way."""
    found, waiting = [FAR] * len(ground), [(0, goal)]
    found[goal] = 0
    while waiting:
        so_far, square = heappop(waiting)
        if square in shut and square != goal:
            continue
        further = so_far + cost_of(ground[square], afloat)
        for before in BESIDE[square]:
            if further < found[before]:
                found[before] = further
                heappush(waiting, (further, before))
    return found


def route(ground: Ground, start: int, goal: int, afloat: bool, shut: frozenset[int], side: int) -> list[int]:
    """The squares after `start`, or none if there is no way. Ties fall alike for both sides of a turned board."""
    left, way = distances(ground, goal, afloat, shut), list[int]()
    while start != goal and left[start] < FAR:
        steps = (each for each in BESIDE[start] if each == goal or each not in shut)
        start = min(
            steps,
            key=lambda to: (left[to] + cost_of(ground[to], afloat), APART[to][24], -to if side else to),
        )
        way.append(start)
    return way


def joined(ground: Ground, places: Sequence[int]) -> bool:
    reach = distances(ground, places[0])
    return all(reach[place] < FAR for place in places)


def beside_any(square: int, others: Container[int]) -> bool:
    return any(each in others for each in BESIDE[square])
