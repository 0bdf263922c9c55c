"""A boss's phases: how each begins, when the boss stands open, and what ends it."""

from typing import Final

from rebellion.games.battle.simulation import hazard_spawning, hits, loot
from rebellion.games.battle.simulation.actors import EnemyActor
from rebellion.games.battle.simulation.boss_fight import FORMATION
from rebellion.games.battle.simulation.enemies import boss_blows, boss_guard, formation
from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.geometry import MIDDLE, WIDTH, steps
from rebellion.rules.enemies.enemy import Phase

BREATH: Final = 100.0
OPEN_DAMAGE: Final = 2.0


def summon(field: Field, kind: str) -> None:
    boss = field.boss = formation.recruit(field, kind)
    boss.x, boss.y = MIDDLE, -20.0
    boss.goal_x, boss.goal_y = MIDDLE, float(phases_of(boss)[0].post)
    boss.role = "fighter"
    boss.disguised = False
    boss.spare = boss.enemy.spare
    boss.begin("returning")
    _begin_phase(field, boss, 0)


def phases_of(boss: EnemyActor) -> tuple[Phase, ...]:
    """An enemy without phases makes a boss of one."""
    return boss.enemy.phases or (Phase(),)


def _begin_phase(field: Field, boss: EnemyActor, number: int) -> None:
    fight, phases = field.boss_fight, phases_of(boss)
    phase = fight.phase = phases[number]
    field.phase = number
    boss.sprite = phase.sprite or boss.sprite
    fight.ends_at = boss.max_health * phase.until if number + 1 < len(phases) and not boss.spare else -1.0
    fight.guard_wait = steps(phase.reinforce)
    fight.clock = fight.opening = fight.openings = fight.braced = fight.blows_made = 0
    fight.blow_wait, fight.spent = boss_blows.FIRST_BLOW, False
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
        field.hazards = [hazard for hazard in field.hazards if hazard.kind != "blow"]
        loot.drop_power_up(field, boss.x, boss.y)
    boss_guard.call_in(field, guard if number else field.modifiers.swelled(guard))
    if boss.enemy.rallies:
        boss_guard.give_seats(field)
    boss_guard.set_props(field)
    _expose(field, boss)


def beaten(field: Field, boss: EnemyActor) -> bool:
    """Move the fight on by a step, and say whether its last phase is over."""
    fight = field.boss_fight
    fight.over = (boss.gone and not boss.spare) or _advance(field, boss)
    if fight.over:
        boss_guard.clear_props(field)
    return fight.over


def _advance(field: Field, boss: EnemyActor) -> bool:
    fight = field.boss_fight
    guard = boss_guard.standing(field)
    fight.clock += 1
    fight.steps += 1
    if guard >= FORMATION:
        fight.formation_steps += 1
    unguarded = guard <= fight.phase.thinned and not field.reserves
    if fight.left or fight.phase.room != WIDTH:
        boss_guard.move_walls(field)
    if fight.braced or fight.phase.blows:
        boss_blows.work_blows(field, boss)
    prop_broken = boss_guard.keep_places(field, boss) if fight.places or fight.props else False
    closed = fight.opening == 1
    if fight.opening:
        fight.opening -= 1
    if not closed and _gives_opening(field, prop_broken, unguarded):
        _open(field, boss)
    if _phase_is_over(field, boss, unguarded):
        if field.phase + 1 == len(phases_of(boss)):
            return True
        _begin_phase(field, boss, field.phase + 1)
    elif closed:
        _close(field, boss)
    elif unguarded and fight.guard_wait:
        fight.guard_wait -= 1
        if not fight.guard_wait:
            fight.guard_wait = steps(fight.phase.reinforce)
            boss_guard.make_up_numbers(field)
    return False


def _phase_is_over(field: Field, boss: EnemyActor, unguarded: bool) -> bool:
    fight = field.boss_fight
    phase = fight.phase
    if boss.health <= fight.ends_at:
        return True
    if fight.opening:
        return False
    if (phase.seconds and 0 < steps(phase.seconds) <= fight.clock) or 0 < phase.openings <= fight.openings:
        return True
    if phase.ends == "props":
        return not fight.props
    return unguarded and (phase.ends == "guard" or (boss.spare and not phase.seconds))


def _gives_opening(field: Field, prop_broken: bool, unguarded: bool) -> bool:
    fight = field.boss_fight
    opens = fight.phase.opens
    if opens == "prop":
        return prop_broken
    if fight.opening:
        return False
    return fight.spent or (opens == "props" and not fight.props) or (opens == "guard" and unguarded)


def _open(field: Field, boss: EnemyActor) -> None:
    fight = field.boss_fight
    fight.opening += steps(fight.phase.opening)
    fight.openings += 1
    fight.spent = False
    hits.calm(boss)
    if boss.state != "boss":
        boss.begin("returning")
    boss.reload = BREATH / 2
    field.tell("stun", boss.x, boss.y, target="foe")
    _expose(field, boss)


def _close(field: Field, boss: EnemyActor) -> None:
    """Whatever was broken to make the opening is put back."""
    fight = field.boss_fight
    if fight.phase.opens == "guard":
        boss_guard.make_up_numbers(field)
    elif fight.phase.props and not fight.props:
        boss_guard.set_props(field)
    _expose(field, boss)


def _expose(field: Field, boss: EnemyActor) -> None:
    fight = field.boss_fight
    boss.exposure = OPEN_DAMAGE if fight.opening else 0.0 if fight.phase.shielded else 1.0
    # A guard that is always made up again is no way to win, so the boss is the thing to hit.
    endless = boss.enemy.rallies or (fight.phase.thinned > 0 and fight.phase.reinforce > 0)
    boss.wanted = not boss.spare and (fight.opening > 0 or (endless and not fight.phase.shielded))
