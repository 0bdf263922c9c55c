"""Backward reachability from a goal, taking any condition on an untracked cell to be passable.

What it leaves out can never reach the goal. What it takes in gets a rank, which some move may lower.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count, islice
from typing import NamedTuple

from rebellion.check.budget import Budget
from rebellion.check.model.memos import Reading
from rebellion.check.model.model import Model
from rebellion.check.model.traces import Trace
from rebellion.check.proof.bdd.arithmetic import States
from rebellion.check.proof.bdd.state_sets import StateSets
from rebellion.check.proof.clusters import Clusters, Link
from rebellion.check.proof.diagram_work import DiagramWork
from rebellion.check.proof.worklist import Worklist
from rebellion.story.logic import Expr

ARRIVED = -1
HOPELESS = 1 << 62
_LAST = 1 << 30
_LAYERS_BEFORE_BLURRING = 8
_A_COMPONENT = 50
"""The work of setting out."""
_A_SINGLE_NODE = 15
_MOST_ENTRIES = 60


class Goal(NamedTuple):
    states: Mapping[int, States]
    """By node."""
    cells: int = 0
    """What they depend on."""
    test: Reading | None = None
    """The same, but quicker to ask of one state, where the states are alike at every node."""
    condition: Expr | None = None
    """What that test is of."""


class Origin(NamedTuple):
    """A guide speaks only of what can follow this state."""

    state: int
    changeable: int = -1
    within: States | None = None
    """Known to hold all that can follow."""


@dataclass(slots=True)
class _Layers:
    """A cluster's ever larger sets, with the rank of what each added."""

    ranks: list[int]
    sets: list[States]


