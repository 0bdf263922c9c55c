"""Plays toward one query, keeping for each day of the calendar the games that come nearest to its conditions.

It finds the plans that several meters must be balanced for, where diagrams grow too large. Failure proves nothing.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush

from rebellion.check.model.clocks import clock_of
from rebellion.check.model.compiler import Reading
from rebellion.check.model.graph import ROOT, Edge
from rebellion.check.model.moves import Hidden, conjuncts
from rebellion.check.model.state_packing import cells_in
from rebellion.check.model.traces import Trace
from rebellion.check.proof.playouts.stepper import Stepper
from rebellion.check.proof.playouts.witnesses import Query
from rebellion.story.logic import Compare, Expr

_WIDTHS = (8, 32, 128)
"""Games that are played on from each day."""
_DAWDLING = 20
"""So many times more are, while none has come to a later day."""
_A_FLAG = 30
"""How far off a flag that is wrong counts as being."""
_A_DANGER = 200
_A_STEP = 6
"""In work."""


class AimedPlayout:
    def __init__(self, walker: Stepper) -> None:
        self._walker, self._model = walker, walker.model
        self._into: list[list[Edge]] = [[] for _ in self._model.nodes]
        for edge in self._model.graph.edges:
            self._into[edge.target].append(edge)

    def seek(self, probe: Query) -> None:
        """The query must be watched. Raises OutOfBudget."""
        onward = self._ways_to(probe.nodes)
        component, wishes = self._last_stretch(onward)
        wishes += conjuncts(probe.condition) if probe.condition else []
        if component and wishes:
            distance = self._with_prudence(self._distance(wishes, component), component, onward)
            for width in _WIDTHS:
                if probe.open:
                    self._play(probe, component, onward, distance, width)

    def _ways_to(self, goals: Sequence[int]) -> dict[int, Edge | None]:
        """For each node that links lead from to a goal, the first edge of a shortest way."""
        onward, waiting = dict[int, Edge | None].fromkeys(goals), deque(goals)
        while waiting:
            for edge in self._into[waiting.popleft()]:
                if edge.source not in onward:
                    onward[edge.source] = edge
                    waiting.append(edge.source)
        return onward

    def _last_stretch(self, onward: dict[int, Edge | None]) -> tuple[int, list[Expr]]:
        """The last component with loops on a shortest way, and the conditions from there on."""
        model, node, last, wishes = self._model, ROOT, 0, list[Expr]()
        while node in onward:
            if (here := model.nodes[node].component) != last and len(model.components[here].inner) > 1:
                last, wishes = here, []
            if (edge := onward[node]) is None:
                break
            wishes += conjuncts(edge.move.guard) if edge.move.guard else []
            node = edge.target
        return last, wishes

    def _distance(self, wishes: list[Expr], component: int, deeper: bool = True) -> Reading:
        """A flag that is wrong also counts what stands in the way of changing it."""
        model, gaps = self._model, list[Reading]()
        for wish in dict.fromkeys(wishes):
            if any(isinstance(cell, Hidden) for cell in cells_in(wish)):
                continue
            gap, reads = model.runner.gap(wish), model.layout.reads(wish)
            setter = next((edge for edge in model.components[component].inner if edge.writes & reads), None)
            if deeper and setter and reads.bit_count() == 1:
                first = self._last_stretch(self._ways_to([setter.source]))[1]
                first += conjuncts(setter.move.guard) if setter.move.guard else []
                others = [each for each in first if not model.layout.reads(each) & reads]
                gap = _flag_gap(gap, self._distance(others, component, deeper=False))
            gaps.append(gap)
        return lambda state: sum(gap(state) for gap in gaps)

    def _with_prudence(self, distance: Reading, component: int, onward: dict[int, Edge | None]) -> Reading:
        """It is as well to be able to pay for things, and to keep clear of triggers that end the game otherwise."""
        model, part = self._model, self._model.components[component]
        prices = {
            price: model.runner.gap(price)
            for edge in part.inner
            if edge.move.guard and not (edge.move.trigger or edge.move.incidental)
            for price in conjuncts(edge.move.guard)
            if isinstance(price, Compare) and price.op in (">", ">=") and model.layout.reads(price) & edge.writes
        }.values()
        fatal = {edge.move.trigger: None for edge in part.exits if edge.target not in onward}
        dangers = [model.runner.gap(trigger.when.expr) for trigger in fatal if trigger]
        return lambda state: (
            distance(state)
            + sum(gap(state) for gap in prices) // 2
            + sum(_A_DANGER // (1 + gap(state)) for gap in dangers)
        )

    def _play(self, probe: Query, component: int, onward: dict[int, Edge | None], distance: Reading, width: int) -> None:
        model, chance = self._model, self._walker.random.random
        clock = clock_of(model, component)
        days: dict[tuple[int, int], list[tuple[int, float, Trace]]] = {}
        seen = set[tuple[int, int]]()

        def keep(trail: Trace) -> None:
            day = clock[0].get(trail.state) * (1 if min(clock[1].values()) > 0 else -1) if clock else 0
            entry = distance(trail.state), chance(), trail
            heappush(days.setdefault((model.nodes[trail.node].component, day), []), entry)

        for start in self._entries(component):
            keep(start)
        while days and probe.open:
            games, played = days[today := min(days)], 0
            while games and probe.open and played < width * (1 if len(days) > 1 else _DAWDLING):
                played += 1
                for step in self._turns(heappop(games)[-1], onward, seen):
                    keep(step)
            del days[today]

    def _entries(self, component: int) -> list[Trace]:
        nodes, found = self._model.nodes, dict[tuple[int, int], Trace]()
        for trail in self._walker.witnesses.kept[component][: _WIDTHS[1]]:
            while trail.before and nodes[trail.before.node].component == component:
                trail = trail.before
            found.setdefault((trail.node, trail.state), trail)
        return list(found.values())

    def _turns(self, start: Trace, onward: dict[int, Edge | None], seen: set[tuple[int, int]]) -> Iterator[Trace]:
        """Each new way of coming to the next decision, with dice at their highest and lowest."""
        model, witnesses, waiting = self._model, self._walker.witnesses, [start]
        while waiting:
            here = waiting.pop()
            node = model.nodes[here.node]
            self._walker.budget.spend(_A_STEP * len(node.edges))
            for edge in node.edges + model.uses if node.is_menu else node.edges:
                if edge.allows and not edge.allows(here.state):
                    continue
                for picked in self._walker.picks(edge, here.state, 0):
                    step = here.then(edge, picked)
                    if step.node not in onward or (step.node, step.state) in seen:
                        continue
                    seen.add((step.node, step.state))
                    if witnesses.watched[step.node]:
                        witnesses.notice(step)
                    if any(each.move.action for each in model.nodes[step.node].edges):
                        yield step
                    else:
                        waiting.append(step)


def _flag_gap(gap: Reading, beforehand: Reading) -> Reading:
    return lambda state: _A_FLAG + beforehand(state) if gap(state) else 0
