"""Proves that play can always leave a component where steps can be taken back and what is gained is kept.

A *fact* is something that never stops being true, such as a key held or a room visited, and a set of them is a mask of
their cells. An edge is *sure* if the facts in hand imply its guard, so more facts never shut it.

1. After each edge, sure edges lead out, or back to a node where that game has been. By induction on the length of the
   game, they lead from every state to a *home*: a node where the component is entered, or where this step failed.
2. Facts that can be fetched from every home can therefore be piled up, one trip at a time. They must open a way out.

It needs no sets of states, and so is not slowed by the many orders in which a map can be explored.
"""

from collections import deque
from collections.abc import Iterator
from functools import cached_property

from rebellion.check.model.graph import ROOT, Edge
from rebellion.check.model.traces import root_of
from rebellion.check.proof.bdd.arithmetic import States
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.check.proof.soft_locks.destination import Destination
from rebellion.story.logic import Compare, Const, HeroIs

_WIDEST = 7
_OUT = -1
"""In place of the facts that can be fetched: the component can be left."""


class LastingGains:
    def __init__(self, search: ReachabilitySearch, destination: Destination, component: int, hero: str) -> None:
        self._destination = destination
        self._search, self._model, self._sets, self._index = search, search.model, search.sets, component
        self._hero = hero
        self._is_hero = search.sets.where(HeroIs(hero))
        self._sure: dict[tuple[Edge, int, int], bool] = {}
        self._facts: dict[int, States] = {}
        """By cell: that it is above its least."""
        self._gains: dict[Edge, int] = {}
        """The facts that hold after an edge."""
        self._needs: dict[Edge, int] = {}
        self._lasting = 0

    def prove_escape(self) -> bool:
        """False proves nothing."""
        self._find_facts()
        homes: dict[int, int] = {}
        for edge, facts, been in self._arrivals():
            if self._model.leaves(edge) or not self._leads_back(edge.target, facts, been):
                homes[edge.target] = homes.get(edge.target, facts) & facts
        piled = 0
        while True:
            fetched = _OUT
            for home, facts in homes.items():
                fetched &= self._fetchable(home, facts | piled)
            if fetched == _OUT or not fetched & ~piled:
                return fetched == _OUT
            piled |= fetched

    @cached_property
    def _edges(self) -> list[Edge]:
        """Those that this hero may take on the way to the component, or in it."""
        model = self._model
        edges = [edge for edge in model.graph.edges if model.nodes[edge.target].component <= self._index]
        self._search.budget.spend(5 * len(edges))
        return [
            edge
            for edge in edges
            if self._passing(edge).satisfiable()
            and (
                edge.source != ROOT or model.hero_of(root_of(model).then(edge, model.layout.start).state) == self._hero
            )
        ]

    def _passing(self, edge: Edge) -> States:
        return self._sets.guard(edge) & self._is_hero

    def _find_facts(self) -> None:
        model, sets = self._model, self._sets
        slots = [slot for slot in model.layout.slots.values() if slot.width <= _WIDEST and slot.mask != model.hero_mask]
        self._facts = {slot.mask: sets.where(Compare(slot.cell, ">", Const(slot.low))) for slot in slots}
        self._lasting = sum(self._facts)
        for edge in (*self._edges, *model.uses):
            for slot in model.layout.slots_in(edge.writes & self._lasting):
                self._search.budget.spend(30)
                fact = self._facts[slot.mask]
                ends_false = self._passing(edge) & sets.before(edge, ~fact, model.with_inputs(slot.mask))
                if not ends_false.satisfiable():
                    self._gains[edge] = self._gains.get(edge, 0) | slot.mask
                elif edge.source != ROOT and (ends_false & fact).satisfiable():
                    self._lasting &= ~slot.mask
        for edge in self._edges:
            for slot in model.layout.slots_in(edge.reads & self._lasting):
                if not (self._passing(edge) & ~self._facts[slot.mask]).satisfiable():
                    self._needs[edge] = self._needs.get(edge, 0) | slot.mask
                    self._gains[edge] = self._gains.get(edge, 0) | slot.mask
        self._gains = {edge: gains & self._lasting for edge, gains in self._gains.items()}

    @cached_property
    def _known(self) -> dict[int, tuple[int, int]]:
        """By node, the facts that hold in every game there, and as bits the nodes that every such game has been at."""
        known, changed = {ROOT: (0, 0)}, True
        while changed:
            changed = False
            self._search.budget.spend(len(self._edges))
            for edge in self._edges:
                if edge.source in known:
                    facts, been = known[edge.source]
                    facts, been = facts | self._gains.get(edge, 0), been | 1 << edge.target
                    old = known.get(edge.target)
                    known[edge.target] = (facts & old[0], been & old[1]) if old else (facts, been)
                    changed |= known[edge.target] != old
        return known

    def _arrivals(self) -> Iterator[tuple[Edge, int, int]]:
        """Each edge into a node of the component, with the facts after it and the nodes that were passed before it."""
        history = self._history()
        for edge in self._edges:
            if edge.source in self._known and self._model.nodes[edge.target].component == self._index:
                facts, been = self._known[edge.source]
                for slot in self._model.layout.slots_in(self._needs.get(edge, 0)):
                    more, earlier = history.get(slot.mask, (0, 0))
                    facts, been = facts | more, been | earlier
                yield edge, facts | self._gains.get(edge, 0), been

    def _history(self) -> dict[int, tuple[int, int]]:
        """By fact, what is known of every game that has gained it, as in `_known`."""
        layout, history = self._model.layout, dict[int, tuple[int, int]]()
        unexplained = layout.start
        for use in self._model.uses:
            unexplained |= use.writes
        for edge in (edge for edge in self._edges if edge.source in self._known):
            facts, been = self._known[edge.source]
            facts, been = facts | self._gains.get(edge, 0), been | 1 << edge.target
            for slot in layout.slots_in(edge.writes & self._lasting):
                if not slot.mask & unexplained:
                    old = history.get(slot.mask, (facts, been))
                    history[slot.mask] = facts & old[0], been & old[1]
        return history

    def _is_sure(self, edge: Edge, facts: int, lacked: int = 0) -> bool:
        if not edge.allows:
            return True
        families, layout = self._search.families, self._model.layout
        cells = families.whole(edge.reads)
        key = edge, facts & cells, lacked & cells
        if key not in self._sure:
            self._search.budget.spend(30)
            states = families.possible(cells) & self._is_hero
            for slot in layout.slots_in(facts & cells):
                states &= self._facts[slot.mask]
            for slot in layout.slots_in(lacked & cells):
                states &= ~self._facts[slot.mask]
            self._sure[key] = not (states & ~self._sets.guard(edge)).satisfiable()
        return self._sure[key]

    def _sure_walk(self, start: int, facts: int, lacked: int = 0) -> Iterator[tuple[Edge, int]]:
        """Each edge that can be taken in turn, with the facts after it. `lacked` is taken to be false all the while."""
        queue, seen = deque([(start, facts)]), {start}
        while queue:
            node, facts = queue.popleft()
            edges = self._model.nodes[node].edges
            self._search.budget.spend(2 * len(edges))
            for edge in edges:
                if self._is_sure(edge, facts, lacked) and not self._destination.leads_astray(edge):
                    yield edge, (after := facts | self._gains.get(edge, 0))
                    if edge.target not in seen and not self._model.leaves(edge):
                        seen.add(edge.target)
                        queue.append((edge.target, after))

    def _leads_back(self, start: int, facts: int, been: int) -> bool:
        walk = self._sure_walk(start, facts)
        return bool(been >> start & 1) or any(been >> edge.target & 1 or self._model.leaves(edge) for edge, _ in walk)

    def _fetchable(self, home: int, facts: int) -> int:
        fetched, nodes = facts, {home: None}
        for edge, after in self._sure_walk(home, facts):
            if self._model.leaves(edge):
                return _OUT
            fetched |= after
            nodes[edge.target] = None
        # A one-off choice is not sure. But to fetch a fact, it may be taken not to hold yet.
        barring = 0
        for edge in (edge for node in nodes for edge in self._model.nodes[node].edges):
            for slot in self._model.layout.slots_in(self._search.families.whole(edge.reads) & self._lasting & ~fetched):
                barring |= slot.mask if self._is_sure(edge, facts, slot.mask) else 0
        for slot in self._model.layout.slots_in(barring):
            if any(after & slot.mask for _, after in self._sure_walk(home, facts, slot.mask)):
                fetched |= slot.mask
        return fetched
