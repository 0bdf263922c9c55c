"""Arranges the moves of a stage as round trips from its busiest spot, and those of each inner loop likewise.

Working back along one whole trip at a time lets each build on the last, and runs an inner loop such as a game of dice
to its end before the rest is told. Both keep the sets far smaller than taking the moves as they come.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rebellion.check.endings.stages import Spot, parts_of
from rebellion.check.model.graph import Edge
from rebellion.check.proof.bdd.arithmetic import States

_DEEPEST = 3
"""Loops within loops. A maze would have as many as it has rooms."""


@dataclass(slots=True, eq=False)
class Way:
    source: Spot
    edge: Edge
    target: Spot
    guard: States
    reads: int
    last: States
    """The set at its target when it was last worked back from."""


class Errand(NamedTuple):
    way: Way
    rounds: Sequence["Round"]
    """What lies between its target and the busiest spot, each after all that it leads to."""


@dataclass(slots=True, eq=False)
class Round:
    """Spots that can all lead to each other, which may be just one."""

    errands: list[Errand]
    ways_out: list[Way]
    is_done: bool = False


def rounds_of(ways: Sequence[Way], head: Mapping[Spot, Spot]) -> list[Round]:
    """Each after all that it leads to. `head` gives the spot that stands for each."""
    onward: dict[Spot, list[Way]] = {spot: [] for spot in head.values()}
    for way in ways:
        onward[head[way.source]].append(way)

    def parts_among(spots: list[Spot]) -> list[list[Spot]]:
        return parts_of({spot: [head[way.target] for way in onward[spot]] for spot in spots})

    def round_of(part: list[Spot], depth: int) -> Round:
        own, inside = [way for spot in part for way in onward[spot]], set(part)
        ways_out = [way for way in own if head[way.target] not in inside]
        if len(part) == 1 or depth == _DEEPEST:
            return Round([Errand(way, ()) for way in own], ways_out)
        busiest = max(part, key=Counter(head[way.target] for way in own).__getitem__)
        rounds: list[Round] = []
        ahead: dict[Spot, set[int]] = {}
        for inner in parts_among([spot for spot in part if spot is not busiest]):
            rounds.append(round_of(inner, depth + 1))
            beyond = {len(rounds) - 1}.union(*(ahead.get(head[way.target], ()) for way in rounds[-1].ways_out))
            ahead |= dict.fromkeys(inner, beyond)
        trips = ((way, sorted(ahead.get(head[way.target], ()))) for way in onward[busiest])
        return Round([Errand(way, [rounds[place] for place in places]) for way, places in trips], ways_out)

    return [round_of(part, 0) for part in parts_among(list(onward))]
