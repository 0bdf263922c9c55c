"""Finds what keeps a door shut though all that it needs can be had: a limit on a choice, or a dead end."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import NamedTuple

from rebellion.check.model.graph import Component, Edge
from rebellion.check.model.model import Model
from rebellion.check.model.moves import GOLD, Move, all_of, conjuncts
from rebellion.check.model.traces import Trace
from rebellion.check.proof.playouts.greedy_playout import GreedyPlayout, PlayoutPolicy
from rebellion.check.proof.playouts.stepper import Stepper
from rebellion.check.proof.playouts.witnesses import Witnesses
from rebellion.check.report.causes.diversions import diverting, setting_off
from rebellion.check.report.causes.outsized_steps import outsized_steps
from rebellion.check.report.causes.prospects import Prospects
from rebellion.check.report.causes.ways import Way
from rebellion.check.report.causes.wording import the_way
from rebellion.check.report.source_wording import some_of, spelt, the_scene
from rebellion.rules.yaml_keys import Position
from rebellion.story.logic import Expr, HeroIs, Not
from rebellion.story.scenes import Choice, Ending, Return, links
from rebellion.story.story import Story

_WORK_A_TRY = 150_000
_MOST_GAMES = 8
_MOST_REPEATS = 12
"""A writer is unlikely to have meant a choice to be taken more often."""
_FEW_HELPERS = 3
_MOST_PARTS_OF_A_TRAP = 12
_MOST_STATES = 4000
_LAST_STEPS = 100


class Hindrance(NamedTuple):
    at: Position
    told: str
    is_likely: bool
    """Whether it is more likely to be the slip than the door is."""
    dead_end: tuple[str, ...] = ()
    """The scenes that no link leads out of."""
    is_enough: bool = False
    """It accounts for the door so well that no other suspect need be told."""


def hindrance_to(
    world: Prospects, door: Way, source: Trace | None = None, stuck_in: Sequence[str | None] = ()
) -> Hindrance | None:
    """`stuck_in` are the scenes in which games are known to get stuck."""
    return (
        _leap(world, door)
        or _carried_off(world, door)
        or _without_exit(world, door, stuck_in)
        or _single_step(world, door)
        or _limited_choice(world, door, source)
    )


def dearest_step(world: Prospects, door: Way) -> Hindrance | None:
    """A last resort, since a large step may well be meant."""
    step = next(outsized_steps(world, door), None)
    return Hindrance(step.effect.at, step.told, False) if step else None


def _leap(world: Prospects, door: Way) -> Hindrance | None:
    step = next((step for step in outsized_steps(world, door) if step.crosses_the_range), None)
    return Hindrance(step.effect.at, step.told, True, is_enough=True) if step else None


def _carried_off(world: Prospects, door: Way) -> Hindrance | None:
    if not (trigger := diverting(world, door)):
        return None
    when = trigger.when
    told = f"The trigger `{trigger.id}` ({when.at}) fires before that menu is offered, since `{when.source}` holds."
    if first := some_of(f"`{t.id}` ({t.at}) on `{t.when.source}`" for t in setting_off(world, door, trigger)):
        told += f" It follows the firing of {first}."
    always = not world.games.states(door.nodes)
    return Hindrance(when.at, told, always, is_enough=always)


def _single_step(world: Prospects, door: Way) -> Hindrance | None:
    """A count that must rise several times, and is raised only by one `once` choice."""
    for need in world.needs(door):
        helpers = {way: amount for part in need.parts for way, amount in world.ways.helpers(part).items()}
        if len(helpers) == 1 and need.is_helped and need.short_by:
            [(way, amount)] = helpers.items()
            ways_in = [each for each in world.ways.every if way.scene in each.targets] if not way.move else []
            way = ways_in[0] if len(ways_in) == 1 else way
            if way.move and way.move.choice and way.move.choice.once and amount < math.inf:
                told = f"Only {the_way(world, way)} adds to it, and that is marked `once`."
                return Hindrance(way.at, told, need.short_by <= _MOST_REPEATS * amount)
    return None


def _without_exit(world: Prospects, door: Way, stuck_in: Sequence[str | None]) -> Hindrance | None:
    model = world.ways.model
    helpers = (way for need in world.needs(door) for part in need.parts for way in world.ways.helpers(part))
    for helper in helpers:
        for node in helper.nodes or model.graph.arriving.get(helper.scene, ()):
            if (trap := _trap_after(model, node, door)) and not world.games.at.keys().isdisjoint(trap.nodes):
                first = model.story.scenes[model.nodes[trap.entries[0].target].scene]
                names = tuple(model.nodes[each].scene for each in sorted(trap.nodes))
                return _dead_end(model.story, first.at, names)
        # Triggers lead out of every menu, so the graph has no trap where the links have one.
        if model.story.triggers and helper.scene:
            for name in filter(None, stuck_in):
                if helper.scene in (names := _closed_ring(model.story, name)) and door.scene not in names:
                    return _dead_end(model.story, model.story.scenes[name].at, names)
    return None


def corner(world: Prospects, stuck: Trace) -> Hindrance | None:
    """A choice into a few scenes that only a trigger leads out of."""
    model, story = world.ways.model, world.ways.model.story
    if not (story.triggers and stuck.before and stuck.edge and stuck.edge.move.choice):
        return None
    names = _closed_ring(story, model.nodes[stuck.node].scene)
    if not names or model.nodes[stuck.before.node].scene in names:
        return None
    scenes = some_of(the_scene(story, name) for name in names)
    return Hindrance(story.scenes[names[0]].at, f"No link leads out of {scenes}.", True, names)


def _dead_end(story: Story, at: Position, names: tuple[str, ...]) -> Hindrance:
    scenes = some_of(the_scene(story, name) for name in names)
    return Hindrance(at, f"What it needs comes from {scenes}, out of which no link leads.", True, names, is_enough=True)


def _closed_ring(story: Story, first: str) -> tuple[str, ...]:
    found = [first]
    for name in found:
        if isinstance(story.scenes[name].exit, Ending | Return) or len(found) > _MOST_PARTS_OF_A_TRAP:
            return ()
        found += [target for target in links(story.scenes[name]) if target not in found]
    return tuple(found)


def _trap_after(model: Model, node: int, door: Way) -> Component | None:
    """The one part of the story in which all play from the node stops, short of the door and of any ending."""
    found, last = [model.nodes[node].component], []
    for number in found:
        part = model.components[number]
        if door.nodes[0] in part.nodes or model.nodes[part.nodes[0]].is_ending or len(found) > _MOST_PARTS_OF_A_TRAP:
            return None
        found += sorted({model.nodes[edge.target].component for edge in part.exits}.difference(found))
        last += [] if part.exits else [part]
    return last[0] if len(last) == 1 and last[0].entries else None


def _limited_choice(world: Prospects, door: Way, source: Trace | None) -> Hindrance | None:
    """Plays with the limits of many choices lifted, and then of half as many, until one is left."""
    model = world.ways.model
    trail = next((step for node in door.nodes for step in world.games.at.get(node, {}).values()), None)
    if trail is None or not door.edges or not any(need.is_helped for need in world.needs(door)):
        return None
    component, passed = model.nodes[trail.node].component, [trail]
    while trail is not source and trail.before and model.nodes[trail.before.node].component == component:
        passed.append(trail := trail.before)
    needs = world.needs(door)
    helpers = [helper for need in needs for part in need.parts for helper in world.ways.helpers(part)]
    # Where money comes from many places, any gift that could be had again would do.
    if any(GOLD in need.cells for need in needs) and len(helpers) > _FEW_HELPERS:
        return None
    limited: dict[Move, list[Edge]] = {}
    for edge in model.components[component].inner:
        if (choice := edge.move.choice) and _limit_on(choice) and edge.move is not door.move:
            limited.setdefault(edge.move, []).append(edge)

    def opens(moves: Sequence[Move]) -> bool:
        with _lifted(model, [edge for move in moves for edge in limited[move]]):
            return _is_near(model, [*passed[:_LAST_STEPS], trail], door) or _comes_through(model, trail, door)

    moves = list(limited)
    if not moves or not opens(moves):
        return None
    while len(moves) > 1:
        half = len(moves) // 2
        moves = moves[:half] if opens(moves[:half]) else moves[half:]
    if not opens(moves) or opens([]):
        return None
    way = world.ways.of_move[moves[0]]
    assert moves[0].choice
    key = limit if isinstance(limit := _limit_on(moves[0].choice), str) else spelt(model.story, limit)
    # A helper that is shut is a likelier slip than a limit on one that is open.
    is_likely = (len(helpers) == len(needs) or way not in helpers) and not any(need.helpers for need in needs)
    return Hindrance(way.at, f"It would open but for the `{key}` on {the_way(world, way)}.", is_likely)


def _limit_on(choice: Choice) -> Expr | str:
    """The part of its condition that bars a hero, or else the key that limits it, if any."""
    parts = conjuncts(choice.when.expr) if choice.when else []
    bars = (part for part in parts if isinstance(part, Not) and isinstance(part.operand, HeroIs))
    return next(bars, "once" if choice.once else "fallback" if choice.fallback else "")


def _comes_through(model: Model, start: Trace, door: Way) -> bool:
    walker = Stepper(model, Witnesses(model), model.budget)
    with model.budget.if_cheap(_WORK_A_TRY):
        for _ in range(_MOST_GAMES):
            if any(step.edge in door.edges for step in GreedyPlayout(walker, start, PlayoutPolicy())):
                return True
    return False


def _is_near(model: Model, known: Sequence[Trace], door: Way) -> bool:
    """Tries every step from the known ones, since a greedy game seldom does twice what a lifted `once` allows."""
    component = model.nodes[known[0].node].component
    steps, seen = list(known), {(step.node, step.state) for step in known}
    with model.budget.if_cheap(_WORK_A_TRY):
        for here in islice(steps, _MOST_STATES):
            for edge in model.nodes[here.node].edges:
                model.budget.spend(3)
                if edge.allows and not edge.allows(here.state):
                    continue
                if edge in door.edges:
                    return True
                step = here.then(edge, edge.options(here.state)[-1] if edge.options else here.state)
                if (step.node, step.state) not in seen and model.nodes[step.node].component == component:
                    seen.add((step.node, step.state))
                    steps.append(step)
    return False


@contextmanager
def _lifted(model: Model, edges: Sequence[Edge]) -> Iterator[None]:
    """For a while, each of these choices is offered as if it had no limit."""
    guards = [edge.allows for edge in edges]
    for edge in edges:
        choice = edge.move.choice
        assert choice
        limit = _limit_on(choice)
        kept = (choice.when and choice.when.expr) if isinstance(limit, str) else edge.move.guard
        parts = [part for part in conjuncts(kept) if part != limit] if kept else []
        edge.allows = model.runner.test(rest) if parts and (rest := all_of(parts)) else None
    try:
        yield
    finally:
        for edge, guard in zip(edges, guards, strict=True):
            edge.allows = guard
