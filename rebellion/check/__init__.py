"""Proves that every scene of a story can be reached and that nobody can get stuck, or shows where that fails.

The searches are imported when they are called, so that a report can be read without loading them.
"""

from collections.abc import Callable

from rebellion.check.budget import Budget, OutOfBudget
from rebellion.check.report.results import Finding, Report
from rebellion.engine import State
from rebellion.gc_pause import rare_collections
from rebellion.story.story import Story

__all__ = ["DEFAULT_SECONDS", "Finding", "Report", "can_finish", "check_story"]

DEFAULT_SECONDS = 60.0


def check_story(
    story: Story, budget_seconds: float = DEFAULT_SECONDS, on_progress: Callable[[str], None] | None = None
) -> Report:
    with rare_collections():
        from rebellion.check.full_check import inspect

        return inspect(story, Budget(budget_seconds, on_progress))


def can_finish(story: Story, state: State, budget_seconds: float = DEFAULT_SECONDS) -> bool | None:
    """Whether a game in progress can still reach an ending; None if time runs out."""
    from rebellion.check.solver import reaches_an_ending

    try:
        return reaches_an_ending(story, state, Budget(budget_seconds))
    except (OutOfBudget, MemoryError):
        return None
