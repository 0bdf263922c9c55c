"""Finds the cells that nothing can change any more in one game: most of them, in a game that is stuck."""

from functools import cached_property, lru_cache

from rebellion.check.model.graph import STAY, Edge
from rebellion.check.model.moves import CellWrite
from rebellion.check.proof.playouts.stepper import Stepper
from rebellion.story.logic import Const

_MOST_KEPT = 1024
_ANY = -1


class FrozenCells:
    def __init__(self, walker: Stepper) -> None:
        self._walker, self._model = walker, walker.model
        self.changeable_after = lru_cache(_MOST_KEPT)(self._changeable_after)

    @cached_property
    def _writes(self) -> dict[Edge, list[tuple[int, int]]]:
        """For each put, its cell and the bits that it always leaves there, if there are such."""

        def write(put: CellWrite) -> tuple[int, int]:
            slot, value = self._model.layout.slots[put.cell], put.least
            return slot.mask, slot.bits(value.value) if isinstance(value, Const) and value == put.most else _ANY

        return {edge: list(map(write, edge.puts)) for edge in (*self._model.graph.edges, *self._model.uses)}

    def _changeable_after(self, node: int, state: int) -> int:
        """Errs toward too many: a cell that can change at all is taken to be able to hold anything."""
        model, writes = self._model, self._writes
        frozen, seen = -1, {node, STAY}
        waiting = [*model.nodes[node].edges, *model.uses]
        shut: dict[int, list[Edge]] = {}
        """By a cell whose value keeps them shut."""
        while waiting:
            edge = waiting.pop()
            if edge.allows and edge.reads & frozen and (bar := self._bar(edge, state, frozen)) is not None:
                for slot in model.layout.slots_in(bar):
                    shut.setdefault(slot.mask, []).append(edge)
                continue
            if edge.writes & frozen:
                for cell, bits in writes[edge]:
                    if cell & frozen and bits != state & cell:
                        frozen ^= cell
                        waiting += shut.pop(cell, ())
            if edge.target not in seen:
                seen.add(edge.target)
                waiting += model.nodes[edge.target].edges
        return ~frozen

    def _bar(self, edge: Edge, state: int, frozen: int) -> int | None:
        """The cells of a part of the guard that fails, and will for as long as they stay frozen."""
        for reads, gap in self._walker.parts(edge):
            if reads & frozen == reads and gap(state):
                return reads
        return None
