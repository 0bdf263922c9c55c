"""The examples and the starter are proved sound, and played to an ending."""

import pytest
from click.testing import CliRunner

from rebellion.cli import main
from rebellion.loader import load_story
from rebellion.paths import ROOT
from rebellion.writer.new_story import STARTER

FORTY_TONNES, LOST_PROPERTY = ROOT / "examples" / "forty_tonnes", ROOT / "examples" / "lost_property"

WALKS = {
    STARTER: """
hero: courier
steps:
  - answer: Jo
  - choose: Go to the kiosk
  - buy: {bun: 2}
  - leave: true
  - expect: {text: You have 1 pound.}
  - choose: Walk down to the bridge
  - choose: Throw them a bun
  - expect: {scene: door, text: Five stars for Jo!}
""",
    LOST_PROPERTY: """
hero: noor
steps:
  - choose: Try the drinks machine
  - buy: {tea: 1}
  - leave: true
  - choose: Give him the tea
  - choose: Look in the back room
  - choose: Read the ledger
  - choose: Open the locker
  - answer: 9 10:40
  - choose: Go back to the counter
  - choose: Put the cassette on the counter
  - choose: Play it for him
  - choose: Ring the number
  - expect: {scene: claimed, text: "where he goes?"}
""",
}


def run(*words):
    return CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)


@pytest.mark.parametrize("story", [FORTY_TONNES, LOST_PROPERTY, STARTER], ids=lambda path: path.name)
def test_it_passes_the_strict_check(story):
    result = run("check", story, "--strict")
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("story", WALKS, ids=lambda path: path.name)
def test_a_walkthrough_reaches_the_best_ending(story, tmp_path):
    (tmp_path / "best.walk.yaml").write_text(f"walkthrough: 1\nseed: 0{WALKS[story]}", encoding="utf-8")
    result = run("replay", "--story", story, tmp_path / "best.walk.yaml")
    assert result.exit_code == 0, result.output


def test_the_life_simulation_is_short_and_every_scene_has_text():
    (file,) = FORTY_TONNES.glob("*.yaml")
    lines = file.read_text(encoding="utf-8").splitlines()
    assert len(lines) < 200 and max(map(len, lines)) <= 120
    assert [scene.id for scene in load_story(FORTY_TONNES).scenes.values() if not scene.text] == []


def test_the_life_simulations_week_runs_in_order_to_an_ending():
    typed = "Jo\n2\n" + "\n".join("3311311313311")
    options = ["--plain", "--story", str(FORTY_TONNES), "--hero", "temp", "--seed", "1"]
    shown = CliRunner().invoke(main, ["play", *options], input=typed).output
    marks = ["\nMonday.", "\nTuesday.", "\nWednesday.", "\nThursday.", "\nFriday.", "The End: Deep water"]
    assert [shown.count(mark) for mark in marks] == [1] * len(marks), shown
    assert sorted(marks, key=shown.index) == marks and "Jo" in shown
