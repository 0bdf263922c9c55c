"""Works out exactly which states can no longer reach a destination, one component at a time from the last."""

from collections.abc import Iterable

from rebellion.check.model.graph import Edge
from rebellion.check.proof.bdd.arithmetic import States
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.check.proof.soft_locks.destination import Destination
from rebellion.check.proof.soft_locks.escape_proof import EscapeProof


class HopelessStates:
    """The sets are right about every state that a game can have, and may say anything of the others."""

    def __init__(self, search: ReachabilitySearch, destination: Destination) -> None:
        self._search, self._model, self._sets, self._destination = search, search.model, search.sets, destination
        self._linked = destination.linked
        self._states: dict[int, States] = {}
        self._possible: dict[int, States] = {}
        self._cells: dict[int, int] = {}
        """By component."""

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
            changeable = model.written_by[index]
            for edge in component.exits:
                changeable |= edge.writes
            beyond = {}
            for edge in component.exits:
                beyond[edge.target], needed = self._on_arrival(edge, changeable)
                cells |= needed
            suspicion = _Suspicion(self._search, self._destination, index, beyond, cells)
            states, cells = suspicion.exhausted()
            self._states |= states
            self._possible |= {node: each for node, each in suspicion.possible.items() if node not in beyond}
        self._cells[index] = cells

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
