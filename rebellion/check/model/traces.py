"""A path through the model, and ways to make one plainer."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise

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
    """The trail without the round trips that it can spare. `good` judges its last state by `cells` alone."""
    steps = _without_idle_loops(model, trail.steps(), cells)
    nodes, states = [step.node for step in steps], [step.state for step in steps]
    touched = [step.edge.reads | step.edge.writes | step.edge.inputs if step.edge else 0 for step in steps]

    def cut(start: int, end: int) -> bool:
        """Only the steps that touch what the round trip changed need be taken again."""
        changes = [(end + 1, differs := states[start] ^ states[end])]
        for place in range(end + 1, len(steps)):
            if touched[place] & differs:
                if (state := _state_after(model, states[place - 1] ^ differs, steps[place])) is None:
                    return False
                if (differs := state ^ states[place]) != changes[-1][1]:
                    changes.append((place, differs))
        if not good(Trace(nodes[-1], states[-1] ^ differs)):
            return False
        for (first, differs), (after, _) in pairwise([*changes, (len(steps), 0)]):
            states[first:after] = [state ^ differs for state in states[first:after]]
        for column in (steps, nodes, states, touched):
            del column[start + 1 : end + 1]
        return True

    effort, start = 0, len(steps) - 2
    while start >= 0 and effort < _MOST_RETRACED:
        for end in _returns(nodes, start):
            effort += len(steps) - end
            if cut(start, end):
                break
        else:
            start -= 1
    here = steps[0]
    for step, state in zip(steps[1:], states[1:], strict=True):
        here = step if step.before is here and step.state == state else Trace(step.node, state, step.edge, here)
    return here


def _returns(nodes: list[int], start: int) -> Iterator[int]:
    """The first few later places at the same node."""
    place = start
    with suppress(ValueError):
        for _ in range(_RETURNS_TRIED):
            yield (place := nodes.index(nodes[start], place + 1))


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
    state = _state_after(model, here.state, step)
    if state is None or step.edge is None:
        return None
    return Trace(here.node if step.edge.target == STAY else step.edge.target, state, step.edge, here)


def _state_after(model: Model, state: int, step: Trace) -> int | None:
    edge = step.edge
    if edge is None or (edge.allows and not edge.allows(state)):
        return None
    if edge.options:
        options, mask = edge.options(state), model.layout.slots[edge.puts[0].cell].mask
        state = max(options[0], min(options[-1], state & ~mask | step.state & mask))
    return edge.apply(state) if edge.apply else state
