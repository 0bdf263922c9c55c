"""Decides whether a game can be finished by trying its positions one by one. It needs no compiled package."""

from collections import deque

from rebellion.check.budget import Budget, OutOfBudget
from rebellion.check.model.graph import ROOT, STAY
from rebellion.check.model.model import Model
from rebellion.engine import State
from rebellion.story.story import Story

MOST_POSITIONS = 200_000


def can_finish_plainly(story: Story, state: State, budget: Budget) -> bool | None:
    """None if there are too many positions, as there are in most long stories."""
    try:
        return not state.dead and _finds_an_ending(Model(story, state, budget), budget)
    except (OutOfBudget, MemoryError):
        return None


def _finds_an_ending(model: Model, budget: Budget) -> bool | None:
    waiting = deque([(ROOT, model.layout.start)])
    seen = set(waiting)
    while waiting and len(seen) <= MOST_POSITIONS:
        at, state = waiting.popleft()
        node = model.nodes[at]
        if node.is_ending:
            return True
        for edge in node.edges + model.uses if node.is_menu else node.edges:
            if edge.allows and not edge.allows(state):
                continue
            for picked in edge.options(state) if edge.options else (state,):
                budget.spend()
                position = at if edge.target == STAY else edge.target, edge.apply(picked) if edge.apply else picked
                if position not in seen:
                    seen.add(position)
                    waiting.append(position)
    return None if waiting else False
