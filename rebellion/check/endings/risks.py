"""The steps that might close an ending, and the games that show that they do."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from rebellion.check.endings.hopeless_states import HopelessStates
from rebellion.check.model.graph import Edge
from rebellion.check.model.model import Model
from rebellion.check.model.moves import Hidden
from rebellion.check.model.playthrough import Playthrough, played
from rebellion.check.model.traces import Trace, without_idle_loops
from rebellion.check.proof.bdd.arithmetic import States
from rebellion.check.proof.playouts.random_playout import stroll
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.engine import Engine
from rebellion.rules.yaml_keys import Position
from rebellion.story.logic import Var

_A_LOOK = 15
"""The work of asking a diagram about one state."""
_FAVOUR = 10
"""How many more turns an entry gets for each step that a game from it has shown."""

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

    def game(self, engine: Engine | None = None) -> Playthrough:
        return played(self.model, without_idle_loops(self.model, self.trail, self.cells), engine=engine)

    def number_changed(self) -> str | None:
        """The widest of the story's numbers that the last step changes and that hope hangs on."""
        changed = (self.trail.state ^ (self.trail.before or self.trail).state) & self.cells
        slots = sorted(self.model.layout.slots_in(changed), key=lambda slot: -slot.width)
        cells = (slot.cell for slot in slots if slot.width > 1)
        return next((cell.name for cell in cells if isinstance(cell, Var) and not isinstance(cell, Hidden)), None)


@dataclass
class Closing:
    steps: dict[Step, Example] = field(default_factory=dict)
    is_complete: bool = False
    undecided: set[Step] | None = None
    """The only other steps that may close the ending, if that much is known."""


@dataclass
class Risk:
    """The states in which an edge takes hope away, whether or not any game has them."""

    node: int
    edge: Edge
    step: Step
    closing: Closing
    states: States
    cells: int
    """What hope depends on, before and after."""
    loose: int
    """What only the guard reads, which is left out of the search until it is found to matter."""

    @property
    def is_open(self) -> bool:
        return self.step not in self.closing.steps


class RiskTrials:
    def __init__(self, search: ReachabilitySearch, hopeless: HopelessStates) -> None:
        self._search, self._model, self._sets, self._hopeless = search, search.model, search.sets, hopeless

    def bears_out(self, risk: Risk, trail: Trace) -> bool:
        """Whether a game at the risk's node can lose hope by it. If so, the game becomes the step's example."""
        model, sets, edge, hopeless = self._model, self._sets, risk.edge, self._hopeless
        self._search.budget.spend(_A_LOOK)
        if not risk.states.eval(sets.point(trail.state, risk.cells | edge.reads)):
            return False
        outcomes = (trail.then(edge, picked) for picked in self._search.walker.picks(edge, trail.state, risk.cells))
        end = next(each for each in outcomes if hopeless.at(each.node).eval(sets.point(each.state, risk.cells)))
        example = Example(model.nodes[risk.node].scene, model.hero_of(trail.state), model, end, risk.cells)
        risk.closing.steps.setdefault(risk.step, example)
        return True

    def play(self, risks: Sequence[Risk], starts: list[Trace], patience: int) -> None:
        """Random games in one component that keep their hope, until so many in a row have borne out nothing.

        A game that one step can rob of hope has little to spare, so more are played from where it came in.
        """
        search, nodes, hopeless = self._search, self._model.nodes, self._hopeless
        component, cells = nodes[risks[0].node].component, hopeless.cells_at([risks[0].node])
        at: dict[int, list[Risk]] = {}
        for risk in risks:
            at.setdefault(risk.node, []).append(risk)

        @cache
        def has_hope(node: int, state: int) -> bool:
            search.budget.spend(_A_LOOK)
            return not hopeless.at(node).eval(self._sets.point(state, cells))

        def is_of_use(step: Trace) -> bool:
            is_forced = step.before is not None and len(nodes[step.before.node].edges) == 1
            return nodes[step.node].component == component and (is_forced or has_hope(step.node, step.state & cells))

        tried, in_vain, steps = set[tuple[int, int]](), 0, len(self._model.components[component].nodes)
        while starts and in_vain < patience and any(risk.is_open for risk in risks):
            in_vain += 1
            for step in stroll(search.walker, search.walker.random.choice(starts), steps, is_of_use):
                if step.node in at and (key := (step.node, step.state & cells)) not in tried:
                    tried.add(key)
                    if sum(risk.is_open and self.bears_out(risk, step) for risk in at[step.node]):
                        search.witnesses.keep(step)
                        starts += [search.witnesses.entry_of(step)] * _FAVOUR + [step] * (_FAVOUR // 3)
                        in_vain = 0
