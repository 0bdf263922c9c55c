"""A scene that holds a game other than a battle, as the engine, the checker and walkthroughs see it."""

import textwrap

import pytest

from rebellion.engine import Engine, IllegalAction, actions
from rebellion.loader.diagnostics import StoryError
from rebellion.rules.game_setup import Bounds
from rebellion.rules.match import MatchResult
from rebellion.session.progress.history import has_played
from rebellion.session.prompts import replies
from tests.support.commands import run
from tests.support.sessions import load, play_plain
from tests.support.stories import story_from
from tools.harness.sample_session import new_session

STORY = """
    heroes: {captain: {start: table, health: 30}}
    vars: {burnt: 0, scouted: true}
    sieges:
      ford:
        towns: {camp: {x: 10, y: 50, side: blue, troops: 60}, keep: {x: 90, y: 50, side: red}}
        twists: {scouts: {note: You know the ground.}, rain: {note: It rains.}}
    scenes:
      table:
        siege:
          map: ford
          twists: {scouts: scouted, rain: not scouted}
          report: {towns_lost: burnt}
          win: won
          lose: lost
          leave: home
      won:
        branch: [{if: burnt == 2, goto: ashes}, {goto: home}]
      ashes: {ending: Ashes}
      lost: {ending: Lost}
      home: {ending: Home}
"""


def after(action):
    engine = Engine(story_from(STORY))
    return engine.step(engine.start("captain")[0], action)[0]


def test_a_loss_is_reported_and_does_no_harm():
    state = after(actions.Played(MatchResult("lose", {"towns_lost": 1})))
    assert (state.scene, state.numbers["burnt"], state.numbers["health"], state.dead) == ("lost", 1, 30, False)


def test_outcomes_are_held_to_their_bounds():
    assert after(actions.Played(MatchResult("win", {"towns_lost": 99}))).scene == "ashes"


def test_it_can_be_declined():
    assert after(actions.Leave()).scene == "home"


def test_a_verdict_that_the_game_lacks_is_refused():
    with pytest.raises(IllegalAction, match="cannot end in a draw"):
        after(actions.Played(MatchResult("draw")))


def test_twists_follow_their_conditions():
    engine = Engine(story_from(STORY))
    assert engine.match_on_offer(engine.start("captain")[0])[1].twists == ("scouts",)


@pytest.mark.parametrize(
    ("right", "wrong", "words"),
    [
        ("map: ford", "map: frod", "ford"),
        ("{towns_lost: burnt}", "{towns_list: burnt}", "has no outcome `towns_list`"),
        ("{scouts: scouted,", "{spies: scouted,", "has no twist `spies`"),
        ("leave: home", "draw: home", "cannot end in a draw"),
        ("side: red", "side: grey", "needs a red town"),
    ],
)
def test_a_slip_is_named(right, wrong, words):
    with pytest.raises(StoryError, match=words):
        story_from(STORY.replace(right, wrong))


@pytest.fixture
def story_file(tmp_path):
    file = tmp_path / "ford.yaml"
    file.write_text(textwrap.dedent(STORY), encoding="utf-8")
    return file


def at_the_table(story_file):
    session = new_session(story_file)
    session.reply(replies.Begin("captain"))
    return session


def test_a_game_is_known_again_on_a_map_with_other_towns_and_in_an_older_save(story_file):
    session, other = at_the_table(story_file), Bounds(("win",), {"kept_mill": 1})
    session.play.modes.make("start_game")
    session.reply(replies.GameEnded(MatchResult("win", {"kept_camp": 1})))
    history = session.play.playing.history
    assert (has_played(history, "siege", other), has_played(history, "cards", other)) == (True, False)
    assert has_played([["played", {"verdict": "win", "outcomes": {"kept_mill": 0}}]], "siege", other)


def test_the_session_offers_it_and_a_bot_plays_it(story_file):
    session = at_the_table(story_file)
    prompt = session.prompt
    assert [each.label for each in prompt.options] == ["Play the siege", "Let a bot play for you", "Decline"]
    assert prompt.notes == ("You know the ground.",)
    session.reply(prompt.options[1].reply)
    assert session.play.state.scene == "home"
    assert "ford: you won." in [entry.text for entry in session.output.take_entries()]


def test_a_save_keeps_the_match_in_its_history(story_file):
    session = at_the_table(story_file)
    session.reply(replies.StartGame(by_bot=True))
    played = session.play.game.history
    session.reply(replies.SaveAs("after"))
    session.reply(replies.Begin("captain"))
    load(session, "after")
    assert (session.play.state.scene, session.play.game.history) == ("home", played)


def test_check_reaches_what_an_outcome_opens(story_file):
    assert run("check", story_file, "--strict").exit_code == 0
    story_file.write_text(textwrap.dedent(STORY).replace("burnt == 2", "burnt == 3"), encoding="utf-8")
    assert "ashes" in run("check", story_file, "--strict").output


def test_solve_writes_a_game_step_that_replays(story_file):
    walk = story_file.with_name("ashes.walk.yaml")
    assert run("solve", "--story", story_file, "ashes", "--out", walk).exit_code == 0
    assert "game: win" in walk.read_text(encoding="utf-8")
    assert run("replay", "--story", story_file, walk).exit_code == 0


def test_plain_play_leaves_it_to_a_bot(story_file):
    said = play_plain("1", story=story_file, options=("--hero", "captain")).stdout
    assert "You know the ground." in said
    assert "ford: you won." in said
