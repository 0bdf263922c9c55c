"""Finds a route to one scene, and decides whether one game can be finished."""

from collections.abc import Collection, Sequence

from rebellion.check.budget import Budget
from rebellion.check.model.model import Model
from rebellion.check.model.moves import expr_of
from rebellion.check.model.playthrough import Playthrough, played
from rebellion.check.model.traces import Trace, root_of, shortened, with_usual_amounts
from rebellion.check.proof.playouts.aimed_playout import WIDTHS, AimedPlayout
from rebellion.check.proof.playouts.greedy_playout import PlayoutPolicy
from rebellion.check.proof.playouts.witnesses import Query
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.check.proof.soft_locks.destination import Destination
from rebellion.engine import State
from rebellion.story.logic import Condition
from rebellion.story.story import Story

_WALKS = 3
_AIMING = 300_000
"""In work, for each game that is played on from a day."""


def route_to(
    story: Story, heroes: Sequence[str], scene: str, when: Condition | None, budget: Budget
) -> Playthrough | None:
    """None is a proof that there is none. Raises OutOfBudget."""
    model = Model(story, heroes, budget, [when.expr] if when else [])
    search = ReachabilitySearch(model, budget)
    aimed = AimedPlayout(search.walker)
    probe = search.witnesses.watch(Query(model.graph.resting.get(scene, ()), expr_of(when)))
    budget.announce(f"Looking for a way to {scene}")
    for _ in range(_WALKS):
        if probe.open and probe.nodes:
            search.walk(PlayoutPolicy(able=True), until=probe)
    for width in WIDTHS if model.is_simulation else ():
        if probe.open:
            with budget.at_most(_AIMING * width):
                aimed.seek(probe, width)
    search.settle(probe)
    if probe.impossible and story.triggers and not when:
        # A trigger may always take play away before the scene's menu is offered.
        search.settle(probe := search.witnesses.watch(Query(model.graph.arriving.get(scene, ()))))
    return game_for(model, probe) if probe.witness else None


def game_for(model: Model, probe: Query) -> Playthrough:
    """A short game to where the probe was seen."""
    assert probe.witness
    holds = model.runner.test(probe.condition) if probe.condition else None

    def good(end: Trace) -> object:
        return not holds or holds(end.state)

    trail = shortened(model, probe.witness, model.layout.reads(probe.condition), good)
    return played(model, with_usual_amounts(model, trail, good))


def reaches_an_ending(story: Story, state: State, budget: Budget, endings: Collection[str] | None = None) -> bool:
    """One of these scenes, or any ending. Raises OutOfBudget."""
    if state.dead:
        return False
    search = ReachabilitySearch(Model(story, state, budget), budget)
    goal = Destination(search, endings).goal
    probe = search.witnesses.watch(Query(list(goal.states)))
    search.walk(PlayoutPolicy(), until=probe)
    return bool(probe.witness or search.reach(goal, root_of(search.model)).trail)
