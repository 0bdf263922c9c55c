"""Sets of states as decision diagrams, and what an edge does to them."""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import and_
from typing import NamedTuple

from oxidd.bcdd import BCDDManager, BCDDSubstitution
from oxidd.util import BooleanOperator

from rebellion.check.model.component_ranges import component_ranges
from rebellion.check.model.graph import Edge
from rebellion.check.model.model import Model
from rebellion.check.model.moves import HEALTH, MAX_HEALTH, CellWrite
from rebellion.check.model.state_packing import BitField
from rebellion.check.proof.bdd.arithmetic import Number, States, added, at_least, negated
from rebellion.check.proof.bdd.expressions import Expressions
from rebellion.check.proof.bdd.memory import new_manager
from rebellion.check.proof.bdd.variable_order import bit_order
from rebellion.story.logic import And, Compare, Const, Expr, Var
from rebellion.story.ranges import Range

_FIRST_SWEEP = 1 << 20
_AND = BooleanOperator.AND
_BITS_A_PIECE = 8
_MOST_CUBES = 20_000
_NARROWEST_RANGED = 5
"""In bits."""

Point = list[tuple[int, bool]]


class _Change(NamedTuple):
    mask: int
    now: States
    """The cell's bits, to quantify over."""
    relation: States
    """Between the state and the cell's next value; for a constant, just that value."""
    next: States | None = None
    same: States | None = None
    """The next value equals the present one: renaming by this is much quicker than by substitution."""


