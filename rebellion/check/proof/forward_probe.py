"""Plays forward from known states into the sets of a backward search that is slow to finish."""

from collections.abc import Sequence

from rebellion.check.model.traces import Trace
from rebellion.check.proof.backward_search import BackwardSearch
from rebellion.check.proof.playouts.random_playout import wander
from rebellion.check.proof.playouts.stepper import Stepper

FIRST_LOOK = 100_000
"""In work. Each later look comes after twice as much."""
_SHARE = 0.25


class ForwardProbe:
    def __init__(self, walker: Stepper, guide: BackwardSearch, source: Trace | None) -> None:
        self._walker, self._guide, self._source = walker, guide, source
        self._patience = FIRST_LOOK
        self._next_look = walker.budget.work + FIRST_LOOK
        self.trail: Trace | None = None
        """A real game that the guide takes in."""

    def happens_in(self, component: int) -> bool:
        if self._walker.budget.work < self._next_look or not (starts := self._starts(component)):
            return False
        takes_in, tracked = self._guide.takes_in, self._guide.tracked
        self.trail = next((trail for trail in starts if takes_in(trail.node, trail.state)), None)
        if not self.trail:
            seen = set[tuple[int, int]]()
            with self._walker.budget.at_most(self._patience * _SHARE):
                for step in wander(self._walker, starts):
                    if (key := (step.node, step.state & tracked)) not in seen:
                        seen.add(key)
                        if takes_in(*key):
                            self.trail = step
                            break
        self._patience *= 2
        self._next_look = self._walker.budget.work + self._patience
        return self.trail is not None

    def _starts(self, component: int) -> Sequence[Trace]:
        if self._source is None:
            return list(self._walker.witnesses.kept[component])
        return [self._source] if self._walker.model.nodes[self._source.node].component == component else []
