"""Nothing is lost, whatever is done to the saves."""

import errno
import json
import os
from pathlib import Path

import pytest

from rebellion.session.prompts import replies
from rebellion.session.saves.save_folder import UnreadableSave, file_of
from rebellion.stored_json import StorageError
from tests.support.sessions import choose, in_square, rewritten
from tools.fuzz.saves import fuzz
from tools.harness.sample_session import new_session
from tools.kill_while_saving import survives_kills


def path_of(session, name):
    return session.play.saves.folder.storage.folder / file_of(name)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.json")}


NAMES = ["one", "One", "../../out", "/etc/x", "a\\b", "..", "a.b", "con", "дом", "家", "a b", "a_b", "profile", "[/]"]


def test_any_name_is_a_save_of_its_own_inside_the_folder(home, tmp_path):
    session = in_square()
    for name in NAMES:
        choose(session, "Throw a die")
        session.reply(replies.ReadOn())
        session.reply(replies.SaveAs(name))
    assert [session.save_called(name).state.draws for name in NAMES] == list(range(1, len(NAMES) + 1))
    assert {path.parent for path in contents(tmp_path)} == {session.play.saves.folder.storage.folder}
    assert len({path.name.lower() for path in session.play.saves.folder.storage.folder.glob("save-*")}) == len(NAMES)
    assert session.play.saves.folder.storage.folder.parent == home


@pytest.mark.parametrize(("name", "cause"), [(" ", "needs a name"), ("x" * 61, "at most 60"), ("autosave 1", "own")])
def test_a_name_that_cannot_be_used_is_refused(name, cause):
    with pytest.raises(StorageError, match=cause):
        in_square().reply(replies.SaveAs(name))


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
    first.reply(replies.SaveAs("mine"))
    first.close()
    for name in ("mine", "autosave 1"):
        path = path_of(first, name)
        path.write_text(damage(path.read_text()))
    before = {path: path.read_bytes() for path in (path_of(first, "mine"), path_of(first, "autosave 1"))}

    second = in_square()
    for attempt in (second.save_called, lambda name: second.reply(replies.SaveAs(name))):
        with pytest.raises(StorageError, match=cause):
            attempt("mine")
    assert sum(isinstance(save, UnreadableSave) for save in second.saves()) == 2
    assert second.save_called("autosave").name == "autosave 2"
    assert before.items() <= contents(second.play.saves.folder.storage.folder).items()


def test_a_save_edited_by_hand_is_noticed_and_held_to_the_limits():
    session = in_square()
    session.reply(replies.SaveAs("mine"))
    path = path_of(session, "mine")
    data = json.loads(path.read_text())
    data["state"]["stats"].update(gold=10**9, health=-4)
    data["state"]["items"].update(bread=500, dragon=1)
    data["page"][0][1] = "\x1b[2Jclear"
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
    session.reply(replies.SaveAs("mine"))
    session.flush()
    session.output.notices.clear()
    before = contents(session.play.saves.folder.storage.folder)

    def refuse(*_, **__):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(owner, call, refuse)
    for choice in ("squire", "store"):
        choose(session, choice)
        session.flush()
    with pytest.raises(StorageError, match=os.strerror(code).lower()):
        session.reply(replies.SaveAs("mine"))
    assert [os.strerror(code).lower() in notice for notice in session.output.notices] == [True]
    assert contents(session.play.saves.folder.storage.folder) == before
    assert not list(session.play.saves.folder.storage.folder.glob("*.writing"))


def test_stories_do_not_see_each_others_saves(tmp_path):
    in_square().reply(replies.SaveAs("mine"))
    assert new_session(rewritten(tmp_path, ("id: market_town", "id: other_town"))).saves() == []


def test_a_game_killed_while_saving_always_leaves_a_save_that_loads(home):
    assert survives_kills(4, home) == 4


def test_a_save_damaged_at_random_is_refused_or_playable(tmp_path):
    assert 0 < fuzz(150, 1, tmp_path) < 150


def test_a_link_in_the_place_of_a_lock_is_passed_over(tmp_path):
    session, other = new_session(), tmp_path / "other"
    other.write_text("precious")
    (session.play.saves.folder.storage.folder / ".lock").symlink_to(other)
    session.reply(replies.Begin("knight"))
    session.close()
    assert [save.name for save in session.saves()] == ["autosave 1"]
    assert not session.output.notices and other.read_text() == "precious"


def test_a_folder_that_cannot_be_read_is_not_called_empty(monkeypatch):
    def refuse(_):
        raise PermissionError(13, "Permission denied")

    session = new_session()
    monkeypatch.setattr(Path, "iterdir", refuse)
    assert "cannot be read: permission denied" in session.saves()[0].description
    with pytest.raises(StorageError, match="permission denied"):
        session.save_called("mine")
