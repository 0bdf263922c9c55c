"""Takes the dice out of an expression: by fixing each at its best face, or else by giving each a cell."""

from collections.abc import Mapping
from dataclasses import replace

from rebellion.check.model.moves import ZERO, CellWrite, Hidden, Move
from rebellion.rules.yaml_keys import Position
from rebellion.story import logic
from rebellion.story.logic import Compare, Const, Expr, Random, Sum, dice_in
from rebellion.story.ranges import range_of
from rebellion.story.story import Story

Faces = dict[Random, Expr]


def with_faces(expr: Expr, faces: Mapping[Random, Expr]) -> Expr:
    match expr:
        case Random():
            return faces[expr]
        case Sum() | Compare():
            return replace(expr, left=with_faces(expr.left, faces), right=with_faces(expr.right, faces))
        case logic.Not(operand):
            return logic.Not(with_faces(operand, faces))
        case logic.And(operands) | logic.Or(operands):
            return replace(expr, operands=tuple(with_faces(operand, faces) for operand in operands))
        case _:
            return expr


def best_faces(story: Story, expr: Expr, high: bool) -> Faces | None:
    """Those that make it as high, or as low, as it can be in any state; None if no one roll always does.

    Each die stands in just one place, so the parts can be dealt with apart. They come in the order of rolling.
    """
    if not dice_in(expr):
        return {}
    if isinstance(expr, Random):
        return {expr: _folded(expr.low, "max", expr.high) if high else expr.low}
    if (parts := _directions(story, expr)) is None:
        return None
    faces: Faces = {}
    for part, rises in parts:
        if (found := best_faces(story, part, high == rises)) is None:
            return None
        faces |= found
    return faces


def _directions(story: Story, expr: Expr) -> list[tuple[Expr, bool]] | None:
    """Each part, and whether the whole rises with it or falls."""
    match expr:
        case logic.Not(operand):
            return [(operand, False)]
        case logic.And(operands) | logic.Or(operands):
            return [(operand, True) for operand in operands]
        case Sum(left, "+" | "min" | "max", right):
            return [(left, True), (right, True)]
        case Sum(left, "-", right) | Compare(left, ">" | ">=", right):
            return [(left, True), (right, False)]
        case Compare(left, "<" | "<=", right):
            return [(left, False), (right, True)]
        case Sum(left, "*", right) if min(range_of(left, story.bounds) + range_of(right, story.bounds)) >= 0:
            return [(left, True), (right, True)]
        case Sum(left, "/", right) if not dice_in(right) and range_of(right, story.bounds)[0] >= 0:
            return [(left, True)]
        case _:
            return None


class Roll:
    """The dice of one expression, each in a cell that is cleared again once the expression has been worked out."""

    def __init__(self, story: Story, expr: Expr, at: Position) -> None:
        self._at = at
        self._dice: dict[Random, CellWrite] = {}
        for die in dice_in(expr):
            above = _folded(_folded(die.high, "-", die.low), "max", ZERO)
            cell = Hidden(f"die {at.file} {at.line} {at.column} {die.index}", range_of(above, story.bounds)[1])
            self._dice[die] = CellWrite(cell, ZERO, above)
        self._faces: Faces = {die: Sum(pick.cell, "+", die.low) for die, pick in self._dice.items()}
        self.expr = with_faces(expr, self._faces)
        self.clearing = tuple(CellWrite(pick.cell, ZERO, ZERO) for pick in self._dice.values())

    def before(self, onward: tuple[Move, ...], cause: object) -> tuple[Move, ...]:
        for die, pick in reversed(self._dice.items()):
            face = (self._faces[die],)
            onward = (Move(at=self._at, puts=(pick,), amount=("die", ""), dice=face, cause=cause, then=onward),)
        return onward


def _folded(left: Expr, op: logic.Arithmetic, right: Expr) -> Expr:
    if isinstance(left, Const) and isinstance(right, Const):
        return Const(logic.operation(op)(left.value, right.value))
    return Sum(left, op, right)
