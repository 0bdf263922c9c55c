"""A companion is netted and carried off. The captor can be hurt only when he comes down to cast again."""

from typing import Final, Literal

from rebellion.games.battle.simulation import hits, loot
from rebellion.games.battle.simulation.actors import FULL_STAMINA, CompanionActor, EnemyActor
from rebellion.games.battle.simulation.enemies import dives
from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.geometry import HEIGHT, MIDDLE, WIDTH, clamp, sine, steps
from rebellion.games.battle.simulation.objectives.objective import Aim, Objective, Zone, beaten, escape, principal
from rebellion.games.battle.simulation.objects import Shot
from rebellion.games.battle.simulation.party import companions
from rebellion.rules.enemies.shapes import Capture

Stage = Literal["perched", "descending", "aiming", "casting", "hauling"]
Fate = Literal["free", "held", "rescued", "lost"]

PERCH: Final = 16.0
CASTING_HEIGHT: Final = 132.0
NET_HALF_WIDTH: Final = 24.0
PERCHED_STEPS: Final = 200
CASTING_STEPS: Final = 70
HAULING_STEPS: Final = 150
BESIDE: Final = 17.0


class CaptureObjective(Objective):
    def __init__(self, field: Field, capture: Capture) -> None:
        super().__init__()
        self.capture = capture
        self.pending = True
        if capture.companion and not field.allies:
            companions.enlist(field, field.setup.companions[capture.companion])
        self.captor = principal(field, capture.captor, MIDDLE, -10.0)
        self.captor.aloof = True
        self.friend: CompanionActor | None = None
        self.fate: Fate = "free"
        self.stage: Stage = "perched"
        self.wait = 120
        self.time_left = steps(capture.seconds)
        self._casts = 0

    @property
    def net(self) -> Zone:
        captor = self.captor
        return Zone(captor.x, (captor.y + HEIGHT) / 2 + 4, NET_HALF_WIDTH, (HEIGHT - captor.y) / 2 - 4)

    def step(self, field: Field) -> None:
        captor, friend = self.captor, self.friend
        if not self.pending:
            if friend is not None and self.fate == "rescued":
                self._fight_beside(field, friend)
            return
        self.time_left -= self._casts > 0
        if beaten(captor):
            self._rescue(field)
        elif self.time_left <= 0:
            self._make_off(field)
        elif not captor.stunned:
            self._fish(field, captor)
        if friend is not None and self.fate == "held":
            friend.walk_to(captor.x + BESIDE, captor.y + 2, 1.2 if self.stage == "casting" else 4.0)
            friend.x += friend.vx
            friend.y += friend.vy

    def aim(self, field: Field) -> Aim:
        if not self.pending or self.stage == "perched":
            return Aim(None, [], [])
        if self.stage == "descending" or self.stage == "hauling":
            return Aim(None, [self.captor], [])
        net = self.net
        net.starts = float(self.captor.warning)
        net.ends = net.starts + CASTING_STEPS if self.stage == "aiming" else float(self.wait)
        beside = net.x + (NET_HALF_WIDTH + 26) * (1 if field.hero.x > net.x else -1)
        return Aim(Zone(beside, 190.0, 12.0, 30.0), [], [net])

    def _fish(self, field: Field, captor: EnemyActor) -> None:
        self.wait -= 1
        prey = field.allies[0] if field.allies and not self._casts else None
        if self.stage == "perched":
            captor.walk_to(MIDDLE + 100 * sine(captor.clock * 0.5), PERCH, 2.2)
            captor.aloof = captor.y < 60 or not self._casts
            if self.wait <= 0:
                self.stage = "descending"
                captor.goal_x = clamp(field.hero.x if prey is None else prey.x, 70.0, WIDTH - 70.0)
        elif self.stage == "descending":
            captor.aloof = not self._casts
            if captor.walk_to(captor.goal_x, CASTING_HEIGHT, 2.0):
                self.stage = "aiming"
                captor.warning = dives.HEAVY_WARNING + field.modifiers.foresight
                field.tell("warn", captor.x, captor.y, target="foe")
        elif self.stage == "aiming":
            captor.vx = captor.vy = 0.0
            captor.warning -= 1
            if captor.warning <= 0:
                self.stage, self.wait = "casting", CASTING_STEPS
                self._casts += 1
                if prey is not None:
                    self._seize(field, prey)
        elif self.stage == "casting":
            if self.net.covers(field.hero.x, field.hero.y):
                hits.hurt_hero(field, captor.enemy.damage * field.modifiers.force, "plain", "snare")
            if self.wait <= 0:
                self.stage, self.wait = ("hauling", HAULING_STEPS) if self._casts > 1 else ("perched", PERCHED_STEPS)
        elif self.wait <= 0:
            self.stage, self.wait = "perched", PERCHED_STEPS

    def _seize(self, field: Field, friend: CompanionActor) -> None:
        field.allies.remove(friend)
        self.friend, self.fate = friend, "held"
        field.tell("steal", friend.x, friend.y, target="ally", text="Taken")
        field.tell("wave", MIDDLE, 100.0, text=f"{friend.name or 'Your companion'} is taken!")

    def _make_off(self, field: Field) -> None:
        self.pending = False
        escape(field, self.captor)
        if self.friend is not None:
            self.fate = "lost"
            field.count("lost")
            field.tell("lost", self.friend.x, self.friend.y, target="ally")
        self.fail(field, self.capture.vital)

    def _rescue(self, field: Field) -> None:
        self.pending = False
        friend = self.friend
        loot.drop_share(field, self.captor, 8)
        if friend is not None:
            self.fate = "rescued"
            field.hero.stamina = FULL_STAMINA
            loot.drop(field, "food", friend.x, friend.y)
            field.count("rescued")
            field.tell("power_up", friend.x, friend.y)
            field.tell("wave", MIDDLE, 100.0, text="Shoulder to shoulder!")

    def _fight_beside(self, field: Field, friend: CompanionActor) -> None:
        """For the rest of the fight they keep step with the hero, out of harm's way, and match every blow."""
        hero = field.hero
        friend.walk_to(hero.x + (BESIDE if hero.x < WIDTH - 2 * BESIDE else -BESIDE), hero.y, 4.0)
        friend.x += friend.vx
        friend.y += friend.vy
        if hero.attacked_at == field.steps:
            friend.attacked_at = field.steps
            blow = hero.blow * hero.weapon.count
            shot = Shot(friend.shot or hero.weapon.shot, friend.x, friend.y, 0.0, -6.0, blow, int(hero.reach / 6) + 2)
            shot.radius, shot.careful = max(4.0, hero.weapon.width / 2), True
            field.hero_shots.append(shot)