class BackwardSearch:
    def __init__(
        self,
        model: Model,
        sets: StateSets,
        clusters: Clusters,
        budget: Budget,
        goal: Goal,
        tracked: int,
        origin: Origin,
        coarser: "BackwardSearch | None" = None,
        large: Sequence[tuple[int, States]] = (),
    ) -> None:
        """`coarser` is the same search over fewer cells. Its sets are kept for as long as the others play no part.

        `large` are numbers, each with the values that are not told apart in a set that keeps growing.
        """
        self._large, self._within = large, sets.all
        self.blurred: int = coarser.blurred if coarser else 0
        """The numbers for which that was done. With any, some ranks may be promises that no move keeps."""
        self._origin = origin
        self.tracked = tracked
        self._model, self._sets, self._clusters, self._goal = model, sets, clusters, goal
        self._budget, self._work = budget, DiagramWork(budget)
        self._cluster_of: dict[int, int] = {}
        self._layers: dict[int, _Layers] = {}
        self._next_rank: Iterator[int] = coarser._next_rank if coarser else count()
        self._finished: dict[int, dict[int, int]] = {}
        """The clusters of each component whose sets are whole."""
        self._coarser, self._new_cells = coarser, tracked & ~coarser.tracked if coarser else 0
        if coarser:
            coarser._coarser = None
        self._known: dict[tuple[int, int], int] = {}
        self._goals_in: dict[int, list[int]] = {}
        for node in goal.states:
            self._goals_in.setdefault(model.nodes[node].component, []).append(node)
        self._waiting = set(self._goals_in)

    @property
    def size(self) -> int:
        """Of the sets that it has lately worked on."""
        return self._work.size

    def extend(self, earliest: int = 0, enough: Callable[[int], bool] | None = None) -> int | None:
        """Take in one more component, and name it; None if no more can lead to the goal.

        `enough` is asked as the sets grow. Once it has stopped the work, the guide can lead but proves nothing.
        """
        while self._waiting and (index := max(self._waiting)) >= earliest:
            self._waiting.remove(index)
            before = len(self._layers)
            if not self._take_over(index):
                if self._clusters.is_passed_through(index, self.tracked):
                    self._step_back(index)
                else:
                    self._work_back(index, enough)
            for edge in self._model.components[index].entries:
                if self.states_at(edge.target).satisfiable():
                    self._waiting.add(self._model.nodes[edge.source].component)
            if len(self._layers) > before:
                return index
        return None

    def cover(self, earliest: int = 0) -> None:
        while self.extend(earliest) is not None:
            pass

    def has_goals_in(self, component: int) -> bool:
        return component in self._goals_in

    def states_at(self, node: int) -> States:
        layers = self._layers.get(self._cluster_of.get(node, -1))
        return layers.sets[-1] if layers else self._sets.none

    def speaks_of(self, origin: Origin) -> bool:
        """Whether all that it took to be settled is so for another game in the same component."""
        return not self.tracked & ~self._origin.changeable & (origin.changeable | origin.state ^ self._origin.state)

    def keeps_rank(self, step: Trace) -> bool:
        """Whether the step is sure to leave the rank as it was, which is much quicker to tell than the rank."""
        edge, cluster_of = step.edge, self._cluster_of
        if not edge or edge.writes & self.tracked or step.node in self._goal.states:
            return False
        return cluster_of.get(edge.source) == cluster_of.get(step.node)

    def takes_in(self, node: int, state: int) -> bool:
        """Unlike `rank`, this may be asked while the sets are growing."""
        layers = self._layers.get(self._cluster_of.get(node, -1))
        return layers is not None and layers.sets[-1].eval(self._sets.point(state, self.tracked))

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

    def nearest(self, by_entry: dict[Trace, list[Trace]]) -> Trace | None:
        """One of the latest with the lowest rank, unless all are hopeless, as all are that follow a hopeless entry."""
        tracked, goals, cluster_of = self.tracked, self._goal.states, self._cluster_of
        takes_in = cache(self.takes_in)
        hopeful = (some for entry, some in reversed(by_entry.items()) if takes_in(entry.node, entry.state & tracked))
        trails = (trail for some in reversed(list(islice(hopeful, _MOST_ENTRIES))) for trail in some)
        distinct = {(~t.node if t.node in goals else cluster_of.get(t.node), t.state & tracked): t for t in trails}
        best = min(reversed(distinct.values()), key=lambda trail: self.rank(trail.node, trail.state), default=None)
        return best if best and self.rank(best.node, best.state) != HOPELESS else None

    def _take_over(self, index: int) -> bool:
        coarser = self._coarser
        if not coarser or index not in coarser._finished or self._clusters.touched_by[index] & self._new_cells:
            self._coarser = None
            return False
        cluster_of = self._finished[index] = coarser._finished[index]
        self._budget.spend(5 + len(cluster_of) // 8)
        self._cluster_of.update(cluster_of)
        self._layers.update({name: coarser._layers[name] for name in cluster_of.values() if name in coarser._layers})
        return True

    def _step_back(self, index: int) -> None:
        """`_work_back` for a single node with no loop, which most components are."""
        model, sets, tracked = self._model, self._sets, self.tracked
        [node] = model.components[index].nodes
        self._budget.spend(_A_SINGLE_NODE)
        self._cluster_of[node] = node
        untouched = self._untouched(index)
        self._within = sets.all if self._origin.within is None else self._origin.within
        if node in self._goal.states:
            self._add(node, sets.given(self._goal.states[node], self._origin.state, untouched))
        for edge in sorted(model.components[index].exits, key=lambda edge: bool(edge.reads & ~tracked)):
            if not (layers := self._layers.get(self._cluster_of.get(edge.target, -1))) or edge in self._clusters.shut:
                continue
            states = layers.sets[-1]
            if edge.reads or edge.writes & tracked:
                self._work.step(states, bool(edge.writes & tracked & model.meters))
                states = sets.may_pass(edge, tracked) & sets.before(edge, states, tracked)
            beyond = self._untouched(model.nodes[edge.target].component)
            if edge.reads & untouched or edge.writes & tracked or untouched != beyond:
                states = sets.given(states, self._origin.state, untouched)
            self._add(node, states)
        self._finished[index] = {node: node}

    def _untouched(self, index: int) -> int:
        """What nothing can have changed yet has its first value. Putting that in keeps later regions' cells out."""
        return self.tracked & ~(self._model.changed_by[index] & self._origin.changeable)

    def _work_back(self, index: int, enough: Callable[[int], bool] | None) -> None:
        model, sets, tracked = self._model, self._sets, self.tracked
        goals = self._goals_in.get(index, [])
        cluster_of, links = self._clusters.of(index, tracked, frozenset(goals))
        self._budget.spend(_A_COMPONENT + len(cluster_of) + 3 * len(links))
        self._cluster_of.update(cluster_of)
        untouched, start = self._untouched(index), self._origin.state
        into: dict[int, list[Link]] = {}
        written = 0
        for link in links:
            written |= link.edge.writes
            into.setdefault(link.target, []).append(link)
        # Or a loop that spends a day would be worked back through days that were never to be had here.
        self._within = sets.in_range(index, written & tracked)
        if self._origin.within is not None:
            self._within &= self._origin.within
        exits = [
            Link(cluster_of[edge.source], edge, self._cluster_of[edge.target])
            for edge in model.components[index].exits
            if self.states_at(edge.target).satisfiable() and edge not in self._clusters.shut
        ]
        agenda = Worklist([*exits, *dict.fromkeys(reversed(links))], self._urgency)
        agenda.add(exits)
        for node in goals:
            if self._add(cluster_of[node], sets.given(self._goal.states[node], start, untouched)):
                agenda.add(into.get(cluster_of[node], ()))
        while agenda:
            source, edge, target = agenda.take()
            self._work.step(self._layers[target].sets[-1], bool(edge.writes & tracked & model.meters))
            states = sets.may_pass(edge, tracked) & sets.before(edge, self._layers[target].sets[-1], tracked)
            if edge.reads & untouched or edge.writes & tracked or target not in cluster_of:
                states = sets.given(states, start, untouched)
            if self._add(source, states):
                sets.tidy()
                if enough and enough(index):
                    return
                agenda.add(into.get(source, ()))
        self._finished[index] = cluster_of

    def _urgency(self, link: Link) -> int:
        """Edges that are certain to be open come first, so that ranks lead along them where they can.

        Among them, the simplest loops are run to their end before anything else, which keeps the sets simple.
        """
        edge = link.edge
        cost = self._model.breadth(edge, self.tracked) if link.source == link.target and not edge.once else _LAST
        return cost + 2 * _LAST * bool(edge.reads & ~self.tracked)

    def _add(self, cluster: int, states: States) -> bool:
        old = self.states_at(cluster)
        if (new := old | states & self._within) == old:
            return False
        if (layers := self._layers.get(cluster)) is None:
            layers = self._layers[cluster] = _Layers([], [])
        for number, large in self._large if len(layers.sets) >= _LAYERS_BEFORE_BLURRING else ():
            if (wider := new | large & self._sets.forget(new & large, number)) != new:
                new = wider
                self.blurred |= number
        layers.ranks.append(next(self._next_rank))
        layers.sets.append(new)
        return True
