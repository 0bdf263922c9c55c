"""All that a player has stored follows `rebellion rename`, on the desktop and in a browser."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from rebellion.arcade.run import Mode
from rebellion.engine import actions
from rebellion.games.recording import Recording
from rebellion.loader import load_story
from rebellion.lobby.cards.collection import Collection, SavedDeck
from rebellion.lobby.launcher import recorded_by_bot
from rebellion.lobby.offers import Opening, open_lobby
from rebellion.lobby.siege.sieges import Asked
from rebellion.session.progress.former_ids import FormerIds
from rebellion.session.prompts import replies
from tests.support.arcade import StandIn, labels, take
from tests.support.commands import run
from tests.support.sessions import choose, load
from tests.support.stories import story_from
from tests.support.web import Store, Tab
from tools.harness.sample_session import new_session

STORY = Path(__file__).with_name("winnings.yaml").read_text(encoding="utf-8")
IDS = """heroes.ann vars.mood.words.merry vars.mood vars.debt items.pick items.token items.loaf talents.echo
achievements.paid encounters.moles encounters.lair cards.goose houses.fen card_players.nan.twists.drunk card_players.nan
sieges.ford.towns.mill sieges.ford scenes.inn""".split()  # noqa: SIM905


class Waiting:
    has_screen = True

    def start(self, showing, ended):
        self.showing, self.ended = showing, ended


@pytest.fixture
def story(tmp_path):
    (tmp_path / "story").mkdir()
    (path := tmp_path / "story" / "story.yaml").write_text(STORY, encoding="utf-8")
    return path


def sessions(story, store):
    return new_session(story), Tab(load_story(story), store, story.read_text(encoding="utf-8")).session


def store_everything(session, end):
    """`end` is what the story's ids now end in."""
    story, storage, games = session.play.story, session.play.saves.folder.storage, Waiting()
    session.reply(replies.Begin(f"ann{end}"))
    choose(session, "Drink")
    session.reply(actions.Use(f"loaf{end}"))
    session.reply(replies.SaveAs("inn"))
    choose(session, "Play")
    session.reply(replies.SaveAs("table"))
    session.play.host.games.start = lambda game, _: game.so_far(Recording(game.setup).encode().decode())
    session.reply(replies.StartGame())
    session.reply(replies.GameEnded(None))
    load(session, "inn")
    choose(session, "Pay")
    session.play.saves.profile.met(f"moles{end}", f"lair{end}")
    session.reply(replies.ToTitle())

    cards, collection = open_lobby(Opening("cards"), session, games), Collection(storage, pytest.fail)
    collection.save(SavedDeck("Geese", f"fen{end}", {**story.houses[f"fen{end}"].deck, f"goose{end}": 1}), None)
    with collection.changing() as winnings:
        winnings.wins, winnings.games, winnings.deck = {f"nan{end}": 2}, {f"nan{end}": 3}, f"fen{end}"
        winnings.cards["lost_card"] = 1
    take(cards, "Opponents", "Play Old Nan")
    games.showing.so_far(Recording(games.showing.setup).encode().decode())

    arcade = open_lobby(Opening("arcade"), session, StandIn())
    take(arcade, "Rematch", "Moles", "Begin", "Fight")
    (rematch,) = arcade.arcade.book.runs
    climb = replace(rematch, id="climb", mode=Mode.CLIMB, subject="", over=False, picking=False)
    arcade.arcade.keep(replace(climb, weapon=f"pick{end}", talents=(f"echo{end}",)))
    take(open_lobby(Opening("siege", Asked(story.sieges[f"ford{end}"])), session, StandIn("hard")), "Play")


