"""Finds, for each ending, every step that can close it for good."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, groupby
from typing import NamedTuple

from rebellion.check.budget import Budget, OutOfBudget
from rebellion.check.endings.hope import Hope
from rebellion.check.model.graph import ROOT, STAY, Edge
from rebellion.check.model.model import Model
from rebellion.check.model.playthrough import Playthrough, played
from rebellion.check.model.traces import Trace, without_idle_loops
from rebellion.check.proof.backward_search import Goal
from rebellion.check.proof.bdd.arithmetic import States
from rebellion.check.proof.playouts.greedy_playout import PlayoutPolicy
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.check.proof.soft_locks.search import FIRST_TURN
from rebellion.check.report.source_wording import step_taken
from rebellion.rules.yaml_keys import Position
from rebellion.story.story import Story

_WALKS = (PlayoutPolicy(), PlayoutPolicy(skip=0.3), PlayoutPolicy(skip=0.6))

Step = tuple[Position, str]
"""Where it is written, and what the player does."""


class Example(NamedTuple):
    """A game that could reach the ending before its last step, and cannot after it."""

    scene: str
    """Where that step is taken."""
    hero: str
    model: Model
    trail: Trace
    cells: int
    """Those that its hope hangs on."""

    def game(self) -> Playthrough:
        return played(self.model, without_idle_loops(self.model, self.trail, self.cells))


@dataclass
class Closing:
    steps: dict[Step, Example] = field(default_factory=dict)
    is_complete: bool = False


def closing_steps(story: Story, endings: Sequence[str], budget: Budget) -> dict[str, Closing]:
    """What has been found when the budget runs out is kept."""
    found = {ending: Closing() for ending in endings}
    try:
        model = Model(story, list(story.heroes), budget)
        search = ReachabilitySearch(model, budget)
        for habits in _WALKS:
            for opening in model.nodes[ROOT].edges:
                search.walk(habits, opening)
        hunts, work = {ending: _Hunt(search, ending, found[ending]) for ending in endings}, FIRST_TURN // 4
        while waiting := [ending for ending in endings if not found[ending].is_complete]:
            for ending in waiting:
                budget.spend()
                budget.announce(f"Finding what closes {ending}")
                hunts[ending].run(work)
            work *= 4
    except OutOfBudget:
        pass
    except MemoryError:
        budget.ran_out_of = "memory"
    return found


@dataclass
class _Risk:
    """The states in which an edge takes hope away, whether or not any game has them."""

    node: int
    edge: Edge
    step: Step
    states: States
    cells: int
    """What hope depends on, before and after."""
    loose: int
    """What only the guard reads, which is left out of the search until it is found to matter."""


class _Hunt:
    """It can be interrupted by the budget and taken up again."""

    def __init__(self, search: ReachabilitySearch, ending: str, closing: Closing) -> None:
        self._search, self._model, self._sets, self._closing = search, search.model, search.sets, closing
        self._hope = Hope(search, [ending])
        linked = sorted(self._hope.destination.linked - {self._model.nodes[ROOT].component}, reverse=True)
        self._unsettled: dict[tuple[int, ...], list[_Risk] | None] = dict.fromkeys(self._stretches(linked))

    def _stretches(self, linked: list[int]) -> Iterator[tuple[int, ...]]:
        """The nodes of each component with a loop, and of each run of scenes between, which one proof can deal with."""
        parts = (self._model.components[index] for index in linked)
        for has_loops, run in groupby(parts, lambda part: bool(part.inner)):
            nodes = [tuple(part.nodes) for part in run]
            yield from nodes if has_loops else [tuple(chain.from_iterable(nodes))]

    def run(self, work: int) -> None:
        """Each question may take that much work."""
        for nodes, risks in list(self._unsettled.items()):
            if risks is None:
                with self._search.budget.at_most(work):
                    risks = self._unsettled[nodes] = [risk for node in nodes for risk in self._risks_at(node)]
            if risks is None:
                return
            if self._settle(risks, work):
                del self._unsettled[nodes]
        self._closing.is_complete = not self._unsettled

    def _risks_at(self, node: int) -> Iterator[_Risk]:
        model, sets, hopeless = self._model, self._sets, self._hope.hopeless
        here, hopeful = model.nodes[node], hopeless.hopeful_at(node)
        for edge in here.edges + model.uses if here.is_menu else here.edges:
            target = node if edge.target == STAY else edge.target
            if not (after := hopeless.at(target)).satisfiable():
                continue
            cells = model.with_inputs(hopeless.cells_at([node, target]))
            self._search.budget.spend(5 + (after.node_count() if edge.writes & cells else 0))
            if (states := sets.guard(edge) & hopeful & sets.before(edge, after, cells)).satisfiable():
                step = edge.move.at, step_taken(model, edge, node)
                yield _Risk(node, edge, step, states, cells, edge.reads & ~cells)

    def _settle(self, risks: list[_Risk], work: int) -> bool:
        """All are asked about at once, since nearly all are had by no game and one proof can show that."""
        while risks := [risk for risk in risks if risk.step not in self._closing.steps]:
            answer = None
            with self._search.budget.at_most(work):
                answer = self._search.reach(self._goal(risks))
            if not (answer and answer.trail):
                return answer is not None
            for risk in risks:
                if risk.node == answer.trail.node:
                    self._try(risk, answer.trail)
        return True

    def _goal(self, risks: list[_Risk]) -> Goal:
        sets, places, cells = self._sets, dict[int, States](), 0
        for risk in risks:
            places[risk.node] = places.get(risk.node, sets.none) | sets.forget(risk.states, risk.loose)
            cells |= risk.cells | risk.edge.reads & ~risk.loose
        needed = 0
        for states in dict.fromkeys(places.values()):
            needed |= sets.support(states, cells & ~needed)
        return Goal(places, needed)

    def _try(self, risk: _Risk, trail: Trace) -> None:
        model, sets, edge, hopeless = self._model, self._sets, risk.edge, self._hope.hopeless
        point = sets.point(trail.state, risk.cells | edge.reads)
        if risk.states.eval(point):
            outcomes = (trail.then(edge, picked) for picked in self._search.walker.picks(edge, trail.state, risk.cells))
            end = next(each for each in outcomes if hopeless.at(each.node).eval(sets.point(each.state, risk.cells)))
            example = Example(model.nodes[risk.node].scene, model.hero_of(trail.state), model, end, risk.cells)
            self._closing.steps.setdefault(risk.step, example)
        elif sets.forget(risk.states, risk.loose).eval(point):
            risk.loose = 0
