"""The values that each cell may hold, with no regard to the others. It is rough, but quick enough for every cell.

They are packed into one integer, with a bit for each value of each cell, so that to join two is a single operation.
"""

from collections.abc import Callable
from functools import cache, reduce
from operator import or_
from typing import NamedTuple

from rebellion.check.model.graph import Edge
from rebellion.check.model.model import Model
from rebellion.check.model.moves import HEALTH, CellWrite, conjuncts
from rebellion.check.model.state_packing import BitField, inputs_of
from rebellion.check.proof.bdd.arithmetic import States
from rebellion.check.proof.bdd.state_sets import StateSets
from rebellion.story.logic import Const, Expr

_WIDEST = 8
"""A cell of more bits is taken to hold anything."""

Values = int


class _Part(NamedTuple):
    """Of a guard."""

    expr: Expr
    reads: int
    passing: Values
    failing: Values
    """Both are 0 unless it reads just one cell."""


class CellValues:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._first: dict[BitField, int] = {}
        """The bit of each cell's lowest value."""
        self._every: dict[BitField, Values] = {}
        place = 0
        for slot in model.layout.slots.values():
            if slot.width <= _WIDEST and slot.cell != HEALTH:
                count = slot.high - slot.low + 1
                self._first[slot], self._every[slot] = place, (1 << count) - 1 << place
                place += count
        self._known = sum(slot.mask for slot in self._first)
        self.start = sum(self._only(slot, model.layout.start) for slot in self._first)
        self._part, self._write = cache(self._new_part), cache(self._new_write)
        self._parts, self._writes = cache(self._parts_of), cache(self._writes_of)
        self._states, self._where = cache(self._new_states), cache(StateSets.where)

    def after(self, edge: Edge, values: Values, repeated: bool) -> Values:
        """0 if the edge cannot be taken. If `repeated`, counters run to their end at once, which spares many rounds."""
        barred = 0
        for _, _, passing, failing in self._parts(edge):
            if failing:
                barred |= failing
                if not values & passing & ~barred:
                    return 0
        values &= ~barred
        for every, write in self._writes(edge):
            found, before = write(values & every), 0
            while repeated and found != before:
                found, before = found | write(found & ~barred), found
            values = values & ~every | found
        return values

    def split(self, values: Values, cells: int) -> list[tuple[int, Values]]:
        """For each way in which these cells can be set, their bits in a state and what is left of the values."""
        found = [(0, values)]
        for slot in self._model.layout.slots_in(cells):
            rest, each = ~self._every[slot], self._listed(slot, values)
            found = [(bits | one, left & rest | self._only(slot, one)) for bits, left in found for one in each]
        return found

    def guard(self, sets: StateSets, edge: Edge, values: Values, ignored: int = 0) -> tuple[States, int]:
        """Without the parts that these values meet or that read an ignored cell, and with the cells that are read."""
        states, reads = sets.all, 0
        for part in self._parts(edge):
            if not (part.reads & ignored or (part.passing and not values & part.failing)):
                states, reads = states & self._where(sets, part.expr), reads | part.reads
        return states, reads

    def constants(self, values: Values, cells: int) -> tuple[int, int]:
        """A state with the value of each of the cells that has only one, and those cells."""
        state = found = 0
        for slot in self._model.layout.slots_in(cells & self._known):
            if (own := values & self._every[slot]).bit_count() == 1:
                state |= own.bit_length() - 1 - self._first[slot] << slot.offset
                found |= slot.mask
        return state, found

    def states(self, sets: StateSets, values: Values, cells: int) -> States:
        """As far as these cells show."""
        found = sets.all
        for slot in self._model.layout.slots_in(cells & self._known):
            found &= self._states(sets, slot, values & self._every[slot])
        return found

    def simplified(self, sets: StateSets, states: States, values: Values, cells: int) -> States:
        """The same for these values, and free of each cell that only mattered for others."""
        state, constants = self.constants(values, cells)
        states = sets.given(states, state, constants)
        for slot in self._model.layout.slots_in(cells & self._known & ~constants):
            if not (within := self._states(sets, slot, own := values & self._every[slot])).valid():
                highest = own.bit_length() - 1 - self._first[slot] << slot.offset
                states = within.ite(states, sets.given(states, highest, slot.mask))
        return states

    def _only(self, slot: BitField, state: int) -> Values:
        return 1 << self._first[slot] + ((state & slot.mask) >> slot.offset)

    def _listed(self, slot: BitField, values: Values) -> list[int]:
        """As the cell's bits in a state."""
        own = (values & self._every[slot]) >> self._first[slot]
        return [place << slot.offset for place in range(own.bit_length()) if own >> place & 1]

    def _new_states(self, sets: StateSets, slot: BitField, values: Values) -> States:
        return reduce(or_, (sets.equal_to(bits, slot.mask) for bits in self._listed(slot, values)))

    def _parts_of(self, edge: Edge) -> list[_Part]:
        return list(map(self._part, conjuncts(edge.move.guard))) if edge.move.guard else []

    def _new_part(self, expr: Expr) -> _Part:
        reads = self._model.layout.reads(expr)
        if len(slots := self._model.layout.slots_in(reads)) != 1 or not reads & self._known:
            return _Part(expr, reads, 0, 0)
        [slot], holds = slots, self._model.runner.test(expr)
        passing = sum(self._only(slot, bits) for bits in self._listed(slot, -1) if holds(bits))
        return _Part(expr, reads, passing, self._every[slot] & ~passing)

    def _writes_of(self, edge: Edge) -> list[tuple[Values, Callable[[Values], Values]]]:
        slots = self._model.layout.slots
        return [(self._every[slots[p.cell]], self._write(p)) for p in edge.puts if slots[p.cell] in self._every]

    def _new_write(self, put: CellWrite) -> Callable[[Values], Values]:
        """From the values of its cell before it to those after."""
        slot = self._model.layout.slots[put.cell]
        if isinstance(put.least, Const) and put.least == put.most:
            only = self._only(slot, slot.bits(put.least.value))
            return lambda _: only
        if put.least != put.most or set(inputs_of(put)) != {put.cell}:
            return lambda _: self._every[slot]
        apply = self._model.runner.apply((put,))
        assert apply
        return cache(lambda values: reduce(or_, (self._only(slot, apply(b)) for b in self._listed(slot, values)), 0))
