"""Long random playouts with random biases, which run counters up and down as a greedy one never does."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from rebellion.check.model.traces import Trace
from rebellion.check.proof.playouts.stepper import Stepper

_LENGTHS = (10, 30, 100, 300, 1000)
_A_STEP = 10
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
            here = here.then(edge, walker.picks(edge, here.state, 0)[0])
            if witnesses.watched[here.node]:
                witnesses.notice(here)
            yield here
