"""A position is never dropped, unless a later one on the same line of play replaces it or the player deletes it."""

import contextlib
import random

import pytest

from rebellion.engine import IllegalAction
from rebellion.session.modes import IN_PLAY, Mode
from rebellion.session.prompts import replies
from rebellion.session.views.records.save_list import grouped
from rebellion.stored_json import StorageError
from tests.support.sessions import choose, finish_fight, in_square, load, play_plain, revised, rewritten
from tools.harness.sample_session import any_action, new_session


def throw(session, times):
    for _ in range(times):
        choose(session, "Throw a die")
        session.reply(replies.ReadOn())


def throws_saved(session):
    return sorted((save.name.partition(" ")[0], save.state.draws) for save in session.saves())


def test_loading_an_early_save_keeps_the_autosave_of_the_later_game():
    session = in_square()
    session.reply(replies.SaveAs("early"))
    throw(session, 40)
    for _ in range(3):
        load(session, "early")
    assert throws_saved(session) == [("autosave", 0), ("autosave", 40), ("early", 0)]
    assert session.play.saves.latest(classic=False).state.draws == 0


def test_one_line_of_play_has_one_autosave_however_often_it_is_continued():
    for _ in range(4):
        session = new_session()
        load(session, "autosave 1") if session.saves() else (
            session.reply(replies.Begin("knight")),
            session.reply(replies.ReadOn()),
        )
        throw(session, 2)
        session.close()
    assert throws_saved(session) == [("autosave", 8)]


@pytest.mark.parametrize("options", [("--hero", "knight"), ("--at", "mill")])
def test_games_in_which_nothing_is_chosen_neither_evict_nor_pile_up(options):
    played = in_square()
    throw(played, 5)
    played.close()
    for _ in range(3):
        play_plain(options=options)
    assert throws_saved(played) == [("autosave", 0), ("autosave", 5)]
    assert played.play.saves.latest(classic=False).game == played.play.game.id


def test_no_number_of_played_games_evicts_another():
    for times in range(1, 13):
        throw(session := in_square(), times)
        session.close()
    assert throws_saved(session) == [("autosave", times) for times in range(1, 13)]


@pytest.mark.parametrize("long_first", [True, False])
def test_two_terminals_on_one_game_keep_both_lines(long_first):
    throw(start := in_square(), 1)
    start.close()
    long, short = new_session(), new_session()
    for session in (long, short):
        load(session, "autosave 1")
        session.flush()
    for session in (long, short) if long_first else (short, long):
        throw(session, 50) if session is long else choose(session, "store")
        session.close()
    again = new_session()
    again.play.resume(again.open(again.play.saves.latest(classic=False)).game)
    assert throws_saved(again) == [("autosave", 1), ("autosave", 51)]
    assert "kept apart, as “autosave 2”" in (short if long_first else long).output.notices[0]


def test_the_same_numbers_chosen_in_another_edition_are_another_line(tmp_path):
    session = in_square(rewritten(tmp_path))
    session.reply(replies.SaveAs("early"))
    choose(session, "squire")
    session.close()
    ask = "      - text: Ask the squire about the weather\n"
    later = new_session(rewritten(tmp_path, (ask, "      - {text: Whistle}\n" + ask)))
    load(later, "early")
    choose(later, "Whistle")
    assert sorted(save.state.vars["warned"] for save in later.saves()) == [False, False, True]


def test_stepping_back_leaves_one_more_autosave_and_not_one_a_step():
    throw(session := in_square(), 6)
    for _ in range(8):
        session.reply(replies.StepBack())
        session.flush()
    assert len(session.saves()) == 2 and ("autosave", 6) in throws_saved(session)


def test_saving_over_another_line_keeps_a_copy_and_over_the_same_line_does_not():
    throw(first := in_square(), 1)
    first.reply(replies.SaveAs("mine"))
    throw(first, 1)
    first.reply(replies.SaveAs("mine"))
    assert first.output.notices[-1] == "Saved as “mine”."
    second, third = in_square(), in_square()
    second.reply(replies.SaveAs("mine"))
    assert second.output.notices[-1].endswith("kept as “mine (earlier)”.")
    third.reply(replies.SaveAs("mine"))
    assert third.output.notices[-1].endswith("kept as “mine (earlier 2)”.")
    assert third.save_called("mine (earlier)").state.draws == 2


