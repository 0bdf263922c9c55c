"""Tells which endings a game in progress can still reach, and how."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from rebellion.check.budget import Budget, OutOfBudget
from rebellion.check.model.graph import ROOT
from rebellion.check.model.model import Model
from rebellion.check.model.moves import all_of
from rebellion.check.model.playthrough import Playthrough, played
from rebellion.check.model.state_packing import BitField, cells_in
from rebellion.check.model.traces import Trace, retraced, shortened, with_usual_amounts
from rebellion.check.proof.playouts.aimed_playout import WIDTHS, AimedPlayout
from rebellion.check.proof.playouts.greedy_playout import PlayoutPolicy
from rebellion.check.proof.playouts.witnesses import Query
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.check.proof.side_searches import NARROWEST_NUMBER
from rebellion.check.proof.soft_locks.search import FIRST_TURN
from rebellion.check.solver import game_for
from rebellion.engine import State
from rebellion.engine.actions import Action
from rebellion.story.logic import Compare, Const, Expr
from rebellion.story.scenes import Ending
from rebellion.story.story import Story


class Way(NamedTuple):
    actions: list[Action]
    relies_on: list[Expr]
    """What it takes for granted of the game that it starts from."""


@dataclass
class Outlook:
    open: dict[str, Way] = field(default_factory=dict)
    closed: list[str] = field(default_factory=list)
    undecided: list[str] = field(default_factory=list)


def outlook(story: Story, state: State, budget: Budget) -> Outlook:
    endings = [name for name, scene in story.scenes.items() if isinstance(scene.exit, Ending)]
    ways: dict[str, Way | None] = dict.fromkeys(endings) if state.dead else {}
    try:
        for ending, way in () if state.dead else _ways(story, state, endings, budget):
            ways[ending] = way
    except OutOfBudget:
        pass
    except MemoryError:
        budget.ran_out_of = "memory"
    return Outlook(
        {name: way for name in endings if (way := ways.get(name)) is not None},
        [name for name in endings if name in ways and ways[name] is None],
        [name for name in endings if name not in ways],
    )


def _ways(story: Story, state: State, endings: list[str], budget: Budget) -> Iterator[tuple[str, Way | None]]:
    """Each ending gets a turn before any gets a longer one. None is a proof that there is no way."""
    model = Model(story, state, budget)
    search = ReachabilitySearch(model, budget)
    probes = {name: search.witnesses.watch(Query(model.graph.resting.get(name, ()))) for name in endings}
    search.walk(PlayoutPolicy(able=True))
    aimed, widths, work = AimedPlayout(search.walker), iter(WIDTHS if model.is_simulation else ()), FIRST_TURN // 4
    while probes:
        width = next(widths, None)
        for name, probe in list(probes.items()):
            budget.spend()
            budget.announce(f"Looking for a way to {name}")
            if width and probe.open and probe.nodes:
                with budget.at_most(work):
                    aimed.seek(probe, width)
            with budget.at_most(work):
                search.settle(probe)
            if probe.witness:
                trail = with_usual_amounts(model, shortened(model, probe.witness, 0, bool), bool)
                yield name, Way(played(model, trail, state).actions, _relied_on(model, trail))
            elif probe.impossible:
                yield name, None
            if not probe.open:
                del probes[name]
        work *= 2


def _relied_on(model: Model, trail: Trace) -> list[Expr]:
    cells = 0
    for step in trail.steps():
        cells |= step.edge.reads if step.edge else 0
    slots = model.layout.slots_in(model.with_inputs(cells) & ~model.hero_mask)
    return [part for slot in slots for part in _will_do(model, trail, slot)]


def _will_do(model: Model, trail: Trace, slot: BitField) -> list[Expr]:
    """A game with the very same purse is hard to find, so an amount may be any with which the way still works."""
    start, steps = model.layout.start, trail.steps()[1:]
    held = slot.get(start)
    if slot.width < NARROWEST_NUMBER:
        return [Compare(slot.cell, "==", Const(held))]

    def fails(value: int) -> bool:
        return retraced(model, Trace(ROOT, start & ~slot.mask | slot.bits(value)), steps) is None

    def furthest(values: range) -> int:
        return values[bisect_left(values, True, key=fails) - 1] if fails(values[-1]) else values[-1]

    least, most = furthest(range(held, slot.low - 1, -1)), furthest(range(held, slot.high + 1))
    above: list[Expr] = [Compare(slot.cell, ">=", Const(least))] if least > slot.low else []
    return above + [Compare(slot.cell, "<=", Const(most))] * (most < slot.high)


def game_like(story: Story, state: State, way: Way, budget: Budget) -> Playthrough | None:
    """A game from the start that comes to the same scene, alike in all that the way relies on, if one is found."""
    with budget.if_cheap(FIRST_TURN):
        model = Model(story, [state.hero], budget)
        search = ReachabilitySearch(model, budget)
        known = [part for part in way.relies_on if all(cell in model.layout.slots for cell in cells_in(part))]
        probe = search.witnesses.watch(Query(model.graph.resting.get(state.scene, ()), all_of(known)))
        search.walk(PlayoutPolicy(able=True), until=probe)
        search.settle(probe)
        return game_for(model, probe) if probe.witness else None
    return None
