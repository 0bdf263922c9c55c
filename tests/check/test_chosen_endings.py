"""A search for soft-locks can count only some of the endings."""

import pytest

from rebellion.check.budget import Budget
from rebellion.check.model.model import Model
from rebellion.check.model.playthrough import played
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.check.proof.soft_locks import search as lock_search
from rebellion.check.proof.soft_locks.destination import Destination
from rebellion.check.solver import reaches_an_ending
from tests.support.stories import story_from

WELL = """
    heroes: {{knight: {{start: hall, items: {{key: 1}}}}}}
    items: {{key: {{max: 1}}}}
    scenes:
      hall:
        choices:
          - {{text: Open the pantry, if: has(key), do: {pantry}}}
          - {{text: Open the postern, if: has(key), goto: free}}
          - {{text: Jump in the well, goto: falling}}
      falling: {{choices: [{{text: Shout}}, {{text: Sink, goto: drowned}}]}}
      drowned: {{ending: Drowned}}
      free: {{ending: Free}}
"""


@pytest.mark.parametrize("first_try", [0, lock_search.FIRST_TRY], ids=["other methods", "diagrams"])
@pytest.mark.parametrize(
    ("pantry", "endings", "lines"),
    [("take key", ["free"], [7]), ("take key", None, []), ("take key", ["drowned"], []), ("gold += 1", ["free"], [])],
)
def test_an_ending_that_does_not_count_hides_no_lock(pantry, endings, lines, first_try, monkeypatch):
    monkeypatch.setattr(lock_search, "FIRST_TRY", first_try)
    story, budget = story_from(WELL.format(pantry=pantry)), Budget(60)
    search = ReachabilitySearch(Model(story, ["knight"], budget), budget)
    locks = list(lock_search.every_lock(search, Destination(search, endings)))
    assert [lock.trail.edge.move.at.line for lock in locks] == lines
    for lock in locks:
        state = played(search.model, lock.trail).state
        assert (reaches_an_ending(story, state, budget, endings), reaches_an_ending(story, state, budget)) == (
            False,
            True,
        )
