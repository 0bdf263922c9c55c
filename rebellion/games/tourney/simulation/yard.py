"""The ground as something to run about on: what stops a fighter, and what stops a blow."""

from functools import lru_cache

from rebellion.games.tourney.simulation.geometry import CELL, length
from rebellion.rules.tourney.plan import LOW, OPEN, Plan

LOW_HEIGHT = CELL * 10 // 24
WALL_HEIGHT = 9 * CELL
RADIUS = 300
"""Of a fighter."""
SCRAMBLE = 150
"""A jump that is short of a ledge by this much still gains it."""


class Yard:
    """Squares are numbered along each row, from the north-west."""

    def __init__(self, plan: Plan) -> None:
        self.width, self.height = len(plan.rows[0]), len(plan.rows)
        self.letters = "".join(plan.rows)
        self.heights = [0 if at in OPEN else LOW_HEIGHT if at in LOW else WALL_HEIGHT for at in self.letters]
        self.open = [square for square, height in enumerate(self.heights) if not height]
        around = [(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1)]
        self._obstacles = {
            square: sorted(
                (abs(x) + abs(y), self.heights[other], other % self.width * CELL, other // self.width * CELL)
                for x, y in around
                if self.heights[other := square + y * self.width + x]
            )
            for square, height in enumerate(self.heights)
            if height < WALL_HEIGHT
        }

    def square_at(self, x: int, y: int) -> int:
        return y // CELL * self.width + x // CELL

    def middle(self, square: int) -> tuple[int, int]:
        return square % self.width * CELL + CELL // 2, square // self.width * CELL + CELL // 2

    def settle(self, x: int, y: int, z: int) -> tuple[int, int, int]:
        """Pushes a fighter out of all that is above their feet, round its corners. Adds the height of their floor."""
        floor = 0
        for _, height, left, top in self._obstacles[y // CELL * self.width + x // CELL]:
            across = x - left if x < left else x - left - CELL if x > left + CELL else 0
            down = y - top if y < top else y - top - CELL if y > top + CELL else 0
            if across * across + down * down >= (RADIUS - 2) ** 2:
                continue
            if height <= z + SCRAMBLE or not (across or down):
                floor = LOW_HEIGHT
            else:
                apart = length(across, down)
                x, y = x + across * (RADIUS - apart) // apart, y + down * (RADIUS - apart) // apart
        return x, y, floor

    def in_sight(self, x: int, y: int, other_x: int, other_y: int) -> bool:
        """Over low things and through windows."""
        across, down, heights = other_x - x, other_y - y, self.heights
        steps = length(across, down) * 8 // CELL + 1
        return all(
            heights[self.square_at(x + across * step // steps, y + down * step // steps)] < WALL_HEIGHT
            for step in range(1, steps)
        )


@lru_cache(maxsize=4)
def yard_of(plan: Plan) -> Yard:
    return Yard(plan)
