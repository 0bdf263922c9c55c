"""Edges as they can follow one another, judging by the value of one cell alone."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import cycle

from rebellion.check.budget import Budget
from rebellion.check.model.graph import Edge

Place = tuple[int, int]
"""A node, and the cell's bits there."""
Outcome = Callable[[Edge, int], int | None]
"""The cell's bits after an edge, or None if those before it keep it shut."""


class ValueGraph:
    def __init__(self, edges: Sequence[Edge], budget: Budget) -> None:
        self._budget = budget
        self.dropped: set[Edge] = set()
        self._out: dict[int, list[Edge]] = {}
        self._into: dict[int, list[Edge]] = {}
        for edge in edges:
            self._out.setdefault(edge.source, []).append(edge)
            self._into.setdefault(edge.target, []).append(edge)

    def comes_round(self, edge: Edge, values: Sequence[int], outcome: Outcome) -> bool:
        """Whether the edge is part of a round trip that brings the cell back to one of the values."""

        def onward(node: int, bits: int) -> Iterator[Place]:
            for each in self._kept(self._out, node):
                if (after := outcome(each, bits)) is not None and after in values:
                    yield each.target, after

        def back(node: int, bits: int) -> Iterator[Place]:
            for each in self._kept(self._into, node):
                for before in values:
                    if outcome(each, before) == bits:
                        yield each.source, before

        return any(
            _meet(((edge.target, after), onward), ((edge.source, bits), back))
            for bits in values
            if (after := outcome(edge, bits)) is not None and after in values
        )

    def _kept(self, links: Mapping[int, list[Edge]], node: int) -> list[Edge]:
        self._budget.spend(2 * len(edges := links.get(node, [])))
        return [edge for edge in edges if edge not in self.dropped]


def _meet(*ends: tuple[Place, Callable[[int, int], Iterator[Place]]]) -> bool:
    """Searches from both ends in turn, so that a short way or a small dead end costs little in a large story."""
    seen, queues = [{start} for start, _ in ends], [[start] for start, _ in ends]
    for turn, side in enumerate(cycle((0, 1))):
        if turn // 2 == len(queues[side]):
            break
        for place in ends[side][1](*queues[side][turn // 2]):
            if place not in seen[side]:
                if place in seen[1 - side]:
                    return True
                seen[side].add(place)
                queues[side].append(place)
    return ends[0][0] == ends[1][0]
