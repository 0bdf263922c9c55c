"""Arranges a graph with no cycles from left to right. fast-sugiyama places points; this makes room for their sizes."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from fast_sugiyama import from_edges

Point = tuple[float, float]
Size = tuple[float, float]
Edge = tuple[int, int]

_COLUMN_GAP, _ROW_GAP, _PART_GAP = 40, 10, 20
_SPACING = 8
"""Any will do: only the order of the library's points is kept, and which of them are level."""


@dataclass
class Plan:
    middles: dict[int, Point] = field(default_factory=dict)
    bends: dict[Edge, list[Point]] = field(default_factory=dict)
    width: float = 0
    height: float = 0


def arrange(sizes: Sequence[Size], edges: Sequence[Edge]) -> Plan:
    """Nodes are numbered as in `sizes`. Parts that no edge joins go one below another."""
    plan = Plan(height=-_PART_GAP)
    # Given several parts at once, the library may give a point that it adds the number of a node.
    for part in _parts(len(sizes), edges):
        number = {node: index for index, node in enumerate(part)}
        points, pieces = _points([(number[source], number[target]) for source, target in edges if source in number])
        placed = _sized(points, pieces, {number[node]: sizes[node] for node in part}, plan.height + _PART_GAP)
        plan.middles |= {part[index]: middle for index, middle in placed.middles.items()}
        plan.bends |= {(part[source], part[target]): bends for (source, target), bends in placed.bends.items()}
        plan.width, plan.height = max(plan.width, placed.width), placed.height
    return plan


def _parts(count: int, edges: Sequence[Edge]) -> list[tuple[int, ...]]:
    part_of = {node: {node} for node in range(count)}
    for source, target in edges:
        joined = part_of[source] | part_of[target]
        part_of |= dict.fromkeys(joined, joined)
    return sorted({tuple(sorted(part)) for part in part_of.values()})


def _points(edges: Sequence[Edge]) -> tuple[dict[int, Point], list[Edge]]:
    """Of one part. A long edge comes back in pieces, joined at added points."""
    if not edges:
        return {0: (0, 0)}, []
    [(points, _, _, pieces)] = from_edges(edges, vertex_spacing=_SPACING, dummy_vertices=True)
    return {int(point): at for point, at in points}, [(int(source), int(target)) for source, target in pieces or ()]


def _sized(points: Mapping[int, Point], pieces: Sequence[Edge], sizes: Mapping[int, Size], top: float) -> Plan:
    """The library's layers run downwards from the highest y, and become columns."""
    widths: defaultdict[float, float] = defaultdict(float)
    for node, (_, layer) in points.items():
        widths[layer] = max(widths[layer], sizes.get(node, (0, 0))[0])
    columns, left = {}, 0.0
    for layer in sorted(widths, reverse=True):
        columns[layer] = left + widths[layer] / 2
        left += widths[layer] + _COLUMN_GAP
    rows, bottom = _rows(points, sizes, top)
    placed = {node: (columns[layer], rows[node]) for node, (_, layer) in points.items()}
    plan = Plan({node: placed[node] for node in sizes}, {}, left - _COLUMN_GAP, bottom)
    following = dict(pieces)
    for source, node in pieces:
        if source in sizes:
            bends = []
            while node not in sizes:
                # Level across the column, so as to pass between its nodes.
                (x, y), reach = placed[node], widths[points[node][1]] / 2
                bends += [(x - reach, y), (x + reach, y)]
                node = following[node]
            plan.bends[source, node] = bends
    return plan


def _rows(points: Mapping[int, Point], sizes: Mapping[int, Size], top: float) -> tuple[dict[int, float], float]:
    """Keeps level what the library put level, and in its order. Also gives the lowest edge."""
    rows: dict[int, float] = {}
    free: defaultdict[float, float] = defaultdict(lambda: top)
    y = top
    for _, level in groupby(sorted(points, key=points.__getitem__), key=lambda node: points[node][0]):
        halves = {node: sizes.get(node, (0, 0))[1] / 2 for node in level}
        y = max(y, *(free[points[node][1]] + half for node, half in halves.items()))
        for node, half in halves.items():
            layer = points[node][1]
            rows[node] = max(y, free[layer] + half)
            free[layer] = rows[node] + half + _ROW_GAP
    return rows, max(free.values()) - _ROW_GAP
