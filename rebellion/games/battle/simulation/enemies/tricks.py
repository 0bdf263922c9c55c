"""The dives that come at the hero some other way than from above: under the ground, round about, or from the side."""

from typing import Final

from rebellion.games.battle.simulation.actors import EnemyActor
from rebellion.games.battle.simulation.enemies import attacks
from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.geometry import HERO_BOTTOM, MIDDLE, WIDTH, clamp, sine
from rebellion.games.battle.simulation.objects import Hazard

LEAP_STEPS: Final = 60
LANDED_STEPS: Final = 70
CIRCLING_STEPS: Final = 230
ORBIT: Final = 50.0
FLANK_WARNING: Final = 48
STRAFING_HEIGHT: Final = 118.0


def tumble(field: Field, foe: EnemyActor, speed: float) -> None:
    """Cartwheels from side to side across the hero's line."""
    aside = foe.x - field.hero.x
    if aside > 55.0 or foe.x > WIDTH - 14.0:
        foe.flank = -1.0
    elif aside < -55.0 or foe.x < 14.0:
        foe.flank = 1.0
    foe.vx, foe.vy = foe.flank * speed * 1.4, speed * 0.55


def circle(field: Field, foe: EnemyActor, speed: float) -> None:
    """Once round the hero, to end overhead."""
    angle = foe.flank * 360.0 * max(0, foe.clock - 60) / (CIRCLING_STEPS - 60)
    x, y = field.hero.x + ORBIT * sine(angle), field.hero.y - ORBIT * sine(angle + 90)
    foe.walk_to(clamp(x, 4.0, WIDTH - 4.0), clamp(y, 10.0, HERO_BOTTOM + 12), speed * 1.5)


def flank(field: Field, foe: EnemyActor, speed: float) -> None:
    """Down the side to the hero's row, and then along it."""
    if foe.warning:
        foe.warning -= 1
        foe.vx, foe.vy = 0.0 if foe.warning else -foe.flank * speed * 2.2, 0.0
    elif not foe.patience and foe.walk_to(MIDDLE + foe.flank * (MIDDLE - 10), foe.goal_y, speed * 1.3):
        foe.patience = 1
        foe.warning = FLANK_WARNING + field.modifiers.foresight
        foe.goal_x = MIDDLE - foe.flank * MIDDLE
        field.tell("warn", foe.x, foe.y, target="foe")


def strafe(field: Field, foe: EnemyActor, speed: float) -> None:
    """Across the field in front of the formation, loosing its first attack as it goes."""
    if not foe.patience:
        foe.patience = int(foe.walk_to(MIDDLE + foe.flank * (MIDDLE - 24), STRAFING_HEIGHT, speed * 1.2))
        return
    foe.patience += 1
    foe.vx, foe.vy = -foe.flank * speed, 0.5 * sine(foe.patience * 5.0)
    if foe.patience % 36 == 0 and foe.attacks and field.hero.y - foe.y > 40:
        foe.aim_x, foe.aim_y = field.hero.x, field.hero.y
        attacks.loose(field, foe, foe.attacks[0], 0.0)


def leap(field: Field, foe: EnemyActor) -> bool:
    """Through the air to a marked spot, where it then stands. Says whether it has stood there long enough."""
    flight = LEAP_STEPS + field.modifiers.foresight
    if not foe.patience:
        foe.goal_x, foe.goal_y = field.hero.x, min(field.hero.y, HERO_BOTTOM - 16)
        mark = field.lay(Hazard("landing", foe.goal_x, foe.goal_y, 36.0, 36.0, 1, flight))
        mark.damage = foe.enemy.damage * field.modifiers.force
        foe.vx, foe.vy = (foe.goal_x - foe.x) / flight, (foe.goal_y - foe.y) / flight
    foe.patience += 1
    foe.aloof = foe.patience <= flight
    if not foe.aloof:
        foe.vx = foe.vy = 0.0
    return foe.patience > flight + LANDED_STEPS
