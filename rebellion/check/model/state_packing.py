"""Packs a whole state into one integer, so that copying, hashing and projecting it are single operations."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import assert_never

from rebellion.check.model.moves import HEALTH, HERO, MAX_HEALTH, Cell, CellWrite, Hidden
from rebellion.rules.attributes import ATTRIBUTES
from rebellion.story import logic
from rebellion.story.logic import Const, Count, Expr, Sum, Var, Visited, Visits
from rebellion.story.ranges import Range
from rebellion.story.story import Story


@dataclass(frozen=True, slots=True, eq=False)
class BitField:
    cell: Cell
    low: int
    high: int
    offset: int
    width: int
    mask: int

    def get(self, state: int) -> int:
        return ((state & self.mask) >> self.offset) + self.low

    def bits(self, value: int) -> int:
        return (max(self.low, min(self.high, value)) - self.low) << self.offset


def cells_in(expr: Expr) -> Iterator[Cell]:
    match expr:
        case Var() | Count() | Visited() | Visits():
            yield expr
        case logic.Random():
            yield from cells_in(expr.low)
            yield from cells_in(expr.high)
        case logic.Has(item):
            yield Count(item)
        case logic.HeroIs():
            yield HERO
        case logic.Level():
            yield from map(Var, ATTRIBUTES)
        case Sum() | logic.Compare():
            yield from cells_in(expr.left)
            yield from cells_in(expr.right)
        case logic.Not(operand):
            yield from cells_in(operand)
        case logic.And(operands) | logic.Or(operands):
            for operand in operands:
                yield from cells_in(operand)
        case Const():
            pass
        case _:
            assert_never(expr)


def inputs_of(put: CellWrite) -> list[Cell]:
    return [*cells_in(put.least), *cells_in(put.most), *([MAX_HEALTH] if put.cell == HEALTH else [])]


def _declared_range(story: Story, cell: Cell, visit_limits: Mapping[Visits, int]) -> Range:
    if cell == HERO:
        return 0, len(story.heroes) - 1
    match cell:
        case Hidden():
            return 0, cell.most
        case Var(name):
            return story.bounds(name)
        case Visits():
            return 0, visit_limits[cell]
        case Count(item):
            return 0, story.items[item].max
        case Visited():
            return 0, 1
        case _:
            assert_never(cell)


def step_of(cell: Cell, value: Expr) -> int | None:
    """By how much this changes the cell, if that is always the same."""
    if isinstance(value, Sum) and value.op in ("+", "-") and value.left == cell and isinstance(value.right, Const):
        return logic.operation(value.op)(0, value.right.value)
    return 0 if value == cell else None


def _range_in_use(cell: Cell, declared: Range, start: int, puts: Sequence[tuple[CellWrite, bool]]) -> Range:
    """Bounds on what the cell can ever hold. Beside each put is whether it runs at most once in a game."""
    least, most = declared
    fixed, down, up = [start], 0, 0
    for put, once in puts:
        for value in (put.least,) if put.least is put.most else (put.least, put.most):
            if isinstance(value, Const):
                fixed.append(max(least, min(most, value.value)))
            elif (step := step_of(cell, value)) is None:
                fixed += [least, most]
            elif step > 0:
                up += step if once else most - least
            elif step < 0:
                down += -step if once else most - least
    return min(start, max(least, min(fixed) - down)), max(start, min(most, max(fixed) + up))


class StateLayout:
    def __init__(
        self,
        story: Story,
        start: Mapping[Cell, int],
        puts: Iterable[tuple[CellWrite, bool]],
        visit_limits: Mapping[Visits, int],
    ) -> None:
        """`start` has every cell that anything reads or writes, but for those that are 0 between steps."""
        writers: dict[Cell, list[tuple[CellWrite, bool]]] = {HERO: []}
        for put, once in puts:
            writers.setdefault(put.cell, []).append((put, once))
        start = {**dict.fromkeys(writers, 0), **start}
        ranges = {
            cell: _range_in_use(cell, _declared_range(story, cell, visit_limits), start[cell], writers.get(cell, ()))
            for cell in start
        }
        ranges[HEALTH] = 1, max(start[HEALTH], ranges[MAX_HEALTH][1])
        self.slots: dict[Cell, BitField] = {}
        """In the order in which the story first writes them."""
        self.writers = {cell: len(found) for cell, found in writers.items()}
        self._at_bit: list[BitField] = []
        for cell, (low, high) in ranges.items():
            offset, width = len(self._at_bit), max(1, (high - low).bit_length())
            self.slots[cell] = BitField(cell, low, high, offset, width, ((1 << width) - 1) << offset)
            self._at_bit += [self.slots[cell]] * width
        self.every_cell = (1 << len(self._at_bit)) - 1
        self.start = sum(slot.bits(start[cell]) for cell, slot in self.slots.items())

    def mask(self, cells: Iterable[Cell]) -> int:
        mask = 0
        for cell in cells:
            mask |= self.slots[cell].mask
        return mask

    def reads(self, expr: Expr | None) -> int:
        return self.mask(cells_in(expr)) if expr else 0

    def slots_in(self, mask: int) -> list[BitField]:
        """Those that have any bit in the mask."""
        found = []
        while mask:
            found.append(self._at_bit[mask.bit_length() - 1])
            mask &= ~found[-1].mask
        return found[::-1]
