"""Judges whether a write can bring a failing condition nearer to holding."""

import math

from rebellion.check.model.moves import Cell, CellWrite
from rebellion.check.model.state_packing import cells_in, step_of
from rebellion.story import logic
from rebellion.story.logic import And, Compare, Const, Count, Expr, Has, Not, Or, Sum


def help_given(write: CellWrite, expr: Expr, wanted: bool = True) -> float:
    """0 if it is no help, the size of a step in the right direction, or infinity if it may do it all."""
    match expr:
        case Not(operand):
            return help_given(write, operand, not wanted)
        case And(operands) | Or(operands):
            return max(help_given(write, part, wanted) for part in operands)
        case Has(item):
            return help_given(write, Compare(Count(item), ">", Const(0)), wanted)
        case Compare(left, op, right):
            op = op if wanted else logic.opposite(op)
            return max(_help_of_value(write, value, Compare(left, op, right)) for value in (write.least, write.most))
        case _:
            return help_given(write, Compare(expr, "!=", Const(0)), wanted)


def _help_of_value(write: CellWrite, value: Expr, test: Compare) -> float:
    cell = write.cell
    if cell not in cells_in(test):
        return 0
    if isinstance(value, Const) and test.left == cell and isinstance(test.right, Const):
        is_met = logic.operation(test.op)(value.value, test.right.value)
        return math.inf if is_met or (write.least != write.most and test.op == "==") else 0
    if (step := step_of(cell, value)) is None:
        return math.inf
    slope = _slope(Sum(test.left, "-", test.right), cell)
    if slope is None:
        return math.inf if step else 0
    return abs(step * slope) if test.op in ("==", "!=") else max(0, step * slope * (1 if ">" in test.op else -1))


def _slope(expr: Expr, cell: Cell) -> int | None:
    """How much it rises with the cell, if it is a plain sum."""
    if expr == cell:
        return 1
    if cell not in cells_in(expr):
        return 0
    if isinstance(expr, Sum) and expr.op in ("+", "-"):
        left, right = _slope(expr.left, cell), _slope(expr.right, cell)
        return None if left is None or right is None else logic.operation(expr.op)(left, right)
    return None
