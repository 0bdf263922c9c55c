"""Works backward from a goal, taking any condition on a cell that is not tracked to be passable.

What it leaves out can never reach the goal. What it takes in gets a rank, which some move may lower.
"""

from bisect import bisect_left
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from rebellion.check.budget import Budget
from rebellion.check.model.model import Model
from rebellion.check.proof.arithmetic import States
from rebellion.check.proof.clusters import Clusters, Link
from rebellion.check.proof.sets import Sets

ARRIVED = -1
HOPELESS = 1 << 62


class Goal(NamedTuple):
    states: Mapping[int, States]
    """By node."""
    cells: int = 0
    """What they depend on."""


class Origin(NamedTuple):
    """A guide speaks only of what can follow this state."""

    state: int
    changeable: int = -1


@dataclass(slots=True)
class _Layers:
    """A cluster's ever larger sets, with the rank of what each added."""

    ranks: list[int] = field(default_factory=list)
    sets: list[States] = field(default_factory=list)


class Guide:
    def __init__(
        self, model: Model, sets: Sets, clusters: Clusters, budget: Budget, goal: Goal, tracked: int, origin: Origin
    ) -> None:
        self._origin = origin
        self.tracked = tracked
        self._model, self._sets, self._clusters, self._budget, self._goal = model, sets, clusters, budget, goal
        self._cluster_of: dict[int, int] = {}
        self._layers: dict[int, _Layers] = {}
        self._next_rank = count()
        self._known: dict[tuple[int, int], int] = {}
        self._goals_in: dict[int, list[int]] = {}
        for node in goal.states:
            self._goals_in.setdefault(model.nodes[node].component, []).append(node)
        self._waiting = set(self._goals_in)

    def extend(self, earliest: int = 0) -> int | None:
        """Take in one more component, and name it; None if no more can lead to the goal."""
        while self._waiting and (index := max(self._waiting)) >= earliest:
            self._waiting.remove(index)
            before = len(self._layers)
            self._work_back(index)
            for edge in self._model.components[index].entries:
                if self.states_at(edge.target).satisfiable():
                    self._waiting.add(self._model.nodes[edge.source].component)
            if len(self._layers) > before:
                return index
        return None

    def cover(self, earliest: int = 0) -> None:
        while self.extend(earliest) is not None:
            pass

    def states_at(self, node: int) -> States:
        layers = self._layers.get(self._cluster_of.get(node, -1))
        return layers.sets[-1] if layers else self._sets.none

    def rank(self, node: int, state: int) -> int:
        """Only for nodes in components that have been dealt with."""
        state &= self.tracked
        if node in self._goal.states:
            key = ~node, state
            if key not in self._known:
                self._known[key] = self._goal.states[node].eval(self._sets.point(state, self.tracked))
            if self._known[key]:
                return ARRIVED
        cluster = self._cluster_of.get(node, -1)
        rank = self._known.get((cluster, state)) if cluster >= 0 else HOPELESS
        if rank is None:
            rank = HOPELESS
            if (layers := self._layers.get(cluster)) and layers.sets[-1].eval(
                point := self._sets.point(state, self.tracked)
            ):
                rank = layers.ranks[bisect_left(layers.sets, True, key=lambda states: states.eval(point))]
            self._known[cluster, state] = rank
        return rank

    def _work_back(self, index: int) -> None:
        model, sets, tracked = self._model, self._sets, self.tracked
        goals = self._goals_in.get(index, [])
        cluster_of, links = self._clusters.of(index, tracked, frozenset(goals))
        self._cluster_of.update(cluster_of)
        # What nothing can have changed yet still has its first value. Putting that in keeps later regions' cells out.
        untouched = tracked & ~(model.written_by[index] & self._origin.changeable)
        at_first = sets.equal_to(self._origin.state, untouched)
        into: dict[int, list[Link]] = {}
        for link in links:
            into.setdefault(link.target, []).append(link)
        # Edges that are certain to be open come first, so that ranks lead along them where they can.
        sure, doubtful = deque[Link](), deque[Link]()
        queued: set[Link] = set()
        repeats: dict[Link, int] = {}

        def enqueue(link: Link) -> None:
            if link not in queued:
                queued.add(link)
                (doubtful if link.edge.reads & ~tracked else sure).append(link)

        for node in goals:
            if self._add(cluster_of[node], sets.forget(self._goal.states[node] & at_first, untouched)):
                for link in into.get(cluster_of[node], ()):
                    enqueue(link)
        for edge in model.components[index].exits:
            if self.states_at(edge.target).satisfiable():
                enqueue(Link(cluster_of[edge.source], edge, self._cluster_of[edge.target]))
        while sure or doubtful:
            link = (sure or doubtful).popleft()
            queued.remove(link)
            source, edge, target = link
            guard, grew = sets.may_pass(edge, tracked), False
            # A loop that goes on adding, a few coins at a time, is given twice as many turns each time.
            for _ in range(repeats.get(link, 1)):
                self._budget.spend()
                states = guard & sets.before(edge, self._layers[target].sets[-1], tracked)
                if untouched and (edge.reads & untouched or edge.writes & tracked or target not in cluster_of):
                    states = sets.forget(states & at_first, untouched)
                if not self._add(source, states):
                    break
                grew = True
            if grew:
                sets.tidy()
                if source == target:
                    repeats[link] = 2 * repeats.get(link, 1)
                for earlier in into.get(source, ()):
                    enqueue(earlier)

    def _add(self, cluster: int, states: States) -> bool:
        old = self.states_at(cluster)
        if (new := old | states) == old:
            return False
        layers = self._layers.setdefault(cluster, _Layers())
        layers.ranks.append(next(self._next_rank))
        layers.sets.append(new)
        return True
