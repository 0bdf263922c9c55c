"""The least and most that an expression can come to, judged by the ranges of its parts alone."""

from collections.abc import Callable
from typing import assert_never

from rebellion.story import logic
from rebellion.story.logic import Arithmetic, Expr

Range = tuple[int, int]
_MOST_COUNTED = 9999
"""No level, count of an item or count of visits is higher."""


def range_of(expr: Expr, bounds: Callable[[str], Range]) -> Range:
    match expr:
        case logic.Const(value):
            return value, value
        case logic.Var(name):
            return bounds(name)
        case logic.Level() | logic.Count() | logic.Visits():
            return 0, _MOST_COUNTED
        case logic.Random():
            low, high = range_of(expr.low, bounds), range_of(expr.high, bounds)
            return low[0], max(low[1], high[1])
        case logic.Sum():
            return combined_range(range_of(expr.left, bounds), expr.op, range_of(expr.right, bounds))
        case logic.Has() | logic.Visited() | logic.HeroIs() | logic.Compare() | logic.Not() | logic.And() | logic.Or():
            return 0, 1
        case _:
            assert_never(expr)


def combined_range(left: Range, op: Arithmetic, right: Range) -> Range:
    if op == "%":
        return min(0, right[0] + 1), max(0, right[1] - 1)
    # A quotient is furthest from zero where the divisor is nearest to it.
    turning = [near for near in (-1, 0, 1) if right[0] <= near <= right[1]]
    values = [logic.operation(op)(one, other) for one in left for other in (*right, *turning)]
    return min(values), max(values)