class StateSets:
    def __init__(self, model: Model, order: Sequence[int] = (), manager: BCDDManager | None = None) -> None:
        self._model, self._layout = model, model.layout
        self.order = order = order or bit_order(model)
        # Each bit's next value has the variable after its own.
        self._variable = {bit: 2 * place for place, bit in enumerate(order)}
        self._manager = manager or new_manager(len(order))
        self._manager.add_vars(2 * len(order) - self._manager.num_vars())
        self._translations: dict[StateSets, BCDDSubstitution] = {}
        self.all, self.none = self._manager.true(), self._manager.false()
        self._expressions = Expressions(model, self.none, self._raw, self._pause)
        self._sweep_at = _FIRST_SWEEP
        self._cubes: dict[tuple[int, int], States] = {}
        self._pieces: dict[int, list[tuple[int, dict[int, Point]]]] = {}
        self._points: dict[int, dict[int, Point]] = {}
        """By a few bits and their values, that part of a point."""
        self._guards: dict[Edge, States] = {}
        self._loose_guards: dict[tuple[Edge, int], States] = {}
        self._ranges: dict[BitField, list[Range]] = {}
        self._between: dict[tuple[BitField, int, int], States] = {}
        self._changes: dict[CellWrite, _Change] = {}
        self._edge_changes: dict[Edge, list[_Change]] = {}
        self._shuffles: set[Edge] = set()

    def in_order(self, order: Sequence[int]) -> "StateSets":
        """Sets over the same variables, which stand for other bits. They do not mix with these until translated."""
        return StateSets(self._model, order, self._manager)

    def translated(self, states: States, other: "StateSets") -> States:
        """One of the other's sets, as one of these."""
        if other is self or states in (self.all, self.none):
            return states
        if other not in self._translations:
            pairs = ((other._variable[bit], self._manager.var(variable)) for bit, variable in self._variable.items())
            self._translations[other] = States.make_substitution(pairs)
        found = states.substitute(self._translations[other])
        self._model.budget.owe(10 + 2 * (states.node_count() + found.node_count()))
        return found

    def bit_of(self, variable: int) -> int:
        return self.order[variable // 2]

    def tidy(self) -> None:
        if self._manager.approx_num_inner_nodes() > self._sweep_at:
            self._manager.gc()
            self._sweep_at = max(_FIRST_SWEEP, 2 * self._manager.approx_num_inner_nodes())

    def point(self, state: int, cells: int) -> Point:
        """What `States.eval` takes, for sets that depend on these cells alone."""
        found: Point = []
        for mask, known in self._pieces_of(cells):
            if (piece := known.get(bits := state & mask)) is None:
                piece = known[bits] = [(variable, bits & bit != 0) for variable, bit in self._places_of(mask)]
            found += piece
        return found

    def equal_to(self, state: int, cells: int) -> States:
        if (found := self._cubes.get(key := (state & cells, cells))) is None:
            found = self.all
            for variable, value in sorted(self.point(state, cells), reverse=True):
                found &= self._manager.var(variable) if value else self._manager.not_var(variable)
            if len(self._cubes) >= _MOST_CUBES:
                self._cubes.clear()
            self._cubes[key] = found
        return found

    def forget(self, states: States, cells: int) -> States:
        """With any values at all in these cells."""
        return states.exists(self.equal_to(cells, cells)) if cells else states

    def given(self, states: States, state: int, cells: int) -> States:
        """What the set says of the other cells, where these are as in the state."""
        return states.apply_exists(_AND, self.equal_to(state, cells), self.equal_to(cells, cells)) if cells else states

    def support(self, states: States, cells: int) -> int:
        """Those of the cells that the set depends on."""
        slots = self._layout.slots_in(cells)
        self._model.budget.spend(10 + len(slots) * states.node_count() // 10)
        return sum(slot.mask for slot in slots if self.forget(states, slot.mask) != states)

    def guard(self, edge: Edge) -> States:
        if edge not in self._guards:
            self._guards[edge] = self.where(edge.move.guard) if edge.move.guard else self.all
        return self._guards[edge]

    def may_pass(self, edge: Edge, tracked: int) -> States:
        if not (loose := edge.reads & ~tracked):
            return self.guard(edge)
        if (edge, loose) not in self._loose_guards:
            self._loose_guards[edge, loose] = self.forget(self.guard(edge), loose)
        return self._loose_guards[edge, loose]

    def in_range(self, component: int, cells: int) -> States:
        """Where the numbers among these cells are as they can be in that component."""
        found = self.all
        for slot in self._layout.slots_in(cells):
            if slot.width < _NARROWEST_RANGED:
                continue
            if slot not in self._ranges:
                self._ranges[slot] = component_ranges(self._model, slot)
            if (key := (slot, *self._ranges[slot][component])) not in self._between:
                _, low, high = key
                limits = Compare(slot.cell, ">=", Const(low)), Compare(slot.cell, "<=", Const(high))
                self._between[key] = self.where(And(limits))
            found &= self._between[key]
        return found

    def before(self, edge: Edge, states: States, tracked: int) -> States:
        """Where the edge's puts can lead into `states`. `tracked` has their cells and the inputs of those."""
        if edge.writes & tracked:
            for mask, now, relation, next_, same in reversed(self._changes_of(edge)):
                if not mask & tracked:
                    continue
                if next_ is None or same is None:
                    states = states.apply_exists(_AND, relation, now)
                else:
                    states = states.apply_exists(_AND, same, now).apply_exists(_AND, relation, next_)
                    self._pay_for_a_shuffle(edge, states)
        return states

    def after(self, edge: Edge, states: States, tracked: int, loose: int) -> States:
        """What the edge's puts can make of `states`. Inputs that are `loose` may hold anything, afresh for each put."""
        for mask, now, relation, next_, same in self._changes_of(edge):
            if not mask & tracked:
                continue
            if next_ is None or same is None:
                states = states.exists(now) & relation
            else:
                states = states.apply_exists(_AND, relation, now).apply_exists(_AND, same, next_)
                states = self.forget(states, loose)
                self._pay_for_a_shuffle(edge, states)
        return states

    def _pay_for_a_shuffle(self, edge: Edge, states: States) -> None:
        """Callers count an edge as one step. One that moves values from cell to cell costs far more than that."""
        if edge in self._shuffles:
            self._model.budget.spend(states.node_count())

    def where(self, expr: Expr) -> States:
        return self._expressions.where(expr)

    def _pause(self, built: list[States]) -> None:
        self._model.budget.spend(10 + sum(states.node_count() for states in built))
        self.tidy()

    def _raw(self, slot: BitField, ahead: int = 0) -> Number:
        bits = [self._manager.var(self._variable[slot.offset + place] + ahead) for place in range(slot.width)]
        return Number(bits, slot.low, (1 << slot.width) - 1)

    def _pieces_of(self, cells: int) -> list[tuple[int, dict[int, Point]]]:
        if cells not in self._pieces:
            bits = [slot.offset + place for slot in self._layout.slots_in(cells) for place in range(slot.width)]
            masks = (sum(1 << bit for bit in bits[n : n + _BITS_A_PIECE]) for n in range(0, len(bits), _BITS_A_PIECE))
            self._pieces[cells] = [(mask, self._points.setdefault(mask, {})) for mask in masks]
        return self._pieces[cells]

    def _places_of(self, bits: int) -> Iterator[tuple[int, int]]:
        """The variable of each bit, and its mask."""
        while bits:
            place = bits.bit_length() - 1
            yield self._variable[place], 1 << place
            bits ^= 1 << place

    def _changes_of(self, edge: Edge) -> list[_Change]:
        if edge not in self._edge_changes:
            for put in edge.puts:
                if put not in self._changes:
                    self._changes[put] = self._change(put)
            self._edge_changes[edge] = [self._changes[put] for put in edge.puts]
            if sum(isinstance(put.least, Var) and put.least != put.cell for put in edge.puts) > 1:
                self._shuffles.add(edge)
        return self._edge_changes[edge]

    def _change(self, put: CellWrite) -> _Change:
        slot, none = self._layout.slots[put.cell], self.none
        now = self.equal_to(slot.mask, slot.mask)
        if isinstance(put.least, Const) and put.least == put.most and put.cell != HEALTH:
            return _Change(slot.mask, now, self.equal_to(slot.bits(put.least.value), slot.mask))
        new, cap = self._raw(slot, ahead=1), max(-slot.low, slot.high) + 1

        def exceeds(expr: Expr, by: int) -> States:
            value = self._expressions.number(expr, cap)
            return at_least(added(new, negated(value), none, self._model.budget.stop_if_up), by, none)

        fits, at_top, at_bottom = (
            ~exceeds(Const(slot.high), 1),
            exceeds(Const(slot.high), 0),
            ~exceeds(Const(slot.low), 1),
        )
        if put.cell == HEALTH:
            fits, at_top = fits & ~exceeds(MAX_HEALTH, 1), at_top | exceeds(MAX_HEALTH, 0)
        relation = fits & (exceeds(put.least, 0) | at_top) & (~exceeds(put.most, 1) | at_bottom)
        same = reduce(and_, map(States.equiv, self._raw(slot).bits, new.bits))
        return _Change(slot.mask, now, relation, reduce(and_, new.bits), same)
