"""The values of expressions as decision diagrams."""

from collections.abc import Callable
from functools import reduce
from operator import and_, or_
from typing import assert_never

from rebellion.check.model.model import Model
from rebellion.check.model.state_packing import BitField
from rebellion.check.proof.bdd.arithmetic import Number, States, added, at_least, compared, either, negated
from rebellion.check.proof.bdd.products import Products
from rebellion.rules.attributes import ATTRIBUTES, level_for
from rebellion.story import logic
from rebellion.story.logic import Compare, Const, Expr, Sum, Var
from rebellion.story.ranges import Range, combined_range, range_of


class Expressions:
    def __init__(
        self, model: Model, false: States, raw: Callable[[BitField], Number], pause: Callable[[list[States]], None]
    ) -> None:
        """`raw` gives a cell's bits. `pause` is called now and then in long sums."""
        self._model, self._false, self._raw = model, false, raw
        self._products = Products(false, pause, model.budget.stop_if_up)
        self._worked_out: dict[tuple[Sum, int | None], Number] = {}

    def where(self, expr: Expr) -> States:
        match expr:
            case logic.Not(operand):
                return ~self.where(operand)
            case logic.And(operands):
                return reduce(and_, map(self.where, operands), ~self._false)
            case logic.Or(operands):
                return reduce(or_, map(self.where, operands), self._false)
            case logic.Has() | logic.HeroIs():
                return self.where(self._model.runner.spelt_out(expr))
            case Compare(left, op, Const(limit)):
                return compared(op, lambda by: self._at_least(left, limit + by))
            case Compare(Const(limit), op, right):
                return compared(op, lambda by: ~self._at_least(right, limit - by + 1))
            case Compare(left, op, right):
                gap = self.number(Sum(left, "-", right), 1)
                return compared(op, lambda by: at_least(gap, by, self._false))
            case (
                Const()
                | Var()
                | logic.Count()
                | logic.Visited()
                | logic.Visits()
                | logic.Random()
                | logic.Level()
                | Sum()
            ):
                return self.where(Compare(expr, "!=", Const(0)))
            case _:
                assert_never(expr)

    def number(self, expr: Expr, cap: int | None = None) -> Number:
        """A value that is `cap` or more from zero may come out nearer to it, though never nearer than `cap`."""
        match expr:
            case Const(value):
                return Number([], value, 0)
            case Var() | logic.Count() | logic.Visited() | logic.Visits():
                # Bits that spell too much count as the highest value, so that every pattern is a state.
                slot = self._model.layout.slots[expr]
                raw = self._raw(slot)
                return either(at_least(raw, slot.high, self._false), slot.high, raw)._replace(span=slot.high - slot.low)
            case Sum(_, "+" | "-"):
                return self._arithmetic(expr, cap)
            case Sum():
                key = expr, cap if cap is not None and cap < self._size(expr) else None
                if key not in self._worked_out:
                    self._worked_out[key] = self._arithmetic(*key)
                return self._worked_out[key]
            case logic.Level():
                return self._level()
            case logic.Has() | logic.HeroIs() | Compare() | logic.Not() | logic.And() | logic.Or():
                return Number([self.where(expr)], 0, 1)
            case logic.Random():
                raise AssertionError("A move has no dice left in it.")
            case _:
                assert_never(expr)

    def _at_least(self, expr: Expr, least: int) -> States:
        """Constants are moved to the other side first, which may leave a bare product."""
        match expr:
            case Sum(inner, "+", Const(value)) | Sum(Const(value), "+", inner):
                return self._at_least(inner, least - value)
            case Sum(inner, "-", Const(value)):
                return self._at_least(inner, least + value)
            case Sum(inner, "/", Const(value)) if value > 0:
                return self._at_least(inner, least * value)
            case Sum(inner, "*", Const(value)) | Sum(Const(value), "*", inner) if value > 0:
                return self._at_least(inner, -(-least // value))
            case Sum(left, "*", right):
                cap = abs(least) + 1
                return self._products.product_at_least(self.number(left, cap), self.number(right, cap), least)
            case _:
                return at_least(self.number(expr, abs(least) + 1), least, self._false)

    def _arithmetic(self, expr: Sum, cap: int | None) -> Number:
        left, right, products = expr.left, expr.right, self._products
        match expr.op:
            case "+" | "-":
                one, other = (
                    self.number(left, cap and cap + self._size(right)),
                    self.number(right, cap and cap + self._size(left)),
                )
                return added(
                    one, other if expr.op == "+" else negated(other), self._false, self._model.budget.stop_if_up
                )
            case "*":
                return products.product(self.number(left, cap), self.number(right, cap), cap)
            case "/":
                dividend = self.number(left, cap and cap * max(1, self._size(right)))
                return products.quotient_and_remainder(dividend, self.number(right))[0]
            case "%":
                return products.quotient_and_remainder(self.number(left), self.number(right))[1]
            case "min":
                return products.lesser(self.number(left, cap), self.number(right, cap))
            case "max":
                return products.greater(self.number(left, cap), self.number(right, cap))
            case _:
                assert_never(expr.op)

    def _size(self, expr: Expr) -> int:
        return max(map(abs, self._range(expr)))

    def _range(self, expr: Expr) -> Range:
        if isinstance(expr, Sum):
            return combined_range(self._range(expr.left), expr.op, self._range(expr.right))
        if isinstance(expr, Var | logic.Count | logic.Visits):
            slot = self._model.layout.slots[expr]
            return slot.low, slot.high
        return range_of(expr, self._model.story.bounds)

    def _level(self) -> Number:
        points = reduce(lambda a, b: added(a, b, self._false), (self.number(Var(name)) for name in ATTRIBUTES))
        lowest, highest = level_for(points.low), level_for(points.low + points.span)
        level = Number([self._false] * (highest - lowest).bit_length(), lowest, highest - lowest)
        for total in range(points.low + 1, points.low + points.span + 1):
            if level_for(total) != level_for(total - 1):
                level = either(at_least(points, total, self._false), level_for(total), level)
        return level
