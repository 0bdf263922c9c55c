"""Finds where a story divides by something that might be zero, and under what condition it then does."""

from collections.abc import Iterable, Iterator

from rebellion.check.model.moves import ZERO, Mark, all_of, expr_of
from rebellion.rules.yaml_keys import Position
from rebellion.story import logic
from rebellion.story.logic import Compare, Condition, Expr, Not, Sum
from rebellion.story.ranges import range_of
from rebellion.story.story import Story
from rebellion.story.text import Either, Insert, Line, Part, Text


def may_divide_by_zero(story: Story, expr: Expr) -> bool:
    divisors = (part.right for part in logic.subexpressions(expr) if isinstance(part, Sum) and part.op in ("/", "%"))
    return any(low <= 0 <= high for low, high in (range_of(divisor, story.bounds) for divisor in divisors))


def division_marks(expr: Expr, source: str, at: Position, given: Expr | None = None) -> tuple[Mark, ...]:
    """For an expression without dice, which is worked out only while `given` holds."""
    cases = tuple(_zero_divisors(expr))
    return (Mark("division", source, at, all_of([given, logic.Or(cases)])),) if cases else ()


def in_condition(story: Story, condition: Condition | None, given: Expr | None = None) -> tuple[Mark, ...]:
    if not (condition and may_divide_by_zero(story, condition.expr)):
        return ()
    return division_marks(condition.expr, condition.source, condition.at, given)


def in_text(story: Story, text: Text | None, at: Position, given: Expr | None = None) -> tuple[Mark, ...]:
    def within(parts: Iterable[Part], source: str, given: Expr | None) -> Iterator[Mark]:
        for part in parts:
            if isinstance(part, Insert) and may_divide_by_zero(story, part.expr):
                yield from division_marks(part.expr, source, at, given)
            elif isinstance(part, Either):
                if may_divide_by_zero(story, part.when.expr):
                    yield from division_marks(part.when.expr, part.when.source, at, given)
                yield from within(part.then, source, all_of([given, part.when.expr]))
                yield from within(part.otherwise, source, all_of([given, Not(part.when.expr)]))

    return tuple(within(text.parts, text.source, given)) if text else ()


def in_lines(story: Story, lines: Iterable[Line]) -> tuple[Mark, ...]:
    """Words that are shown by turns are left out, since the model does not count turns."""
    return tuple(
        mark
        for line in lines
        for mark in (*in_condition(story, line.when), *in_text(story, line.text, line.at, expr_of(line.when)))
    )


def _zero_divisors(expr: Expr) -> Iterator[Expr]:
    match expr:
        case Sum() | Compare():
            yield from _zero_divisors(expr.left)
            yield from _zero_divisors(expr.right)
            if expr.op in ("/", "%") and not (isinstance(expr.right, logic.Const) and expr.right.value):
                yield Compare(expr.right, "==", ZERO)
        case Not(operand):
            yield from _zero_divisors(operand)
        case logic.And(operands) | logic.Or(operands):
            # `n > 0 and gold / n > 2` never comes to the division when it matters.
            passed = operands if isinstance(expr, logic.And) else tuple(map(Not, operands))
            for index, operand in enumerate(operands):
                yield from (logic.And((*passed[:index], case)) for case in _zero_divisors(operand))
        case _:
            pass
