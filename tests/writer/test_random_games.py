"""`stats --games`."""

import json

import pytest

from rebellion.paths import ROOT
from rebellion.writer.random_games import random_games
from tests.support.commands import run
from tests.support.stories import story_from

HERO = "heroes: {me: {start: hall}}\n"
FORK = """
heroes: {ann: {start: fork}, bob: {start: fork}}
scenes:
  fork:
    text: Two words
    choices: [{text: Left, goto: dice}, {text: Right, if: hero == bob, goto: long}]
  dice: {chance: [{weight: 3, goto: common}, {goto: rare}]}
  long: {text: Three more words, choices: [{text: Onward, goto: far}]}
  common: {ending: Common}
  rare: {ending: Rare}
  far: {ending: Far}
"""


def play(text, games=20, limit=50):
    story = story_from(text)
    return random_games(story, list(story.heroes), games, 0, limit)


def test_endings_come_as_often_as_their_odds_and_lengths_are_counted():
    ann, bob = play(FORK, 2000)["heroes"].values()
    assert ann["endings"] == pytest.approx({"common": 750, "rare": 250, "far": 0}, abs=50)
    assert bob["endings"] == pytest.approx({"common": 375, "rare": 125, "far": 500}, abs=50)
    assert (ann["scenes"]["long"], bob["scenes"]["long"]) == (0, bob["endings"]["far"])
    assert set(ann["choices"].values()) == {1} and set(ann["words"].values()) == {2}
    assert [bob[length][end] for length in ("choices", "words") for end in ("min", "max")] == [1, 2, 2, 5]


@pytest.mark.parametrize(
    ("trap", "outcome"),
    [
        ("{choices: [{text: Out, if: gold > 900, goto: end}]}", "stuck"),
        ("{choices: [{text: Wait}]}", "stuck"),
        ("{text: Again., goto: pit}", "stuck"),
        ("{branch: [{if: gold > 900, goto: end}, {goto: pit}]}", "stuck"),
        ("{choices: [{text: Wait}, {text: Out, if: gold > 900, goto: end}]}", "past_limit"),
    ],
)
def test_games_that_do_not_end_are_counted_where_they_stop(trap, outcome):
    hall = "{choices: [{text: Jump, goto: pit}, {text: Go, goto: end}]}"
    total = play(f"{HERO}scenes: {{hall: {hall}, pit: {trap}, end: {{ending: End}}}}")["total"]
    assert 0 < total[outcome] == 20 - total["ended"]
    assert total[f"{outcome}_in"] == {"pit": total[outcome]}
    assert total["choices"]["max"] == 1


def test_an_ending_on_the_last_allowed_move_counts():
    assert (
        play(HERO + "scenes: {hall: {choices: [{text: Go, goto: end}]}, end: {ending: End}}", limit=1)["total"]["ended"]
        == 20
    )


@pytest.mark.parametrize("file", ["tests/walkthrough/every_step.yaml", "tests/engine/night_shift.yaml"])
def test_every_kind_of_scene_is_played(file):
    total = play((ROOT / file).read_text(encoding="utf-8"), 100, 1000)["total"]
    assert total["ended"] == 100 and all(total["scenes"].values())


def test_the_command_repeats_itself_for_a_seed(tmp_path):
    (file := tmp_path / "s.yaml").write_text(FORK)
    first, again, other = (run("stats", file, "--games", 200, "--seed", seed, "--json").stdout for seed in (1, 1, -1))
    games = json.loads(first)["random_games"]
    assert first == again and games["total"] != json.loads(other)["random_games"]["total"]
    alone = json.loads(run("stats", file, "--games", 100, "--seed", 1, "--hero", "bob", "--json").stdout)
    assert alone["random_games"]["total"] == games["heroes"]["bob"]
    far = games["total"]["endings"]["far"]
    row = ["far", str(far), f"({round(far / 2)}%)", "0", "(0%)", str(far), f"({far}%)"]
    assert row in map(str.split, run("stats", file, "--games", 200, "--seed", 1).stdout.splitlines())


@pytest.mark.parametrize(
    ("words", "cause"), [("--seed 3", "--games"), ("--games 0", "range"), ("--games 1 --hero eve", "ann, bob")]
)
def test_wrong_calls(tmp_path, words, cause):
    (file := tmp_path / "s.yaml").write_text(FORK)
    result = run("stats", file, *words.split())
    assert result.exit_code == 2 and cause in result.stderr
