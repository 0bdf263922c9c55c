"""The ways about a yard, and the moves that follow them. Bots use these, and so does a click in the terminal."""

from functools import lru_cache
from heapq import heappop, heappush

from rebellion.games.tourney.simulation.fighter import Fighter
from rebellion.games.tourney.simulation.geometry import CELL, CIRCLE, bearing, length, turn_between
from rebellion.games.tourney.simulation.orders import JUMP, KEY_TURN, Move
from rebellion.games.tourney.simulation.yard import WALL_HEIGHT, Yard

UNREACHED = 1 << 30
SLANT = 1448
JUMP_COST = CELL // 2
RUNS_WITHIN = CIRCLE // 9


class Routes:
    def __init__(self, yard: Yard) -> None:
        self.yard = yard
        self.links = {at: self._links(at) for at, height in enumerate(yard.heights) if height < WALL_HEIGHT}
        self._distances: dict[int, list[int]] = {}

    def _links(self, square: int) -> list[tuple[int, int]]:
        heights, width = self.yard.heights, self.yard.width
        links = [
            (other, CELL + JUMP_COST * (heights[other] != heights[square]) // 2)
            for other in (square - 1, square + 1, square - width, square + width)
            if heights[other] < WALL_HEIGHT
        ]
        corners = [(x, y) for x in (-1, 1) for y in (-width, width)]
        flat = [(x, y) for x, y in corners if not any(heights[square + step] for step in (0, x, y, x + y))]
        return links + [(square + x + y, SLANT) for x, y in flat]

    def distances(self, goal: int) -> list[int]:
        """From each square."""
        if goal not in self._distances:
            found, waiting = [UNREACHED] * len(self.yard.heights), [(0, goal)]
            found[goal] = 0
            while waiting:
                distance, square = heappop(waiting)
                for other, cost in self.links[square] if distance == found[square] else ():
                    if distance + cost < found[other]:
                        found[other] = distance + cost
                        heappush(waiting, (distance + cost, other))
            self._distances[goal] = found
        return self._distances[goal]

    def move_to(self, fighter: Fighter, x: int, y: int, fastest: int = KEY_TURN) -> Move:
        """The next step on the shortest way to a spot."""
        yard = self.yard
        here, goal = yard.square_at(fighter.x, fighter.y), yard.square_at(x, y)
        distances = self.distances(goal)
        ahead = goal if here == goal else min([(distances[other] + cost, other) for other, cost in self.links[here]])[1]
        if ahead != goal:
            x, y = yard.middle(ahead)
        move = head_for(fighter, x, y, fastest)
        climbs = move.run and yard.heights[ahead] > fighter.z and length(x - fighter.x, y - fighter.y) < CELL * 5 // 4
        return Move(move.turn, 1, JUMP) if climbs else move


def head_for(fighter: Fighter, x: int, y: int, fastest: int = KEY_TURN) -> Move:
    aside = turn_between(fighter.facing, bearing(x - fighter.x, y - fighter.y))
    return Move(max(-fastest, min(fastest, aside)), int(abs(aside) < RUNS_WITHIN))


@lru_cache(maxsize=4)
def routes_of(yard: Yard) -> Routes:
    return Routes(yard)
