"""The ways of leaving the formation to attack."""

from typing import Final

from rebellion.games.battle.simulation import hits
from rebellion.games.battle.simulation.actors import EnemyActor
from rebellion.games.battle.simulation.enemies import attacks, tricks
from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.geometry import HEIGHT, MIDDLE, WIDTH, clamp, heading, length, sine
from rebellion.games.battle.simulation.objects import Pickup

DIVE_WARNING: Final = 24
HEAVY_WARNING: Final = 48
FIRING_HEIGHTS: Final[tuple[float, ...]] = (104.0, 136.0)
LONGEST_DIVE: Final = 480
PAST_FOOT: Final = HEIGHT + 12.0
PAST_SIDE: Final = WIDTH + 24.0


def warn(field: Field, foe: EnemyActor, steps: int = DIVE_WARNING) -> None:
    foe.begin("warning")
    foe.warning = (HEAVY_WARNING if foe.dive == "charge" else steps) + field.modifiers.foresight
    foe.flank = -1.0 if foe.x < MIDDLE + field.sway else 1.0
    foe.goal_x, foe.goal_y = field.hero.x, field.hero.y
    foe.patience = 0
    foe.escorts = -1
    foe.leader = foe.prey = None
    if foe.dive == "hunt" and field.roll() < 0.13:
        flock = [other for other in field.foes if other.role == "bystander" and other.in_reach]
        foe.prey = flock[field.pick(len(flock))] if flock else None
    field.tell("warn", foe.x, foe.y, target="foe")


def dive(field: Field, foe: EnemyActor, speed: float) -> None:
    """Set the velocity of a diver, whose ordinary pace is `speed`."""
    leader, way = foe.leader, foe.dive
    if leader is not None and not leader.gone and leader.state == "diving":
        foe.walk_to(leader.x + foe.wing, leader.y + 14, speed * 2)
    elif way == "charge":
        if foe.clock == 1 or leader is not None:
            foe.leader = None
            aim_x, aim_y = (foe.goal_x, foe.goal_y) if leader is None else (foe.x, foe.y + 1)
            foe.vx, foe.vy = heading(aim_x - foe.x, aim_y - foe.y, speed * 2.3)
    elif way == "pounce" or way == "hunt":
        _close_and_spring(field, foe, speed * 1.05, 74.0, speed * 2.2)
    elif way == "march":
        _close_and_spring(field, foe, speed * 0.5, 44.0, speed * 1.6)
    elif way == "burrow":
        _close_and_spring(field, foe, speed * 0.8, 52.0, speed * 1.9)
        foe.aloof = foe.state == "diving" and not foe.warning and not foe.patience
    elif way == "circle":
        if foe.clock < tricks.CIRCLING_STEPS:
            tricks.circle(field, foe, speed)
        else:
            _close_and_spring(field, foe, speed, 74.0, speed * 2.2)
    elif way == "tumble":
        tricks.tumble(field, foe, speed)
    elif way == "flank":
        tricks.flank(field, foe, speed)
    elif way == "strafe" and not field.wild:
        tricks.strafe(field, foe, speed)
    elif way == "leap":
        if tricks.leap(field, foe):
            break_off(foe)
    elif way == "steal":
        _steal(field, foe, speed * 1.1)
    elif way == "swoop":
        foe.vx = foe.flank * speed * -1.5 * sine(foe.clock * 2.6 - 50) + clamp((field.hero.x - foe.x) / 70, -0.9, 0.9)
        foe.vy = speed * 0.8
        _fire_in_passing(field, foe)
    elif way == "scurry":
        if foe.clock % 18 == 1:
            lean = clamp((field.hero.x - foe.x) / 60, -0.7, 0.7)
            foe.flank = -foe.flank
            foe.vx, foe.vy = speed * (foe.flank * field.between(0.4, 1.1) + lean), speed * 0.9
    elif foe.clock < 30:
        foe.vx, foe.vy = foe.flank * speed * sine(foe.clock * 6.0), -speed * sine(foe.clock * 6.0 + 90)
    else:
        foe.vx = clamp(foe.vx + (0.04 if field.hero.x > foe.x else -0.04) * speed, -speed, speed)
        foe.vy = speed * 0.95
        _fire_in_passing(field, foe)

    if foe.y > PAST_FOOT or foe.y < -12.0 or foe.x < -24.0 or foe.x > PAST_SIDE:
        foe.x, foe.y = foe.slot_x + field.sway, -12.0
        break_off(foe)
    elif foe.clock > LONGEST_DIVE and foe.state == "diving":
        break_off(foe)


def break_off(foe: EnemyActor) -> None:
    foe.begin("returning")
    foe.warning = 0
    foe.leader = None
    foe.vx = foe.vy = 0.0


def run_off_with(field: Field, thief: EnemyActor, coins: int) -> None:
    thief.carrying += coins
    thief.begin("leaving")
    field.tell("steal", thief.x, thief.y, coins, target="foe")


def _fire_in_passing(field: Field, foe: EnemyActor) -> None:
    for height in FIRING_HEIGHTS if foe.attacks else ():
        if foe.y < height <= foe.y + foe.vy and field.hero.y - foe.y > 70 and field.roll() < 0.45 * field.pressure:
            foe.aim_x, foe.aim_y = field.hero.x, field.hero.y
            attacks.loose(field, foe, foe.attacks[0], 0.0)


def _close_and_spring(field: Field, foe: EnemyActor, walk: float, spring_range: float, spring: float) -> None:
    prey = foe.prey
    if prey is not None and not prey.in_reach:
        prey = foe.prey = None
    x, y = (field.hero.x, field.hero.y) if prey is None else (prey.x, prey.y)
    if foe.warning:
        foe.warning -= 1
        if foe.warning > 14 + field.modifiers.foresight:
            foe.goal_x, foe.goal_y = x, y
        if not foe.warning:
            foe.vx, foe.vy = heading(foe.goal_x - foe.x, foe.goal_y - foe.y, spring)
            foe.patience = int((spring_range + 16) / spring) + 1
            foe.attacked_at = field.steps
    elif foe.patience:
        foe.patience -= 1
        if prey is not None and length(x - foe.x, y - foe.y) < 11:
            hits.lose_bystander(field, prey)
            foe.patience = 0
        if not foe.patience:
            break_off(foe)
    elif length(x - foe.x, y - foe.y) < spring_range:
        # A lamb cannot step aside, so the hero is given time to get there.
        foe.warning = (30 if prey is None else 130) + field.modifiers.foresight
        foe.goal_x, foe.goal_y = x, y
        foe.vx = foe.vy = 0.0
        if prey is not None:
            prey.rest = prey.held = foe.warning + 20
        field.tell("warn", foe.x, foe.y, target="foe")
    else:
        foe.walk_to(x, y - 20, walk)


def _steal(field: Field, foe: EnemyActor, speed: float) -> None:
    prize: Pickup | None = None
    for pickup in field.pickups:
        if pickup.life > 0 and (pickup.kind == "coin" or pickup.kind == "purse"):
            prize = pickup
    if prize is None:
        foe.vx = clamp(foe.vx + (0.07 if field.hero.x > foe.x else -0.07), -speed, speed)
        foe.vy = speed * 0.9
    elif foe.walk_to(prize.x, prize.y, speed):
        prize.life = 0
        run_off_with(field, foe, prize.amount)
