"""Slips in counts of days, triggers, tests and lost fights are traced to their line."""

from itertools import islice
from pathlib import Path

import pytest

from rebellion.check import check_story
from tests.support.stories import story_from
from tools.slips.trials import UnsoundStory, trials

ASSIZE = Path(__file__).parent / "stories" / "assize"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("- day += 1", "- day += 4", "It costs `day += 4` (HERE)"),
        ("Rest, do: day += 1", "Rest, do: day -= 1", "`day -= 1` (HERE)"),
        ("- favour += 1", "- favour -= 1", "`favour` is counted by `favour -= 1` (HERE)"),
        ("mill, if: day < 5", "mill, if: day >= 5", "(HERE) needs `day >= 5`"),
        ("mill, if: day < 5", "mill, if: day < 5 and hero != nun", "(HERE), which needs `hero != nun`"),
        ("if: favour < 2", "if: favour >= 2", "“Carry sacks” in `mill` (story.yaml:43) needs `favour >= 2`"),
        ("[limping = true, alarm += 1]", "[limping = true]", "`alarm >= 2` never holds there"),
        ("[limping = true, alarm += 1]", "[alarm += 1]", "No effect makes `limping` hold"),
        ("when: day >= 2", "when: alarm >= 2", "the trigger `fair` (HERE) needs `alarm >= 2`"),
        ("when: day >= 2", "when: day >= 21", "the trigger `fair` (HERE) needs `day >= 21`"),
        ("when: day >= 6", "when: day < 6", "The trigger `assize` (HERE) fires before that menu is offered"),
        ("lose: stocks", "lose: square", "No hero can enter `stocks`. Nothing links to it."),
        ("mill, goto: square", "mill, goto: mill", "No link leads out of `mill`"),
        ("- {text: Beg, goto: banished}", "", "No hero can enter `banished`"),
    ],
)
def test_one_slip_gives_one_cause(old, new, words):
    text = (ASSIZE / "story.yaml").read_text(encoding="utf-8")
    assert text.count(old) == 1
    line = text[: text.index(old)].count("\n") + 1
    first, *rest = check_story(story_from(text.replace(old, new))).findings
    assert words.replace("HERE", f"story.yaml:{line}") in first.message
    assert {finding.follows_from for finding in rest} <= {0}


def test_slips_of_every_kind_are_named_by_the_first_finding():
    found = [trial for trial in islice(trials(ASSIZE, seed=3), 40) if trial.report.findings]
    assert len({trial.slip.kind for trial in found}) >= 12
    assert [trial.slip for trial in found if not trial.named] == []


def test_a_slip_can_be_planted_again_by_its_number():
    third = list(islice(trials(ASSIZE, seed=3), 3))[-1]
    assert [trial.slip for trial in trials(ASSIZE, seed=3, numbers=[third.number])] == [third.slip]


def test_no_slip_is_planted_in_a_story_with_findings(tmp_path):
    (tmp_path / "story.yaml").write_text("heroes: {h: {start: a}}\nscenes: {a: {ending: A}, b: {goto: a}}\n")
    with pytest.raises(UnsoundStory, match="No hero can enter `b`"):
        next(trials(tmp_path, seed=0))


def test_a_lock_is_not_blamed_on_the_wait_for_triggers():
    report = check_story(
        story_from("""
heroes: {h: {start: yard}}
vars: {day: {start: 0, min: 0, max: 2}, ready: false}
triggers: {dusk: {when: day == 2, once: true, goto: court}}
scenes:
  yard: {choices: [{text: Rest, do: day += 1}, {text: Study, do: ready = true}]}
  court: {choices: [{text: Plead, if: ready, goto: {ending: Heard}}]}
""")
    )
    [finding] = report.findings
    assert "no longer offered" not in finding.message
    assert "The menu of `court` is then left with nothing to offer" in finding.message


