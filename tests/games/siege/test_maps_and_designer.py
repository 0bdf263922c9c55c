"""Maps as YAML, and the designer that makes them."""

import re
from dataclasses import replace

import pytest

from rebellion.games.runner import Runner
from rebellion.loader.lone_section import read_section
from rebellion.lobby.siege.map_yaml import yaml_of
from rebellion.paths import ROOT
from rebellion.rules.game_options import GameOptions
from rebellion.rules.siege.campaign import BUNDLED
from rebellion.rules.siege.draft import DesignSetup, Draft
from rebellion.rules.siege.towns import Spot
from rebellion.stored_json import StorageError
from tests.support.sieges import SAMPLES, point
from tests.support.stories import story_from
from tools.fuzz.siege_maps import fuzz

FORD = (SAMPLES / "ford.yaml").read_text(encoding="utf-8")


def read(text):
    return read_section("sieges", text.encode(), "ford.yaml")


def test_every_map_survives_being_written():
    odd = replace(read(FORD)["ford"], name='No: "1" #2, {x} é', hint="null")
    charts = {**BUNDLED, "ford": odd}
    assert read(yaml_of(charts.values())) == charts


def test_twists_change_towns_and_add_relief():
    chart = read(FORD)["ford"].twisted(["miller"])
    assert (chart.towns["mill"].side, chart.towns["mill"].troops, len(chart.relief)) == ("blue", 15, 2)


@pytest.mark.parametrize(
    ("right", "wrong", "line", "words"),
    [
        ("side: blue, size", "size", 6, "needs a blue town"),
        ("kind: stable, label", "kind: stabel, label", 8, "stable"),
        ("x: 55, y: 55", "x: 36, y: 24", 9, "too close"),
        ("x: 92", "x: 120", 10, "100"),
        ("to: bridge", "to: brigde", 14, "no town `brigde`"),
        ("{mill: {side", "{mull: {side", 18, "no town `mull`"),
        ("{mill: {side", "{castle: {side", 15, "could leave no red town"),
        ("    season", "   season", 5, "season"),
        ("sieges:", "seiges:", 1, "Did you mean `sieges`"),
    ],
)
def test_a_bad_map_is_refused_with_its_line(right, wrong, line, words):
    with pytest.raises(StorageError, match=f"(?s)^ford.yaml:{line}:.*{words}"):
        read(FORD.replace(right, wrong))


def test_an_empty_or_huge_file_is_refused():
    with pytest.raises(StorageError, match="needs a section `sieges:`"):
        read("")
    with pytest.raises(StorageError, match="at most 200 KB"):
        read("#" * 200_001)


def test_damaged_maps_play_or_are_refused():
    assert 0 < fuzz(120, 1) < 120


def test_the_manuals_story_loads():
    blocks = re.findall(r"(?s)```yaml\n(.*?)```", (ROOT / "docs" / "siege.md").read_text(encoding="utf-8"))
    assert story_from("".join(blocks)).scenes["council"].exit.subject == "ford"


def designer(*controls):
    runner = Runner(DesignSetup(draft=Draft(name="Mine"), returning=True), GameOptions())
    press(runner, *controls)
    return runner


def press(runner, *controls):
    for control in controls:
        runner.tap(control)
    runner.advance(0.15)
    runner.advance(0.15)


def drag(runner, start, end):
    point(runner, start)
    runner.press("point")
    point(runner, end)
    runner.release("point")
    runner.advance(0.05)


def test_each_button_adds_its_kind_and_the_first_two_are_blue_and_red():
    towns = designer("plain", "stable", "keep", "side", "tower", "size", "troops=33").state.pieces
    assert [(town.kind, town.side) for town in towns] == [
        ("plain", "blue"),
        ("stable", "red"),
        ("keep", "grey"),
        ("tower", "grey"),
    ]
    assert (towns[3].size, towns[3].troops) == ("large", 33)


def test_a_town_is_dragged_but_not_onto_another():
    runner = designer("plain", "plain")
    blue, red = runner.state.pieces
    drag(runner, blue, red)
    assert runner.state.pieces == [blue, red]
    drag(runner, blue, Spot(x=30, y=80))
    press(runner, "left", "up")
    assert runner.state.pieces[0] == replace(blue, x=28, y=78)
    press(runner, "remove", "undo", "undo", "undo", "undo")
    assert runner.state.pieces == [blue, red]


def test_it_needs_a_blue_town_and_a_red_one():
    runner = designer("plain", "save", "test")
    assert runner.result is None and runner.drawing().marks[-1].text == "A map needs a red town."
    press(runner, "plain", "save")
    assert runner.done and runner.result.verdict == "save"


def test_it_holds_thirty_towns_and_no_more():
    runner = designer()
    for _ in range(31):
        press(runner, "plain")
    assert len(runner.state.pieces) == 30 and not list(runner.state.draft.as_map().problems())