def all_is_there(session, end):
    story = session.play.story
    assert [each.found for group in session.endings().values() for each in group] == [True]
    assert [each.earned for each in session.achievements()] == [True]

    cards = open_lobby(Opening("cards"), session, Waiting())
    notes = {choice.label: choice.note for choice in cards.page.choices}
    assert (cards.notices, notes["Decks"], notes["Opponents"]) == ([], f"fen{end}", "1 of 1 beaten")
    assert take(cards, "Decks").choices[-1].note == "22 cards"
    cards.show(cards.home)
    assert take(cards, "Collection").standing.startswith("1 won")

    arcade = open_lobby(Opening("arcade"), session, StandIn())
    assert take(arcade, "Rematch").choices[0].note.startswith("best ")
    assert [each.bosses for each in arcade.arcade.book.runs] == [(f"lair{end}",)] * 2
    assert labels(arcade) == ["Moles", "The Worm"]
    arcade.show(arcade.home)
    assert re.search("Pickaxe.*Talents: Echo", " ".join(take(arcade, "The climb", "Go on").card.lines))

    (table,) = open_lobby(Opening("siege", Asked(story.sieges[f"ford{end}"])), session, StandIn()).page.card.tables
    assert len(table.rows) == 1

    load(session, "table")
    assert session.prompt.options[0].label == "Go on with the game"
    assert (session.play.state.numbers[f"mood{end}"], len(session.play.state.taken)) == (1, 1)
    session.reply(replies.Undo())
    assert session.play.state.scene == f"inn{end}"
    session.reply(replies.ToTitle())


def rename_all(story, was, now):
    for path in IDS:
        old = re.sub(
            r"^(\w+\.\w+)(\.\w+\.\w+)?$", lambda parts: parts[1] + was + (parts[2] + was if parts[2] else ""), path
        )
        result = run("rename", old, path.rpartition(".")[2] + now, "--story", story)
        assert result.exit_code == 0, result.output


def test_through_a_renaming_a_second_and_their_undoing(story):
    early, late = Store(), Store()
    for session in sessions(story, early):
        store_everything(session, "")
    rename_all(story, "", "_b")
    store_everything(Tab(load_story(story), late).session, "_b")
    rename_all(story, "_b", "_c")
    for session in sessions(story, early):
        all_is_there(session, "_c")
    all_is_there(Tab(load_story(story), late).session, "_c")

    # A game from before is finished now, which writes the collection with today's ids.
    session, games = new_session(story), Waiting()
    take(open_lobby(Opening("cards"), session, games), "Go on against")
    games.ended(recorded_by_bot(games.showing.setup, "easy"), "")

    # As from a backup or by the editor's undo, which leaves no row.
    story.write_text(STORY, encoding="utf-8")
    all_is_there(Tab(load_story(story), late).session, "")
    play = new_session(story).play
    winnings = Collection(play.saves.folder.storage, pytest.fail, play.former_ids).winnings()
    assert (winnings.games, winnings.found, winnings.cards["lost_card"]) == ({"nan": 4}, ["token"], 1)
    assert winnings.cards["goose"] >= 1


@pytest.mark.parametrize(
    ("rows", "remembered", "stored", "today"),
    [
        ("{b: a}", [], "b", "a"),
        ("{}", ["items a c", "items b c"], "b", "a"),
        ("{z: a}", ["items z b"], "b", "a"),
        ("{b: a}", ["items b other"], "b", "a"),
        ("{}", ["items b c", "items c b", "damaged"], "b", None),
        ("{}", ["scenes a b"], "b", None),
    ],
)
def test_an_id_is_followed_by_the_storys_rows_and_then_by_those_remembered(rows, remembered, stored, today):
    story = story_from(
        "heroes: {me: {start: s}}\nscenes: {s: {ending: S}}\nitems: {a: {name: A}, other: {name: O}}\n"
        f"renamed: {{items: {rows}}}"
    )
    assert FormerIds(story, remembered).find("items", stored) == today


def test_a_deck_with_a_card_that_is_gone_is_kept_whole(story):
    session = new_session(story)
    collection = Collection(session.play.saves.folder.storage, pytest.fail)
    collection.save(deck := SavedDeck("Old", "fen", {**session.play.story.houses["fen"].deck, "gone": 1}), None)
    take(open_lobby(Opening("cards"), session, Waiting()), "Decks", "Old", "Change a copy", "Save")
    assert [each == deck for each in collection.decks()] == [False, True]
