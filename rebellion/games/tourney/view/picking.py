"""The choice, from above, of who is to go."""

from rebellion.games.tourney.control_scheme import NUMBERS
from rebellion.games.tourney.simulation.fighter import Fighter
from rebellion.games.tourney.simulation.geometry import CELL
from rebellion.games.tourney.simulation.orders import Pick
from rebellion.games.tourney.simulation.state import Tourney
from rebellion.games.tourney.view.cameras import Lens, from_above

NEAR_ENOUGH = 14
"""Pixels from a fighter, for a finger."""
_TURNS = {"left": -1, "up": -1, "right": 1, "down": 1}


class Picking:
    def __init__(self, game: Tourney, last: Fighter | None) -> None:
        self._game, self._own, self._lens = game, game.standing(game.side), Lens(from_above(game.yard))
        self.chosen = last if last and last.health else self._own[0]
        self.foe: Fighter | None = None
        """One who is being looked over."""
        self.order: Pick | None = None

    def press(self, control: str, pointer: tuple[float, float] | None) -> str:
        """Gives its sound."""
        company, place = self._game.companies[self._game.side], -1
        if control in _TURNS:
            self.chosen = self._own[(self._own.index(self.chosen) + _TURNS[control]) % len(self._own)]
            self.foe = None
            return "move"
        if control == "attack" or (control == "point" and pointer and self.point(pointer) in self._own):
            place = company.index(self.chosen)
        elif control in NUMBERS:
            place = NUMBERS.index(control)
        elif control.startswith("pick="):
            place = int(control.removeprefix("pick="))
        if place < 0:
            return ""
        self.order = Pick(place) if place < len(company) and company[place].health else None
        return "" if self.order else "refuse"

    def point(self, pointer: tuple[float, float]) -> Fighter | None:
        def pixels_to(fighter: Fighter) -> float:
            x, y, _, _ = self._lens.place(fighter.x / CELL, fighter.y / CELL)
            return abs(complex(x - pointer[0], y - pointer[1]))

        nearest = min((*self._own, *self._game.standing(1 - self._game.side)), key=pixels_to)
        found = nearest if pixels_to(nearest) <= NEAR_ENOUGH else None
        self.chosen, self.foe = (found, None) if found and found in self._own else (self.chosen, found)
        return found
