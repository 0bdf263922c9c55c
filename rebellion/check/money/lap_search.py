"""Plays on from a game in a component, looking for laps that pay. Failure proves nothing."""

from collections.abc import Iterator, Sequence
from functools import partial
from heapq import heappop, heappush
from itertools import count, groupby, islice
from typing import NamedTuple

from rebellion.check.model.graph import Edge
from rebellion.check.model.model import Model
from rebellion.check.model.moves import GOLD
from rebellion.check.model.state_packing import BitField
from rebellion.check.model.traces import Trace, shortened
from rebellion.check.money.laps import Lap, Laps

_LONGEST_LAP = 600
_LARGEST_ORDER = 200
_DETOURS_TRIED = 4
_WORK_TO_MAKE_PLAIN = 300_000


class Pump(NamedTuple):
    start: Trace
    lap: Lap
    profit: BitField
    end: Trace
    """The game after one lap."""


class LapSearch:
    def __init__(self, model: Model, component: int, repeatable: Sequence[Edge], gains: Sequence[Edge]) -> None:
        self._model, self._repeatable = model, set(repeatable)
        self.gains = set(gains)
        """Those that no pump has been found for."""
        read = written = 0
        for edge in repeatable:
            read, written = read | edge.reads, written | edge.writes
        self._read = model.with_inputs(read)
        self._laps = Laps(model, self._read)
        self._gold = model.layout.slots[GOLD]
        for edge in model.components[component].inner:
            read |= edge.reads
        self._telling = (model.with_inputs(read) | written & self._laps.wealth) & ~self._gold.mask

    def pumps(self, start: Trace) -> Iterator[Pump]:
        """Games that have changed the fewest things come first. Of those that are alike, the richest goes on."""
        model, purse, order = self._model, self._gold.get, count()
        richest: dict[tuple[int, int], int] = {}
        heap = [(0, next(order), start)]
        richest[start.node, start.state & self._telling] = purse(start.state)
        while heap and self.gains:
            here = heappop(heap)[-1]
            for step in self._steps(here):
                model.budget.spend(15)
                key = step.node, step.state & self._telling
                is_richer = purse(step.state) > richest.get(key, -1)
                if (step.edge in self.gains or (is_richer and key in richest)) and (pump := self._pump_ending_in(step)):
                    yield pump
                    # Any lap that took these in would pay too, for no reason of its own.
                    used = {each.edge for each in pump.lap if each.edge} & self.gains
                    self.gains -= used
                    self._repeatable -= used
                if is_richer:
                    richest[key] = purse(step.state)
                    changed = len(model.layout.slots_in((step.state ^ start.state) & self._telling))
                    heappush(heap, (changed, next(order), step))

    def _steps(self, here: Trace) -> Iterator[Trace]:
        """What can be done over and over on the spot, such as buying, is done once and as often as can be."""
        model, node = self._model, self._model.nodes[here.node]
        for edge in node.edges + model.uses if node.is_menu else node.edges:
            if model.leaves(edge) or edge.move.incidental or (edge.allows and not edge.allows(here.state)):
                continue
            options = edge.options(here.state) if edge.options else (here.state,)
            for picked in dict.fromkeys((options[-1], options[0])):
                yield (step := here.then(edge, picked))
            if step.node == here.node and edge.allows and not edge.options and edge.writes & self._laps.wealth:
                first = step
                for _ in range(_LARGEST_ORDER):
                    if not edge.allows(step.state) or (more := step.then(edge, step.state)).state == step.state:
                        break
                    model.budget.spend(2)
                    step = more
                yield from [step] if step is not first else []

    def _pump_ending_in(self, end: Trace) -> Pump | None:
        lap: list[Trace] = []
        step = end
        while step.before and step.edge in self._repeatable and len(lap) < _LONGEST_LAP:
            lap.append(step)
            step = step.before
            self._model.budget.spend(1)
            pays = step.node == end.node and self._laps.gained(step.state, end.state)
            if pays and (profit := self._laps.profit(lap[::-1], step)):
                with self._model.budget.at_most(_WORK_TO_MAKE_PLAIN):
                    return self._plainest(step, lap[::-1])
                return Pump(step, lap[::-1], profit, end)
        return None

    def _plainest(self, start: Trace, lap: list[Trace]) -> Pump:
        """With the smallest orders, and without the detours that the lap and the way to it can spare."""
        laps, orders = self._laps, [list(run) for _, run in groupby(lap, lambda step: step.edge)]
        for turn in range(len(orders)):
            single = [order[0] for order in (*orders[turn:], *orders[:turn])]
            if len(single) < len(lap) and (before := single[0].before) and laps.profit(single, before):
                start, lap = before, single
                break
        first = 0
        while first < len(lap):
            node = lap[first - 1].node if first else start.node
            less = (lap[:first] + lap[last + 1 :] for last in range(first, len(lap)) if lap[last].node == node)
            if shorter := next((each for each in islice(less, _DETOURS_TRIED) if laps.profit(each, start)), None):
                lap = shorter
            else:
                first += 1
        earlier = (step for step in start.steps() if step.node == start.node and laps.profit(lap, step))
        start = next(earlier)
        sooner = shortened(self._model, start, self._read | laps.wealth, partial(laps.pays_twice, lap))
        start = sooner if laps.profit(lap, sooner) else start
        profit, end = laps.profit(lap, start), laps.run(lap, start)
        assert profit and end
        return Pump(start, end.steps()[-len(lap) :], profit, end)
