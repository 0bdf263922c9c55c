"""Work that is done a piece at a time, between the turns of other methods."""

from collections.abc import Iterator

from rebellion.check.budget import Budget

Job = Iterator[int]
"""Gives the work of each piece as it is done. It sets its result last, so that one that breaks off has none."""


def advance(job: Job, budget: Budget, work: float) -> None:
    """Raises OutOfBudget only between pieces, so that the job can be taken up again."""
    until = budget.work + work
    for done in job:
        budget.spend(done)
        if budget.work >= until:
            return
