"""How a boss moves, attacks and guards in each of its phases."""

from typing import Final

from rebellion.games.battle.simulation import hazard_spawning, hits, loot
from rebellion.games.battle.simulation.actors import EnemyActor
from rebellion.games.battle.simulation.enemies import attacks, dives, formation
from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.geometry import MIDDLE, WIDTH, clamp, length, sine, steps
from rebellion.games.battle.simulation.objects import Hazard
from rebellion.rules.enemy import Phase

POST: Final = 48.0
BREATH: Final = 100.0
CHARGE_STEPS: Final = 330
HIDE_STEPS: Final = 330
HEAVY_BLOW: Final = 2.0
CLOSE: Final = 95.0
PATIENCE: Final = 240


def summon(field: Field, kind: str) -> None:
    boss = field.boss = formation.recruit(field, kind)
    boss.x, boss.y = MIDDLE, -20.0
    boss.goal_x, boss.goal_y = MIDDLE, POST
    boss.role = "fighter"
    boss.disguised = False
    boss.spare = boss.enemy.spare
    boss.begin("returning")
    _begin_phase(field, boss, 0)


def _phases(boss: EnemyActor) -> tuple[Phase, ...]:
    """An enemy without phases makes a boss of one."""
    return boss.enemy.phases or (Phase(),)


def _begin_phase(field: Field, boss: EnemyActor, number: int) -> None:
    phases = _phases(boss)
    phase = phases[number]
    field.phase = number
    boss.sprite = phase.sprite or boss.sprite
    field.boss_move = phase.move
    field.phase_ends_at = boss.max_health * phase.until if number + 1 < len(phases) and not boss.spare else -1.0
    field.guard_wait = steps(phase.reinforce)
    hits.calm(boss)
    if boss.state != "boss":
        boss.begin("returning")
    boss.attacks, boss.attacks_made, boss.reload = phase.attacks, 0, BREATH
    if phase.say and not boss.gone:
        field.tell("say", boss.x, boss.y, target="boss", text=phase.say)
    hazard_spawning.set_perils(field, phase.perils)
    guard = field.modifiers.thinned(phase.guard)
    if number:
        hazard_spawning.clear_the_air(field)
        loot.drop_power_up(field, boss.x, boss.y)
    formation.muster(field, guard if number else field.modifiers.swelled(guard))


def beaten(field: Field, boss: EnemyActor) -> bool:
    """Move on through the phases, and say whether the last is over."""
    unguarded = not field.standing and not field.reserves
    if boss.spare:
        if unguarded and field.phase + 1 == len(boss.enemy.phases):
            return True
        if unguarded:
            _begin_phase(field, boss, field.phase + 1)
    elif boss.gone:
        return True
    elif boss.health <= field.phase_ends_at:
        _begin_phase(field, boss, field.phase + 1)
    elif unguarded and field.guard_wait:
        field.guard_wait -= 1
        if not field.guard_wait:
            phase = _phases(boss)[field.phase]
            field.guard_wait = steps(phase.reinforce)
            formation.muster(field, field.modifiers.thinned(phase.guard))
    return False


def act(field: Field, boss: EnemyActor) -> None:
    speed = boss.speed * field.modifiers.speed
    if boss.state == "leaving":
        boss.vx = boss.vy = 0.0
    elif boss.state == "boss":
        _move(field, boss, speed)
        _stamp(field, boss)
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
            field.tell("blast", boss.x, boss.y, harm="crush", target="thing")
    elif boss.rest:
        boss.rest -= 1
        boss.vx = boss.vy = 0.0
    elif boss.walk_to(boss.x, POST, max(1.0, 1.3 * speed)):
        boss.begin("boss")
        if not field.phase and not boss.attacks_made:
            boss.stunned = field.modifiers.surprise


def _stamp(field: Field, boss: EnemyActor) -> None:
    """Strike the ground under a hero who stays close, so that a sword has to go in and out."""
    hero = field.hero
    if boss.spare or length(hero.x - boss.x, hero.y - boss.y) > CLOSE:
        return
    boss.patience += 1
    if boss.patience * field.modifiers.pace > PATIENCE:
        boss.patience = 0
        mark = field.lay(Hazard("landing", hero.x, hero.y - 6, 48.0, 48.0, 1, 54 + field.modifiers.foresight))
        mark.damage = HEAVY_BLOW * boss.enemy.damage * field.modifiers.force
        field.tell("warn", boss.x, boss.y, target="boss")


def _move(field: Field, boss: EnemyActor, speed: float) -> None:
    hero, move = field.hero, field.boss_move
    if move == "hold":
        boss.walk_to(MIDDLE, POST, speed)
    elif move == "stalk":
        boss.walk_to(clamp(hero.x + 60 * sine(boss.clock * 1.1), 24.0, WIDTH - 24.0), POST, 0.6 * speed)
    elif move == "intercept":
        # A pause for breath now and then, so that the last of a guard cannot shelter behind the boss for ever.
        winded = boss.clock % 360 > 260
        boss.walk_to(hero.x, clamp(hero.y - 36, POST, 122.0), 0.0 if winded else 0.6 * speed)
    elif move == "dart":
        if boss.clock % 150 == 1:
            boss.goal_x, boss.goal_y = field.between(40, WIDTH - 40), field.between(42, 58)
        boss.walk_to(boss.goal_x, boss.goal_y, 2.0 * speed)
    elif move == "hide":
        _hide(field, boss, speed)
    elif move == "charge" and boss.clock > CHARGE_STEPS and boss.attack is None:
        boss.dive = "charge"
        dives.warn(field, boss)
        boss.vx = boss.vy = 0.0
    else:
        boss.walk_to(MIDDLE + 105 * sine(field.steps * 0.42), POST, 0.8 * speed)


def _hide(field: Field, boss: EnemyActor, speed: float) -> None:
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
        cover.goal_x, cover.goal_y, cover.rest = cover.x, POST + 42, 0
        cover.held = 2
        boss.walk_to(cover.x, max(POST, cover.y - 26), 1.4 * speed)
    else:
        boss.walk_to(boss.goal_x, POST, 1.1 * speed)


def _open_ground(field: Field) -> float:
    best, most_room = MIDDLE, -1.0
    for _ in range(4):
        x = field.between(40, WIDTH - 40)
        room = min([abs(foe.x - x) for foe in field.foes if foe.role == "bystander"], default=0.0)
        if room > most_room:
            best, most_room = x, room
    return best
