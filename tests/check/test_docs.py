"""Runs the examples of docs/testing.md."""

import re

import pytest

from rebellion.check import check_story
from rebellion.check.report.results import CODES
from rebellion.loader import load_story
from rebellion.paths import ROOT
from rebellion.walkthrough import replay
from rebellion.walkthrough.document import from_text
from rebellion.walkthrough.steps import VERBS
from tests.support.stories import story_from

GUIDE = (ROOT / "docs" / "testing.md").read_text(encoding="utf-8")
SECTIONS = {
    code: (severity, body) for code, severity, body in re.findall(r"### `(.+?)` \((\w+)\)(.+?)(?=\n##)", GUIDE, re.S)
}


def examples(text):
    return re.findall(r"```yaml\n(.+?)```", text, re.S)


@pytest.mark.parametrize("code", CODES)
def test_each_code_has_an_example_that_gives_it_alone(code, tmp_path):
    severity, body = SECTIONS[code]
    [example] = examples(body)
    heroes = "" if "heroes:" in example else "heroes: {knight: {start: hall}}\n"
    (tmp_path / "story.yaml").write_text(example + heroes, encoding="utf-8")
    for name in re.findall(r"`(sprites/.+?)` is an empty file", body):
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).touch()
    [finding] = check_story(load_story(tmp_path)).findings
    assert (finding.code, finding.severity) == (code, severity)
    assert finding.message.startswith(" ".join(re.findall(r"^> (.+)", body, re.M)))
    assert (tmp_path / finding.at.file).is_file()


def test_the_walkthrough_holds_and_every_step_is_explained():
    _, walkthrough, story = examples(GUIDE)[:3]
    assert replay(story_from(story), from_text(walkthrough, "guide")).state.scene == "home"
    assert [verb for verb in VERBS if f"`{verb}: " not in GUIDE] == []


def test_the_rules_are_proved_in_a_story_that_keeps_them():
    rest = """
heroes: {countess: {start: counting_hall, items: {tally: 1}}, knight: {start: counting_hall}}
vars: {for_king: false, for_rebels: false}
items: {tally: {}}
scenes:
  counting_hall: {choices: [{text: A, do: for_king = true, goto: end}, {text: B, do: for_rebels = true, goto: end}]}
  end: {ending: End}
"""
    report = check_story(story_from(examples(GUIDE)[0] + rest))
    assert (report.proved_rules, report.findings) == (["countess_has_tally", "one_master"], [])
