"""Edges as they can follow one another, judging by the value of one cell alone."""

from collections.abc import Callable, Sequence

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
        self._out: dict[int, list[tuple[Edge, int, int]]] = {}
        """By node, each edge with its other end and the cells that it touches."""
        self._into: dict[int, list[tuple[Edge, int, int]]] = {}
        for edge in edges:
            touched = edge.reads | edge.writes
            self._out.setdefault(edge.source, []).append((edge, edge.target, touched))
            self._into.setdefault(edge.target, []).append((edge, edge.source, touched))

    def comes_round(self, edge: Edge, cell: int, values: Sequence[int], outcome: Outcome) -> bool:
        """Whether the edge is part of a round trip that brings the cell back to one of the values."""
        return any(
            self._meet((edge.target, after), (edge.source, bits), cell, values, outcome)
            for bits in values
            if (after := outcome(edge, bits)) is not None and after in values
        )

    def _meet(self, start: Place, end: Place, cell: int, values: Sequence[int], outcome: Outcome) -> bool:
        """Searches from both ends in turn, so that a short way or a small dead end costs little in a large story."""
        seen, queues, dropped = ({start}, {end}), ([start], [end]), self.dropped
        turn, have_met = 0, start == end
        while not have_met and turn // 2 < len(queues[is_back := turn % 2]):
            node, bits = queues[is_back][turn // 2]
            turn += 1
            for edge, other, touched in (self._into if is_back else self._out).get(node, ()):
                if edge in dropped:
                    continue
                if not touched & cell:
                    beyond = [bits]
                elif is_back:
                    beyond = [before for before in values if outcome(edge, before) == bits]
                else:
                    beyond = [after] if (after := outcome(edge, bits)) is not None and after in values else []
                for each in beyond:
                    if (place := (other, each)) not in seen[is_back]:
                        have_met |= place in seen[not is_back]
                        seen[is_back].add(place)
                        queues[is_back].append(place)
        self._budget.spend(2 * turn)
        return have_met
