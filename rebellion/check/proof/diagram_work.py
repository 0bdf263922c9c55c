"""Counts the work that is done on decision diagrams."""

from rebellion.check.budget import Budget
from rebellion.check.proof.bdd.arithmetic import States

_A_STEP = 15
_NODES_A_UNIT = 2
_MEASURE_EVERY = 7


class DiagramWork:
    """It goes by the size of the sets, which unlike the library's own tallies owes nothing to caches or memory."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._steps = self._cost = 0

    def step(self, states: States) -> None:
        """One move has been applied to this set. Raises OutOfBudget."""
        if self._steps % _MEASURE_EVERY == 0:
            self._cost = _A_STEP + states.node_count() // _NODES_A_UNIT
        self._steps += 1
        self._budget.spend(self._cost)
