"""One pass forward through the story, a day of its calendar at a time."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping
from functools import reduce
from operator import or_
from typing import NamedTuple

import numpy as np

from rebellion.check.model.clocks import clock_of
from rebellion.check.model.graph import STAY, Edge
from rebellion.check.model.model import Model
from rebellion.check.model.state_packing import BitField
from rebellion.check.model.traces import Trace
from rebellion.check.proof.long_job import Job
from rebellion.check.proof.sweeps.fronts import Fronts
from rebellion.check.proof.sweeps.intervals import Numbers
from rebellion.check.proof.sweeps.rows import Bounds, Filter, Lean, RowCompiler, Rows, TooLarge
from rebellion.story.logic import Expr

_MOST_ROWS = 400_000
"""At one node."""
_MOST_STEPS = 30_000_000
_WIDTHS_A_DAY = 5
_TRICKLE = 8
_MOST_FACES = 12
"""A real game tries only the ends of a wider pick."""

Step = tuple[Edge, int | None]
"""With the value that it picked."""


class _Batch(NamedTuple):
    rows: Rows
    ids: Numbers

    def only(self, places: Numbers) -> "_Batch":
        return _Batch(self.rows.take(places, axis=1), self.ids[places])


class _Move(NamedTuple):
    filters: list[tuple[Filter, tuple[int, Numbers, int] | None]]
    puts: list[tuple[BitField, Bounds]]


class Route:
    """The nodes between a start and some goals."""

    def __init__(self, model: Model, start: int, goals: Mapping[int, object]) -> None:
        into: dict[int, list[int]] = {}
        for edge in model.graph.edges:
            into.setdefault(edge.target, []).append(edge.source)
        useful, waiting = set(goals), list(goals)
        while waiting:
            fresh = set(into.get(waiting.pop(), ())) - useful
            useful |= fresh
            waiting += fresh
        self.edges: dict[int, list[Edge]] = {}
        finished, path = [], [(start, False)]
        while path:
            index, is_done = path.pop()
            if is_done:
                finished.append(index)
            elif index not in self.edges:
                node = model.nodes[index]
                onward = [edge for edge in node.edges if edge.target in useful]
                self.edges[index] = onward + model.uses if node.is_menu else onward
                path += [(index, True), *((edge.target, False) for edge in onward)]
        self.order = {node: place for place, node in enumerate(reversed(finished))}
        self.heads = {
            node if edge.target == STAY else edge.target
            for node, edges in self.edges.items()
            for edge in edges
            if edge.target == STAY or self.order[edge.target] <= self.order[node]
        } | {node for node in self.order if model.nodes[node].is_menu}
        """Every loop passes through one."""
        parts = sorted({model.nodes[node].component for node in self.order})
        self.clocks = {part: clock for part in parts if (clock := clock_of(model, part))}


class Sweep:
    """Given a `width`, it plays real games, at most so many from a node at once, and may miss a way.

    Without one, its rows stand for every game. It misses no way, but the one that it finds may not be real.
    """

    def __init__(
        self, model: Model, route: Route, goals: Mapping[int, Expr], leans: Mapping[BitField, Lean], width: int = 0
    ) -> None:
        self._model, self._route, self._leans, self._width = model, route, leans, width
        self._runner = RowCompiler(model, dict.fromkeys(model.layout.slots.values(), Lean.EXACT) if width else leans)
        self._fronts, self._goals = Fronts(leans, self._runner.place), goals
        self._moves: dict[Edge, _Move] = {}
        self._waiting: dict[tuple[int, int], dict[int, list[_Batch]]] = {}
        """By component and day, and then by node."""
        self._history: list[tuple[Edge, Numbers, Numbers | None]] = []
        self._first_ids = [1]
        self.way: list[Step] | None = None

    @property
    def steps(self) -> int:
        return self._first_ids[-1]

    @property
    def cells_read(self) -> int:
        return self._model.with_inputs(reduce(or_, (edge.reads for edge in self._moves), 0))

    def run(self, start: Trace) -> Job:
        """Raises TooLarge."""
        self._put_by(start.node, _Batch(self._runner.row_of(start.state), np.zeros(1, np.int64)))
        order = self._route.order
        while self._waiting:
            nodes, seen, place = self._waiting[today := min(self._waiting)], dict[int, Rows](), -1
            while nodes:
                # Going round in order lets the ways that meet at a node be dealt with together.
                node = min(nodes, key=lambda node: (order[node] <= place, order[node]))
                place, batches = order[node], nodes.pop(node)
                batch = batches[0]
                if len(batches) > 1:
                    batch = _Batch(*(np.concatenate(part, axis=-1) for part in zip(*batches, strict=True)))
                if len(batch.ids) > _MOST_ROWS or self.steps > _MOST_STEPS:
                    raise TooLarge
                if node in self._goals and len(met := self._passing(self._goals[node], batch)):
                    self.way = self._way_to(int(met[0]))
                    return
                if node in self._route.heads:
                    batch = self._best(batch, seen, node)
                    yield self._fronts.work
                for edge in self._route.edges[node] if len(batch.ids) else ():
                    yield self._follow(node, edge, batch, today)
            del self._waiting[today]

    def _passing(self, condition: Expr, batch: _Batch) -> Numbers:
        return self._filtered(self._runner.filters(condition), batch).ids

    def _best(self, batch: _Batch, seen: dict[int, Rows], node: int) -> _Batch:
        old, self._fronts.work = seen.get(node, batch.rows[:, :0]), 0
        places = self._fronts.best(old, batch.rows)
        if old.shape[1] > _WIDTHS_A_DAY * self._width > 0 and len(places) > _TRICKLE:
            places = places[:_TRICKLE]
        elif len(places) > self._width > 0:
            # The likeliest, and a spread of the rest.
            half = self._width // 2
            places = np.concatenate((places[:half], places[half :: -(-(len(places) - half) // half)]))
        batch = batch.only(places)
        seen[node] = np.concatenate((old, batch.rows), axis=1)
        return batch

    def _filtered(self, filters: list[tuple[Filter, tuple[int, Numbers, int] | None]], batch: _Batch) -> _Batch:
        for may_pass, drawing_in in filters:
            passes = may_pass(batch.rows)
            if not (count := np.count_nonzero(passes)):
                return _Batch(batch.rows[:, :0], batch.ids[:0])
            if count < len(passes):
                batch = batch.only(passes.nonzero()[0])
            if drawing_in:
                (place, nearest, low), batch = drawing_in, batch._replace(rows=batch.rows.copy())
                batch.rows[place] = nearest[batch.rows[place] - low]
        return batch

    def _follow(self, node: int, edge: Edge, batch: _Batch, today: tuple[int, int]) -> int:
        """Gives the work done."""
        runner, target, work = self._runner, node if edge.target == STAY else edge.target, 0
        if target == node and not edge.writes & runner.cells:
            return 1
        if edge not in self._moves:
            slots = self._model.layout.slots
            puts = [(slots[put.cell], runner.stored(put)) for put in edge.puts if slots[put.cell] in runner.leans]
            self._moves[edge], work = _Move(runner.filters(edge.move.guard), puts), 300
        filters, puts = self._moves[edge]
        work += (1 + len(filters) + len(puts)) * (12 + len(batch.ids) // 80)
        rows, ids = self._filtered(filters, batch)
        if not len(ids):
            return work // 2
        rows, picked = rows.copy() if puts else rows, None
        for index, (slot, stored) in enumerate(puts):
            (low, high), lean = stored(rows), self._leans.get(slot)
            if low is not high and not lean:
                copies, high = self._each_value(*np.broadcast_arrays(low, high, ids)[:2])
                rows, ids = rows.take(copies, axis=1), ids[copies]
                picked = None if picked is None else picked[copies]
            rows[runner.place[slot]] = low if lean == Lean.DOWN else high
            if index == 0 and edge.options and slot.cell == edge.puts[0].cell:
                picked = rows[runner.place[slot]].copy()
        first = self._first_ids[-1]
        self._history.append((edge, ids.astype(np.int32), picked))
        self._first_ids.append(first + len(ids))
        batch, clock = _Batch(rows, np.arange(first, first + len(ids))), self._route.clocks.get(today[0])
        if self._model.leaves(edge) or (clock and edge.writes & clock[0].mask):
            self._put_by(target, batch)
        else:
            self._waiting[today].setdefault(target, []).append(batch)
        return work

    def _each_value(self, low: Numbers, high: Numbers) -> tuple[Numbers, Numbers]:
        """A row for each, highest first, and the row that each comes from."""
        counts = np.maximum(high - low + 1, 0)
        if self._width and counts.max() > _MOST_FACES:
            return np.tile(np.arange(len(low)), 2), np.concatenate((high, low))
        if counts.sum() > _MOST_ROWS:
            raise TooLarge
        copies = np.repeat(np.arange(len(low)), counts)
        return copies, (high + counts.cumsum() - counts)[copies] - np.arange(len(copies))

    def _put_by(self, node: int, batch: _Batch) -> None:
        component, days = self._model.nodes[node].component, np.zeros(len(batch.ids), np.int64)
        if clock := self._route.clocks.get(component):
            days = batch.rows[self._runner.place[clock[0]]] * (1 if min(clock[1].values()) > 0 else -1)
        for day in np.unique(days).tolist():
            part = batch.only((days == day).nonzero()[0])
            self._waiting.setdefault((component, day), {}).setdefault(node, []).append(part)

    def _way_to(self, row: int) -> list[Step]:
        def back(row: int) -> Iterator[Step]:
            while row:
                index = bisect_right(self._first_ids, row) - 1
                (edge, parents, picked), place = self._history[index], row - self._first_ids[index]
                yield edge, None if picked is None else int(picked[place])
                row = int(parents[place])

        return list(back(row))[::-1]
