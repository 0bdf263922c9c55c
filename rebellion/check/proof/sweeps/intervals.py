"""Arithmetic on arrays of intervals. Where the two ends are one array, the values are exact."""

from collections.abc import Callable
from functools import reduce
from typing import assert_never

import numpy as np
from numpy.typing import NDArray

from rebellion.story import logic
from rebellion.story.logic import Arithmetic, Comparison

Numbers = NDArray[np.int64]
Interval = tuple[Numbers, Numbers]


def exactly(values: Numbers) -> Interval:
    return values, values


def _quotient(one: Numbers, other: Numbers) -> Numbers:
    return np.where(other == 0, 0, one // np.where(other == 0, 1, other))


def _remainder(one: Numbers, other: Numbers) -> Numbers:
    return one % np.where(other == 0, 1, other)


_ARITHMETIC: dict[Arithmetic, Callable[[Numbers, Numbers], Numbers]] = {
    "+": np.add,
    "-": np.subtract,
    "*": np.multiply,
    "/": _quotient,
    "%": _remainder,
    "min": np.minimum,
    "max": np.maximum,
}
_COMPARISONS: dict[Comparison, np.ufunc] = {
    "==": np.equal,
    "!=": np.not_equal,
    "<": np.less,
    "<=": np.less_equal,
    ">": np.greater,
    ">=": np.greater_equal,
}


def combined(one: Interval, op: Arithmetic, other: Interval) -> Interval:
    (a, b), (c, d), apply = one, other, _ARITHMETIC[op]
    if a is b and c is d:
        return exactly(apply(a, c))
    match op:
        case "+" | "min" | "max":
            return apply(a, c), apply(b, d)
        case "-":
            return a - d, b - c
        case "%":
            return np.minimum(0, c + 1), np.maximum(0, d - 1)
        case "*" | "/":
            # A quotient is furthest from zero where the divisor is nearest to it.
            turning = [np.clip(near, c, d) for near in (-1, 0, 1)] if op == "/" and c is not d else []
            corners = [apply(left, right) for left in one for right in (*other, *turning)]
            return reduce(np.minimum, corners), reduce(np.maximum, corners)
        case _:
            assert_never(op)


def compared(one: Interval, op: Comparison, other: Interval) -> Interval:
    """Whether it must hold, and whether it may."""
    (a, b), (c, d), holds = one, other, _COMPARISONS[op]
    if a is b and c is d:
        return exactly(holds(a, c).astype(np.int64))
    match op:
        case ">" | ">=":
            must, may = holds(a, d), holds(b, c)
        case "<" | "<=":
            must, may = holds(b, c), holds(a, d)
        case "==":
            must, may = (a >= d) & (b <= c), (b >= c) & (a <= d)
        case "!=":
            equal = compared(one, logic.opposite(op), other)
            return 1 - equal[1], 1 - equal[0]
        case _:
            assert_never(op)
    return must.astype(np.int64), may.astype(np.int64)
