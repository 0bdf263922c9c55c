"""What findings say, and how they are laid out."""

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
