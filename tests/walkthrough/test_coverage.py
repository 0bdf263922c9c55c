"""What `replay` says that its walkthroughs never show."""

import json
from pathlib import Path

import pytest

from tests.support.commands import run

STORY = """\
vars: {lit: false, noise: 0}
triggers:
  glow: {when: lit, text: It glows.}
  alarm: {when: noise > 5, text: Bells.}
scenes:
  hall:
    text:
      - {first: New., later: Known.}
      - {cycle: [One., Two., Three.]}
      - {if: noise > 5, text: Same.}
      - Same.
      - "It is {lit ? bright | dark} and {cold|{noise > 5 ? loud | still}|warm}."
    choices:
      - {text: Light, do: lit = true, reply: Click., goto: hall}
      - {text: Shout, do: noise += 1, reply: Echo.}
      - {text: Hide, if: noise > 5, locked: Too quiet.}
      - text: Force
        test: random(1, 6) > 3
        pass: out
        fail: {text: Ouch., goto: hall}
  out: {ending: Out}
"""


@pytest.fixture(autouse=True)
def story(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("s.yaml").write_text(f"{STORY}heroes: {{me: {{start: hall}}}}\n")


def replay(*games, options=("--json",)):
    for number, steps in enumerate(games):
        Path(f"{number}.walk.yaml").write_text(f"walkthrough: 1\nhero: me\nsteps: [{steps}]\n")
    return run("replay", ".", "--story", "s.yaml", *options)


def missed(*games):
    coverage = json.loads(replay(*games).stdout)["coverage"]
    assert all(tally["shown"] + len(tally["missed"]) == tally["total"] for tally in coverage.values())
    return {kind: [(each["line"], each["text"]) for each in tally["missed"]] for kind, tally in coverage.items()}


def test_each_kind_is_missed_at_its_line():
    assert missed("{choose: Light}, {choose: Force, test: pass}") == {
        "scenes": [(20, "hall.force.fail")],
        "choices": [(16, "Hide")],
        "choices_taken": [(15, "Shout"), (16, "Hide")],
        "paragraphs": [(4, "Bells."), (10, "Same."), (15, "Echo."), (20, "Ouch.")],
        "variants": [(9, "Three."), (12, "loud"), (12, "warm")],
        "tests": [(17, "Force")],
        "triggers": [(4, "alarm")],
    }


def test_walkthroughs_add_up_and_one_that_fails_counts_for_nothing():
    found = missed("{choose: Force, dice: [6]}", "{choose: Force, dice: [1]}", "{choose: Light}, {choose: Fly}")
    assert found["tests"] == found["scenes"] == []
    assert (8, "Known.") in found["variants"] and (3, "glow") in found["triggers"]


def test_the_summary_leaves_the_other_lines_and_the_exit_code():
    result = replay("{choose: Light}", "{choose: Shout}", options=())
    lines = result.stdout.splitlines()
    assert result.exit_code == 0 and len(lines) == 6
    assert (lines[0], lines[-1]) == ("ok     0.walk.yaml: `me` ends in `hall`.", "2 of 2 walkthroughs hold.")
    assert lines[2].startswith("Coverage: 1 of 3 scenes entered, 3 of 4 choices offered, 2 of 4 choices taken")
    assert "out (s.yaml:21)" in lines[3]


def test_the_full_list_names_a_choice_once():
    lines = replay("{choose: Force, test: pass}", options=["--coverage"]).stdout.splitlines()
    assert [line for line in lines if "Hide" in line] == ["s.yaml:16: choice never offered: “Hide” in `hall`"]
    assert "s.yaml:17: outcome of a test never met (fail): “Force” in `hall`" in lines
    assert "s.yaml:8: variant never shown (later): “Known.” in `hall`" in lines
    assert "s.yaml:4: trigger never fired: `alarm`" in lines


def test_json_has_each_result():
    result = replay("{choose: Force, test: pass}", "{choose: Fly}", options=["--json", "--show"])
    report = json.loads(result.stdout)
    good, bad = report["results"]
    assert (result.exit_code, report["ok"]) == (1, False)
    assert (good["ok"], good["hero"], good["scene"], good["transcript"][-1]) == (True, "me", "out", "THE END: Out")
    assert (bad["ok"], bad["line"]) == (False, 3) and "no such choice" in bad["error"]


def test_json_says_why_the_story_does_not_load():
    Path("s.yaml").write_text("heroes: {me: {start: hall}}\nscenes: {hall: {goto: nowhere}}")
    result = replay("")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["coverage"], report["findings"][0]["code"]) == (1, None, "unknown-scene")
