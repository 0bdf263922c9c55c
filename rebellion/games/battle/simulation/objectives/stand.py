"""Holding out until a bell. A crowd presses in from both sides, and gives ground for each enemy felled."""

from typing import Final

from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.geometry import MIDDLE, clamp, length, steps
from rebellion.games.battle.simulation.objectives import relays
from rebellion.games.battle.simulation.objectives.objective import Aim, Objective, Zone
from rebellion.games.battle.simulation.objects import Hazard, Shot
from rebellion.rules.enemies.shapes import Stand

WIDEST: Final = 126.0
NARROWEST: Final = 34.0
PRESS: Final = 0.07
WAVE_GAINS: Final = 42.0
"""Pixels won back on each side by felling a whole wave, whatever its size."""
PATIENCE: Final = 180
SAME_PLACE: Final = 16.0
STONE_STEPS: Final = 60
STONE_DAMAGE: Final = 5.0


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
        self._spot = (field.hero.x, field.hero.y)
        self._stayed = 0

    def step(self, field: Field) -> None:
        relays.relay(field)
        if field.felled != self._felled:
            self._owed += (field.felled - self._felled) * WAVE_GAINS / max(6, field.mustered)
            self._felled = field.felled
        given = self._owed if self._owed < 0.7 else 0.7
        self._owed -= given
        self.room = clamp(self.room + given - PRESS * (0.7 + field.steps / self.length), NARROWEST, WIDEST)
        left, right = MIDDLE - self.room, MIDDLE + self.room
        field.hero.x = clamp(field.hero.x, left, right)
        for pickup in field.pickups:
            if pickup.x < left or pickup.x > right:
                pickup.x = clamp(pickup.x, left, right)
        self._stone_a_dawdler(field)
        if field.steps >= self.length:
            self.met = True
            field.tell("stun", MIDDLE, 84.0, target="thing", text="Held!")

    def aim(self, field: Field) -> Aim:
        return Aim(Zone(MIDDLE, 142.0, self.room - 6, 86.0), [], [])

    def _stone_a_dawdler(self, field: Field) -> None:
        """Otherwise the surest way to last would be to find a quiet spot and wait."""
        hero = field.hero
        if length(hero.x - self._spot[0], hero.y - self._spot[1]) > SAME_PLACE:
            self._spot, self._stayed = (hero.x, hero.y), 0
        self._stayed += 1
        if self._stayed % PATIENCE == 0:
            flight, x = STONE_STEPS + field.modifiers.foresight, MIDDLE + self.room * (1 if hero.x < MIDDLE else -1)
            stone = Shot("shot_stone", x, hero.y, (hero.x - x) / flight, 0.0, 0.0, flight)
            mark = stone.landing = field.lay(Hazard("landing", hero.x, hero.y, 30.0, 30.0, 1, flight - 1))
            mark.damage = STONE_DAMAGE * field.modifiers.force
            field.foe_shots.append(stone)
