import json

import pytest
from click.testing import CliRunner

from rebellion.cli import main

WORLD = """
heroes: {ann: {start: start, health: 60, strength: 1, items: {sword: 1}}}
items: {sword: {price: 2, max: 1, weapon: {damage: 99, rate: 4, reach: 240, width: 24, count: 3}}}
enemies:
  ogre: {health: 200, damage: 20, speed: 2, attacks: {pattern: ring, count: 20, every: 1, speed: 200}}
  rat: {health: 1, attacks: []}
encounters: {horde: {waves: [{ogre: 8}]}, rats: {waves: [{rat: 1}]}}
scenes:
  fight: {battle: {encounter: horde, win: away}}
  away: {ending: Away}
"""
STALL = "  start: {shop: {buys: [sword], leave: %s}}\n"
FORK = "  fork: {choices: [{text: Fight, goto: fight}, {text: Go round, goto: round}]}\n"


@pytest.fixture
def weakest(tmp_path):
    def run(scenes, *options):
        (tmp_path / "story.yaml").write_text(WORLD + scenes, "utf-8")
        return CliRunner().invoke(main, ["balance", "--weakest", "--runs", "4", "--story", str(tmp_path), *options])

    return run


def verdicts(result):
    return result.exit_code, {row["scene"]: row["verdict"] for row in json.loads(result.stdout)}


@pytest.mark.parametrize(
    ("scenes", "code", "expected"),
    [
        ("  start: {goto: fight}\n", 0, {"fight": "winnable"}),
        (STALL % "fight", 1, {"fight": "hopeless"}),
        (STALL % "fork" + FORK + "  round: {ending: Home}\n", 0, {"fight": "avoidable"}),
        (STALL % "fork" + FORK + "  round: {ending: {title: Drowned, failure: true}}\n", 1, {"fight": "hopeless"}),
        (
            STALL % "fork" + FORK + "  round: {battle: {encounter: horde, win: away}}\n",
            1,
            {"fight": "hopeless", "round": "hopeless"},
        ),
    ],
)
def test_a_fight_is_hopeless_if_the_sword_can_be_sold_and_there_is_no_way_round(weakest, scenes, code, expected):
    assert verdicts(weakest(scenes, "--json")) == (code, expected)


def test_wounds_from_an_earlier_fight_count(weakest):
    result = weakest("  start: {battle: {encounter: rats, win: fight, flee: away}}\n", "--json")
    assert [(row["scene"], row["health"]) for row in json.loads(result.stdout)] == [("fight", 1)]


def test_the_walkthrough_sells_the_sword_and_replays(weakest, tmp_path):
    assert "is HOPELESS" in weakest(STALL % "fight").stdout
    walkthrough = json.loads(weakest(STALL % "fight", "--json").stdout)[0]["walkthrough"]
    assert "sell: {sword: 1}" in walkthrough
    (tmp_path / "a.walk.yaml").write_text(walkthrough, "utf-8")
    assert CliRunner().invoke(main, ["replay", str(tmp_path / "a.walk.yaml"), "--story", str(tmp_path)]).exit_code == 0
