"""Plays toward one query, keeping for each day of the calendar the games that come nearest to its conditions.

It finds the plans that several meters must be balanced for, where diagrams grow too large. Failure proves nothing.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush

from rebellion.check.model.clocks import clock_of
from rebellion.check.model.graph import ROOT, Edge
from rebellion.check.model.memos import Reading
from rebellion.check.model.moves import Hidden, conjuncts
from rebellion.check.model.state_packing import cells_in
from rebellion.check.model.traces import Trace
from rebellion.check.proof.playouts.stepper import Stepper
from rebellion.check.proof.playouts.witnesses import Query
from rebellion.story.logic import Compare, Expr, Has

WIDTHS = (6, 16, 48)
"""Games that are played on from each day."""
_STRETCHES = 2
_ROUNDS = 5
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
        self._tried: set[tuple[object, ...]] = set()
        self._weights: dict[tuple[object, ...], list[int]] = {}
        self._into: list[list[Edge]] = [[] for _ in self._model.nodes]
        for edge in self._model.graph.edges:
            self._into[edge.target].append(edge)

    def seek(self, probe: Query, width: int) -> None:
        """The query must be watched. Raises OutOfBudget."""
        onward = self._ways_to(probe.nodes)
        stretches = self._stretches(onward, conjuncts(probe.condition) if probe.condition else [])
        for component, wishes in stretches[:_STRETCHES]:
            # An ending, its scene and its achievement all ask for the same game.
            if (attempt := (component, width, *wishes)) in self._tried:
                continue
            self._tried.add(attempt)
            gaps, prudence = self._gaps(wishes, component), self._prudence(component, onward, wishes)
            weights = self._weights.setdefault((component, *wishes), [1] * len(gaps))
            for round_ in range(_ROUNDS if gaps else 0):
                terms = [*zip(weights, gaps, strict=True), (round_ != 1, prudence)]
                nearest = self._play(probe, component, onward, _weighted(terms), width)
                if not probe.open:
                    return
                # What was still lacking at the end counts for more next time.
                for index, gap in enumerate(gaps):
                    weights[index] += bool(nearest and gap(nearest.state))

    def _ways_to(self, goals: Sequence[int]) -> dict[int, Edge | None]:
        """For each node that links lead from to a goal, the first edge of a shortest way."""
        onward, waiting = dict[int, Edge | None].fromkeys(goals), deque(goals)
        while waiting:
            for edge in self._into[waiting.popleft()]:
                if edge.source not in onward:
                    onward[edge.source] = edge
                    waiting.append(edge.source)
        return onward

    def _stretches(self, onward: dict[int, Edge | None], last: list[Expr]) -> list[tuple[int, list[Expr]]]:
        """Each component on a shortest way in which choices repeat, with the conditions from there on. Latest first."""
        model, node, wishes, starts = self._model, ROOT, list[Expr](), dict[int, int]()
        while node in onward:
            if any(edge.move.choice for edge in model.components[model.nodes[node].component].inner):
                starts.setdefault(model.nodes[node].component, len(wishes))
            if (edge := onward[node]) is None:
                break
            wishes += conjuncts(edge.move.guard) if edge.move.guard else []
            node = edge.target
        return [(component, wishes[start:] + last) for component, start in reversed(starts.items())]

    def _gaps(self, wishes: list[Expr], component: int, deeper: bool = True) -> list[Reading]:
        """A flag that is wrong also counts what stands in the way of changing it."""
        model, gaps = self._model, list[Reading]()
        for wish in dict.fromkeys(wishes):
            if any(isinstance(cell, Hidden) for cell in cells_in(wish)):
                continue
            gap, reads = model.runner.gap(wish), model.layout.reads(wish)
            setter = next((edge for edge in model.components[component].inner if edge.writes & reads), None)
            if deeper and setter and reads.bit_count() == 1:
                own = conjuncts(setter.move.guard) if setter.move.guard else []
                first = dict(self._stretches(self._ways_to([setter.source]), own)).get(component, [])
                others = [each for each in first if not model.layout.reads(each) & reads]
                gap = _flag_gap(gap, _weighted([(1, each) for each in self._gaps(others, component, deeper=False)]))
            gaps.append(gap)
        return gaps

    def _prudence(self, component: int, onward: dict[int, Edge | None], wishes: list[Expr]) -> Reading:
        """It is as well to have money and tools, and to keep clear of triggers that end the game otherwise."""
        model, part = self._model, self._model.components[component]
        prices = {
            price: model.runner.gap(price)
            for edge in part.inner
            if edge.move.guard and not (edge.move.trigger or edge.move.incidental)
            for price in conjuncts(edge.move.guard)
            if isinstance(price, Compare) and price.op in (">", ">=") and model.layout.reads(price) & edge.writes
        }.values()
        helpful = (edge.move.guard for edge in part.inner if edge.move.cause)
        tools = [model.runner.gap(tool) for tool in dict.fromkeys(helpful) if isinstance(tool, Has)]
        fatal = {edge.move.trigger: None for edge in part.exits if edge.target not in onward}
        dangers = [
            model.runner.gap(trigger.when.expr)
            for trigger in fatal
            if trigger and set(wishes).isdisjoint(conjuncts(trigger.when.expr))
        ]
        return lambda state: (
            sum(gap(state) for gap in prices) // 2
            + sum(_A_FLAG * gap(state) for gap in tools)
            + sum(_A_DANGER // (1 + gap(state)) for gap in dangers)
        )

    def _play(
        self, probe: Query, component: int, onward: dict[int, Edge | None], distance: Reading, width: int
    ) -> Trace | None:
        """Gives the best game of the last day that any came to."""
        model, chance = self._model, self._walker.random.random
        clock = clock_of(model, component)
        days: dict[tuple[int, int], list[tuple[int, float, Trace]]] = {}
        seen, nearest = set[tuple[int, int]](), None

        def keep(trail: Trace) -> None:
            day = clock[0].get(trail.state) * (1 if min(clock[1].values()) > 0 else -1) if clock else 0
            entry = distance(trail.state), chance(), trail
            heappush(days.setdefault((model.nodes[trail.node].component, day), []), entry)

        for start in self._entries(component):
            keep(start)
        while days and probe.open:
            games, played = days[today := min(days)], 0
            nearest = games[0][-1] if today[0] == component else nearest
            while games and probe.open and played < width * (1 if len(days) > 1 else _DAWDLING):
                played += 1
                for step in self._turns(heappop(games)[-1], onward, seen):
                    keep(step)
            del days[today]
        return nearest

    def _entries(self, component: int) -> list[Trace]:
        witnesses, found = self._walker.witnesses, dict[tuple[int, int], Trace]()
        for trail in map(witnesses.entry_of, witnesses.kept[component][: WIDTHS[1]]):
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
                for picked in _extremes(edge, here.state):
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


def _extremes(edge: Edge, state: int) -> tuple[int, ...]:
    if not edge.options:
        return (state,)
    options = edge.options(state)
    return options[-1], options[0]


def _weighted(terms: Sequence[tuple[int, Reading]]) -> Reading:
    return lambda state: sum(weight * gap(state) for weight, gap in terms if weight)


def _flag_gap(gap: Reading, beforehand: Reading) -> Reading:
    return lambda state: _A_FLAG + beforehand(state) if gap(state) else 0
