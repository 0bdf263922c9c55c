"""What findings say, and how they are laid out."""

import pytest
from rich.cells import cell_len

from rebellion.check import Finding, Report, check_story
from rebellion.check.report.printing import Printer
from rebellion.rules.yaml_keys import NOWHERE
from tests.support.stories import story_from


def test_a_variable_that_only_a_name_or_title_shows_is_read():
    story = story_from("""
heroes: {h: {start: s}}
vars: {day: {start: 1, max: 9}, lit: false}
scenes: {s: {do: [day += 1, lit = true], ending: "Day {day}"}}
""")
    assert [finding.message[:18] for finding in check_story(story).findings] == ["The variable `lit`"]


def test_solving_a_riddle_with_a_gap_is_answering_rightly():
    story = story_from("""
heroes: {h: {start: s}}
scenes:
  s: {riddle: {answers: ["{gold}"], right: pit, wrong: home}}
  pit: {choices: [{text: Wait}]}
  home: {ending: Home}
""")
    assert "answering rightly in `s`" in check_story(story).findings[0].message


def test_wide_letters_are_wrapped_by_the_room_that_they_take():
    text = Printer(Report([Finding("dead-text", "鼠の群れ" * 60, NOWHERE)]), None, strict=False).as_text()
    assert max(map(cell_len, text.splitlines())) <= 110
    assert text.count("鼠") == 60


def test_triggers_that_wake_each_other_for_ever_are_named():
    story = story_from("""
heroes: {h: {start: s}}
vars: {tide: [still, rising, falling]}
triggers:
  ebb: {when: tide == rising, do: tide = falling}
  flow: {when: tide == falling, do: tide = rising}
scenes:
  s: {choices: [{text: Open the sluice, do: tide = rising}, {text: Go, goto: {ending: Home}}]}
""")
    [finding] = check_story(story).findings
    assert "“Open the sluice”" in finding.message
    assert finding.message.endswith("Triggers then fire for ever, and no menu is offered again: `ebb` and `flow`.")


def test_a_scene_written_in_place_is_named_by_its_line_and_its_parent():
    story = story_from("""heroes: {h: {start: hall}}
scenes:
  hall:
    choices:
      - {text: Go, goto: {ending: Home}}
      - {text: Buy, if: gold > 0, goto: {ending: Rich}}
""")
    assert (
        check_story(story).findings[0].message.startswith("No hero can enter the scene at story.yaml:6 under `hall`.")
    )


def test_what_is_shown_or_picks_words_is_read():
    story = story_from("""
heroes: {h: {start: s}}
vars: {name: {text: Ada}, pet: {text: Tib}, lit: false, nerve: {start: 1, show: Nerve}, who: {pronouns: [she, he]}}
scenes:
  s: {text: "{lit ? {name} | {who.They}}", ask: {into: pet, then: {ending: Home}}}
""")
    assert [finding.message[:25] for finding in check_story(story).findings] == ["The variable `pet` is set"]


@pytest.mark.parametrize(
    ("hero", "name", "called"),
    [
        ("knight", "", "The knight"),
        ("me", "", "The hero `me`"),
        ("you", ", name: You", "The hero `you`"),
        ("Ann", "", "The hero `Ann`"),
        ("ann", ", name: Ann", "Ann (`ann`)"),
    ],
)
def test_only_a_common_noun_takes_an_article(hero, name, called):
    story = story_from(f"heroes: {{{hero}: {{start: s{name}}}}}\nscenes: {{s: {{choices: [{{text: Wait}}]}}}}")
    assert check_story(story).findings[0].message.startswith(f"{called} can reach no ending")
