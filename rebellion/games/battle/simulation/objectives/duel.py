"""Single combat. The rival turns every plain blow aside, and is open only after a lunge that has missed."""

from typing import Final, Literal

from rebellion.games.battle.simulation import hits, loot
from rebellion.games.battle.simulation.actors import CompanionActor, EnemyActor
from rebellion.games.battle.simulation.enemies import attacks, dives
from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.geometry import HERO_BOTTOM, MIDDLE, WIDTH, clamp, heading, length, sine
from rebellion.games.battle.simulation.objectives.objective import Aim, Objective, Zone, beaten, principal
from rebellion.rules.enemies.shapes import Duel

Stance = Literal["circling", "winding", "lunging", "open"]

CIRCLING_STEPS: Final = 150
OPEN_STEPS: Final = 130
MEASURE: Final = 84.0
LUNGE_SPEED: Final = 4.2
LUNGE_BLOW: Final = 1.5
LOWEST_OPENING: Final = 178.0
UNBREAKABLE: Final = 99
AIM_FIXED: Final = 32
"""Steps before a lunge at which its line stops following the hero."""


class DuelObjective(Objective):
    def __init__(self, duel: Duel) -> None:
        super().__init__()
        self.duel = duel
        self.pending = True
        self.rival: EnemyActor | None = None
        self.onlookers: list[CompanionActor] = []
        self.bout = 1
        self.stance: Stance = "circling"
        self.wait = CIRCLING_STEPS
        self._lunges = 0

    def step(self, field: Field) -> None:
        rival = self.rival
        if rival is None:
            if field.wave == field.waves and not field.standing and not field.reserves:
                rival = self.rival = principal(field, self.duel.rival, MIDDLE, -10.0)
                rival.stunned = field.modifiers.surprise
                rival.y = 40.0 if rival.stunned else rival.y
                field.tell("wave", MIDDLE, 100.0, text=f"{rival.name} steps forward")
            return
        self._stand_aside(field)
        if beaten(rival):
            self.met = True
            return
        if rival.health <= rival.max_health * (1 - self.bout / self.duel.bouts):
            self.bout += 1
            field.tell("wave", MIDDLE, 100.0, text=f"Bout {self.bout} of {self.duel.bouts}")
            loot.drop_power_up(field, rival.x, rival.y)
            self._take(rival, "circling", CIRCLING_STEPS)
        rival.guarding = self.stance != "open"
        rival.shield = UNBREAKABLE if rival.guarding else 0
        if not rival.stunned:
            self._fence(field, rival)

    def aim(self, field: Field) -> Aim:
        rival = self.rival
        if rival is None or beaten(rival):
            return Aim(None, [], [])
        if self.stance == "open":
            return Aim(None, [rival], [])
        lunge = Zone(rival.x, rival.y, rival.radius, rival.radius, rival.vx, rival.vy)
        if self.stance == "winding":
            lunge.vx, lunge.vy = heading(rival.goal_x - rival.x, rival.goal_y - rival.y, LUNGE_SPEED)
            lunge.x, lunge.y = rival.x - lunge.vx * rival.warning, rival.y - lunge.vy * rival.warning
            lunge.starts = float(rival.warning)
        return Aim(Zone(MIDDLE, 185.0, 110.0, 25.0), [], [] if self.stance == "circling" else [lunge])

    def _stand_aside(self, field: Field) -> None:
        self.onlookers += [friend for friend in field.allies if friend.stay < 0]
        field.allies = []
        for place, friend in enumerate(self.onlookers):
            friend.walk_to(WIDTH - 12.0 if place % 2 else 12.0, 200.0 - 22 * (place // 2), 2.0)
            friend.x += friend.vx
            friend.y += friend.vy

    def _take(self, rival: EnemyActor, stance: Stance, wait: int) -> None:
        self.stance, self.wait = stance, wait
        rival.attack, rival.warning = None, 0
        rival.vx = rival.vy = 0.0

    def _fence(self, field: Field, rival: EnemyActor) -> None:
        hero = field.hero
        self.wait -= 1
        if self.stance == "circling":
            x = clamp(hero.x + 60 * sine(rival.clock * 1.6), 30.0, WIDTH - 30.0)
            rival.walk_to(x, clamp(hero.y - MEASURE - 20, 36.0, 110.0), 1.7 * rival.speed)
            attacks.work_weapon(field, rival, field.modifiers.pace * (0.75 + 0.25 * self.bout))
            if self.wait <= 0 and (rival.attack is None or self.wait < -CIRCLING_STEPS * 3):
                self._lunges = self.bout
                self._wind_up(field, rival)
        elif self.stance == "winding":
            rival.warning -= 1
            if rival.warning > AIM_FIXED + field.modifiers.foresight:
                rival.goal_x, rival.goal_y = hero.x, hero.y
            if rival.warning <= 0:
                dx, dy, speed = rival.goal_x - rival.x, rival.goal_y - rival.y, LUNGE_SPEED * field.modifiers.speed
                self._take(rival, "lunging", int((length(dx, dy) + 22) / speed))
                rival.vx, rival.vy = heading(dx, dy, speed)
                rival.attacked_at = field.steps
        elif self.stance == "lunging":
            self._lunge(field, rival)
        else:
            # He staggers back to where the hero, who strikes only upward, can get at him.
            rival.walk_to(rival.goal_x, rival.goal_y, 3.0)
            if self.wait <= 0:
                self._take(rival, "circling", CIRCLING_STEPS)

    def _wind_up(self, field: Field, rival: EnemyActor) -> None:
        self._take(rival, "winding", 0)
        self._lunges -= 1
        rival.warning = dives.HEAVY_WARNING + field.modifiers.foresight
        rival.goal_x, rival.goal_y = field.hero.x, field.hero.y
        field.tell("warn", rival.x, rival.y, target="foe")

    def _lunge(self, field: Field, rival: EnemyActor) -> None:
        hero = field.hero
        touching = abs(rival.x - hero.x) < rival.radius + 2 and abs(rival.y - hero.y) < rival.radius + 2
        spent = self.wait <= 0 or not 0 < rival.x + rival.vx < WIDTH or not 8 < rival.y + rival.vy < HERO_BOTTOM + 8
        if touching and hero.parry:
            field.tell("block", hero.x, hero.y, target="hero")
            self._open(field, rival)
        elif touching and hits.hurt_hero(field, rival.enemy.damage * field.modifiers.force * LUNGE_BLOW, "crush"):
            field.count("blows")
            self._take(rival, "circling", CIRCLING_STEPS // 2)
        elif spent and self._lunges:
            self._wind_up(field, rival)
        elif spent:
            self._open(field, rival)

    def _open(self, field: Field, rival: EnemyActor) -> None:
        self._take(rival, "open", OPEN_STEPS + 15 * self.bout)
        rival.goal_x = clamp(rival.x, 24.0, WIDTH - 24.0)
        rival.goal_y = clamp(field.hero.y - 42, 30.0, LOWEST_OPENING)
