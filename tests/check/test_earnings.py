"""The bound on money that comes of adding up all that can be earned."""

import pytest

from rebellion.check.budget import Budget
from rebellion.check.model.model import Model
from rebellion.check.model.moves import GOLD
from rebellion.check.proof.explicit.earnings import Earnings
from rebellion.check.proof.reachability import ReachabilitySearch
from tests.support.stories import story_from

TOWN = """
heroes: {{knight: {{start: gate, gold: 10}}}}
vars: {{friends: {{start: 0, max: 3}}, days: {{start: 200, min: 0, max: 200}}, signed: false, knows: false}}
scenes:
  gate: {{do: days = 104, goto: hall}}
  hall:
    choices:
      - {{text: Make a friend, do: friends += 1}}
      - {{text: Learn, do: knows = true}}
      - {{text: Go home, goto: {{do: [{leaving}], ending: Home}}}}
      {more}
"""
SIGNING = """- {text: Sign, if: not signed and not knows, do: [signed = true, gold += 8]}
      - {text: Strike it out, if: knows, do: signed = false}"""


@pytest.mark.parametrize(
    ("leaving", "more", "most"),
    [
        ("gold += 8 * friends", "", 34),
        ("gold = gold - 2 * friends + 5", "", 15),
        ("", "- {text: Be robbed, do: gold = gold / 2}", 10),
        ("", "- {text: Work, if: days > 100, do: [days -= 1, gold += 5]}", 30),
        ("", SIGNING, 18),
        ("", "- {text: Lend, do: gold = gold * 2}", 9999),
    ],
)
def test_the_bound_is_the_most_that_any_game_has(leaving, more, most):
    story, budget = story_from(TOWN.format(leaving=leaving, more=more)), Budget(60)
    search = ReachabilitySearch(model := Model(story, ["knight"], budget), budget)
    earnings = Earnings(search.walker, search.sets, model.layout.slots[GOLD], len(model.components) - 1)
    assert sum(earnings.job) and earnings.most == most
