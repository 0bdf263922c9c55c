"""Invariants of variable groups, such as: a key that has been found is either held or in its door."""

from functools import cached_property

from rebellion.check.model.graph import Edge
from rebellion.check.model.model import Model
from rebellion.check.model.state_packing import BitField
from rebellion.check.model.variable_groups import variable_groups
from rebellion.check.proof.bdd.arithmetic import States
from rebellion.check.proof.bdd.state_sets import StateSets


class GroupInvariants:
    """What each family of cells can hold anywhere in the story. It is cheap to find, and often all that is needed."""

    def __init__(self, model: Model, sets: StateSets) -> None:
        self._model, self._sets, self._kin = model, sets, variable_groups(model)
        self._found: dict[int, States] = {}

    def whole(self, cells: int) -> int:
        for slot in self._model.layout.slots_in(cells):
            cells |= self._kin.get(slot.mask, 0)
        return cells

    def possible(self, cells: int) -> States:
        """As far as these cells show."""
        sets, states = self._sets, self._sets.all
        for family in {self._kin.get(slot.mask, 0) for slot in self._model.layout.slots_in(cells)} - {0}:
            if family not in self._found:
                self._found[family] = self._closure(family)
            states &= sets.forget(self._found[family], family & ~cells)
        return states

    @cached_property
    def _writers(self) -> dict[BitField, list[Edge]]:
        found: dict[BitField, list[Edge]] = {}
        for edge in (*self._model.graph.edges, *self._model.uses):
            for slot in self._model.layout.slots_in(edge.writes):
                found.setdefault(slot, []).append(edge)
        return found

    def _closure(self, family: int) -> States:
        model, sets = self._model, self._sets
        edges = dict.fromkeys(edge for slot in model.layout.slots_in(family) for edge in self._writers.get(slot, ()))
        loose = model.with_inputs(family) & ~family
        found, old = sets.equal_to(model.layout.start, family), sets.none
        while found != old:
            old = found
            for edge in edges:
                found |= sets.after(edge, found & sets.may_pass(edge, family), family, loose)
        return found
