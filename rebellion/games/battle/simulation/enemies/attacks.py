"""The enemy's shots: winding up, and the patterns that they make."""

from typing import Final

from rebellion.games.battle.simulation.actors import EnemyActor
from rebellion.games.battle.simulation.field import MOST_SHOTS, Field
from rebellion.games.battle.simulation.geometry import (
    HERO_BOTTOM,
    HERO_TOP,
    MARGIN,
    WIDTH,
    clamp,
    heading,
    length,
    steps,
    turned,
)
from rebellion.games.battle.simulation.objects import Hazard, Shot
from rebellion.rules.enemies.enemy import Attack

BURST_STEPS: Final = 11
LOB_STEPS: Final = 66
CURTAIN_GAP: Final = 30.0
POINT_BLANK: Final = 80.0


def work_weapon(field: Field, foe: EnemyActor, haste: float) -> None:
    """One step of reloading, winding up or loosing."""
    attack = foe.attack
    if attack is None:
        foe.reload -= haste
        if foe.reload <= 0.0 and foe.attacks:
            _wind_up(field, foe, foe.attacks[foe.attacks_made % len(foe.attacks)])
    elif foe.warning > 1:
        foe.warning -= 1
    elif foe.warning or foe.reload <= 0:
        foe.warning = 0
        loose(field, foe, attack, attack.turn * foe.repeats * foe.flank)
        foe.repeats += 1
        foe.reload = float(BURST_STEPS)
        if foe.repeats >= attack.burst:
            foe.attack = None
            foe.reload = attack.every * field.between(48, 72)
    else:
        foe.reload -= 1


def _wind_up(field: Field, foe: EnemyActor, attack: Attack) -> None:
    foe.attack = attack
    foe.attacks_made += 1
    foe.repeats = 0
    foe.warning = steps(attack.warning) + field.modifiers.foresight
    foe.aim_x, foe.aim_y = field.hero.x, field.hero.y
    if attack.warning >= 0.7:
        field.tell("warn", foe.x, foe.y, target="foe")


def loose(field: Field, foe: EnemyActor, attack: Attack, turn: float) -> None:
    foe.attacked_at = field.steps
    speed = attack.speed / 60 * field.modifiers.speed
    count, pattern = attack.count, attack.pattern
    if pattern == "lob":
        for index in range(count):
            _lob(field, foe, attack, index)
    elif pattern == "ring":
        start = turn + foe.attacks_made * 37.0
        for index in range(count):
            vx, vy = turned(0.0, speed, start + 360.0 * index / count)
            _shoot(field, foe, attack, foe.x, foe.y, vx, vy)
    elif pattern == "rain":
        for index in range(count):
            x = (index + field.roll()) * WIDTH / count
            _shoot(field, foe, attack, x, field.between(-8, 8), 0.0, speed * field.between(0.85, 1.15))
    elif pattern == "curtain":
        gap = clamp(field.hero.x + field.between(-70, 70), 40.0, WIDTH - 40.0)
        shift = field.roll()
        for index in range(count):
            x = (index + shift) * WIDTH / count
            if abs(x - gap) > CURTAIN_GAP:
                _shoot(field, foe, attack, x, 0.0, 0.0, speed)
    else:
        ahead_x, ahead_y = _aim(field, foe, speed) if pattern == "aimed" else (0.0, speed)
        for index in range(count):
            vx, vy = turned(ahead_x, ahead_y, turn + attack.spread * (index - (count - 1) / 2))
            _shoot(field, foe, attack, foe.x, foe.y, vx, vy)


def _aim(field: Field, foe: EnemyActor, speed: float) -> tuple[float, float]:
    hero = field.hero
    # Nobody can react to a shot at point-blank range, so it goes where the hero stood as the wind-up began.
    if length(hero.x - foe.x, hero.y - foe.y) > POINT_BLANK:
        # Some shots are aimed ahead, so that merely keeping on the move is no defence.
        lead = 24.0 if field.roll() < 0.35 and not hero.dash else 0.0
        foe.aim_x, foe.aim_y = hero.x + hero.vx * lead, hero.y + hero.vy * lead
    elif foe.repeats:
        foe.aim_x, foe.aim_y = (foe.aim_x + hero.x) / 2, (foe.aim_y + hero.y) / 2
    error = field.modifiers.aim_error
    for hazard in field.hazards:
        if hazard.kind == "smoke" and hazard.covers(hero.x, hero.y):
            error = 60.0
    vx, vy = heading(foe.aim_x - foe.x, foe.aim_y - foe.y, speed)
    return turned(vx, vy, field.between(-error, error))


def _shoot(field: Field, foe: EnemyActor, attack: Attack, x: float, y: float, vx: float, vy: float) -> Shot:
    shot = Shot(attack.shot, x, y, vx, vy, foe.enemy.damage * attack.power * field.modifiers.force, 900)
    shot.effect = attack.effect
    shot.harm = "fire" if attack.effect == "burn" else "plain"
    if attack.breakable:
        shot.breakable = field.breakables_loosed = True
    if len(field.foe_shots) < MOST_SHOTS:
        field.foe_shots.append(shot)
    return shot


def _lob(field: Field, foe: EnemyActor, attack: Attack, index: int) -> None:
    hero = field.hero
    stray = 55.0 if index else field.modifiers.aim_error
    x, y = hero.x + field.between(-stray, stray), hero.y + field.between(-stray, stray)
    if attack.effect == "burn" and not index:
        nearest = 110.0
        for cloud in field.hazards:
            span = length(cloud.x - hero.x, cloud.y - hero.y)
            if cloud.kind == "chaff" and span < nearest:
                nearest, x, y = span, cloud.x, cloud.y
    x, y = clamp(x, MARGIN, WIDTH - MARGIN), clamp(y, HERO_TOP, HERO_BOTTOM)
    flight = int(LOB_STEPS / field.modifiers.speed) + field.modifiers.foresight
    shot = _shoot(field, foe, attack, foe.x, foe.y, (x - foe.x) / flight, (y - foe.y) / flight)
    shot.life = flight
    mark = shot.landing = field.lay(Hazard("landing", x, y, 30.0, 30.0, 1, flight - 1))
    mark.damage, mark.effect = shot.damage, "snare" if attack.effect == "pull" else attack.effect
