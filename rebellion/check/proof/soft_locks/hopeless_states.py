"""Works out exactly which states can no longer reach a destination, one component at a time from the last."""

from collections.abc import Iterable

from rebellion.check.model.graph import Edge
from rebellion.check.proof.bdd.arithmetic import States
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.check.proof.soft_locks.destination import Destination
from rebellion.check.proof.soft_locks.escape_proof import EscapeProof

_WORK_TO_BE_EXACT = 400_000
"""For each node of a component."""


class HopelessStates:
    """The sets are right about every state that a game can have, and may say anything of the others."""

    def __init__(self, search: ReachabilitySearch, destination: Destination) -> None:
        self._search, self._model, self._sets, self._destination = search, search.model, search.sets, destination
        self._linked = destination.linked
        self._states: dict[int, States] = {}
        self._possible: dict[int, States] = {}
        self._cells: dict[int, int] = {}
        """By component."""
        self._begun: dict[int, _ExactSuspicion] = {}
        self._allowances: dict[int, int] = {}
        """By component, the work that exact sets may still take."""

    def at(self, node: int) -> States:
        component = self._model.nodes[node].component
        if component not in self._linked:
            return self._sets.all
        if component not in self._cells:
            for index in sorted(self._unsolved_from(component), reverse=True):
                self._solve(index)
        return self._states.get(node, self._sets.none)

    def hopeful_at(self, node: int) -> States:
        """The rest, less those that were found on the way to be had by no game."""
        return ~self.at(node) & self._possible.get(node, self._sets.all)

    def cells_at(self, nodes: Iterable[int]) -> int:
        """What the sets at these nodes depend on."""
        cells = 0
        for node in nodes:
            self.at(node)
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

    def _solve(self, index: int) -> None:
        model, component = self._model, self._model.components[index]
        cells = 0
        if not model.nodes[component.nodes[0]].is_ending:
            changeable = model.changed_by[index]
            for edge in component.exits:
                changeable |= edge.writes
            beyond = {}
            for edge in component.exits:
                beyond[edge.target], needed = self._on_arrival(edge, changeable)
                cells |= needed
            states, cells = self._exact(index, beyond, cells) or self._pruned(index, beyond, cells)
            self._states |= states
            self._begun.pop(index, None)
        self._cells[index] = cells

    def _exact(self, index: int, beyond: dict[int, States], cells: int) -> tuple[dict[int, States], int] | None:
        """For long stories, in which pruned sets would bring ever more cells into each earlier component."""
        budget, model = self._search.budget, self._model
        allowance = self._allowances.setdefault(index, _WORK_TO_BE_EXACT * len(model.components[index].nodes))
        if model.is_long and allowance > 0:
            if index not in self._begun:
                self._begun[index] = _ExactSuspicion(self._search, self._destination, index, beyond, cells)
            before = budget.work
            with budget.at_most(allowance):
                return self._begun[index].exhausted()
            self._allowances[index] -= budget.work - before
            budget.spend(0)
        return None

    def _pruned(self, index: int, beyond: dict[int, States], cells: int) -> tuple[dict[int, States], int]:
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


class _ExactSuspicion(_Suspicion):
    """It clears no state just because no game has it. Cells that cannot have changed yet are taken as they start."""

    def __init__(
        self, search: ReachabilitySearch, destination: Destination, index: int, beyond: dict[int, States], cells: int
    ) -> None:
        super().__init__(search, destination, index, beyond, cells)
        self._unchanged = ~(self._model.changed_by[index] | self._model.hero_mask) & self._model.layout.every_cell
        self._tracked = self._model.with_inputs(self._model.hero_mask | cells) | self._unchanged
        self._guards: dict[Edge, States] = {}

    def exhausted(self) -> tuple[dict[int, States], int]:
        found, cells = super().exhausted()
        start, fixed = self._model.layout.start, self._unchanged
        return {node: self._sets.given(each, start, fixed) for node, each in found.items()}, cells & ~fixed

    def _guard(self, edge: Edge) -> States:
        if edge not in self._guards:
            whole, start = self._sets.guard(edge), self._model.layout.start
            self._guards[edge] = self._sets.given(whole, start, edge.reads & self._unchanged)
        return self._guards[edge]

    def _conditions_at_once(self, offers: list[tuple[int, Edge]]) -> int:
        """Each round goes through the whole component again, and most flags on offer will be needed in the end."""
        return max(1, sum(self._cost(edge) <= self._cost(offers[0][1]) + 1 for _, edge in offers))

    def _look_forward(self) -> None:
        self._looked_forward = self._tracked

    def _rule_out(self, node: int, possible: States) -> None:
        pass
