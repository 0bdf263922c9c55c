"""Long aimless games, each with likings of its own, which run counters up and down as a thorough game never does."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from rebellion.check.model.trail import Trail
from rebellion.check.proof.walker import Walker

_LENGTHS = (10, 30, 100, 300, 1000)
_PARTIALITY = 5
"""The higher, the more a game keeps to a few of the moves that are open to it."""


def wander(walker: Walker, starts: Sequence[Trail]) -> Iterator[Trail]:
    """Every step of game after game within the component of the starts, until the budget ends it."""
    model, random, sightings = walker.model, walker.random, walker.sightings
    while True:
        walker.budget.spend()
        here = random.choice(starts)
        likings = defaultdict[object, float](lambda: (1.01 - random.random()) ** _PARTIALITY)
        for _ in range(random.choice(_LENGTHS)):
            node = model.nodes[here.node]
            edges = node.edges + model.uses if node.is_menu else node.edges
            edges = [edge for edge in edges if (not edge.allows or edge.allows(here.state)) and not model.leaves(edge)]
            if not edges:
                break
            edge = random.choices(edges, [likings[edge] for edge in edges])[0]
            here = here.then(edge, walker.picks(edge, here.state, 0)[0])
            if sightings.watched[here.node]:
                sightings.notice(here)
            yield here
