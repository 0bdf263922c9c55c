"""A path through the model, and ways to make one plainer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice

from rebellion.check.model.graph import ROOT, STAY, Edge
from rebellion.check.model.model import Model

_RETURNS_TRIED = 4
_MOST_RETRACED = 150_000
"""Steps spent on making one trail shorter."""


@dataclass(slots=True, eq=False)
class Trace:
    node: int
    state: int
    edge: Edge | None = None
    before: "Trace | None" = None

    def steps(self) -> list["Trace"]:
        """From the root to here."""
        found = [self]
        while before := found[-1].before:
            found.append(before)
        return found[::-1]

    def since(self, start: "Trace") -> "Trace":
        """The part that follows an earlier step, as if that were the root."""
        steps, here = self.steps(), Trace(start.node, start.state)
        for step in steps[steps.index(start) + 1 :]:
            here = Trace(step.node, step.state, step.edge, here)
        return here

    def then(self, edge: Edge, picked: int) -> "Trace":
        """`picked` is the state after the edge's pick, or this one's if it has none."""
        state = edge.apply(picked) if edge.apply else picked
        return Trace(self.node if edge.target == STAY else edge.target, state, edge, self)


def root_of(model: Model) -> Trace:
    return Trace(ROOT, model.layout.start)


def shortened(model: Model, trail: Trace, cells: int, good: Callable[[Trace], object]) -> Trace:
    """The trail without the round trips that it can spare. `good` judges its end, and reads only `cells`."""
    steps = _without_idle_loops(model, trail.steps(), cells)
    effort, start = 0, len(steps) - 2
    while start >= 0 and effort < _MOST_RETRACED:
        returns = (later for later in range(start + 1, len(steps)) if steps[later].node == steps[start].node)
        for end in list(islice(returns, _RETURNS_TRIED)):
            effort += len(steps) - end
            if (shorter := retraced(model, steps[start], steps[end + 1 :])) and good(shorter):
                steps = shorter.steps()
                break
        else:
            start -= 1
    return steps[-1]


def without_idle_loops(model: Model, trail: Trace, cells: int) -> Trace:
    """Far quicker than `shortened`, and less thorough. The cells are as they were before and after the last step."""
    if not (trail.before and trail.edge):
        return trail
    cells = model.with_inputs(cells | trail.edge.reads)
    before = _without_idle_loops(model, trail.before.steps(), cells)[-1]
    end = retraced(model, before, [trail])
    return end if end and not (end.state ^ trail.state | before.state ^ trail.before.state) & cells else trail


def with_usual_amounts(model: Model, trail: Trace, good: Callable[[Trace], object]) -> Trace:
    """Wherever the end allows it, a battle leaves health as it was and brings half of its loot."""
    steps = trail.steps()
    for index in range(1, len(steps)):
        before, edge = steps[index - 1], steps[index].edge
        if edge and edge.options and edge.move.amount in (("health", ""), ("gold", "")):
            options = edge.options(before.state)
            usual = before.state if edge.move.amount == ("health", "") else options[len(options) // 2]
            other = retraced(model, before.then(edge, usual), steps[index + 1 :]) if usual in options else None
            if other and good(other):
                steps = other.steps()
    return steps[-1]


def _without_idle_loops(model: Model, steps: list[Trace], needed: int) -> list[Trace]:
    visits: dict[int, list[int]] = {}
    for index, step in enumerate(steps):
        visits.setdefault(step.node, []).append(index)
    kept: list[Trace] = []
    earliest: dict[int, dict[int, int]] = {}
    index, needed = len(steps) - 1, model.with_inputs(needed | model.hero_mask)
    while True:
        here = steps[index]
        if here.node not in earliest:
            earliest[here.node] = {steps[visit].state & needed: visit for visit in reversed(visits[here.node])}
        index = earliest[here.node][here.state & needed]
        if (edge := steps[index].edge) is None:
            return (retraced(model, steps[0], kept[::-1]) or steps[-1]).steps()
        kept.append(steps[index])
        if edge.reads & ~needed:
            needed = model.with_inputs(needed | edge.reads)
            earliest.clear()
        index -= 1


def retraced(model: Model, here: Trace, steps: Sequence[Trace]) -> Trace | None:
    """Take the same edges from another state, picking as nearly the same amounts as can be."""
    for step in steps:
        if (onward := in_imitation(model, here, step)) is None:
            return None
        here = onward
    return here


def in_imitation(model: Model, here: Trace, step: Trace) -> Trace | None:
    """The same step from another state, if it can be taken."""
    edge, state = step.edge, here.state
    if edge is None or (edge.allows and not edge.allows(state)):
        return None
    if edge.options:
        options, mask = edge.options(state), model.layout.slots[edge.puts[0].cell].mask
        state = max(options[0], min(options[-1], state & ~mask | step.state & mask))
    return Trace(
        here.node if edge.target == STAY else edge.target, edge.apply(state) if edge.apply else state, edge, here
    )
