"""Counts the work that is done on decision diagrams."""

from rebellion.check.budget import Budget
from rebellion.check.proof.bdd.arithmetic import States

_A_STEP = 15
_NODES_A_UNIT = 2
_MEASURE_EVERY = 7
_TIMES_FOR_SCALING = 8
"""What is built on the way is that much larger than the set, unless the set is small."""
_SMALL = 500


class DiagramWork:
    """It goes by the size of the sets, which unlike the library's own tallies owes nothing to caches or memory."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._steps = self._cost = 0
        self.size = 0
        """Of the last set that was measured."""

    def step(self, states: States, scales: bool = False) -> None:
        """One move has been applied to this set. `scales` is whether it multiplies or divides. Raises OutOfBudget."""
        if self._steps % _MEASURE_EVERY == 0:
            self.size = states.node_count()
            self._cost = _A_STEP + self.size // _NODES_A_UNIT
        self._steps += 1
        self._budget.spend(self._cost + scales * _TIMES_FOR_SCALING * max(0, self._cost - _SMALL))
