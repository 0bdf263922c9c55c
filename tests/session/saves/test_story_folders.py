"""Each story sees its own saves, however it is named on the command line, moved or retitled."""

import json
import shutil
from pathlib import Path

import pytest

from rebellion.desktop import save_folder_lookup
from rebellion.desktop.story_reload import edition_of
from rebellion.session.prompts import replies
from tests.support.sessions import choose
from tools.harness.sample_session import new_session

SAMPLES = Path(__file__).with_name("samples")
STORY = """
heroes: {h: {start: a}}
scenes:
  a: {text: Start., choices: [{text: Go on, do: gold += 77, goto: b}]}
  b: {text: A wolf., choices: [{text: Go on, goto: e}]}
  e: {ending: Done}
"""


def written(path, about="", beast="wolf"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"story: {{{about}}}" * bool(about) + STORY.replace("wolf", beast), encoding="utf-8")
    return path


def saved(path, name="mine"):
    session = new_session(path)
    session.reply(replies.Begin("h"))
    choose(session, "Go on")
    session.reply(replies.SaveAs(name))
    session.close()
    return session


def names(path):
    return sorted(save.name for save in new_session(path).saves() if not save.name.startswith("autosave"))


@pytest.mark.parametrize("about", ["", "title: Same"])
@pytest.mark.parametrize("files", [("one/story.yaml", "two/story.yaml"), ("a.yaml", "b.yaml")])
def test_stories_of_one_name_are_kept_apart(tmp_path, about, files):
    one, two = written(tmp_path / files[0], about), written(tmp_path / files[1], about, "whale")
    saved(one, "first")
    saved(two, "second")
    assert (names(one), names(two)) == (["first"], ["second"])


@pytest.mark.parametrize("about", ["", "title: Tale", "id: tale"])
@pytest.mark.parametrize("file", ["story.yaml", "tale.yaml"])
@pytest.mark.parametrize("own_folder", [False, True])
def test_a_folder_and_its_file_see_the_same_saves(tmp_path, monkeypatch, home, about, file, own_folder):
    path = written(tmp_path / "s" / file, about)
    if own_folder:
        monkeypatch.delenv("REBELLION_HOME")
        monkeypatch.setattr(save_folder_lookup, "home", lambda: home)
        (tmp_path / "s/saves").mkdir()
    saved(path, "by file")
    saved(path.parent, "by folder")
    assert names(path) == names(path.parent) == ["by file", "by folder"]
    assert bool(list(tmp_path.glob("s/saves/save-*"))) is own_folder


@pytest.mark.parametrize("about", ["", "title: Tale"])
def test_saves_follow_a_story_that_is_moved_retitled_or_given_an_id(tmp_path, about):
    saved(written(tmp_path / "s/story.yaml", about).parent)
    folder = (tmp_path / "s").rename(tmp_path / "t")
    assert names(folder) == ["mine"]
    assert names(written(folder / "story.yaml", "title: Better")) == ["mine"]
    assert names(written(folder / "story.yaml", "title: Better, id: better")) == ["mine"]
    assert names(shutil.copytree(folder, tmp_path / "copy")) == ["mine"]
    assert names(written(folder / "story.yaml", "title: Better, id: sequel")) == []


def test_version_1_saves_that_shared_a_folder_go_to_their_own_stories(tmp_path, home):
    one, two = written(tmp_path / "one/story.yaml"), written(tmp_path / "two/story.yaml", beast="whale")
    sample = json.loads((SAMPLES / "save_1.json").read_text())
    for folder, name, edition in [
        ("story", "first", edition_of(one)),
        ("story", "second", edition_of(two)),
        ("story", "unsure", "edited since"),
        ("two", "third", edition_of(two)),
    ]:
        (home / f"story-{folder}").mkdir(parents=True, exist_ok=True)
        save = {**sample, "story": folder, "name": name, "edition": edition}
        (home / f"story-{folder}/save-{name}.json").write_text(json.dumps(save))
    new_session(one)
    assert (names(two), names(one)) == (["second", "third", "unsure"], ["first", "unsure"])


def test_a_saves_folder_that_leads_elsewhere_is_not_used(tmp_path, monkeypatch, home):
    monkeypatch.delenv("REBELLION_HOME")
    monkeypatch.setattr(save_folder_lookup, "home", lambda: home)
    path = written(tmp_path / "sly/story.yaml", "id: ../x")
    (tmp_path / "sly/saves").symlink_to(tmp_path)
    assert saved(path.parent).play.saves.folder.storage.folder == home / "story-x"


def test_saves_follow_a_story_that_is_moved_and_retitled_at_once(tmp_path):
    saved(written(tmp_path / "draft/story.yaml", "title: Draft"))
    shutil.rmtree(tmp_path / "draft")
    assert names(written(tmp_path / "wolf/story.yaml", "title: The Wolf")) == ["mine"]


def test_a_story_like_a_moved_one_does_not_take_its_saves_away(tmp_path):
    saved(written(tmp_path / "one/story.yaml"))
    (tmp_path / "one").rename(tmp_path / "moved")
    saved(written(tmp_path / "two/story.yaml", beast="whale"), "second")
    assert names(written(tmp_path / "three/story.yaml", beast="bear")) == []
    assert names(tmp_path / "moved") == ["mine"]


def test_a_story_moved_to_where_another_was_keeps_its_own_saves(tmp_path):
    saved(written(tmp_path / "one/story.yaml"), "wolf")
    saved(written(tmp_path / "two/story.yaml", beast="whale"), "whale")
    (tmp_path / "one").rename(tmp_path / "old")
    (tmp_path / "two").rename(tmp_path / "one")
    assert names(tmp_path / "one") == ["whale"]
    assert names(written(tmp_path / "one/story.yaml", beast="great whale")) == ["whale"]
    assert names(tmp_path / "old") == ["wolf"]


def test_saves_follow_a_story_that_is_moved_and_edited_again_and_again(tmp_path):
    for number, beast in enumerate(["wolf", "bear", "wolf", "boar"]):
        path = written(tmp_path / f"draft{number}/story.yaml", beast=beast)
        saved(path, str(number))
        assert names(path) == [str(each) for each in range(number + 1)]
        shutil.rmtree(path.parent)
