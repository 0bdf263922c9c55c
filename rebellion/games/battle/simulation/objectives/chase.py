"""A race along a road. The further forward the hero rides the faster it goes, and every wound loses ground."""

from typing import Final

from rebellion.games.battle.simulation import hits, loot
from rebellion.games.battle.simulation.actors import EnemyActor
from rebellion.games.battle.simulation.enemies import attacks
from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.geometry import HEIGHT, MIDDLE, clamp, sine, steps
from rebellion.games.battle.simulation.objectives import relays
from rebellion.games.battle.simulation.objectives.objective import Aim, Objective, Zone, beaten, escape, principal
from rebellion.rules.enemies.shapes import Chase

ROAD_SPEED: Final = 1.25
SLOWEST: Final = 0.6
FASTEST: Final = 1.4
STUMBLE_STEPS: Final = 50
LOST_GROUND: Final = 70.0
CLOSING_SHARE: Final = 0.34
"""How much of the time allowed goes on drawing level, at a middling pace."""
FAR: Final = 12.0
LEVEL: Final = 112.0
LANES: Final = 9
LANE: Final = 32.0
OBSTACLE_DAMAGE: Final = 4.0


class ChaseObjective(Objective):
    def __init__(self, field: Field, chase: Chase) -> None:
        super().__init__()
        self.chase = chase
        self.brings_waves = field.endless = True
        self.length = float(steps(chase.seconds))
        self.travelled = 0.0
        """In steps at a middling pace."""
        self.pace = 1.0
        self.stumbling = 0
        self.obstacles: list[Zone] = []
        self.next_row = 150.0
        self.quarry: EnemyActor | None = None
        self.caught = 0
        self.full_lead = self.length * CLOSING_SHARE / chase.count
        self.lead = self.full_lead
        self._wounded_at = field.hero.hit_at

    def step(self, field: Field) -> None:
        relays.relay(field)
        self._ride(field)
        if self.chase.every and self.travelled >= self.next_row:
            self.next_row += steps(self.chase.every)
            self._strew(field)
        if self.chase.quarry is None:
            self.met = self.travelled >= self.length
        else:
            self._pursue(field, self.chase.quarry)

    def aim(self, field: Field) -> Aim:
        quarry = self.quarry
        if quarry is not None and not quarry.aloof:
            return Aim(None, [quarry], self.obstacles)
        return Aim(Zone(MIDDLE, 130.0, 150.0, 45.0), [], self.obstacles)

    def _ride(self, field: Field) -> None:
        hero = field.hero
        if hero.hit_at != self._wounded_at:
            self._wounded_at = hero.hit_at
            self.stumbling = STUMBLE_STEPS
            self.lead = min(self.full_lead, self.lead + LOST_GROUND)
        self.stumbling -= self.stumbling > 0
        wanted = 0.3 if self.stumbling else clamp(1.0 + (175.0 - hero.y) / 110.0, SLOWEST, FASTEST)
        self.pace += clamp(wanted - self.pace, -0.05, 0.02)
        self.travelled += self.pace
        for obstacle in self.obstacles:
            obstacle.vy = ROAD_SPEED * self.pace
            obstacle.y += obstacle.vy
            if obstacle.covers(hero.x, hero.y) and hits.hurt_hero(field, OBSTACLE_DAMAGE * field.modifiers.force):
                field.tell("break", obstacle.x, obstacle.y, target="thing")
                obstacle.y = 2.0 * HEIGHT
        self.obstacles = [obstacle for obstacle in self.obstacles if obstacle.y < HEIGHT + 12.0]

    def _strew(self, field: Field) -> None:
        """A run of two or three, the first across the hero's path."""
        lane = int(clamp((field.hero.x - LANE / 2) / LANE, 0.0, LANES - 1.0))
        way = 1 if lane < 2 or (lane < LANES - 2 and field.roll() < 0.5) else -1
        taken = [lane + way * place for place in range(2 + field.pick(2))]
        taken.append((lane - way * (3 + field.pick(2))) % LANES)
        for place in taken:
            self.obstacles.append(Zone(LANE * (place + 1), field.between(-22, -8), 14.0, 6.0, 0.0, ROAD_SPEED))

    def _pursue(self, field: Field, kind: str) -> None:
        quarry = self.quarry
        if quarry is None:
            quarry = self.quarry = principal(field, kind, MIDDLE, -10.0)
            self.lead = self.full_lead
        if beaten(quarry):
            self.caught += 1
            self.quarry = None
            self.met = self.caught == self.chase.count
            loot.drop_power_up(field, quarry.x, quarry.y)
        elif field.steps >= self.length:
            escape(field, quarry)
            for _ in range(self.chase.count - self.caught - 1):
                field.count("escaped", kind)
            self.fail(field, self.chase.vital)
            self.met = not self.failed
        else:
            self.lead = max(0.0, self.lead - self.pace)
            if quarry.aloof and not self.lead:
                field.tell("warn", quarry.x, quarry.y, target="foe")
            quarry.aloof = self.lead > 0
            y = LEVEL + (FAR - LEVEL) * self.lead / self.full_lead
            quarry.walk_to(MIDDLE + 95 * sine(quarry.clock * 0.5 * quarry.speed), y, 1.4 * quarry.speed)
            if not quarry.stunned:
                attacks.work_weapon(field, quarry, field.modifiers.pace)
