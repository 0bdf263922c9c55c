"""What an edge asks of one number and does to it, at best."""

from bisect import bisect_left
from collections.abc import Iterable
from typing import NamedTuple

from rebellion.check.model.component_ranges import range_in_use
from rebellion.check.model.graph import Edge
from rebellion.check.model.model import Model
from rebellion.check.model.state_packing import BitField
from rebellion.check.proof.bdd.state_sets import StateSets
from rebellion.story.logic import Compare, Const, Expr, Sum

NEVER = -(1 << 62)


class Terms(NamedTuple):
    """An edge asks for `need` at least, and leaves at most the greater of `floor` and what there was plus `gain`."""

    need: int = NEVER
    gain: int = 0
    floor: int = NEVER

    @property
    def most_gained(self) -> int:
        return max(self.gain, self.floor - self.need)


class Plan(NamedTuple):
    """A path through positions, by its last step."""

    edge: Edge
    position: int
    before: "Plan | None"

    def steps(self) -> list["Plan"]:
        found = [self]
        while before := found[-1].before:
            found.append(before)
        return found[::-1]

    def loop(self) -> list[Edge]:
        """The edges since it was last in this position, if it ever was."""
        edges, step = [self.edge], self.before
        while step and step.position != self.position:
            edges.append(step.edge)
            step = step.before
        return edges[::-1] if step else []


def nearly_full_at(number: BitField, terms: Iterable[Terms]) -> int:
    """Shops have moves for a purse fuller than this. If it never gets so without them, they never come about."""
    return number.high - max([0, *(each.gain for each in terms)])


def terms_of(model: Model, sets: StateSets, edge: Edge, number: BitField) -> Terms:
    def may_pass_with(most: int) -> bool:
        return (sets.guard(edge) & sets.where(Compare(number.cell, "<=", Const(most)))).satisfiable()

    need, gain, floor = number.low, 0, number.low
    if edge.reads & number.mask and not may_pass_with(need):
        need += bisect_left(range(number.low, number.high + 1), True, key=may_pass_with)
    for value in (put.most for put in edge.puts if put.cell == number.cell and put.most != number.cell):
        step = _most_added(model, number, value)
        if step is not None:
            gain, floor = gain + step, max(number.low, floor + step)
        else:
            gain, floor = NEVER, max(number.low, value.value) if isinstance(value, Const) else number.high
    return Terms(need, gain, floor)


def _most_added(model: Model, number: BitField, value: Expr) -> int | None:
    """By how much the value can exceed the number, if it is worked out from that."""
    if value == number.cell:
        return 0
    if not isinstance(value, Sum) or (before := _most_added(model, number, value.left)) is None:
        return None
    low, high = range_in_use(model, value.right)
    is_share = value.op == "/" and value.left == number.cell and min(low, number.low) >= 0
    return 0 if is_share else {"+": before + high, "-": before - low, "min": before}.get(value.op)
