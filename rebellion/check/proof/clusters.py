"""Abstracts a component to clusters of nodes that are alike while only some cells are tracked.

An edge that neither reads nor writes them is free. Nodes that free edges join both ways are one cluster, and a
cluster whose every way on is a free edge into one other is part of that. A town often comes to a handful.
"""

from collections.abc import Collection
from typing import NamedTuple

from rebellion.check.model.components import strong_components
from rebellion.check.model.graph import STAY, Edge
from rebellion.check.model.model import Model
from rebellion.check.model.moves import Move
from rebellion.rules.yaml_keys import NOWHERE

_MOST_KEPT = 500_000
"""Nodes, in all the clusterings that are remembered."""
_FREE = Edge(Move(at=NOWHERE), STAY, STAY, ())


class Link(NamedTuple):
    source: int
    edge: Edge
    target: int


class Clustering(NamedTuple):
    cluster_of: dict[int, int]
    """A cluster is known by one of its nodes."""
    links: list[Link]


class Clusters:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._kept: dict[tuple[int, int, frozenset[int]], Clustering] = {}
        self._size = 0
        self.shut: set[Edge] = set()
        """Edges that no game takes, which are left out."""
        self._mentioned = [_cells_of([*part.inner, *model.uses]) for part in model.components]
        self.touched_by = [
            cells | _cells_of(part.exits) for cells, part in zip(self._mentioned, model.components, strict=True)
        ]
        """For each component, the cells that are read or written in it or on a way out of it."""

    def shut_off(self, edges: Collection[Edge]) -> None:
        self.shut.update(edges)
        changed = {self._model.nodes[edge.source].component for edge in edges}
        self._kept = {key: kept for key, kept in self._kept.items() if key[0] not in changed}

    def is_passed_through(self, component: int, tracked: int) -> bool:
        """Whether it is one node, at which nothing can be done but to leave."""
        model, part = self._model, self._model.components[component]
        return not (part.inner or (model.nodes[part.nodes[0]].is_menu and self._mentioned[component] & tracked))

    def of(self, component: int, tracked: int, goals: frozenset[int] = frozenset()) -> Clustering:
        """Nothing is made part of a cluster that cannot lead back to it if it holds one of the `goals`."""
        key = component, tracked & self._mentioned[component], goals
        if key not in self._kept:
            if self._size > _MOST_KEPT:
                self._kept.clear()
                self._size = 0
            self._kept[key] = self._shrink(*key)
            self._size += len(self._kept[key].cluster_of) + 10
        return self._kept[key]

    def _shrink(self, index: int, tracked: int, goals: frozenset[int]) -> Clustering:
        component, nodes = self._model.components[index], self._model.nodes
        uses = [use for use in self._model.uses if use.writes & tracked]
        free: dict[int, list[int]] = {node: [] for node in component.nodes}
        bound = []
        for edge in component.inner:
            if edge in self.shut:
                continue
            if edge.reads & tracked or edge.writes & tracked:
                bound.append(edge)
            else:
                free[edge.source].append(edge.target)
        anchored = {edge.source for edge in (*bound, *component.exits)} | goals
        cluster_of: dict[int, int] = {}
        links: list[Link] = []
        menus: dict[int, None] = {}
        for members in strong_components(free):
            name = members[0]
            onward = {cluster_of[target] for member in members for target in free[member] if target in cluster_of}
            has_menu = bool(uses) and any(nodes[member].is_menu for member in members)
            if len(onward) == 1 and anchored.isdisjoint(members) and not (has_menu and menus.keys().isdisjoint(onward)):
                name = onward.pop()
            else:
                links += [Link(name, _FREE, target) for target in onward]
                if has_menu:
                    menus[name] = None
            for member in members:
                cluster_of[member] = name
        for edge in bound:
            source, target = cluster_of[edge.source], cluster_of[edge.target]
            if source != target or edge.writes & tracked:
                links.append(Link(source, edge, target))
        links += [Link(menu, use, menu) for menu in menus for use in uses]
        return Clustering(cluster_of, _depth_first(links))


def _cells_of(edges: Collection[Edge]) -> int:
    cells = 0
    for edge in edges:
        cells |= edge.reads | edge.writes
    return cells


def _depth_first(links: list[Link]) -> list[Link]:
    """So that each round trip from a hub is dealt with whole before the next, and builds on the one before."""
    onward: dict[int, list[Link]] = {}
    for link in reversed(links):
        onward.setdefault(link.source, []).append(link)
    ordered: list[Link] = []
    for root in sorted(onward):
        waiting = onward.pop(root, [])
        while waiting:
            ordered.append(waiting.pop())
            waiting += onward.pop(ordered[-1].target, ())
    return ordered
