"""Finds, for each ending, every step that can close it for good."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rebellion.check.budget import Budget, OutOfBudget
from rebellion.check.endings.hope import Hope
from rebellion.check.model.graph import ROOT, STAY, Edge
from rebellion.check.model.model import Model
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
    """A game that could reach the ending before a step, and cannot after it."""

    scene: str
    hero: str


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
        hunts, work = {ending: _Hunt(search, ending, found[ending]) for ending in endings}, FIRST_TURN
        while waiting := [ending for ending in endings if not found[ending].is_complete]:
            for ending in waiting:
                budget.spend()
                budget.announce(f"Finding what closes {ending}")
                with budget.at_most(work):
                    hunts[ending].run()
            work *= 4
    except OutOfBudget:
        pass
    except MemoryError:
        budget.ran_out_of = "memory"
    return found


class _Hunt:
    """It can be interrupted by the budget and taken up again."""

    def __init__(self, search: ReachabilitySearch, ending: str, closing: Closing) -> None:
        self._search, self._model, self._sets, self._closing = search, search.model, search.sets, closing
        self._hope = Hope(search, [ending])
        self._components = sorted(self._hope.destination.linked - {self._model.nodes[ROOT].component})
        self._harmless: set[tuple[int, Edge]] = set()

    def run(self) -> None:
        while self._components:
            for node in self._model.components[self._components[-1]].nodes:
                self._look_at(node)
            self._components.pop()
        self._closing.is_complete = True

    def _risks(self, node: int) -> Iterator[tuple[Edge, States, int]]:
        """Each edge, with the states in which it may take hope away and the cells that they depend on."""
        model, sets, hopeless = self._model, self._sets, self._hope.hopeless
        here, before = model.nodes[node], hopeless.at(node)
        for edge in here.edges + model.uses if here.is_menu else here.edges:
            target = node if edge.target == STAY else edge.target
            if not (after := hopeless.at(target)).satisfiable():
                continue
            cells = model.with_inputs(hopeless.cells_at([node, target]))
            self._search.budget.spend(5 + (after.node_count() if edge.writes & cells else 0))
            if (states := sets.guard(edge) & ~before & sets.before(edge, after, cells)).satisfiable():
                yield edge, states, cells | edge.reads

    def _look_at(self, node: int) -> None:
        model, steps = self._model, self._closing.steps
        for edge, states, cells in self._risks(node):
            step = edge.move.at, step_taken(model, edge, node)
            if step not in steps and (node, edge) not in self._harmless:
                if trail := self._search.reach(Goal({node: states}, cells)).trail:
                    steps[step] = Example(model.nodes[node].scene, model.hero_of(trail.state))
                else:
                    self._harmless.add((node, edge))
