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


@pytest.fixture
def as_if_large(as_if_long, monkeypatch):
    """Small stories are divided into stages and reordered too, and few games are played, so that guides are needed."""
    for name, value in {
        "endings.closing_steps._RANDOM_GAMES": 2,
        "endings.stages._FEWEST_READERS": 2,
        "endings.loop_hope._ERRANDS_OF_A_HUB": 1,
        "endings.exact_hope._FIRST_TURN": 2000,
        "endings.chase._PATIENCE": 100,
        "endings.chase._MOST_NODES_TOGETHER": 10,
        "proof.bdd.sifting._FEWEST_NODES": 15,
        "proof.bdd.sifting._WORTH_A_CHANGE": 1,
    }.items():
        monkeypatch.setattr(f"rebellion.check.{name}", value)
