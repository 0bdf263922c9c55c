"""Leads a real game down the ranks of a guide, and names the untracked cells that stand in its way."""

from collections import deque
from typing import NamedTuple

from rebellion.check.model.traces import Trace
from rebellion.check.proof.backward_search import ARRIVED, HOPELESS, BackwardSearch
from rebellion.check.proof.bdd.state_sets import StateSets
from rebellion.check.proof.clusters import Clusters
from rebellion.check.proof.playouts.greedy_playout import GreedyPlayout, PlayoutPolicy
from rebellion.check.proof.playouts.random_playout import stroll
from rebellion.check.proof.playouts.stepper import EVERYWHERE, Stepper

_STROLLS = 2


class Forced(NamedTuple):
    """A game that has gone through guards that were shut."""

    end: Trace
    lacked: int
    """The untracked cells that they wanted."""


class Descent:
    def __init__(self, walker: Stepper, sets: StateSets, clusters: Clusters) -> None:
        self._walker, self._model, self._sets, self._clusters = walker, walker.model, sets, clusters

    def run(self, guide: BackwardSearch, here: Trace, may_stroll: bool) -> tuple[Trace, int]:
        """As near to the goal as it gets, with the cells to blame if that is not all the way."""
        walker, rank_of, tracked = self._walker, guide.rank, guide.tracked
        while (rank := rank_of(here.node, here.state)) != ARRIVED:

            def no_worse(step: Trace, rank: int = rank) -> bool:
                found = rank_of(step.node, step.state)
                return found < rank or (found == rank and not self._is_wasteful(step))

            def better(step: Trace, rank: int = rank) -> bool:
                return rank_of(step.node, step.state) < rank

            nearer = next(filter(better, walker.around(here, EVERYWHERE, tracked, no_worse)), None)
            if nearer is None:
                here = self._helped(guide, here)
                nearer = self._strolled(guide, here, rank) if may_stroll else None
            if nearer is None:
                roam = GreedyPlayout(walker, here, PlayoutPolicy(), tracked, no_worse)
                nearer = next(filter(better, roam), None)
                if nearer is None:
                    ways = self._force(guide, roam.here)
                    if (nearer := self._made_real(guide, roam.here, ways)) is None:
                        return roam.here, self._to_blame(guide, ways)
            here = nearer
            walker.witnesses.keep(here)
        return here, 0

    def _is_wasteful(self, step: Trace) -> bool:
        """Whether it is to be shunned in looking about."""
        return False

    def _helped(self, guide: BackwardSearch, here: Trace) -> Trace:
        """The game that goes on from where no step leads nearer."""
        return here

    def _made_real(self, guide: BackwardSearch, start: Trace, ways: list[Forced]) -> Trace | None:
        return next((way.end for way in ways if not way.lacked), None)

    def _to_blame(self, guide: BackwardSearch, ways: list[Forced]) -> int:
        blamed = 0
        for way in ways:
            blamed |= way.lacked
        if not (blamed or guide.blurred):
            raise AssertionError("The guide promised a way on that the model does not have.")
        return blamed or guide.blurred

    def _strolled(self, guide: BackwardSearch, here: Trace, rank: int) -> Trace | None:
        """Most of what bars a region's way out gives way to playing on, and need never be tracked."""

        found = rank

        def has_hope(step: Trace) -> bool:
            nonlocal found
            found = rank if guide.keeps_rank(step) else guide.rank(step.node, step.state)
            return found < rank or (found != HOPELESS and not self._is_wasteful(step))

        steps = 2 * len(self._model.components[self._model.nodes[here.node].component].nodes)
        games = (stroll(self._walker, here, steps, has_hope) for _ in range(_STROLLS))
        return next((step for game in games for step in game if found < rank), None)

    def _force(self, guide: BackwardSearch, start: Trace) -> list[Forced]:
        """The ways across the cluster to a lower rank that force as few guards as can be, or one that forces none."""
        model, tracked, rank = self._model, guide.tracked, guide.rank(start.node, start.state)
        queue, seen, ways = deque([(start, 0)]), set(), []
        while queue:
            here, lacked = queue.popleft()
            if here.node in seen:
                continue
            seen.add(here.node)
            node = model.nodes[here.node]
            for edge in node.edges + model.uses if node.is_menu else node.edges:
                lacks = 0
                if edge.allows and not edge.allows(here.state):
                    if not edge.reads & ~tracked or edge in self._clusters.shut:
                        continue
                    if edge.reads & tracked and not self._sets.may_pass(edge, tracked).eval(
                        self._sets.point(here.state, tracked)
                    ):
                        continue
                    lacks = (self._walker.lacking(edge, here.state) & ~tracked) or edge.reads & ~tracked
                for picked in self._walker.picks(edge, here.state, tracked):
                    step = here.then(edge, picked)
                    if (found := guide.rank(step.node, step.state)) < rank:
                        if not lacked | lacks:
                            return [Forced(step, 0)]
                        ways.append(Forced(step, lacked | lacks))
                    elif found == rank and not (step.state ^ start.state) & tracked:
                        (queue.append if lacks else queue.appendleft)((step, lacked | lacks))
        return ways
