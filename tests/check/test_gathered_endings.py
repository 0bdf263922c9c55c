"""What closes an ending that hangs on a count gathered in every region, with days and money short."""

import json

import pytest

from rebellion.check import check_story
from rebellion.check.budget import Budget
from rebellion.check.endings.chase import Chase
from rebellion.check.endings.closing_steps import _Hunt, closing_steps
from rebellion.check.endings.hope import Hope
from rebellion.check.model.model import Model
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.check.report import recalling_engine
from rebellion.cli.reports import closed_endings
from rebellion.cli.reports.closed_endings import closing_text, closings_of
from rebellion.engine import Engine
from tests.support.reference_endings import closing_choices, endings_left
from tests.support.reference_search import key_of, search_everything
from tests.support.stories import story_from


def petition(regions, people, needed, **parts):
    """In each region one signs for a fee and the others for a day, before the fair. A name can be struck off."""
    variables = {"days": {"start": people - 1, "min": 0, "max": 40}, "names": {"start": 0, "min": 0, "max": 40}}
    scenes = {}
    for region in range(regions):
        fair, flags = f"fair{region}", [f"signed{region}_{person}" for person in range(people)]
        variables |= dict.fromkeys([fair, *flags], False)
        costs = [("gold >= 2", "gold -= 2"), *[(f"days > 0 and not {fair}", "days -= 1")] * (people - 1)]
        choices = [
            {"text": f"Ask {flag}", "if": f"{means} and not {flag}", "do": [cost, f"{flag} = true", "names += 1"]}
            for flag, (means, cost) in zip(flags, costs, strict=True)
        ]
        onward = f"town{region + 1}" if region + 1 < regions else "court"
        choices += [
            {"text": "Strike", "if": flags[1], "do": [f"{flags[1]} = false", "names -= 1"]},
            {"text": "Rest", "if": f"days > 0 and not {fair}", "do": "days -= 1"},
            {"text": "Drink", "if": "gold >= 1", "do": "gold -= 1"},
            {"text": "Open the fair", "if": f"not {fair}", "do": f"{fair} = true"},
            {"text": "Leave", "if": fair, "do": f"days = {people - 1}", "goto": onward},
        ]
        scenes[f"town{region}"] = {"choices": choices}
    scenes["court"] = {
        "choices": [{"text": "Plead", "if": f"names >= {needed}", "goto": "heard"}, {"text": "Go", "goto": "home"}]
    }
    scenes |= {name: {"ending": name} for name in ("heard", "home")}
    heroes = {"clerk": {"start": "town0", "gold": 4}}
    return story_from(json.dumps({"heroes": heroes, "vars": variables, "scenes": scenes, **parts}, indent=1))


@pytest.fixture
def by_guided_games_alone(monkeypatch):
    monkeypatch.delattr(_Hunt, "_search_on")


@pytest.mark.parametrize("needed", [2, 4, 5])
def test_the_steps_are_those_that_a_search_of_every_state_finds(needed, as_if_large, by_guided_games_alone):
    story = petition(3, 2, needed)
    truth = search_everything(story, set(), 5000)
    left, closing = endings_left(story, truth), closing_steps(story, ["heard"], Budget(60))["heard"]
    assert closing.is_complete
    assert {at for at, _ in closing.steps} == {choice.at for choice in closing_choices(truth, left, "heard")}
    for example in closing.steps.values():
        assert "heard" not in left[key_of(story, example.game().state, set())]


@pytest.mark.parametrize("most_moves", [10, 10**6])
def test_a_listing_of_every_game_takes_over_from_a_slow_search_if_it_fits(most_moves, monkeypatch):
    def stall_once(hunt, work):
        monkeypatch.setattr(_Hunt, "_search_on", search_on if most_moves == 10 else None)

    story, search_on = petition(2, 2, 3), _Hunt._search_on
    usual = closing_steps(story, ["heard"], Budget(60))["heard"]
    monkeypatch.setattr(_Hunt, "_search_on", stall_once)
    monkeypatch.setattr("rebellion.check.endings.every_game._MOST_MOVES", most_moves)
    closing = closing_steps(story, ["heard"], Budget(60))["heard"]
    assert closing.is_complete
    assert closing.steps.keys() == usual.steps.keys() != set()


def test_steps_are_listed_from_the_first_region_in_which_too_much_can_be_missed(as_if_long, by_guided_games_alone):
    # Four can sign in each region but for the fees, of which two can be paid: 20 in all, and 11 after the third.
    closing = closing_steps(petition(6, 4, 12), ["heard"], Budget(60))["heard"]
    assert closing.is_complete
    assert {example.scene for example in closing.steps.values()} == {"town2", "town3", "town4", "town5", "court"}


@pytest.mark.parametrize(("town", "holds"), [("town0", True), ("town1", False)])
def test_a_rule_that_it_stays_open_holds_until_too_much_can_be_missed(town, holds, as_if_large):
    report = check_story(petition(3, 2, 2, rules={"hope": {"open": "heard", "in": town}}))
    assert (report.open, report.proved_rules) == ([], ["hope"] * holds)
    assert any(finding.code == "broken-rule" for finding in report.findings) != holds


def test_a_list_that_was_cut_short_names_the_steps_in_doubt(as_if_large, monkeypatch):
    def run_out(*_):
        raise MemoryError

    story = petition(3, 2, 5)
    whole = closings_of(story, Budget(60), False)["heard"]
    monkeypatch.setattr(Chase, "_play", run_out)
    cut = closings_of(story, Budget(60), False)["heard"]
    assert (whole["undecided"], cut["complete"]) == ([], False)
    assert {step["line"] for step in cut["undecided"]} >= {step["line"] for step in whole["steps"]}
    assert "Only the steps at these lines are in doubt" in closing_text("heard", cut, {}, False)


def test_a_long_list_gathers_the_steps_that_change_one_number(as_if_large, monkeypatch):
    monkeypatch.setattr(closed_endings, "_MOST_IN_FULL", 5)
    closing = closings_of(petition(4, 3, 10), Budget(60), False)["heard"]
    short, full = (closing_text("heard", closing, {}, in_full) for in_full in (False, True))
    assert "steps that change `days`:" in short
    assert "“Rest”" not in short
    assert "“Plead”" not in full
    assert "“Go”" in short
    assert len(full.splitlines()) == 1 + len(closing["steps"])


def test_walkthroughs_that_share_an_engine_are_those_that_each_would_be_alone(as_if_large, monkeypatch):
    story = petition(4, 3, 10)
    monkeypatch.setattr(recalling_engine, "_MOST_KEPT", 20)
    shared = closings_of(story, Budget(60), True)["heard"]["steps"]
    monkeypatch.setattr(recalling_engine, "RecallingEngine", Engine)
    assert shared == closings_of(story, Budget(60), True)["heard"]["steps"]
    assert len({step["walkthrough"] for step in shared}) == len(shared) > 10


@pytest.mark.parametrize("is_brief", [False, True])
def test_a_brief_search_does_not_divide_the_story_into_stages(as_if_large, is_brief):
    story, budget = petition(2, 2, 3), Budget(60)
    search = ReachabilitySearch(Model(story, list(story.heroes), budget), budget)
    assert (Hope(search, ["heard"], is_brief=is_brief).hopeless.exact() is None) == is_brief
