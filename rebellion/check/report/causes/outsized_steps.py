"""Finds a step of a count that is out of all proportion to its other steps, and that may keep a door shut."""

from collections.abc import Iterator
from statistics import median_low
from typing import NamedTuple

from rebellion.check.model.moves import plus, put
from rebellion.check.model.state_packing import cells_in
from rebellion.check.report.causes.allowances import step_by
from rebellion.check.report.causes.errands import ways_toward
from rebellion.check.report.causes.prospects import Prospects
from rebellion.check.report.causes.supply import help_given
from rebellion.check.report.causes.ways import Way
from rebellion.story.logic import Effect, Not, Var

_OUT_OF_PROPORTION = 3
"""Times the usual step, and the least range that one step should not cross."""


class OutsizedStep(NamedTuple):
    effect: Effect
    told: str
    crosses_the_range: bool


def outsized_steps(world: Prospects, door: Way) -> Iterator[OutsizedStep]:
    """Of the counts that the door, the ways toward it and the triggers that move play ask for."""
    model, needs = world.ways.model, world.needs(door)
    if not all(need.is_helped for need in needs):
        return
    guards = [way.guard for way in (door, *ways_toward(world, door)) if way.guard]
    guards += [Not(trigger.when.expr) for trigger in model.story.triggers.values() if trigger.goto]
    for cell in dict.fromkeys(cell for guard in guards for cell in cells_in(guard)):
        if not (isinstance(cell, Var) and cell.name in model.story.vars):
            continue
        sizes = [(abs(by), effect) for effect in model.contents.effects if (by := step_by(effect, cell))]
        if not sizes:
            continue
        (size, effect), *others = sorted(sizes, key=lambda pair: -pair[0])
        write = put(cell, plus(cell, step_by(effect, cell)))
        if (others and others[0][0] == size) or not any(help_given(write, guard, wanted=False) for guard in guards):
            continue
        low, high = model.story.bounds(cell.name)
        named = f"`{effect.source}` ({effect.at})"
        if size >= high - low >= _OUT_OF_PROPORTION:
            yield OutsizedStep(effect, f"{named} crosses the whole range of `{cell.name}`, {low} to {high}.", True)
        elif others and size > _OUT_OF_PROPORTION * (usual := median_low(each for each, _ in others)):
            yield OutsizedStep(effect, f"{named} is the largest step of `{cell.name}`, where {usual} is usual.", False)
