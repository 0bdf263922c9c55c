import json
import re

import pytest
from click.testing import CliRunner

from rebellion.cli import main
from rebellion.graphics.sprite_library import SpriteLibrary
from rebellion.loader import load_story
from rebellion.paths import ROOT
from rebellion.writer.hero_reachability import scenes_by_hero
from rebellion.writer.map.graph_export import as_dot, as_mermaid
from rebellion.writer.scene_places import groups
from tests.support.stories import story_from

TWO_ROADS = """
heroes: {ann: {start: dock}, bob: {start: shed}}
vars: {sailor: false}
items: {key: {use: sailor = false}}
regions: {coast: The coast}
places: {port: {name: Port, region: coast}, farm: Farm}
scenes:
  dock: {place: port, text: Two words, do: sailor = true, goto: fork}
  shed: {place: farm, do: give key, goto: fork}
  fork:
    place: port
    choices:
      - {text: 'Say "aye" | <b> \\', if: sailor, reply: {cycle: [Aye, Aye aye]}, goto: end}
      - {text: Unlock, if: has(key) or hero == bob, goto: sort}
  sort: {branch: [{if: hero == bob, goto: barn}, {goto: end}]}
  barn: {ending: Barn}
  end: {ending: Sea}
"""


def run(*words):
    return CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)


def test_a_new_story_is_named_after_its_folder_and_is_sound(tmp_path):
    folder = tmp_path / "deep" / "the miller's tale #2"
    assert run("new", folder).exit_code == 0
    about = load_story(folder).about
    assert about.title == "The miller's tale 2" and about.id.startswith("the_miller_s_tale_2_")
    assert (folder / "saves").is_dir()
    assert SpriteLibrary(folder).get("goose").width == 14
    assert json.loads((folder / "story.schema.json").read_text()) == json.loads(run("schema").output)
    assert run("check", folder, "--strict").exit_code == 0


@pytest.mark.parametrize(("name", "code"), [("", 2), ("story.yaml", 2), ("story.yaml/inside", 1)])
def test_new_never_overwrites(tmp_path, name, code):
    (tmp_path / "story.yaml").write_text("mine")
    assert run("new", tmp_path / name).exit_code == code
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("story.yaml", "mine")]


def test_the_example_is_sound_and_both_heroes_reach_every_ending():
    result = run("check", ROOT / "examples" / "lost_property", "--strict", "--json")
    assert result.exit_code == 0
    endings = json.loads(result.output)["endings"]
    assert sorted(endings["noor"]) == sorted(endings["mop"]) == ["claimed", "closed", "thursday"]


def test_each_hero_has_a_road_and_each_scene_a_place():
    story = story_from(TWO_ROADS)
    assert scenes_by_hero(story) == {"ann": {"dock", "fork", "end"}, "bob": {"shed", "fork", "sort", "barn"}}
    assert groups(story) == [("Port", "The coast", ["dock", "fork", "end", "sort", "barn"]), ("Farm", "", ["shed"])]


def test_stats(tmp_path):
    (tmp_path / "story.yaml").write_text(TWO_ROADS + "story: {title: '[red]Roads[/]'}")
    counts = json.loads(run("stats", tmp_path, "--json").output)
    assert [counts["total"].pop(key) for key in ("tests", "triggers", "asks")] == [0, 0, 0]
    assert counts["total"] == {"words": 11, "scenes": 6, "choices": 2, "riddles": 0, "battles": 0, "endings": 2}
    assert (counts["regions"]["The coast"]["scenes"], counts["heroes"]["bob"]["words"]) == (5, 9)
    table = run("stats", tmp_path).output
    assert "[red]Roads[/]" in table
    assert re.search(r"As ann\D+11\D+3\D+2\D", table)


def test_text_stays_text_in_mermaid_and_dot():
    story = story_from(TWO_ROADS)
    assert 's2 -->|"Say #34;aye#34; #124; #60;b#62; #92; #40;if sailor#41;"| s5' in as_mermaid(story).main
    assert r's2 -> s5 [label="Say \"aye\" | <b> \\ (if sailor)"];' in as_dot(story)


def test_map_writes_the_format_that_the_name_asks_for(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "story.yaml").write_text(TWO_ROADS)
    for name, start in (("a.html", "<!DOCTYPE"), ("a.mmd", "flowchart"), ("a.dot", "digraph")):
        assert run("map", ".", "--out", name).exit_code == 0
        assert (tmp_path / name).read_text(encoding="utf-8").startswith(start)
    assert run("map", ".", "--format", "dot").output.startswith("digraph")
    assert run("map", ".", "--out", "story.yaml").exit_code == 2
    assert "Cannot write" in run("map", ".", "--out", "no/such/map.html").output
    (tmp_path / "map.html").symlink_to("story.yaml")
    assert run("map", ".").exit_code == 2
    assert (tmp_path / "story.yaml").read_text() == TWO_ROADS
