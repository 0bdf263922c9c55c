"""A challenge stage. Each wave flies a pattern in two files and is gone, and felling all of one pays."""

from typing import Final

from rebellion.games.battle.simulation import loot
from rebellion.games.battle.simulation.actors import EnemyActor
from rebellion.games.battle.simulation.enemies import formation
from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.geometry import MIDDLE
from rebellion.games.battle.simulation.objectives.flight_paths import flight_path
from rebellion.games.battle.simulation.objectives.objective import Aim, Objective, Zone
from rebellion.rules.enemies.shapes import Challenge

APART: Final = 13
PAUSE: Final = 10
PREVIEW: Final = 50
"""Steps for which a path is shown before anyone flies it."""


class ChallengeObjective(Objective):
    def __init__(self, challenge: Challenge) -> None:
        super().__init__()
        self.challenge = challenge
        self.brings_waves = True
        self.path: list[tuple[float, float]] = []
        self.flight: list[EnemyActor] = []
        self.flown = 0
        """Steps since this flight was announced."""
        self._missed = False
        self._pause = 0

    def step(self, field: Field) -> None:
        self.flown += 1
        if self.flight:
            self._fly(field)
        elif self._pause:
            self._pause -= 1
        elif field.wave < field.waves:
            self._launch(field)
        else:
            self.failed = field.felled < self.challenge.goal
            self.met = not self.failed

    def aim(self, field: Field) -> Aim:
        return Aim(Zone(MIDDLE, 190.0, 120.0, 25.0), [], [])

    def _launch(self, field: Field) -> None:
        paths = self.challenge.paths
        self.path = flight_path(paths[field.wave % len(paths)])
        company = field.companies[field.wave]
        field.wave += 1
        self.flown, self._missed = 0, False
        for place, kind in enumerate([kind for kind, count in company.items() for _ in range(count)]):
            foe = formation.recruit(field, kind)
            foe.begin("led")
            foe.disguised = False
            foe.flank = -1.0 if place % 2 else 1.0
            foe.clock = -PREVIEW - APART * (place // 2)
            foe.x, foe.y = MIDDLE + foe.flank * self.path[0][0], self.path[0][1]
            self.flight.append(foe)

    def _fly(self, field: Field) -> None:
        last = self.flight[-1]
        for foe in self.flight:
            if foe.gone or foe.state != "led" or foe.clock < 0:
                continue
            point = int(foe.clock * foe.speed * field.modifiers.speed)
            if point < len(self.path):
                foe.vx, foe.vy = MIDDLE + foe.flank * self.path[point][0] - foe.x, self.path[point][1] - foe.y
            else:
                field.remove(foe)
                if foe.hostile:
                    self._missed = True
                    field.count("escaped", foe.kind)
        self.flight = [foe for foe in self.flight if not foe.gone and foe.state == "led"]
        if not self.flight:
            self._pause = PAUSE
            if not self._missed:
                field.count("perfect")
                field.tell("wave", MIDDLE, 100.0, text="A perfect flight!")
                loot.drop(field, "haste", field.hero.x, field.hero.y - 30)
                loot.drop_share(field, last, 6)
