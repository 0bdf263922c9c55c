"""Puts a set of states into words, as a few ranges of each cell."""

from bisect import bisect_left
from functools import reduce
from operator import and_

from rebellion.check.model.state_packing import BitField
from rebellion.check.proof.bdd.arithmetic import States
from rebellion.check.proof.bdd.state_sets import StateSets
from rebellion.story.logic import And, Compare, Const, Expr


def box_within(sets: StateSets, slots: list[BitField], states: States, some: States) -> Expr:
    """As large as can be, inside `states` and around one of `some`. These depend on no other cells."""
    ranges = {}
    for slot in slots:
        value = _lowest(sets, slot, some)
        ranges[slot] = value, value
        some &= _span(sets, slot, value, value)
    outside = ~states
    for slot in sorted(slots, key=lambda slot: -slot.width):
        others = reduce(and_, (_span(sets, other, *ranges[other]) for other in slots if other is not slot), outside)
        ranges[slot] = _widened(sets, slot, ranges[slot][0], others)
    parts = [Compare(slot.cell, ">=", Const(low)) for slot, (low, _) in ranges.items() if low > slot.low]
    parts += [Compare(slot.cell, "<=", Const(high)) for slot, (_, high) in ranges.items() if high < slot.high]
    return And(tuple(parts))


def _lowest(sets: StateSets, slot: BitField, states: States) -> int:
    values = range(slot.low, slot.high + 1)
    return values[
        bisect_left(values, True, key=lambda most: (states & _span(sets, slot, slot.low, most)).satisfiable())
    ]


def _widened(sets: StateSets, slot: BitField, value: int, outside: States) -> tuple[int, int]:
    def strays(low: int, high: int) -> bool:
        return (outside & _span(sets, slot, low, high)).satisfiable()

    below = bisect_left(range(value, slot.low - 1, -1), True, key=lambda low: strays(low, value))
    above = bisect_left(range(value, slot.high + 1), True, key=lambda high: strays(value, high))
    return value - below + 1, value + above - 1


def _span(sets: StateSets, slot: BitField, low: int, high: int) -> States:
    return sets.where(And((Compare(slot.cell, ">=", Const(low)), Compare(slot.cell, "<=", Const(high)))))
