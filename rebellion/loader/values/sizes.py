"""Refuses arithmetic and dice that would take too long to work out."""

from rebellion.loader import limits
from rebellion.loader.values.names import BadValue, Names
from rebellion.story import logic
from rebellion.story.logic import Expr
from rebellion.story.ranges import range_of


def check_product(product: Expr, names: Names) -> None:
    if max(map(abs, range_of(product, names.bounds))) > limits.WORKING:
        message = f"This could come to more than {limits.WORKING:,}. Give its variables a smaller `min` and `max`."
        raise BadValue("limit", message)


def check_die(die: logic.Random, names: Names) -> None:
    if die.index >= limits.DICE:
        raise BadValue("limit", f"One effect or test may roll at most {limits.DICE} dice.")
    if (faces := _values(die, names)) > limits.DIE_FACES:
        raise BadValue(
            "limit", f"`random` may pick among at most {limits.DIE_FACES:,} numbers, and this has {faces:,}."
        )


def check_test(test: Expr, names: Names) -> None:
    pairs = (part for part in logic.subexpressions(test) if isinstance(part, logic.Sum | logic.Compare))
    if sum(_values(pair.left, names) * _values(pair.right, names) for pair in pairs) > limits.TEST_WORK:
        message = f"Working out this test's chance may take at most {limits.TEST_WORK:,} steps. Use smaller dice."
        raise BadValue("limit", message)


def _values(expr: Expr, names: Names) -> int:
    """The most that the dice can make of it in any one state."""
    if not logic.dice_in(expr):
        return 1
    low, high = range_of(expr, names.bounds)
    if isinstance(expr, logic.Sum):
        return min(high - low + 1, _values(expr.left, names) * _values(expr.right, names))
    return high - low + 1
