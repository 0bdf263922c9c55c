"""A slip that breaks rules, or that lies inside a choice of several lines, is shown at its own line."""

from pathlib import Path

import pytest

from rebellion.check import check_story
from tests.support.stories import story_from

MARKET = (Path(__file__).parent / "stories" / "market" / "story.yaml").read_text(encoding="utf-8")


def causes_with(*edits):
    text = MARKET
    for old, new in edits:
        assert text.count(old) == 1
        text = text.replace(old, new)
    return [finding for finding in check_story(story_from(text)).findings if finding.follows_from is None]


def test_the_market_is_sound():
    assert causes_with() == []


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("do: hours -= 1, goto: well", "goto: well", "asks for `hours > 0`, but that game spends no `hours` on it"),
        ("do: hours -= 1}", "do: hours += 1}", "which runs the other way"),
        ("if: hours >= 1", "if: hours >= 0", "is still allowed when `hours` is 0"),
        ("read: {goto: dusk}", "read: {goto: hearth}", "leads back to `hearth` with no test of `candles`"),
        ("well: {goto", "well: {do: take basket, goto", "keeps the rule until"),
        ("do: answer = nay, ", "", "does not make `answer != none` hold, as another way from there would"),
        ("if: has(ribbon)", "if: has(ribbon) and hours > 2", "`hours > 2` never holds"),
        ("price: 2", "price: 200", "needs 200 in the purse"),
        ("stock: 1", "stock: 0", "is sold out"),
    ],
)
def test_the_one_cause_stands_at_the_edited_line(old, new, words):
    [cause] = causes_with((old, new))
    assert words in cause.message
    assert cause.at.line == MARKET[: MARKET.index(old)].count("\n") + 1


def test_rules_that_the_same_errands_break_are_one_cause_though_no_line_stands_out():
    [cause] = causes_with(("start: 2, min: 0, max: 4", "start: 3, min: 0, max: 4"))
    assert "no_time_for_all" in MARKET.split("\n")[cause.at.line - 1]
    assert "is not stopped by" in cause.message
    assert "`hours >= 1` (story.yaml:21)" in cause.message


def test_two_slips_that_break_different_rules_are_two_causes():
    found = causes_with(("if: hours >= 1", "if: hours >= 0"), ("read: {goto: dusk}", "read: {goto: hearth}"))
    assert [cause.at.line for cause in found] == [21, 51]


def test_a_rule_that_waits_for_a_scene_that_is_skipped_names_the_link_that_skips_it():
    [cause] = causes_with(("forge: {goto: square}", "forge: {goto: dusk}"))
    assert "The last chance to make `answer != none` hold" in cause.message
    assert cause.message.endswith("going on to `dusk` in `forge` (story.yaml:34).")


def test_a_hero_who_is_doomed_from_the_start_is_shown_the_condition_and_not_the_hero():
    report = check_story(
        story_from("""
heroes: {a: {start: hall}, b: {start: hall}}
scenes:
  hall:
    choices:
      - text: Unlock
        if: hero != b
        goto: {ending: Free}
      - {text: Starve, goto: {ending: {title: Starved, failure: true}}}
""")
    )
    assert [(finding.code, finding.at.line) for finding in report.findings] == [("doomed", 7)]


def test_a_lock_stands_at_the_effect_that_loses_the_way_on():
    report = check_story(
        story_from("""
heroes: {h: {start: hall, items: {key: 1}}}
items: {key: {max: 1}}
scenes:
  hall:
    choices:
      - text: Pantry
        if: has(key)
        do: take key
      - {text: Postern, if: has(key), goto: {ending: Free}}
""")
    )
    assert [(finding.code, finding.at.line) for finding in report.findings] == [("soft-lock", 9)]


def test_a_flight_into_a_menu_whose_choice_is_spent_is_blamed_on_the_once():
    report = check_story(
        story_from("""
heroes: {h: {start: stair}}
enemies: {guard: {health: 2}}
encounters: {watch: {waves: [{guard: 2}]}}
scenes:
  stair: {choices: [{text: Climb, once: true, goto: landing}]}
  landing: {battle: {encounter: watch, win: top, flee: stair}}
  top: {ending: Up}
""")
    )
    [finding] = report.findings
    assert finding.at.line == 6
    assert "is marked `once`, and has been used up" in finding.message


def test_what_held_earlier_is_traced_to_the_effect_of_the_scene_that_undoes_it():
    report = check_story(
        story_from("""
heroes: {h: {start: road}}
vars: {debt: {start: 0, min: 0, max: 6}}
scenes:
  road: {goto: lane}
  lane: {goto: town}
  town: {do: debt = 6, goto: inn}
  inn: {text: [{if: debt < 4, text: You are welcome.}], ending: Abed}
""")
    )
    assert report.findings[0].message.endswith("in `lane` (story.yaml:6), with `debt = 6` (story.yaml:7).")
