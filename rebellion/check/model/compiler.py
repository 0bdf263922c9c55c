"""Compiles expressions and assignments to functions of a packed state."""

from collections.abc import Callable, Sequence
from typing import assert_never

from rebellion.check.model.moves import HEALTH, HERO, MAX_HEALTH, CellWrite, conjuncts
from rebellion.check.model.state_packing import BitField, StateLayout
from rebellion.rules.attributes import ATTRIBUTES, level_for
from rebellion.story import logic
from rebellion.story.logic import Compare, Const, Count, Expr, Has, HeroIs, Not, Var, Visited

Reading = Callable[[int], int]


class Compiler:
    def __init__(self, layout: StateLayout, heroes: Sequence[str]) -> None:
        self.slots = layout.slots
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
        """True where `value` is, but with all the plain flags of a conjunction tested at one stroke."""
        mask = bits = 0
        rest = []
        for part in conjuncts(expr):
            flag = part.operand if isinstance(part, Not) else part
            slot = self.slots[flag] if isinstance(flag, Var | Visited) else None
            if slot and (slot.low, slot.high) == (0, 1) and not slot.mask & mask:
                mask |= slot.mask
                bits |= slot.mask if flag is part else 0
            else:
                rest.append(part)
        if not rest:
            return lambda state: state & mask == bits
        others = self.value(rest[0] if len(rest) == 1 else logic.And(tuple(rest)))
        return (lambda state: state & mask == bits and others(state)) if mask else others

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
        steps = [self._assignment(put) for put in puts]
        if len(steps) < 2:
            return steps[0] if steps else None

        def in_turn(state: int) -> int:
            for step in steps:
                state = step(state)
            return state

        return in_turn

    def options(self, put: CellWrite) -> Callable[[int], range]:
        slot = self.slots[put.cell]
        least, most = self._storing(slot, put.least), self._storing(slot, put.most)
        return lambda state: range(least(state), most(state) + 1, 1 << slot.offset)

    def _assignment(self, put: CellWrite) -> Reading:
        return self._storing(self.slots[put.cell], put.least)

    def _storing(self, slot: BitField, expr: Expr) -> Reading:
        keep, bits, value = ~slot.mask, slot.bits, self.value(expr)
        if slot.cell == HEALTH:
            full = self.slots[MAX_HEALTH].get
            return lambda state: state & keep | bits(min(value(state), full(state)))
        if isinstance(expr, Const):
            fixed = bits(expr.value)
            return lambda state: state & keep | fixed
        return lambda state: state & keep | bits(value(state))
