"""Keeps `visits(x) % 2` going round after `visits(x)` has stopped counting."""

from collections.abc import Mapping
from dataclasses import replace

from rebellion.story import logic
from rebellion.story.logic import Const, Expr, Sum, Visits


def going_round(dividend: Expr, divisor: int) -> Expr:
    """The same but for multiples of the divisor, with each count of visits in a cycle where that can be done."""
    match dividend:
        case Visits(scene, 0) if 0 < divisor <= logic.MOST_VISITS:
            return Visits(scene, divisor)
        case Sum(left, "+" | "-" | "*", right):
            return replace(dividend, left=going_round(left, divisor), right=going_round(right, divisor))
        case Sum(left, "/", Const(value)) if value > 0:
            return replace(dividend, left=going_round(left, divisor * value))
        case _:
            return dividend


def counts_of(visits: Mapping[str, int], counted: Mapping[str, int]) -> tuple[int, ...]:
    """All that the story can tell about the visits, given `Story.counted`."""
    most = logic.MOST_VISITS
    return tuple(min(n := visits.get(scene, 0), most + (n - most) % cycle) for scene, cycle in counted.items())
