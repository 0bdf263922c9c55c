"""Works out exactly which states can no longer reach a destination, one component at a time from the last."""

from collections.abc import Iterable

from rebellion.check.endings.exact_hope import ExactHope
from rebellion.check.endings.known_set import KnownSet
from rebellion.check.endings.stages import Stages
from rebellion.check.model.graph import ROOT, Edge
from rebellion.check.proof.bdd.arithmetic import States
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.check.proof.soft_locks.destination import Destination
from rebellion.check.proof.soft_locks.escape_proof import EscapeProof

_WORK_TO_BE_EXACT = 400_000
"""For each node of a component."""


class HopelessStates:
    """The sets are right about every state that a game can have, and may say anything of the others."""

    def __init__(self, search: ReachabilitySearch, destination: Destination, stages: Stages | None) -> None:
        """Without `stages`, all sets are pruned ones. Raises OutOfBudget."""
        self._search, self._model, self._sets, self._destination = search, search.model, search.sets, destination
        self._linked = destination.linked
        self._states: dict[int, States] = {}
        self._possible: dict[int, States] = {}
        self._cells: dict[int, int] = {}
        """By component."""
        self._allowances: dict[int, int] = {}
        """By component, the work that exact sets may still take."""
        self._exact: ExactHope | None = None
        """For long stories, in which pruned sets would bring ever more cells into each earlier component."""
        self._is_pruned = False
        if stages:
            anything = KnownSet(search.sets.all, 0, search.sets)
            ends = (spot for node in destination.goal.states for spot in stages.spots[node].values())
            self._exact = ExactHope(search, stages, dict.fromkeys(ends, anything))

    def at(self, node: int) -> States:
        if self._model.nodes[node].component not in self._linked:
            return self._sets.all
        self._solve_from(node)
        if self._exact and node not in self._states:
            self._states[node] = self._exact.lacking_at(node, self._sets)
        return self._states.get(node, self._sets.none)

    def exact(self) -> ExactHope | None:
        """For the whole story, unless it is short or some part of it was too hard."""
        if self._exact:
            self._solve_from(ROOT, only_exactly=True)
        return None if self._is_pruned else self._exact

    def hopeful_at(self, node: int) -> States:
        """The rest, less those that were found on the way to be had by no game."""
        return ~self.at(node) & self._possible.get(node, self._sets.all)

    def cells_at(self, nodes: Iterable[int]) -> int:
        """What the sets at these nodes depend on."""
        cells = 0
        for node in nodes:
            self._solve_from(node)
            cells |= self._cells.get(self._model.nodes[node].component, 0)
        return cells

    def _unsolved_from(self, first: int) -> set[int]:
        found, waiting = {first}, [first]
        while waiting:
            for edge in self._model.components[waiting.pop()].exits:
                index = self._model.nodes[edge.target].component
                if index in self._linked and index not in self._cells and index not in found:
                    found.add(index)
                    waiting.append(index)
        return found

    def _solve_from(self, node: int, only_exactly: bool = False) -> None:
        model, first = self._model, self._model.nodes[node].component
        if first in self._cells or first not in self._linked:
            return
        for index in sorted(self._unsolved_from(first), reverse=True):
            nodes = model.components[index].nodes
            if self._exact and self._solves_exactly(self._exact, index):
                self._cells[index] = self._exact.cells_in(index)
            elif model.nodes[nodes[0]].is_ending:
                self._cells[index] = 0
            else:
                self._is_pruned = True
                if only_exactly:
                    return
                states, self._cells[index] = self._pruned(index)
                self._states |= dict.fromkeys(nodes, self._sets.none) | states
                if self._exact:
                    for each in nodes:
                        self._exact.take(each, KnownSet(~self._states[each], self._cells[index], self._sets))

    def _solves_exactly(self, exact: ExactHope, index: int) -> bool:
        budget, before = self._search.budget, self._search.budget.work
        allowance = self._allowances.setdefault(index, _WORK_TO_BE_EXACT * len(self._model.components[index].nodes))
        if allowance > 0:
            with budget.at_most(allowance):
                exact.solve(index)
                return True
            self._allowances[index] -= budget.work - before
            budget.spend(0)
        return False

    def _pruned(self, index: int) -> tuple[dict[int, States], int]:
        exits, changeable = self._model.components[index].exits, self._model.changed_by[index]
        for edge in exits:
            changeable |= edge.writes
        beyond, cells = {}, 0
        for edge in exits:
            beyond[edge.target], needed = self._on_arrival(edge, changeable)
            cells |= needed
        suspicion = _Suspicion(self._search, self._destination, index, beyond, cells)
        found = suspicion.exhausted()
        self._possible |= {node: each for node, each in suspicion.possible.items() if node not in beyond}
        return found

    def _on_arrival(self, edge: Edge, changeable: int) -> tuple[States, int]:
        """The set beyond an exit and its cells, less those that still have their first values or do not matter."""
        sets, layout = self._sets, self._model.layout
        states, cells = self.at(edge.target), self.cells_at([edge.target])
        states = sets.forget(states & sets.equal_to(layout.start, cells & ~changeable), cells & ~changeable)
        return states, sets.support(states, cells & changeable)


class _Suspicion(EscapeProof):
    """An escape proof in which an exit clears only the states that have hope beyond it."""

    def __init__(
        self, search: ReachabilitySearch, destination: Destination, index: int, beyond: dict[int, States], cells: int
    ) -> None:
        super().__init__(search, destination, index)
        beyond = {node: states for node, states in beyond.items() if states.satisfiable()}
        self._suspect |= beyond
        self._tracked = self._model.with_inputs(self._tracked | cells)
        # A day that passes is no way out here: it may be the very thing that takes hope away.
        self._advances = {}
        self._may_start_afresh = False
        self.possible: dict[int, States] = {}

    def _rule_out(self, node: int, possible: States) -> None:
        self.possible[node] = self.possible.get(node, possible) & possible
        super()._rule_out(node, possible)

    def exhausted(self) -> tuple[dict[int, States], int]:
        """The suspects that nothing can clear, and the cells that they depend on."""
        self._narrow_down()
        return {node: self._suspect[node] for node in self._component.nodes if node in self._suspect}, self._tracked
