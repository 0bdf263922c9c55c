"""Runs guards and puts on many states at once. A row is a state, or all that are no better than it.

A cell that leans up stands for every value up to the one held, and one that leans down for every value from it. A cell
that is not tracked stands for any value. No result leaves out a state that could follow, however the story behaves.
"""

from collections.abc import Callable, Mapping
from enum import IntEnum
from functools import reduce
from typing import assert_never

import numpy as np
from numpy.typing import NDArray

from rebellion.check.model.model import Model
from rebellion.check.model.moves import HEALTH, MAX_HEALTH, CellWrite, conjuncts
from rebellion.check.model.state_packing import BitField
from rebellion.check.proof.sweeps.intervals import Interval, Numbers, combined, compared, exactly
from rebellion.rules.attributes import ATTRIBUTES, level_for
from rebellion.story import logic
from rebellion.story.logic import Compare, Const, Expr, Sum, Var
from rebellion.story.ranges import Range, combined_range, range_of

Rows = NDArray[np.int64]
"""By cell, and then by row."""
Bounds = Callable[[Rows], Interval]
Filter = Callable[[Rows], NDArray[np.bool_]]

_LONGEST_TABLE = 20_000
_LARGEST = 1 << 62


class Lean(IntEnum):
    DOWN = -1
    EXACT = 0
    UP = 1


class TooLarge(Exception):
    """For the arrays, or for the numbers in them."""