def test_a_dead_achievement_names_the_conditions_round_its_award():
    report = check_story(
        story_from("""
heroes: {h: {start: hall}}
achievements: {rich: Rich}
scenes:
  hall: {do: [{if: health > 0, do: [{if: gold > 50, do: award rich}]}], ending: Home}
""")
    )
    assert "It depends on `health > 0` and `gold > 50`." in report.findings[0].message


def test_a_trigger_that_carries_play_off_is_traced_to_the_one_that_sets_it_off():
    report = check_story(
        story_from("""
heroes: {h: {start: yard}}
vars: {wits: {start: 2, min: 0, max: 2}, asleep: false}
triggers:
  spent: {when: wits != 0, do: asleep = true}
  night: {when: asleep, goto: {ending: Abed}}
scenes:
  yard: {choices: [{text: Think, do: wits -= 1}, {text: Leave, goto: {ending: Away}}]}
""")
    )
    assert "It follows the firing of `spent` (story.yaml:5) on `wits != 0`." in report.findings[0].message


FEAST = """
heroes: {h: {start: yard}}
vars: {day: {start: 0, min: 0, max: MOST}, pies: {start: 0, min: 0, max: 2}, fame: {start: 0, min: 0, max: 2}}
achievements: {famed: Famed}
triggers: {feast: {when: day >= 4, once: true, goto: hall}}
scenes:
  yard:
    choices:
      - {text: Bake, if: pies < 2, do: [day += COST, pies += 1]}
      - {text: Sing, do: [day += 1, fame += 1]}
      - {text: Rest, do: day += 1}
  hall: {choices: [{text: Serve, if: pies >= 1, goto: served}, {text: Go, goto: gone}]}
  gone: {ending: {title: Gone, failure: false}}
  served: {do: [{if: fame + pies >= 4, do: award famed}], ending: Served}
"""


@pytest.mark.parametrize(
    ("most", "words"),
    [(4, "crosses the whole range of `day`, 0 to 4."), (9, "is the largest step of `day`, where 1 is usual.")],
)
def test_a_wrong_cost_is_named_for_the_distant_achievement_that_it_kills(most, words):
    story = FEAST.replace("MOST", str(most))
    assert check_story(story_from(story.replace("COST", "1"))).findings == []
    [finding] = check_story(story_from(story.replace("COST", "4"))).findings
    assert finding.code == "dead-achievement"
    assert f"`day += 4` (story.yaml:9) {words}" in finding.message


def test_a_wrong_cost_that_also_breaks_a_rule_is_one_cause():
    story = FEAST.replace("MOST", "9") + "rules: {on_time: {in: hall, always: day <= 4}}\n"
    first, second = check_story(story_from(story.replace("COST", "5"))).findings
    assert (first.code, first.at.line, second.follows_from) == ("broken-rule", 9, 0)


def test_lines_that_wait_for_more_of_one_count_than_there_is_are_one_cause():
    report = check_story(
        story_from("""
heroes: {h: {start: yard}}
vars: {trust: {start: 0, min: 0, max: 3}}
scenes:
  yard: {do: trust += 1, goto: lane}
  lane: {text: [{if: trust >= 2, text: She nods.}], goto: home}
  home: {text: [{if: trust > 1, text: She waves.}], ending: Home}
""")
    )
    assert [finding.follows_from for finding in report.findings] == [None, 0]


def test_a_line_for_after_the_fight_names_the_way_to_it_that_is_no_longer_taken_then():
    report = check_story(
        story_from("""
heroes: {h: {start: quay}}
vars: {won: false}
scenes:
  quay: {branch: [{if: won, goto: after}, {goto: before}]}
  before: {choices: [{text: Stroll, goto: lane}, {text: Fight, do: won = true, goto: quay}]}
  after: {choices: [{text: Stroll, goto: quay}, {text: Sail, goto: {ending: Away}}]}
  lane: {choices: [{text: Knock, goto: hut}]}
  hut: {text: [{if: won, text: Well fought.}], goto: quay}
""")
    )
    assert report.findings[0].message.endswith(
        "The way here is choosing “Stroll” in `before` (story.yaml:6), and then choosing “Knock” in `lane`"
        " (story.yaml:8)."
    )
