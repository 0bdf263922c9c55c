"""Plays to raise one number, such as money, by finding a round trip that pays and going round it again and again."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count

from rebellion.check.model.graph import Edge
from rebellion.check.model.state_packing import BitField
from rebellion.check.model.traces import Trace
from rebellion.check.proof.long_job import Job
from rebellion.check.proof.playouts.stepper import Stepper
from rebellion.story.logic import Count

_LONGEST_TRIP = 60
_LARGEST_ORDER = 100
_MOST_STEPS = 200_000
_MOST_POSITIONS = 200_000


class Hoarding:
    """It stays in the component of the start. Failure proves nothing."""

    def __init__(self, walker: Stepper, start: Trace, number: BitField, enough: int) -> None:
        self.rich: Trace | None = None
        """A real game that holds enough, or else the richest that was found."""
        self._model, self._number, self._enough = model, _, _ = walker.model, number, enough
        inner = model.components[model.nodes[start.node].component].inner
        read = 0
        for edge in inner:
            read |= edge.reads
        slots = model.layout.slots_in(model.with_inputs(read) & ~number.mask)
        self._telling = sum(slot.mask for slot in slots if slot.width > 1 or isinstance(slot.cell, Count))
        """Games that differ only in flags are taken to be alike."""
        self.job = self._search(start)

    def _key(self, trail: Trace) -> tuple[int, int]:
        return trail.node, trail.state & self._telling

    def _search(self, start: Trace) -> Job:
        """Games that have changed the fewest things come first."""
        model, held, order = self._model, self._number.get, count()
        richest, heap = {self._key(start): start}, [(0, next(order), start)]
        while heap and len(richest) < _MOST_POSITIONS:
            here = heappop(heap)[-1]
            if richest[self._key(here)] is not here:
                continue
            for step in self._steps(here):
                yield 20
                if rival := richest.get(key := self._key(step)):
                    if held(step.state) <= held(rival.state):
                        continue
                    if trip := self._round_trip(step):
                        for lap in self._laps(trip):
                            step = lap
                            yield 3 * len(trip)
                if held(step.state) >= self._enough:
                    self.rich = step
                    return
                richest[key] = step
                changed = len(model.layout.slots_in((step.state ^ start.state) & self._telling))
                heappush(heap, (changed, next(order), step))
        self.rich = max(richest.values(), key=lambda trail: held(trail.state))

    def _steps(self, here: Trace) -> Iterator[Trace]:
        """Goods are bought and sold one at a time only where that is all there is: otherwise as many as can be."""
        for edge in self._model.nodes[here.node].edges:
            if self._model.leaves(edge):
                continue
            for step in self._outcomes(here, edge):
                is_order = edge.source == edge.target and edge.writes & self._telling and not edge.options
                for _ in range(_LARGEST_ORDER if is_order else 0):
                    if not (more := self._outcomes(step, edge)) or self._key(more[0]) == self._key(step):
                        break
                    step = more[0]
                yield step

    def _outcomes(self, here: Trace, edge: Edge) -> list[Trace]:
        if edge.allows and not edge.allows(here.state):
            return []
        options = edge.options(here.state) if edge.options else (here.state,)
        return [here.then(edge, picked) for picked in dict.fromkeys((options[-1], options[0]))]

    def _round_trip(self, end: Trace) -> list[Trace]:
        """The steps since the game was last as it is now, but poorer."""
        trip, key = [end], self._key(end)
        while (before := trip[-1].before) and len(trip) < _LONGEST_TRIP + 2 * _LARGEST_ORDER:
            if self._key(before) == key:
                return trip[::-1] if self._number.get(before.state) < self._number.get(end.state) else []
            trip.append(before)
        return []

    def _laps(self, trip: Sequence[Trace]) -> Iterator[Trace]:
        """For as long as they can be made, pay, and are needed."""
        here, held = trip[-1], self._number.get
        for _ in range(_MOST_STEPS // len(trip)):
            if (before := held(here.state)) >= self._enough:
                return
            for step in trip:
                outcomes = self._outcomes(here, step.edge) if step.edge else []
                if (same := next((each for each in outcomes if self._key(each) == self._key(step)), None)) is None:
                    return
                here = same
            if held(here.state) <= before:
                return
            yield here
