"""How far a boss's fight has got, for the panel."""

from collections.abc import Iterator
from math import ceil

from rebellion.games.battle.simulation.enemies import boss_guard
from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.geometry import STEPS_A_SECOND
from rebellion.graphics import colours
from rebellion.graphics.panels import Gauge


def guard_left(field: Field) -> list[tuple[int, int]]:
    """For each phase, how many of its guard are still to be beaten, and out of how many."""
    companies = []
    standing = 0 if field.boss_fight.over else boss_guard.standing(field) + len(field.reserves)
    phases = field.boss.enemy.phases if field.boss else ()
    carried = 0
    for number, phase in enumerate(phases):
        guard = field.modifiers.thinned(phase.guard)
        guard = guard if number else field.modifiers.swelled(guard)
        fighters = sum(count for kind, count in guard.items() if field.setup.enemies[kind].role != "bystander")
        whole = max(0, fighters + carried - phase.thinned)
        left = whole if number > field.phase else standing - phase.thinned if number == field.phase else 0
        companies.append((max(0, min(whole, left)), whole))
        carried = phase.thinned
    return companies


def guard_gauge(field: Field) -> Gauge | None:
    """The headline of a fight that is won by beating the guard."""
    if field.boss is None or not field.boss.spare:
        return None
    companies = guard_left(field)
    left, whole = sum(left for left, _ in companies), sum(whole for _, whole in companies)
    return Gauge("The guard", left, whole, left / max(1, whole), 0, colours.PURPLE)


def phase_counter(field: Field) -> Iterator[tuple[str, str]]:
    fight = field.boss_fight
    phase = fight.phase
    if field.boss is None or not phase.name:
        return
    if phase.seconds:
        yield phase.name, f"{max(0, ceil(phase.seconds - fight.clock / STEPS_A_SECOND))}s"
    elif any(place.foe.wanted for place in fight.props):
        yield phase.name, f"{len(fight.props)} left"
    else:
        yield phase.name, f"{field.phase + 1} of {len(field.boss.enemy.phases)}"
