"""The siege at the Captain's council table."""

import pytest

from rebellion.engine import Engine, actions
from rebellion.games.pilots import play_by_bots
from rebellion.games.siege.game import GAME
from rebellion.rules.match import MatchResult
from tools.campaign_bot.games import campaign


def at_the_table(**numbers):
    state, _ = Engine(campaign()).start("knight")
    return state._replace(scene="sa_table", numbers={**state.numbers, "days": 29, "leave_on": 23, **numbers})


def setup_with(**numbers):
    terms, entrant = Engine(campaign()).match_on_offer(at_the_table(**numbers))
    return terms.setup(entrant)


@pytest.mark.parametrize(
    ("action", "days", "bread"),
    [
        (actions.Leave(), 0, 0),
        (actions.Played(MatchResult("lose", {"kept_mill": 1})), 1, 0),
        (actions.Played(MatchResult("win")), 1, 0),
        (actions.Played(MatchResult("win", {"kept_mill": 1})), 1, 1),
    ],
)
def test_it_costs_a_day_unless_declined_and_the_mill_feeds_the_town(action, days, bread):
    before = at_the_table()
    after, _ = Engine(campaign()).step(before, action)
    assert after.numbers == {**before.numbers, "days": 29 - days, "sa_sacks": before.numbers["sa_sacks"] + bread}


def test_signers_and_knowledge_change_the_map():
    bare, helped = setup_with().map, setup_with(signed_perkin=1, signed_grig=1, sa_notes=1).map
    assert (bare.towns["mill"].side, helped.towns["mill"].side) == ("grey", "blue")
    assert helped.towns["barrier"].troops < bare.towns["barrier"].troops
    assert len(helped.relief) == len(bare.relief) + 1


def test_a_bot_can_win_it_with_no_help_and_no_help_wins_it_alone():
    assert play_by_bots(setup_with()).verdict == "win"
    war = GAME.start(setup_with(**{name: 1 for name in campaign().vars if name.startswith("signed_")}))
    while not war.result:
        GAME.step(war, {0: ()})
    assert war.result.verdict == "lose"
