"""What a bot sees of the field. It knows nothing else but its own hero."""

from typing import Final

from rebellion.games.battle.simulation.actors import EnemyActor
from rebellion.games.battle.simulation.battle import Battle
from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.geometry import clamp, heading, length

NOTICE: Final = 150.0
URGENT: Final = 260.0


class SeenObject:
    """Something seen, as a box that moves in a straight line."""

    def __init__(self, x: float, y: float, vx: float, vy: float, half_w: float, half_h: float) -> None:
        self.x = x
        self.y = y
        self.vx = vx
        self.vy = vy
        self.half_w = half_w
        self.half_h = half_h
        self.starts = 0.0
        """Steps from the glance until it is dangerous."""
        self.ends = 999.0
        self.worth = 0.0
        self.serial = 0


class Perception:
    def __init__(self, field: Battle, wary: bool = True) -> None:
        """A bot that will not be watching for dangers when it acts on this has no use for shots or hazards."""
        self.step = field.steps
        self.dangers: list[SeenObject] = []
        self.targets: list[SeenObject] = []
        self.innocents: list[SeenObject] = []
        self.prizes: list[SeenObject] = []
        hero = field.hero
        for shot in field.foe_shots if wary else []:
            if -NOTICE < shot.y - hero.y < NOTICE and -NOTICE < shot.x - hero.x < NOTICE and shot.landing is None:
                self.dangers.append(SeenObject(shot.x, shot.y, shot.vx, shot.vy, 2.0, 2.0))
        for foe in field.foes:
            if 0.0 < foe.x < 320.0 and foe.y > 4.0 and not foe.aloof:
                self._see(field, foe)
        for hazard in field.hazards:
            if hazard.kind == "wall" and hazard.w > 110 and hazard.y < hero.y:
                nearest = clamp(hero.x, hazard.x - hazard.w / 2 + 12, hazard.x + hazard.w / 2 - 12)
                self.targets.append(SeenObject(nearest, hazard.y, 0.0, 0.0, 12.0, 6.0))
            if wary and hazard.side != "hero" and hazard.kind not in ("current", "chaff", "wall"):
                blip = SeenObject(hazard.x, hazard.y, 0.0, 0.0, hazard.w / 2 - 3, hazard.h / 2 - 3)
                blip.starts, blip.ends = hazard.warning - 4.0, hazard.warning + hazard.life + 2.0
                self.dangers.append(blip)
        for pickup in field.pickups:
            self.prizes.append(SeenObject(pickup.x, pickup.y, 0.0, 0.6, 4.0, 4.0))
        aim = field.objective.aim(field)
        self.near = aim.near
        if aim.first:
            urgent = [foe.serial for foe in aim.first]
            for blip in self.targets:
                blip.worth += URGENT if blip.serial in urgent else 0.0
        for zone in aim.avoid:
            blip = SeenObject(zone.x, zone.y, zone.vx, zone.vy, zone.half_w, zone.half_h)
            blip.starts, blip.ends = zone.starts, zone.ends
            self.dangers.append(blip)

    def _see(self, field: Field, foe: EnemyActor) -> None:
        pace = 0.0 if foe.stunned else 0.3 if foe.snared else 1.0
        blip = SeenObject(foe.x, foe.y, foe.vx * pace, foe.vy * pace, foe.radius, foe.radius)
        blip.serial = foe.serial
        state = foe.state
        if state == "leaving" and not foe.carrying:
            return
        if foe.spare or foe.role == "bystander" or state == "yielded":
            (self.targets if foe.kind in field.obedience.doomed else self.innocents).append(blip)
        elif foe.disguised and not foe.tell and not field.modifiers.reveal:
            self.innocents.append(blip)
        else:
            if foe.wanted:
                blip.worth = 150.0 if foe is field.boss else 90.0
            elif foe.role == "banner":
                blip.worth = 70.0
            elif foe.carrying or foe.disguised or foe.mends:
                blip.worth = 25.0
            if foe.exposure:
                self.targets.append(blip)
            if state == "diving" or state == "formed" or state == "boss":
                self.dangers.append(blip)
        if not foe.warning or foe.stunned:
            return
        hero = field.hero
        # A wind-up shows that something is coming this way: the line of a charge, a spring, or a shot from close by.
        charge = foe.dive == "charge" and foe.attack is None
        if charge or state == "diving" or length(foe.x - hero.x, foe.y - hero.y) < 80:
            shot = foe.attack is not None
            x, y = (foe.aim_x, foe.aim_y) if shot else (foe.goal_x, foe.goal_y)
            vx, vy = heading(x - foe.x, y - foe.y, 2.0 if shot else 3.2)
            size = 2.0 if shot else foe.radius
            coming = SeenObject(foe.x - vx * foe.warning, foe.y - vy * foe.warning, vx, vy, size, size)
            coming.starts = float(foe.warning)
            self.dangers.append(coming)
