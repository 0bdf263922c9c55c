"""Holding out until a bell. A crowd presses in from both sides, and gives ground for each enemy felled."""

from typing import Final

from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.geometry import MARGIN, MIDDLE, clamp, steps
from rebellion.games.battle.simulation.objectives import relays
from rebellion.games.battle.simulation.objectives.objective import Aim, Objective, Zone
from rebellion.rules.shapes import Stand

WIDEST: Final = MIDDLE - MARGIN
NARROWEST: Final = 34.0
PRESS: Final = 0.085
WAVE_GAINS: Final = 70.0
"""Pixels won back on each side by felling a whole wave, whatever its size."""


class StandObjective(Objective):
    def __init__(self, field: Field, stand: Stand) -> None:
        super().__init__()
        self.stand = stand
        self.brings_waves = field.endless = True
        self.length = steps(stand.seconds)
        self.room = WIDEST
        """How far from the middle the hero can go."""
        self._owed = 0.0
        self._felled = 0

    def step(self, field: Field) -> None:
        relays.relay(field)
        self._owed += (field.felled - self._felled) * WAVE_GAINS / max(6, field.mustered)
        self._felled = field.felled
        given = min(self._owed, 0.7)
        self._owed -= given
        self.room = clamp(self.room + given - PRESS * (0.7 + field.steps / self.length), NARROWEST, WIDEST)
        field.hero.x = clamp(field.hero.x, MIDDLE - self.room, MIDDLE + self.room)
        for pickup in field.pickups:
            pickup.x = clamp(pickup.x, MIDDLE - self.room, MIDDLE + self.room)
        if field.steps >= self.length:
            self.met = True
            field.tell("stun", field.hero.x, field.hero.y, target="thing", text="bell")

    def aim(self, field: Field) -> Aim:
        return Aim(Zone(MIDDLE, 142.0, self.room - 6, 86.0), [], [])
