"""Compiles expressions and assignments to functions of a packed state."""

from collections.abc import Callable, Sequence
from typing import assert_never

from rebellion.check.model.memos import Reading, remembered, remembered_change
from rebellion.check.model.moves import HEALTH, HERO, MAX_HEALTH, CellWrite, conjuncts
from rebellion.check.model.state_packing import BitField, StateLayout, inputs_of
from rebellion.rules.attributes import ATTRIBUTES, level_for
from rebellion.story import logic
from rebellion.story.logic import Compare, Const, Count, Expr, Has, HeroIs, Not, Var, Visited


class Compiler:
    def __init__(self, layout: StateLayout, heroes: Sequence[str]) -> None:
        self._layout, self.slots = layout, layout.slots
        self._heroes = heroes

    def spelt_out(self, expr: Has | HeroIs) -> Expr:
        if isinstance(expr, Has):
            return Compare(Count(expr.item), ">", Const(0))
        return Compare(HERO, "==", Const(self._heroes.index(expr.hero)))

    def value(self, expr: Expr) -> Reading:
        match expr:
            case Const(value):
                return lambda state: value
            case Var() | Count() | Visited() | logic.Visits():
                return self.slots[expr].get
            case Has() | HeroIs():
                return self.value(self.spelt_out(expr))
            case logic.Level():
                attributes = [self.slots[Var(name)] for name in ATTRIBUTES]
                return lambda state: level_for(sum(slot.get(state) for slot in attributes))
            case logic.Sum() | Compare():
                apply, left = logic.operation(expr.op), self.value(expr.left)
                if isinstance(expr.right, Const):
                    fixed = expr.right.value
                    return lambda state: apply(left(state), fixed)
                right = self.value(expr.right)
                return lambda state: apply(left(state), right(state))
            case Not(operand):
                inner = self.value(operand)
                return lambda state: not inner(state)
            case logic.And() | logic.Or():
                combine, parts = all if isinstance(expr, logic.And) else any, [self.value(p) for p in expr.operands]
                return lambda state: combine(part(state) for part in parts)
            case logic.Random():
                raise AssertionError("A move has no dice left in it.")
            case _:
                assert_never(expr)

    def test(self, expr: Expr) -> Reading:
        """True where `value` is, but far quicker."""
        mask, bits, rest = self.pattern(expr)
        if not rest:
            return lambda state: state & mask == bits
        others = rest[0] if len(rest) == 1 else logic.And(tuple(rest))
        holds = remembered(self.value(others), self._layout.reads(others))
        return (lambda state: state & mask == bits and holds(state)) if mask else holds

    def pattern(self, expr: Expr) -> tuple[int, int, list[Expr]]:
        """The cells that a conjunction allows just one value, those values, and the rest of its parts."""
        mask = bits = 0
        rest = []
        for part in conjuncts(expr):
            if (only := self._only_value(part)) and not only[0].mask & mask:
                mask |= only[0].mask
                bits |= only[0].bits(only[1])
            else:
                rest.append(part)
        return mask, bits, rest

    def _only_value(self, part: Expr) -> tuple[BitField, int] | None:
        match part:
            case Var() | Visited() | Has():
                slot = self.slots[Count(part.item) if isinstance(part, Has) else part]
                return (slot, 1) if (slot.low, slot.high) == (0, 1) else None
            case Not(Var() | Visited() as cell):
                slot, value = self.slots[cell], 0
            case Not(Has(item)):
                slot, value = self.slots[Count(item)], 0
            case Compare(Var() as cell, "==", Const(value)):
                slot = self.slots[cell]
            case HeroIs(hero):
                slot, value = self.slots[HERO], self._heroes.index(hero)
            case _:
                return None
        return (slot, value) if slot.low <= value <= slot.high else None

    def gap(self, expr: Expr, wanted: bool = True) -> Reading:
        """How far a state is from making the condition come out as wanted; 0 when it does."""
        match expr:
            case Not(operand):
                return self.gap(operand, not wanted)
            case logic.And() | logic.Or():
                parts = [self.gap(part, wanted) for part in expr.operands]
                if isinstance(expr, logic.And) == wanted:
                    return lambda state: sum(part(state) for part in parts)
                return lambda state: min(part(state) for part in parts)
            case Has() | HeroIs():
                return self.gap(self.spelt_out(expr), wanted)
            case Compare():
                op = expr.op if wanted else logic.opposite(expr.op)
                holds, left, right = logic.operation(op), self.value(expr.left), self.value(expr.right)
                strict = not holds(0, 0)
                return lambda state: 0 if holds(a := left(state), b := right(state)) else abs(a - b) + strict
            case Const() | Var() | Count() | Visited() | logic.Visits() | logic.Random() | logic.Level() | logic.Sum():
                return self.gap(Compare(expr, "!=", Const(0)), wanted)
            case _:
                assert_never(expr)

    def apply(self, puts: Sequence[CellWrite]) -> Reading | None:
        """For puts that leave no choice."""
        if not puts:
            return None
        if all(isinstance(put.least, Const) and put.cell != HEALTH for put in puts):
            keep, fixed = ~self._layout.mask(put.cell for put in puts), self._in_turn(puts)(0)
            return lambda state: state & keep | fixed
        cells = self._layout.mask(cell for put in puts for cell in (put.cell, *inputs_of(put)))
        return remembered_change(self._in_turn(puts), cells)

    def _in_turn(self, puts: Sequence[CellWrite]) -> Reading:
        steps = [self._storing(self.slots[put.cell], put.least) for put in puts]

        def in_turn(state: int) -> int:
            for step in steps:
                state = step(state)
            return state

        return in_turn if len(steps) > 1 else steps[0]

    def options(self, put: CellWrite) -> Callable[[int], range]:
        slot = self.slots[put.cell]
        least, most = self._storing(slot, put.least), self._storing(slot, put.most)
        return lambda state: range(least(state), most(state) + 1, 1 << slot.offset)

    def _storing(self, slot: BitField, expr: Expr) -> Reading:
        keep, bits, value = ~slot.mask, slot.bits, self.value(expr)
        if slot.cell == HEALTH:
            full = self.slots[MAX_HEALTH].get
            return lambda state: state & keep | bits(min(value(state), full(state)))
        if isinstance(expr, Const):
            fixed = bits(expr.value)
            return lambda state: state & keep | fixed
        return lambda state: state & keep | bits(value(state))
