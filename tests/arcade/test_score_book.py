"""Stored runs: the sample, damage, two games at once, and the fights that a player has met."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from rebellion.arcade.from_session import fights_met
from rebellion.arcade.results import replayed
from rebellion.arcade.run import Mode
from rebellion.arcade.score_book import PLACES, ScoreBook
from rebellion.session.host import Host
from rebellion.session.prompts import replies
from rebellion.session.saves.profile import Profile
from rebellion.session.saves.save_folder import SaveFolder
from rebellion.session.saves.storage import MemoryStorage
from rebellion.session.session import Session
from rebellion.stored_json import StorageError
from tests.support.arcade import PIT, StandIn, arcade_of, story_at, take
from tests.support.sessions import choose

SAMPLE = "arcade-sample.json"
POINTS = 11223


def with_samples():
    storage = MemoryStorage()
    for path in (Path(__file__).parent / "samples").iterdir():
        storage.write(path.name, path.read_bytes())
    return storage


def test_the_sample_opens_with_its_score_and_can_be_played_on():
    menus = arcade_of(storage=with_samples())
    (run,) = menus.arcade.book.unfinished(Mode.CLIMB)
    assert (run.points, run.talents) == (POINTS, ("echo",))
    assert replayed(menus.arcade.book.recording(run.floors[0]))[1] == run.floors[0].score
    assert take(menus, "The climb", "Go on from floor 2", "Fight").card.grade


def test_the_sample_of_a_fight_broken_off_gives_its_wounds():
    storage, sample = with_samples(), Path(__file__).with_name("arcade-sample.fight")
    storage.write(sample.name, sample.read_bytes())
    assert [run.health for run in arcade_of(storage=storage).arcade.book.runs] == [89]
    assert sample.name not in storage.files


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (None, "cut off"),
        ({"version": 2}, "newer version"),
        ({"mode": "golf"}, "damaged"),
        ({"health": 900}, "impossible"),
        ({"floors": [{"name": 3}]}, "damaged"),
    ],
)
def test_a_damaged_run_is_reported_and_left_and_costs_no_other(change, cause):
    storage = with_samples()
    damaged = json.dumps(json.loads(storage.files[SAMPLE]) | change).encode() if change else b'{"form'
    storage.write("arcade-bad.json", damaged)
    menus = arcade_of(storage=storage)
    assert cause in menus.take_notices()[0]
    take(menus, "The climb", "Go on", "End the run", "Yes")
    assert len(menus.arcade.book.table(Mode.CLIMB)) == 1
    assert storage.files["arcade-bad.json"] == damaged


def test_a_damaged_recording_costs_only_the_watching():
    storage = with_samples()
    storage.write(name := next(name for name in storage.names() if name.endswith(".rec")), b"{")
    menus = arcade_of(storage=storage)
    take(menus, "The climb", "Go on", "End the run", "Yes", "Look back", "Watch")
    assert menus.take_notices() == [f"{name} is not a recording of a game, or has been cut short."]


def test_two_games_that_take_one_run_different_ways_are_both_kept():
    storage = with_samples()
    games = [arcade_of(storage=storage, games=StandIn(bot)) for bot in ("expert", "average")]
    for menus in games:
        take(menus, "The climb", "Go on")
    for menus in games:
        take(menus, "Fight")
    book = ScoreBook(storage)
    assert [len(run.floors) for run in book.runs] == [2, 2]
    assert all(book.recording(floor) for run in book.runs for floor in run.floors)


def test_only_the_best_are_kept_with_their_recordings():
    book = ScoreBook(storage := with_samples())
    run, (floor,) = book.runs[0], book.runs[0].floors
    for percent in range(PLACES + 2):
        scored = replace(floor, score=replace(floor.score, percent=100 * percent))
        book.keep(replace(run, id=str(percent), floors=(scored,), over=True))
    assert [each.id for each in ScoreBook(storage).table(Mode.CLIMB)] == ["6", "5", "4", "3", "2"]
    assert book.recording(floor)


def test_a_run_outlasts_a_full_disk():
    class Full(MemoryStorage):
        full = True

        def write(self, name, data):
            if self.full:
                raise StorageError("No room.")
            super().write(name, data)

    menus = arcade_of(storage=(storage := Full()))
    take(menus, "The climb", "Digger", "Fight", "Pick")
    assert menus.take_notices() == ["No room. This run is not stored."]
    storage.full = False
    take(menus, "Echo")
    book = ScoreBook(storage)
    assert book.recording(book.runs[0].floors[0])


def test_a_run_whose_hero_has_been_written_out_waits_or_keeps_its_score():
    storage = with_samples()
    storage.write(SAMPLE, storage.files[SAMPLE].replace(b'"digger"', b'"gone"'))
    menus = arcade_of(storage=storage)
    before = dict(storage.files)
    take(menus, "The climb", "Go on", "Keep it")
    assert storage.files == before
    take(menus, "Go on", "End the run")
    assert [run.points for run in menus.arcade.book.table(Mode.CLIMB)] == [POINTS]


def test_fights_are_remembered_by_the_profile_and_found_in_saves_that_are_older():
    storage = MemoryStorage()

    def session():
        return Session(story_at(PIT), host=Host(saves_for=lambda *_: SaveFolder(storage, ["pit"])), seed=1)

    playing = session()
    playing.reply(replies.Begin("digger"))
    choose(playing, "Go down")
    playing.reply(replies.StartGame())
    assert Profile(storage).record.fights == {"moles"}
    storage.write("profile.json", b'{"format": "rebellion profile", "version": 1, "endings": [], "read": []}')
    assert fights_met(session().play) == {"moles"}
    assert Profile(storage).record.fights == {"moles"}