@pytest.mark.parametrize(
    ("scene", "summary"),
    [
        ("heading: The *cellar*, text: It is dry.", "The cellar"),
        ("text: [Down you go., 'It is *dry*, and dark.']", "“It is dry…”"),
        ("text: Nobody has been down these steps for years.", "“Nobody has been down these…”"),
    ],
)
def test_a_save_of_a_story_with_no_places_says_what_was_read_and_not_an_id(tmp_path, scene, summary):
    scenes = f"{{s_1: {{{scene}, choices: [{{text: Up, goto: {{ending: Out}}}}]}}}}"
    (story := tmp_path / "a.yaml").write_text(f"heroes: {{me: {{start: s_1}}}}\nscenes: {scenes}")
    session = new_session(story)
    session.reply(replies.Begin("me"))
    assert [save.summary for save in session.saves()] == [summary]


def test_a_classic_death_ends_every_save_of_that_game_until_classic_is_switched_off():
    session = in_square(classic=True)
    session.reply(replies.SaveAs("before"))
    choose(session, "east road")
    finish_fight(session, "lose")
    session.reply(replies.ToTitle())
    for later in (session, new_session(classic=True)):
        assert later.prompt.latest is None
        assert ", died in Classic play, " in grouped(later.saves(), later.shut_games)[0].heading
        for name in ("autosave", "before"):
            with pytest.raises(IllegalAction, match="Classic"):
                load(later, name)
    load(relenting := new_session(), "before")
    assert not relenting.shut_games
    throw(relenting, 1)
    relenting.close()
    assert new_session(classic=True).prompt.latest.state.draws == 1


def test_a_save_is_deleted_only_as_it_was_listed():
    session = in_square()
    session.reply(replies.SaveAs("mine"))
    listed = session.save_called("mine")
    throw(session, 1)
    session.reply(replies.SaveAs("mine"))
    with pytest.raises(StorageError, match="saved again"):
        session.play.saves.folder.delete(listed)
    session.play.saves.folder.delete(session.save_called("mine"))
    assert throws_saved(session) == [("autosave", 1)]


def test_a_long_list_folds_to_the_newest_and_the_furthest_of_each_game():
    throw(in_square(hero="beggar"), 1)
    session = in_square()
    session.reply(replies.SaveAs("start"))
    throw(session, 9)
    for number in range(6):
        load(session, "start")
        session.reply(replies.SaveAs(f"again {number}"))
    knight = next(group for group in grouped(session.saves(), ()) if group.heading.startswith("Sir Hamon"))
    assert (len(knight.saves), len(knight.foremost), knight.foremost[-1].state.draws) == (9, 4, 9)


@pytest.mark.parametrize("seed", range(12))
def test_no_position_is_lost_by_starting_saving_loading_dying_editing_or_playing_twice(tmp_path, seed):
    dice, story = random.Random(seed), rewritten(tmp_path)
    edits = [(), (("knife", "blade"),), (("trust", "faith"),), (("Ask the squire", "Ask the squier"),)]
    players = [new_session(story), new_session(story)]
    owed = set()

    def position(save):
        return save.game, tuple(map(str, save.history))

    def is_kept(game, history, saves):
        return any(other == game and longer[: len(history)] == history for other, longer in saves)

    for _ in range(100):
        player = dice.randrange(2)
        session, move = players[player], dice.choice(["step"] * 8 + ["start", "save", "load", "die", "edit", "delete"])
        with contextlib.suppress(IllegalAction):
            if move == "edit":
                rewritten(tmp_path, *dice.choice(edits))
                revised(session)
            elif move == "load" and (saves := session.saves()):
                players[player] = session = new_session(story) if dice.random() < 0.5 else session
                opened = session.open(dice.choice(saves))
                session.reply(replies.Resume(opened.game or opened.earlier))
            elif move == "delete" and (saves := session.saves()):
                session.play.saves.folder.delete(gone := dice.choice(saves))
                owed = {each for each in owed if not is_kept(*each, [position(gone)])}
            elif move == "start" or session.play.mode not in IN_PLAY:
                session.reply(replies.Begin(dice.choice(["knight", "beggar"])))
            elif move == "save":
                session.reply(replies.SaveAs(dice.choice("ab")))
            elif session.play.mode is Mode.GAME_OFFER:
                finish_fight(session, "lose")
                session.reply(dice.choice(session.prompt.options).reply)
            elif move == "die":
                session.reply(replies.ReadOn())
                with contextlib.suppress(StopIteration):
                    choose(session, "east road")
            else:
                session.reply(any_action(session.play.engine, session.play.state, dice))
                assert is_kept(
                    session.play.game.id, tuple(map(str, session.play.game.history)), map(position, session.saves())
                )
        saves = session.saves()
        owed |= {position(save) for save in saves if save.played or not save.name.startswith("autosave")}
        kept = [position(save) for save in saves]
        assert all(is_kept(*each, kept) for each in owed)
    assert len(owed) > 10
