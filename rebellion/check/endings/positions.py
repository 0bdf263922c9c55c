"""Plays on from many positions at once. Each is a node and every cell that a condition hangs on, in one integer."""

from collections.abc import Iterator
from functools import cache, reduce
from operator import or_

import numpy as np

from rebellion.check.model.graph import STAY, Edge
from rebellion.check.model.model import Model
from rebellion.check.model.state_packing import BitField
from rebellion.check.model.traces import Trace, root_of
from rebellion.check.proof.sweeps.intervals import Numbers
from rebellion.check.proof.sweeps.rows import Lean, RowCompiler, Rows, TooLarge

_MOST_BITS = 63
_MOST_OUTCOMES = 500_000
"""Of one edge at once."""
_MOST_FORCED = 12
"""Steps in a row that are passed over, since a run of them may be endless."""


class Positions:
    """A step to which there is no alternative closes nothing, so the position before it is mostly passed over."""

    def __init__(self, model: Model) -> None:
        self._model, self._width = model, len(model.nodes).bit_length()
        read = reduce(or_, (edge.reads for edge in (*model.graph.edges, *model.uses)), model.hero_mask)
        self.cells = model.with_inputs(read)
        self._shifts: dict[BitField, int] = {}
        for slot in model.layout.slots_in(self.cells):
            self._shifts[slot], self._width = self._width, self._width + slot.width
        self._runner = RowCompiler(model, dict.fromkeys(self._shifts, Lean.EXACT))
        self._filters, self._stored = cache(self._runner.filters), cache(self._runner.stored)
        self._stops = {index for index, node in enumerate(model.nodes) if node.is_menu or node.is_ending}

    def start(self) -> Numbers:
        """Raises TooLarge."""
        if self._width > _MOST_BITS:
            raise TooLarge
        return np.array([self._position(root_of(self._model))], np.int64)

    def onward(self, node: int, positions: Numbers) -> Iterator[tuple[Edge, Numbers, int, Numbers]]:
        """An edge, the places of some positions that can take it, and the node and positions that they come to."""
        rows = np.array([(positions >> shift & (1 << s.width) - 1) + s.low for s, shift in self._shifts.items()])
        for edge, places, after in self._outcomes(node, rows):
            for own, target, reached in self._stopped(node if edge.target == STAY else edge.target, places, after, 0):
                yield edge, own, target, reached

    def way_to(self, position: int, here: Trace, edge: Edge | None = None) -> list[Trace]:
        """The steps of a real game to a position that `onward` gave."""
        for first in self._steps_from(here):
            way = [first] if edge in (None, first.edge) else []
            while way and self._position(way[-1]) != position:
                onward = list({self._position(step): step for step in self._steps_from(way[-1])}.values())
                way = way + onward if len(onward) == 1 and len(way) <= _MOST_FORCED else []
            if way:
                return way
        raise AssertionError("The arrays and the model disagree about a step.")

    def _stopped(self, node: int, places: Numbers, rows: Rows, forced: int) -> Iterator[tuple[Numbers, int, Numbers]]:
        if node not in self._stops and forced < _MOST_FORCED:
            outcomes = list(self._outcomes(node, rows))
            taken = np.concatenate([places[:0], *(own for _, own, _ in outcomes)])
            if (np.bincount(taken, minlength=len(places)) == 1).all():
                for edge, own, after in outcomes:
                    yield from self._stopped(edge.target, places[own], after, forced + 1)
                return
            self._stops.add(node)
        reached = np.full(len(places), node, np.int64)
        if not self._model.nodes[node].is_ending:
            for (slot, shift), values in zip(self._shifts.items(), rows, strict=True):
                reached |= values - slot.low << shift
        yield places, node, reached

    def _outcomes(self, node: int, rows: Rows) -> Iterator[tuple[Edge, Numbers, Rows]]:
        """With the place of the row that each comes from."""
        passing = cache(lambda holds: holds(rows))
        for edge in self._edges_at(node):
            passes = np.ones(rows.shape[1], np.bool_)
            for holds, _ in self._filters(edge.move.guard):
                passes &= passing(holds)
            if passes.any():
                places, after = self._after(edge, passes.nonzero()[0], rows)
                if len(places):
                    yield edge, places, after

    def _after(self, edge: Edge, places: Numbers, rows: Rows) -> tuple[Numbers, Rows]:
        rows = rows.take(places, axis=1) if len(places) < rows.shape[1] else rows.copy()
        for index, put in enumerate(edge.puts):
            if (slot := self._model.layout.slots[put.cell]) in self._shifts:
                low, high = self._stored(put)(rows)
                if index == 0 and edge.options:
                    counts = np.broadcast_to(np.maximum(high - low + 1, 0), places.shape)
                    if counts.sum(dtype=float) > _MOST_OUTCOMES:
                        raise TooLarge
                    copies = np.repeat(np.arange(len(places)), counts)
                    low = (high + counts.cumsum() - counts)[copies] - np.arange(len(copies))
                    rows, places = rows.take(copies, axis=1), places[copies]
                rows[self._runner.place[slot]] = low
        return places, rows

    def _steps_from(self, here: Trace) -> Iterator[Trace]:
        for edge in self._edges_at(here.node):
            if not edge.allows or edge.allows(here.state):
                for picked in edge.options(here.state) if edge.options else (here.state,):
                    yield here.then(edge, picked)

    def _edges_at(self, node: int) -> list[Edge]:
        here = self._model.nodes[node]
        return here.edges + self._model.uses if here.is_menu else here.edges

    def _position(self, here: Trace) -> int:
        """All games are alike at an ending."""
        if self._model.nodes[here.node].is_ending:
            return here.node
        return here.node + sum(slot.get(here.state) - slot.low << shift for slot, shift in self._shifts.items())
