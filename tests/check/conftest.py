"""Fixtures that the tests of the checker share."""

import pytest

from rebellion.check.model import model
from rebellion.check.model.translation import visit_counts
from rebellion.engine import step_budget
from rebellion.story import logic
from rebellion.story import story as story_model
from tests.support.random_story import BOUNDS, MOST_VISITS


@pytest.fixture
def low_limits(monkeypatch):
    for name, bounds in BOUNDS.items():
        monkeypatch.setitem(story_model.STAT_BOUNDS, name, bounds)
    for module in (visit_counts, logic):
        monkeypatch.setattr(module, "MOST_VISITS", MOST_VISITS)
    # Or each endless run of triggers would take a second to be given up.
    monkeypatch.setattr(step_budget, "MOST_WORK", 3000)


@pytest.fixture
def as_if_long(monkeypatch):
    """Long stories have methods of their own, and are too large for a search of every state."""
    monkeypatch.setattr(model, "NODES_OF_A_SHORT_STORY", 0)
