"""Finds what keeps a door shut though all that it needs can be had: a `once`, a `fallback`, or a dead end."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from rebellion.check.model.graph import Edge
from rebellion.check.model.model import Model
from rebellion.check.model.moves import GOLD, Move
from rebellion.check.model.traces import Trace
from rebellion.check.proof.playouts.greedy_playout import GreedyPlayout, PlayoutPolicy
from rebellion.check.proof.playouts.stepper import Stepper
from rebellion.check.proof.playouts.witnesses import Witnesses
from rebellion.check.report.causes.prospects import Prospects
from rebellion.check.report.causes.ways import Way
from rebellion.check.report.causes.wording import the_way
from rebellion.check.report.source_wording import some_of, the_scene
from rebellion.rules.yaml_keys import Position

_WORK_A_TRY = 150_000
_MOST_GAMES = 8
_FEW_HELPERS = 3


class Hindrance(NamedTuple):
    at: Position
    told: str
    is_likely: bool
    """Whether it is more likely to be the slip than the door is."""


def hindrance_to(world: Prospects, door: Way, source: Trace | None = None) -> Hindrance | None:
    return _without_exit(world, door) or _single_step(world, door) or _limited_choice(world, door, source)


def _single_step(world: Prospects, door: Way) -> Hindrance | None:
    """A count that must rise several times, and is raised only by one `once` choice."""
    for need in world.needs(door):
        helpers = {way: amount for part in need.parts for way, amount in world.ways.helpers(part).items()}
        if len(helpers) == 1 and need.is_helped and need.short_by:
            [(way, amount)] = helpers.items()
            if way.move and way.move.choice and way.move.choice.once and amount < math.inf:
                return Hindrance(way.at, f"Only {the_way(world, way)} adds to it, and that is marked `once`.", True)
    return None


def _without_exit(world: Prospects, door: Way) -> Hindrance | None:
    model = world.ways.model
    helpers = (way for need in world.needs(door) for part in need.parts for way in world.ways.helpers(part))
    for helper in helpers:
        for node in helper.nodes or model.graph.arriving.get(helper.scene, ()):
            part = model.components[model.nodes[node].component]
            is_trap = not (part.exits or model.nodes[node].is_ending or door.nodes[0] in part.nodes)
            if is_trap and node in world.games.at:
                first = model.story.scenes[model.nodes[part.entries[0].target].scene]
                scenes = some_of(the_scene(model.story, model.nodes[each].scene) for each in sorted(part.nodes))
                return Hindrance(first.at, f"What it needs comes from {scenes}, out of which no link leads.", True)
    return None


def _limited_choice(world: Prospects, door: Way, source: Trace | None) -> Hindrance | None:
    """Plays with the limits of many choices lifted, and then of half as many, until one is left."""
    model = world.ways.model
    trail = next((step for node in door.nodes for step in world.games.at.get(node, {}).values()), None)
    if trail is None or not any(need.is_helped for need in world.needs(door)):
        return None
    component = model.nodes[trail.node].component
    while trail is not source and trail.before and model.nodes[trail.before.node].component == component:
        trail = trail.before
    needs = world.needs(door)
    helpers = [helper for need in needs for part in need.parts for helper in world.ways.helpers(part)]
    # Where money comes from many places, any gift that could be had again would do.
    if any(GOLD in need.cells for need in needs) and len(helpers) > _FEW_HELPERS:
        return None
    limited: dict[Move, list[Edge]] = {}
    for edge in model.components[component].inner:
        if (choice := edge.move.choice) and (choice.once or choice.fallback) and edge.move is not door.move:
            limited.setdefault(edge.move, []).append(edge)

    def opens(moves: Sequence[Move]) -> bool:
        with _lifted(model, [edge for move in moves for edge in limited[move]]):
            return _comes_through(model, trail, door)

    moves = list(limited)
    if not moves or not opens(moves):
        return None
    while len(moves) > 1:
        half = len(moves) // 2
        moves = moves[:half] if opens(moves[:half]) else moves[half:]
    if not opens(moves) or opens([]):
        return None
    way = world.ways.of_move[moves[0]]
    key = "once" if moves[0].choice and moves[0].choice.once else "fallback"
    is_likely = len(helpers) == len(needs) or way not in helpers
    return Hindrance(way.at, f"It would open but for the `{key}` on {the_way(world, way)}.", is_likely)


def _comes_through(model: Model, start: Trace, door: Way) -> bool:
    walker = Stepper(model, Witnesses(model), model.budget)
    with model.budget.if_cheap(_WORK_A_TRY):
        for _ in range(_MOST_GAMES):
            if any(step.edge in door.edges for step in GreedyPlayout(walker, start, PlayoutPolicy())):
                return True
    return False


@contextmanager
def _lifted(model: Model, edges: Sequence[Edge]) -> Iterator[None]:
    """For a while, only its `if` decides whether each of these choices is offered."""
    guards = [edge.allows for edge in edges]
    for edge in edges:
        when = edge.move.choice and edge.move.choice.when
        edge.allows = model.runner.test(when.expr) if when else None
    try:
        yield
    finally:
        for edge, guard in zip(edges, guards, strict=True):
            edge.allows = guard
