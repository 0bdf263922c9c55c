"""Guarding a cart or a person. Raiders leave the formation for it, and hack at it until they are felled."""

from typing import Final

from rebellion.games.battle.simulation.actors import Actor, EnemyActor
from rebellion.games.battle.simulation.enemies import dives
from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.geometry import WIDTH, steps
from rebellion.games.battle.simulation.objectives.objective import Aim, Objective
from rebellion.rules.enemies.shapes import Guard

WARD_ROW: Final = 176.0
RAID_SPEED: Final = 1.35
BLOW_STEPS: Final = 66
BLOWS_A_RAID: Final = 3
MOST_RAIDERS: Final = 5


class Raid:
    def __init__(self, foe: EnemyActor, ward: Actor, side: float) -> None:
        self.foe = foe
        self.ward = ward
        self.side = side
        self.at_work = 0
        """Steps since the raider arrived."""


class GuardObjective(Objective):
    def __init__(self, guard: Guard) -> None:
        super().__init__()
        self.guard = guard
        self.wards = [
            Actor(guard.sprite, WIDTH * (place + 1) / (guard.count + 1), WARD_ROW, float(guard.blows), 10.0)
            for place in range(guard.count)
        ]
        self.raids: list[Raid] = []
        self._wait = 200.0
        self._way = 1.0

    def step(self, field: Field) -> None:
        if not self.wards:
            return
        if self.wards[-1].x > WIDTH - 44 or self.wards[0].x < 44:
            self._way = 1.0 if self.wards[0].x < 44 else -1.0
        for ward in self.wards:
            ward.vx = self._way * self.guard.speed / 60
            ward.x += ward.vx
        self._wait -= field.modifiers.pace
        if self._wait <= 0:
            self._send_raiders(field)
        self.raids = [raid for raid in self.raids if not raid.foe.gone and raid.foe.state == "led"]
        for raid in self.raids:
            if not raid.foe.stunned:
                self._raid(field, raid)
        self.wards = [ward for ward in self.wards if ward.health > 0]
        if not self.wards:
            for raid in self.raids:
                dives.break_off(raid.foe)
            self.raids = []
            self.fail(field, self.guard.vital)

    def aim(self, field: Field) -> Aim:
        return Aim(None, [raid.foe for raid in self.raids if raid.foe.y > 100], [])

    def _send_raiders(self, field: Field) -> None:
        ready = [foe for foe in field.foes if foe.at_ease and foe.role == "fighter" and foe.enemy.damage]
        ready = [foe for foe in ready if foe.dive != "hold"] or ready
        if not ready:
            return
        self._wait = float(steps(self.guard.every))
        # Of two picked at random they go for the one that the hero is further from.
        picked = [self.wards[field.pick(len(self.wards))] for _ in range(2)]
        ward = picked[abs(picked[1].x - field.hero.x) > abs(picked[0].x - field.hero.x)]
        for side in (-11.0, 11.0, 0.0)[: 1 + min(2, len(ready) // 4)]:
            if len(self.raids) < MOST_RAIDERS:
                foe = ready.pop(field.pick(len(ready)))
                dives.warn(field, foe)
                foe.begin("led")
                self.raids.append(Raid(foe, ward, side))

    def _raid(self, field: Field, raid: Raid) -> None:
        foe, ward = raid.foe, raid.ward
        if ward.health <= 0 or raid.at_work > BLOW_STEPS * BLOWS_A_RAID:
            dives.break_off(foe)
        elif foe.warning:
            foe.warning -= 1
            foe.vx = foe.vy = 0.0
        elif foe.walk_to(ward.x + raid.side, ward.y - 13, RAID_SPEED * field.modifiers.speed * max(1.0, foe.speed)):
            raid.at_work += 1
            if raid.at_work % BLOW_STEPS == BLOW_STEPS // 2:
                self._strike(field, foe, ward)

    def _strike(self, field: Field, foe: EnemyActor, ward: Actor) -> None:
        foe.attacked_at = ward.hit_at = field.steps
        if "wrecked" in field.obedience.protected:
            field.tell("block", ward.x, ward.y, target="thing")
            return
        ward.health -= 1
        field.count("blows")
        field.tell("break", ward.x, ward.y, target="thing")
        if ward.health <= 0:
            field.count("wrecked")
            field.tell("lost", ward.x, ward.y, target="bystander")
