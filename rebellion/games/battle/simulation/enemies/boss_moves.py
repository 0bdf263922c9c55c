"""How a boss moves and shoots."""

from typing import Final

from rebellion.games.battle.simulation.actors import EnemyActor
from rebellion.games.battle.simulation.enemies import attacks, boss_blows, dives
from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.geometry import MIDDLE, WIDTH, clamp, sine

CHARGE_STEPS: Final = 330
HIDE_STEPS: Final = 330
LOWEST_OPENING: Final = 140.0


def act(field: Field, boss: EnemyActor) -> None:
    fight = field.boss_fight
    speed, post = boss.speed * field.modifiers.speed, float(fight.phase.post)
    if boss.state == "leaving" or fight.braced:
        boss.vx = boss.vy = 0.0
    elif fight.opening:
        # The hero strikes upward, so a boss who ends a charge at the foot of the field reels back from it.
        boss.walk_to(boss.x, clamp(boss.y, post, LOWEST_OPENING), 2.0)
    elif boss.state == "boss":
        _move(field, boss, speed, post)
        if fight.left:
            boss.vx = clamp(boss.x + boss.vx, fight.left + 20, fight.right - 20) - boss.x
        boss_blows.stamp(field, boss)
        if boss.state == "boss":
            attacks.work_weapon(field, boss, field.modifiers.pace * (0.5 + field.pressure / 2))
    elif boss.state == "warning":
        boss.warning -= 1
        if boss.warning <= 0:
            boss.begin("diving")
    elif boss.state == "diving":
        if boss.walk_to(boss.goal_x, boss.goal_y, 3.4 * speed):
            boss.begin("returning")
            boss.rest = 50
            fight.spent = fight.phase.opens == "charge"
            field.tell("blast", boss.x, boss.y, harm="crush", target="thing")
    elif boss.rest:
        boss.rest -= 1
        boss.vx = boss.vy = 0.0
    elif boss.walk_to(boss.x, post, max(1.0, 1.3 * speed)):
        boss.begin("boss")
        if not field.phase and not boss.attacks_made:
            boss.stunned = field.modifiers.surprise


def _move(field: Field, boss: EnemyActor, speed: float, post: float) -> None:
    hero, move = field.hero, field.boss_fight.phase.move
    if move == "hold":
        boss.walk_to(MIDDLE, post, speed)
    elif move == "stalk":
        boss.walk_to(clamp(hero.x + 60 * sine(boss.clock * 1.1), 24.0, WIDTH - 24.0), post, 0.6 * speed)
    elif move == "intercept":
        # A pause for breath now and then, so that the last of a guard cannot shelter behind the boss for ever.
        winded = boss.clock % 360 > 260
        boss.walk_to(hero.x, clamp(hero.y - 36, post, max(post, 122.0)), 0.0 if winded else 0.6 * speed)
    elif move == "dart":
        if boss.clock % 150 == 1:
            boss.goal_x, boss.goal_y = field.between(40, WIDTH - 40), field.between(post - 6, post + 10)
        boss.walk_to(boss.goal_x, boss.goal_y, 2.0 * speed)
    elif move == "hide":
        _hide(field, boss, speed, post)
    elif move == "charge" and boss.clock > CHARGE_STEPS and boss.attack is None:
        boss.dive = "charge"
        dives.warn(field, boss)
        boss.vx = boss.vy = 0.0
    else:
        boss.walk_to(MIDDLE + 105 * sine(field.steps * 0.42), post, 0.8 * speed)


def _hide(field: Field, boss: EnemyActor, speed: float, post: float) -> None:
    """Hold a bystander in front for half of the time, and stand in the open for the rest."""
    moment = boss.clock % HIDE_STEPS
    if moment == 1 or moment == HIDE_STEPS // 2:
        boss.prey = None
        boss.goal_x = _open_ground(field)
    if moment == 1:
        nearest = 60.0 if field.modifiers.aside else float(WIDTH)
        for foe in field.foes:
            if foe.role == "bystander" and foe.in_reach and abs(foe.x - boss.x) < nearest:
                nearest, boss.prey = abs(foe.x - boss.x), foe
    cover = boss.prey
    if cover is not None and cover.in_reach:
        cover.goal_x, cover.goal_y, cover.rest = cover.x, post + 42, 0
        cover.held = 2
        boss.walk_to(cover.x, max(post, cover.y - 26), 1.4 * speed)
    else:
        boss.walk_to(boss.goal_x, post, 1.1 * speed)


def _open_ground(field: Field) -> float:
    best, most_room = MIDDLE, -1.0
    for _ in range(4):
        x = field.between(40, WIDTH - 40)
        room = min([abs(foe.x - x) for foe in field.foes if foe.role == "bystander"], default=0.0)
        if room > most_room:
            best, most_room = x, room
    return best
