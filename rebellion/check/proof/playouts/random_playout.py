"""Long random playouts with random biases, which run counters up and down as a greedy one never does."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from rebellion.check.model.graph import Edge
from rebellion.check.model.traces import Trace
from rebellion.check.proof.playouts.stepper import Judge, Stepper

_LENGTHS = (10, 30, 100, 300, 1000)
_A_STEP = 10
_A_LOOK = 2
_LOOKS_A_PAYMENT = 50
_SHUNNED = 0.7
_PARTIALITY = 5
"""The higher, the more a game keeps to a few of the moves that are open to it."""


def wander(walker: Stepper, starts: Sequence[Trace]) -> Iterator[Trace]:
    """Every step of game after game within the component of the starts, until the budget ends it."""
    model, random, witnesses = walker.model, walker.random, walker.witnesses
    while True:
        here = random.choice(starts)
        likings = defaultdict[object, float](lambda: (1.01 - random.random()) ** _PARTIALITY)
        for _ in range(random.choice(_LENGTHS)):
            node = model.nodes[here.node]
            edges = node.edges + model.uses if node.is_menu else node.edges
            walker.budget.spend(_A_STEP + len(edges))
            edges = [edge for edge in edges if (not edge.allows or edge.allows(here.state)) and not model.leaves(edge)]
            if not edges:
                break
            edge = random.choices(edges, [likings[edge] for edge in edges])[0]
            here = here.then(edge, walker.likely_pick(edge, here.state))
            if witnesses.watched[here.node]:
                witnesses.notice(here)
            yield here


def stroll(walker: Stepper, here: Trace, steps: int, admit: Judge | None = None) -> Iterator[Trace]:
    """One game, which shuns the moves that it has made. Unlike a greedy one it is quick, and may do a thing twice."""
    nodes, random, watched = walker.model.nodes, walker.random.random, walker.witnesses.watched
    made, looked_at = set[Edge](), 0
    for _ in range(steps):
        edges, state = nodes[here.node].edges, here.state
        while edges:
            looked_at += 1
            if len(edges) == 1:
                edge = edges[place := 0]
            elif (edge := edges[place := int(random() * len(edges))]) in made and random() < _SHUNNED:
                continue
            if (allows := edge.allows) is None or allows(state):
                picked = walker.likely_pick(edge, state) if edge.options else state
                step = Trace(edge.target, edge.apply(picked) if edge.apply else picked, edge, here)
                if admit is None or admit(step):
                    break
            edges = edges.copy()
            del edges[place]
        else:
            break
        made.add(edge)
        if watched[step.node]:
            walker.witnesses.notice(step)
        if looked_at > _LOOKS_A_PAYMENT:
            walker.budget.spend(_A_LOOK * looked_at)
            looked_at = 0
        here = step
        yield step
    walker.budget.spend(_A_LOOK * looked_at)