class RowCompiler:
    def __init__(self, model: Model, leans: Mapping[BitField, Lean]) -> None:
        self._model, self.leans = model, dict(leans)
        self.place = {slot: place for place, slot in enumerate(leans)}
        self.cells = sum(slot.mask for slot in leans)
        self._bounds: dict[Expr, Bounds] = {}
        self._filters: dict[Expr, Filter] = {}

    def row_of(self, state: int) -> Rows:
        return np.array([[slot.get(state)] for slot in self.leans], np.int64)

    def filters(self, guard: Expr | None) -> list[tuple[Filter, tuple[int, Numbers, int] | None]]:
        """For each part, the rows that may pass, and a table that draws a leaning cell in to what does."""
        found = []
        for part in conjuncts(guard) if guard else ():
            if part not in self._filters:
                self._filters[part] = self._filter(part)
            found.append((self._filters[part], self._drawing_in(part)))
        return found

    def stored(self, put: CellWrite) -> Bounds:
        slot = self._model.layout.slots[put.cell]
        least, most = (
            self.bounds(Sum(value, "min", MAX_HEALTH) if put.cell == HEALTH else value)
            for value in (put.least, put.most)
        )

        def held(value: Numbers) -> Numbers:
            return np.minimum(np.maximum(value, slot.low), slot.high)

        def store(rows: Rows) -> Interval:
            low, high = least(rows)
            high = high if most is least else most(rows)[1]
            return exactly(held(low)) if low is high else (held(low), held(high))

        return store

    def bounds(self, expr: Expr) -> Bounds:
        if expr not in self._bounds:
            self._range(expr)
            self._bounds[expr] = self._tabulated(expr) or self._by_parts(expr)
        return self._bounds[expr]

    def _filter(self, part: Expr) -> Filter:
        truth = self._truth(part)
        return lambda rows: truth(rows)[1] != 0

    def _truth(self, expr: Expr) -> Bounds:
        is_truth = isinstance(expr, Compare | logic.Not | logic.And | logic.Or)
        return self.bounds(expr if is_truth else Compare(expr, "!=", Const(0)))

    def _table(self, expr: Expr) -> tuple[BitField, Numbers] | None:
        """Its value for each value of the only cell that it reads, if that cell is not known exactly."""
        slots = self._model.layout.slots_in(self._model.layout.reads(expr))
        if len(slots) != 1 or self.leans.get(slot := slots[0]) == Lean.EXACT or slot.high - slot.low > _LONGEST_TABLE:
            return None
        every = np.arange(slot.low, slot.high + 1, dtype=np.int64)
        return slot, RowCompiler(self._model, {slot: Lean.EXACT}).bounds(expr)(every[None])[0]

    def _tabulated(self, expr: Expr) -> Bounds | None:
        """By its parts, `x + (100 - x) / 5` would seem to reach much further than it does."""
        if not (found := self._table(expr)):
            return None
        slot, table = found
        if slot not in self.leans:
            whole = table.min(keepdims=True), table.max(keepdims=True)
            return lambda rows: whole
        place, way = self.place[slot], int(self.leans[slot])
        low, high = (extreme.accumulate(table[::way])[::way] for extreme in (np.minimum, np.maximum))
        return lambda rows: (low[index := rows[place] - slot.low], high[index])

    def _drawing_in(self, part: Expr) -> tuple[int, Numbers, int] | None:
        if not (self._model.layout.reads(part) & self.cells and (found := self._table(part))):
            return None
        slot, table = found
        every = np.arange(slot.low, slot.high + 1, dtype=np.int64)
        if self.leans[slot] == Lean.UP:
            nearest = np.maximum.accumulate(np.where(table, every, slot.low))
        else:
            nearest = np.minimum.accumulate(np.where(table, every, slot.high)[::-1])[::-1]
        return self.place[slot], nearest, slot.low

    def _by_parts(self, expr: Expr) -> Bounds:
        match expr:
            case Const(value):
                fixed = exactly(np.array([value], np.int64))
                return lambda rows: fixed
            case Var() | logic.Count() | logic.Visited() | logic.Visits():
                return self._cell(self._model.layout.slots[expr])
            case logic.Has() | logic.HeroIs():
                return self.bounds(self._model.runner.spelt_out(expr))
            case logic.Level():
                return self._level()
            case Sum(left, op, right):
                one, other = self.bounds(left), self.bounds(right)
                return lambda rows: combined(one(rows), op, other(rows))
            case Compare(left, comparison, right):
                one, other = self.bounds(left), self.bounds(right)
                return lambda rows: compared(one(rows), comparison, other(rows))
            case logic.Not(operand):
                return self.bounds(Compare(operand, "==", Const(0)))
            case logic.And(operands) | logic.Or(operands):
                joining: logic.Arithmetic = "min" if isinstance(expr, logic.And) else "max"
                parts = [self._truth(part) for part in operands] or [self.bounds(Const(int(joining == "min")))]
                return lambda rows: reduce(lambda a, b: combined(a, joining, b), (part(rows) for part in parts))
            case logic.Random():
                raise AssertionError("A move has no dice left in it.")
            case _:
                assert_never(expr)

    def _cell(self, slot: BitField) -> Bounds:
        low, high = np.array([slot.low], np.int64), np.array([slot.high], np.int64)
        if slot not in self.leans:
            return lambda rows: (low, high)
        place, lean = self.place[slot], self.leans[slot]
        if lean == Lean.EXACT:
            return lambda rows: exactly(rows[place])
        return (lambda rows: (low, rows[place])) if lean == Lean.UP else (lambda rows: (rows[place], high))

    def _level(self) -> Bounds:
        total = reduce(lambda one, other: Sum(one, "+", other), list[Expr](map(Var, ATTRIBUTES)))
        (least, most), points = self._range(total), self.bounds(total)
        levels = np.array([level_for(each) for each in range(least, most + 1)], np.int64)

        def level(rows: Rows) -> Interval:
            low, high = points(rows)
            return exactly(levels[low - least]) if low is high else (levels[low - least], levels[high - least])

        return level

    def _range(self, expr: Expr) -> Range:
        if isinstance(expr, Sum):
            found = combined_range(self._range(expr.left), expr.op, self._range(expr.right))
        elif isinstance(expr, Var | logic.Count | logic.Visits):
            slot = self._model.layout.slots[expr]
            found = slot.low, slot.high
        else:
            found = range_of(expr, self._model.story.bounds)
        if max(map(abs, found)) > _LARGEST:
            raise TooLarge
        return found
