"""Plays to grow rich by trade before the days run out."""

from collections import deque
from collections.abc import Iterator

from rebellion.check.model.clocks import clock_of
from rebellion.check.model.graph import Edge
from rebellion.check.model.model import Model
from rebellion.check.model.moves import GOLD
from rebellion.check.model.state_packing import BitField, step_of
from rebellion.check.model.traces import Trace
from rebellion.check.proof.long_job import Job
from rebellion.engine.actions import Trade
from rebellion.story.logic import Count

_LARGEST_ORDER = 200
_MOST_A_DAY = 3000
"""Games that are played through one day."""


class Trading:
    """It goes a day at a time, within the component of the start. Failure proves nothing.

    Each order is as large as can be, and of the games that carry the same kinds of goods only the best goes on.
    """

    def __init__(self, model: Model, start: Trace) -> None:
        self.records: dict[int, list[Trace]] = {}
        """By node, each game that was richer there than any before it."""
        self._model, self._purse = model, model.layout.slots[GOLD]
        component = model.nodes[start.node].component
        self._prices: dict[BitField, int] = {}
        """The most that each good sells for."""
        self._costs: dict[Edge, int] = {}
        read = 0
        for edge in model.components[component].inner:
            read |= edge.reads
            if isinstance(order := edge.move.action, Trade) and not edge.move.incidental:
                self._costs |= {edge: -_takings(edge)} if order.buy else {}
                for slot in (model.layout.slots[Count(item)] for item in order.sell):
                    self._prices[slot] = max(_takings(edge), self._prices.get(slot, 0))
        goods = sum(slot.mask for slot in self._prices)
        self._telling = model.with_inputs(read) & ~goods & ~self._purse.mask
        clock = clock_of(model, component) if self._prices else None
        self._fare = max([0, *(-_takings(edge) for edge in clock[1])]) if clock else 0
        """What a purchase leaves in the purse, so that the goods can be taken somewhere."""
        self.job = self._search(start, clock[0]) if clock else iter(())

    def _search(self, start: Trace, clock: BitField) -> Job:
        held, first = self._purse.get, clock.get(start.state)
        days = {0: {self._key(start): start}}
        while days:
            best = days.pop(today := min(days))
            waiting, played = deque(sorted(best.items(), key=lambda each: -self._worth(each[1]))), 0
            while waiting and played < _MOST_A_DAY:
                key, here = waiting.popleft()
                if best[key] is not here:
                    continue
                played += 1
                for step, moves in self._steps(here):
                    yield 8 + 2 * moves
                    records = self.records.setdefault(step.node, [step])
                    records += [step] * (held(step.state) > held(records[-1].state))
                    day, key = abs(clock.get(step.state) - first), self._key(step)
                    rivals = best if day == today else days.setdefault(day, {})
                    if key not in rivals or self._worth(step) > self._worth(rivals[key]):
                        rivals[key] = step
                        waiting += [(key, step)] * (day == today)

    def first_with(self, gold: int) -> list[Trace]:
        """For each node, the game that soonest held so much there."""
        firsts = (next((t for t in games if self._purse.get(t.state) >= gold), None) for games in self.records.values())
        return list(filter(None, firsts))

    def _key(self, trail: Trace) -> tuple[int, int]:
        state = trail.state
        return trail.node, state & self._telling | sum([slot.mask for slot in self._prices if state & slot.mask])

    def _worth(self, trail: Trace) -> int:
        state = trail.state
        return self._purse.get(state) + sum([slot.get(state) * price for slot, price in self._prices.items()])

    def _steps(self, here: Trace) -> Iterator[tuple[Trace, int]]:
        """Each with the moves that it took."""
        for edge in self._model.nodes[here.node].edges:
            if self._model.leaves(edge) or edge.move.incidental or not _is_open(edge, here):
                continue
            step, moves = here.then(edge, edge.options(here.state)[-1] if edge.options else here.state), 1
            is_order = isinstance(edge.move.action, Trade) and edge.source == edge.target and not edge.options
            least = self._fare + self._costs.get(edge, -self._fare)
            while is_order and moves < _LARGEST_ORDER and _is_open(edge, step) and self._purse.get(step.state) >= least:
                step, moves = step.then(edge, step.state), moves + 1
            yield step, moves


def _is_open(edge: Edge, here: Trace) -> bool:
    return not edge.allows or bool(edge.allows(here.state))


def _takings(edge: Edge) -> int:
    return sum(step_of(GOLD, put.most) or 0 for put in edge.puts if put.cell == GOLD)
