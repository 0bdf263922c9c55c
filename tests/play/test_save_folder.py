"""Nothing is lost, whatever is done to the saves."""

import errno
import json
import os
from pathlib import Path

import pytest

from rebellion.play.saving.autosave import GAMES_KEPT
from rebellion.play.saving.save_folder import Unreadable
from rebellion.play.saving.storage import StorageError, story_home
from tests.sitting import MARKET_TOWN, choose, in_square, new_session, rewritten
from tools.fuzz.saves import fuzz
from tools.kill_while_saving import survives_kills


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.json")}


NAMES = ["one", "One", "../../out", "/etc/x", "a\\b", "..", "a.b", "con", "дом", "家", "a b", "a_b", "profile", "[/]"]


def test_any_name_is_a_save_of_its_own_inside_the_folder(home, tmp_path):
    session = in_square()
    for name in NAMES:
        choose(session, "Throw a die")
        session.read_on()
        session.save(name)
    assert [session.save_called(name).state["draws"] for name in NAMES] == list(range(1, len(NAMES) + 1))
    assert {path.parent for path in contents(tmp_path)} == {session.saves.folder}
    assert len({path.name.lower() for path in session.saves.folder.glob("save-*")}) == len(NAMES)
    assert session.saves.folder.parent == home


@pytest.mark.parametrize(("name", "cause"), [(" ", "needs a name"), ("x" * 61, "at most 60"), ("autosave 1", "own")])
def test_a_name_that_cannot_be_used_is_refused(name, cause):
    with pytest.raises(StorageError, match=cause):
        in_square().save(name)


def changed(change):
    def edit(text):
        data = json.loads(text)
        change(data)
        return json.dumps(data)

    return edit


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:200], "cut off"),
        (lambda text: "", "cut off"),
        (lambda text: "[" * 100_000, "not valid JSON"),
        (lambda text: "[]", "not a rebellion save"),
        (changed(lambda data: data.update(version=99)), "newer version"),
        (changed(lambda data: data.update(story="other")), "another story, “other”"),
        (changed(lambda data: data["state"]["stats"].update(gold="lots")), "state.stats.gold should be a whole number"),
        (changed(lambda data: data["state"].pop("items")), "state.items is missing"),
        (changed(lambda data: data.update(saved="then")), "date"),
    ],
)
def test_a_damaged_save_is_reported_and_left_untouched(damage, cause):
    first = in_square()
    first.save("mine")
    first.close()
    for name in ("mine", "autosave 1"):
        path = first.saves.path(name)
        path.write_text(damage(path.read_text()))
    before = {path: path.read_bytes() for path in map(first.saves.path, ("mine", "autosave 1"))}

    second = in_square()
    for attempt in (second.save_called, second.save):
        with pytest.raises(StorageError, match=cause):
            attempt("mine")
    assert sum(isinstance(save, Unreadable) for save in second.listing()) == 2
    assert second.save_called("autosave").name == "autosave 2"
    assert before.items() <= contents(second.saves.folder).items()


def test_a_save_edited_by_hand_is_noticed_and_held_to_the_limits():
    session = in_square()
    session.save("mine")
    path = session.saves.path("mine")
    data = json.loads(path.read_text())
    data["state"]["stats"].update(gold=10**9, health=-4)
    data["state"]["items"].update(bread=500, dragon=1)
    data["page"][0]["text"] = "\x1b[2Jclear"
    path.write_text(json.dumps(data))
    opened = session.open(session.save_called("mine"))
    assert "edited outside the game" in opened.note
    assert (opened.game.state.numbers["gold"], opened.game.state.numbers["health"]) == (9999, 1)
    assert opened.game.state.items == {"bread": 5, "knife": 1}
    assert opened.game.page[0].text == "[2Jclear"


@pytest.mark.parametrize(
    ("owner", "call", "code"),
    [(os, "fsync", errno.ENOSPC), (Path, "replace", errno.EACCES), (Path, "mkdir", errno.EROFS)],
)
def test_a_disk_that_refuses_leaves_the_old_saves_and_play_goes_on(monkeypatch, owner, call, code):
    session = in_square()
    session.save("mine")
    session.autosaver.flush()
    before = contents(session.saves.folder)

    def refuse(*_, **__):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(owner, call, refuse)
    for choice in ("squire", "store"):
        choose(session, choice)
        session.autosaver.flush()
    with pytest.raises(StorageError, match=os.strerror(code).lower()):
        session.save("mine")
    assert [os.strerror(code).lower() in notice for notice in session.notices] == [True]
    assert contents(session.saves.folder) == before
    assert not list(session.saves.folder.glob("*.writing"))


def test_two_games_at_once_keep_separate_autosaves():
    first = in_square()
    first.autosaver.flush()
    second = new_session()
    second.resume(second.open(second.save_called("autosave")).game)
    choose(second, "store")
    second.autosaver.flush()
    assert "Another game" in second.notices[0]
    assert {save.name: save.state["scene"] for save in first.listing()} == {
        "autosave 1": "square",
        "autosave 2": "store",
    }


def test_new_games_replace_only_the_oldest_autosave_and_a_continued_one_keeps_its_slot():
    games = []
    for _ in range(GAMES_KEPT + 1):
        session = in_square()
        games.append(session.game.id)
        session.close()
    session = new_session()
    session.resume(session.open(session.saves.latest()).game)
    assert {save.game for save in session.listing()} == set(games[1:])
    assert not session.notices


def test_a_story_keeps_saves_in_its_own_folder_unless_that_leads_elsewhere(monkeypatch, tmp_path):
    monkeypatch.delenv("REBELLION_HOME")
    for story in ("honest", "sly"):
        (tmp_path / story).mkdir()
    (tmp_path / "honest/saves").mkdir()
    (tmp_path / "sly/saves").symlink_to(tmp_path)
    assert story_home("x", tmp_path / "honest") == tmp_path / "honest/saves"
    assert story_home("../x", tmp_path / "sly").parent == story_home("x", MARKET_TOWN).parent


def test_stories_do_not_see_each_others_saves(tmp_path):
    in_square().save("mine")
    assert new_session(rewritten(tmp_path, ("title: Market Town", "title: Other Town"))).listing() == []


def test_a_game_killed_while_saving_always_leaves_a_save_that_loads(home):
    assert survives_kills(4, home) == 4


def test_a_save_damaged_at_random_is_refused_or_playable(tmp_path):
    assert 0 < fuzz(150, 1, tmp_path) < 150


def test_a_link_in_the_place_of_a_lock_is_passed_over(tmp_path):
    session, other = new_session(), tmp_path / "other"
    other.write_text("precious")
    session.saves.folder.mkdir(parents=True)
    (session.saves.folder / ".autosave-1.lock").symlink_to(other)
    session.begin("knight")
    session.close()
    assert [save.name for save in session.listing()] == ["autosave 2"]
    assert not session.notices and other.read_text() == "precious"


def test_a_folder_that_cannot_be_read_is_not_called_empty(monkeypatch):
    def refuse(_):
        raise PermissionError(13, "Permission denied")

    session = new_session()
    monkeypatch.setattr(Path, "iterdir", refuse)
    assert "cannot be read: permission denied" in session.listing()[0].description
    with pytest.raises(StorageError, match="permission denied"):
        session.save_called("mine")
