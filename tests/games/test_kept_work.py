"""Unfinished games, drafts and decks outlive damage, newer releases and a second running program."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from rebellion.games.recording import Recording
from rebellion.lobby.cards.collection import DECK, FILE, Collection, SavedDeck
from rebellion.lobby.launcher import recorded_by_bot
from rebellion.lobby.offers import Opening, open_lobby
from rebellion.lobby.siege.unsaved import Unsaved, Work
from rebellion.rules.siege.draft import Draft
from rebellion.session.saves.kept_games import KeptGames
from rebellion.session.saves.storage import MemoryStorage
from rebellion.stored_json import StorageError
from tests.support.cards import BACK_ROOM
from tests.support.sessions import play_plain
from tools.harness.sample_session import new_session

GAME = (Path(__file__).parent / "cards" / "samples" / "whole-game.rec").read_bytes()
KEPT = "kept-cards-a.rec"


@pytest.fixture
def storage():
    return MemoryStorage()


@pytest.fixture
def story(tmp_path):
    path = tmp_path / "story.yaml"
    path.write_text(BACK_ROOM, encoding="utf-8")
    return path


class Waiting:
    """Starts each game, and leaves the test to end it."""

    has_screen = True

    def start(self, showing, ended):
        self.showing, self.ended = showing, ended


def take(menus, *labels):
    for label in labels:
        menus.do(next(choice for choice in menus.page.choices if choice.label.startswith(label)).do)


def test_a_newer_releases_game_is_told_of_once_and_stays_where_it_is(storage):
    storage.write(KEPT, newer := json.dumps({**json.loads(GAME), "recording": 99}).encode())
    told = []
    shelf = KeptGames(storage, "cards", told.append)
    assert (shelf.read("a"), shelf.read("a")) == (None, None)
    shelf.drop("a")
    shelf.keeper("a")("a fresh game")
    assert storage.files == {KEPT: newer, "kept-cards-a-2.rec": b"a fresh game"}
    assert len(told) == 1
    assert "newer Rebellion" in told[0]


def test_each_damaged_game_is_set_aside_under_a_name_of_its_own(storage):
    told = []
    for damaged in (GAME[:100], GAME[:200]):
        storage.write(KEPT, damaged)
        assert KeptGames(storage, "cards", told.append).read("a") is None
    assert storage.files == {f"{KEPT}.kept1": GAME[:100], f"{KEPT}.kept2": GAME[:200]}
    assert f"It is kept as {KEPT}.kept2." in told[1]


def test_two_programs_that_go_on_with_one_game_each_keep_their_own(storage):
    storage.write(KEPT, GAME)
    first, second, third = shelves = [KeptGames(storage, "cards", pytest.fail) for _ in range(3)]
    assert all(shelf.read("a") for shelf in shelves)
    for turn in "12":
        first.keeper("a")(f"first {turn}")
        second.keeper("a")(f"second {turn}")
    third.drop("a")
    assert storage.files == {KEPT: b"first 2", "kept-cards-a-2.rec": b"second 2"}
    second.drop("a")
    assert storage.files == {KEPT: b"first 2"}


def test_two_programs_that_go_on_with_one_draft_each_keep_their_own(storage):
    Unsaved(storage).keep(Work(draft=Draft(name="Begun")))
    first, second = Unsaved(storage), Unsaved(storage)
    (one,), (other,) = first.listing(), second.listing()
    first.keep(replace(one, draft=Draft(name="First")))
    second.keep(replace(other, draft=Draft(name="Second")))
    assert {work.draft.name for work in Unsaved(storage).listing()} == {"First", "Second"}
    second.forget(other)
    assert [work.draft.name for work in Unsaved(storage).listing()] == ["First"]


def test_a_storys_game_is_kept_beside_a_newer_one_and_dropped_when_it_ends(story):
    def sit(*lines):
        return play_plain(*lines, story=story, options=("--hero", "me", "--seed", "1")).stdout

    sit("1", "end", "leave")
    storage = new_session(story).play.saves.folder.storage
    (name,) = (name for name in storage.names() if name.startswith("kept-"))
    storage.write(name, newer := storage.read(name).replace(b'"recording":2', b'"recording":99'))
    assert "newer Rebellion" in sit("1", "end", "end", "leave")
    assert "Turn 3 of 16" in sit("1", "concede", "concede")
    assert {name: storage.read(name) for name in storage.names() if name.startswith("kept-")} == {name: newer}


@pytest.mark.parametrize("greeting", ["Mind the *goose*.", '"Mind\\nthe goose\\u00a0!"'])
def test_a_game_that_is_taken_up_again_still_counts_against_its_opponent(story, greeting):
    story.write_text(BACK_ROOM.replace("Mind the goose.", greeting), encoding="utf-8")
    session, games = new_session(story), Waiting()
    take(open_lobby(Opening("cards"), session, games), "Play Old Nan")
    games.showing.so_far(Recording(games.showing.setup).encode().decode())
    take(open_lobby(Opening("cards"), session, games), "Go on against")
    games.ended(recorded_by_bot(games.showing.setup, "easy"), "")
    assert Collection(session.play.saves.folder.storage, pytest.fail).winnings().games == {"nan": 1}


def test_a_newer_collection_is_never_written_over(storage):
    storage.write(FILE, newer := b'{"format": "card collection", "version": 99}')
    with pytest.raises(StorageError, match="newer version"), Collection(storage, pytest.fail).changing():
        pass
    assert storage.files == {FILE: newer}


def test_a_deck_is_deleted_whatever_its_file_is_called_and_only_as_it_was_seen(storage):
    collection, own = Collection(storage, pytest.fail), SavedDeck("Wolves", "wolf", {"volley": 1})
    collection.save(own, None)
    storage.write("cards-deck-from-a-friend.json", DECK.encode(gift := replace(own, cards={"mire": 1})))
    collection.delete(gift)
    assert collection.decks() == [own]
    collection.save(changed := replace(own, cards={"volley": 2}), own)
    collection.delete(own)
    assert collection.decks() == [changed]


def test_a_decks_file_brings_no_control_characters(storage):
    storage.write("cards-deck-x.json", DECK.encode({"name": "a\x1b\ud800b", "house": "c\n", "cards": {"d\a": 1}}))
    assert Collection(storage, pytest.fail).decks() == [SavedDeck("ab", "c", {"d": 1})]
