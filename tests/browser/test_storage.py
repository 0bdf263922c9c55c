import json
from pathlib import Path

import pytest

from rebellion.browser.local_storage import BrowserStorage
from rebellion.stored_json import StorageError
from tests.support.stories import story_from
from tests.support.web import Store, Tab

SAMPLE = Path(__file__).parent / "samples" / "version_1.json"
ROOMS = """
story: {title: Rooms}
vars: {key: false}
heroes: {ann: {start: hall}}
scenes:
  hall: {choices: [{text: Take the key, once: true, do: key = true}, {text: Jump down, goto: pit}]}
  pit: {text: Dark., choices: [{text: Open the door, goto: out}, {text: Wait, goto: pit}]}
  out: {ending: Out}
"""
OTHER = (
    "story: {title: Rooms}\nheroes: {ann: {start: a}}\nscenes: {a: {choices: [{text: On, goto: b}]}, b: {ending: B}}"
)


def in_the_pit(text=ROOMS):
    return Tab(story_from(text)).press("New game", "Jump down").store


def can_continue(tab):
    return "Continue" in [each["label"] for each in tab.choices()]


def test_files_come_back_with_the_latest_written_first():
    storage = BrowserStorage(Store(), "a")
    for name in ("x", "y", "z", "x"):
        storage.write(name, name.encode() + b"\xff")
    storage.rename("y", "w")
    assert storage.names() == ["x", "z", "w"]
    assert (storage.read("w"), storage.read("y")) == (b"y\xff", None)


@pytest.mark.parametrize(("value", "cause"), [("1 5 !!", "damaged"), ("é", "damaged"), ("2 5 AA==", "newer version")])
def test_a_value_that_cannot_be_read_is_named(value, cause):
    storage = BrowserStorage(Store({"rebellion/a/x": value}), "a")
    assert storage.names() == ["x"]
    with pytest.raises(StorageError, match=cause):
        storage.read("x")


def test_what_the_first_version_stored_opens():
    tab = Tab(story_from(ROOMS), Store(json.loads(SAMPLE.read_text()))).press("Continue")
    assert tab.session.view.scene == "pit"


@pytest.mark.parametrize(
    ("text", "address", "found"),
    [
        (ROOMS, "/upload/2/", True),
        (ROOMS.replace("Rooms", "Chambers"), "/", True),
        (ROOMS.replace("Rooms", "Rooms, id: rooms_2"), "/", True),
        (ROOMS.replace("Rooms", "Chambers"), "/other/", False),
        (OTHER, "/other/", False),
        (OTHER.replace("Rooms", "Chambers"), "/", False),
    ],
    ids=["moved", "retitled", "given an id", "made from it", "a namesake", "in its place"],
)
def test_a_story_with_no_id_is_known_again_and_no_other_is_taken_for_it(text, address, found):
    store = in_the_pit()
    assert can_continue(Tab(story_from(text), store, "second", address)) == found
    assert found or can_continue(Tab(story_from(ROOMS), store))


def test_stories_with_ids_are_known_by_them_alone():
    store = in_the_pit(ROOMS.replace("Rooms", "Rooms, id: one"))
    assert not can_continue(Tab(story_from(ROOMS.replace("Rooms", "Rooms, id: two")), store, "second"))
    assert can_continue(Tab(story_from(ROOMS.replace("Rooms", "New, id: one")), store, "third", "/new/"))


def test_an_edition_in_which_the_save_cannot_be_finished_offers_an_earlier_point():
    stricter = story_from(ROOMS.replace("Open the door,", "Open the door, if: key,"))
    tab = Tab(stricter, in_the_pit(), "second").press("Continue")
    assert "no ending can be reached" in tab.frame["screen"]["words"]
    assert tab.press("Go back").session.view.scene == "hall"


def test_full_storage_is_said_until_there_is_room_and_harms_no_save():
    tab = Tab(story_from(ROOMS)).press("New game")
    before, tab.store.refusal = dict(tab.store.items()), "full"
    assert "storage is full" in tab.press("Take the key").frame["trouble"]["text"]
    tab.act(tab.frame["trouble"]["download"])
    assert json.loads(tab.frame["download"]["text"])["played"]
    assert tab.store == before
    tab.store.refusal = ""
    assert tab.press("Jump down").frame["trouble"] is None
