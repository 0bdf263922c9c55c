"""Moves each enemy by one step, according to its state."""

from typing import Final

from rebellion.games.battle.simulation import hits
from rebellion.games.battle.simulation.actors import EnemyActor
from rebellion.games.battle.simulation.enemies import (
    attacks,
    boss_blows,
    boss_moves,
    bystanders,
    dives,
    formation,
    traits,
)
from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.geometry import length

DIVE_SPEED: Final = 1.5
KNEEL_STEPS: Final = 140
MEND_STEPS: Final = 150


def move_foes(field: Field) -> None:
    """The busiest loop of the simulation: it makes few calls, and mixes no whole numbers with its floats."""
    hero, boss, modifiers = field.hero, field.boss, field.modifiers
    pace = DIVE_SPEED * modifiers.speed * field.footing * (1.2 if field.wild else 1.0)
    # A big formation shares out its shooting, so that its numbers add targets rather than a wall of shots.
    haste = 1.25 * modifiers.pace * field.pressure * (12 / field.standing if field.standing > 12 else 1.0)
    sway, too_high = field.sway, hero.y - field.widest - 3.0
    standing = 0
    astir = field.astir = []
    for foe in field.foes:
        if foe.gone:
            astir.append(foe)
            continue
        state = foe.state
        if foe.snared:
            foe.snared -= 1
        if foe.stunned and state != "entering":
            foe.stunned -= 1
            standing += foe is not boss and not foe.apart
            astir.append(foe)
            continue
        foe.clock += 1
        if foe is boss:
            astir.append(foe)
            boss_moves.act(field, foe)
        elif state == "formed":
            standing += 1
            dx, dy = foe.slot_x + sway - foe.x, foe.slot_y - foe.y
            if dx * dx + dy * dy < 2.0:
                foe.vx, foe.vy = dx, dy
            else:
                foe.walk_to(foe.slot_x + sway, foe.slot_y, 1.5)
            if foe.attacks:
                if foe.attack is None and foe.reload > haste:
                    foe.reload -= haste
                else:
                    attacks.work_weapon(field, foe, haste)
            if foe.mends and foe.clock % MEND_STEPS == 0:
                _mend(field, foe)
        else:
            if foe.role != "bystander" and not foe.apart and state != "yielded" and (state != "leaving" or foe.hostile):
                standing += 1
            if foe.clock < 0:
                continue
            if state == "roaming":
                bystanders.roam(field, foe)
            elif state == "entering":
                formation.fly_in(field, foe)
            else:
                astir.append(foe)
                _act(field, foe, pace * foe.speed)
        if foe.snared and state != "entering":
            foe.x += foe.vx * 0.3
            foe.y += foe.vy * 0.3
        else:
            foe.x += foe.vx
            foe.y += foe.vy
        if foe.y > too_high:
            touch = foe.radius + 2.0
            if -touch < foe.x - hero.x < touch and -touch < hero.y - foe.y < touch:
                _collide(field, foe)
    field.standing = standing


def _act(field: Field, foe: EnemyActor, speed: float) -> None:
    state = foe.state
    if state == "diving":
        dives.dive(field, foe, speed)
        if foe.enemy.trail != "none":
            traits.leave_trail(field, foe)
    elif state == "returning":
        if foe.walk_to(foe.slot_x + field.sway, foe.slot_y, speed if speed > 1.0 else 1.0):
            foe.begin("formed")
    elif state == "warning":
        foe.vx = foe.vy = 0.0
        foe.warning -= 1
        if foe.warning > dives.DIVE_WARNING + field.modifiers.foresight and foe.leader is None:
            foe.goal_x, foe.goal_y = field.hero.x, field.hero.y
        if foe.warning <= 0:
            foe.begin("diving")
    elif state == "crossing":
        bystanders.cross(field, foe)
    elif state == "leaving":
        bystanders.leave(field, foe)
    elif state == "yielded" and foe.clock > KNEEL_STEPS:
        hits.send_home(field, foe)


def _collide(field: Field, foe: EnemyActor) -> None:
    hero, state = field.hero, foe.state
    if state not in ("diving", "formed", "boss") or foe.spare or foe.aloof or not foe.enemy.damage:
        return
    diving = state == "diving"
    if hero.parry:
        if diving:
            field.tell("block", hero.x, hero.y, target="hero")
            dives.break_off(foe)
            hits.stun(field, foe, 90)
            hits.hurt_foe(field, foe, hero.blow)
        return
    charging = diving and (foe.dive == "charge" or foe is field.boss)
    weight = 0.5 if not diving else boss_blows.HEAVY_BLOW if foe is field.boss else 1.0
    damage = foe.enemy.damage * field.modifiers.force * weight
    if not hits.hurt_hero(field, damage, "crush", "stun" if charging else "none") or not diving or charging:
        return
    if foe.dive == "steal" and field.gold:
        coins = min(field.gold, 2)
        field.gold -= coins
        dives.run_off_with(field, foe, coins)
    else:
        dives.break_off(foe)


def _mend(field: Field, mender: EnemyActor) -> None:
    for foe in field.foes:
        hurt = foe.health < foe.max_health and foe is not mender and foe is not field.boss
        if hurt and foe.fair_game and length(foe.x - mender.x, foe.y - mender.y) < 110:
            gain = min(foe.max_health - foe.health, foe.max_health * mender.mends)
            foe.health += gain
            mender.attacked_at = field.steps
            field.tell("heal", foe.x, foe.y, gain, target="foe")
            return
