"""A scene that holds a game other than a battle, as the engine, the checker and walkthroughs see it."""

import pytest

from rebellion.engine import Engine, IllegalAction, actions
from rebellion.loader.diagnostics import StoryError
from rebellion.rules.match import MatchResult
from tests.support.stories import story_from

STORY = """
    heroes: {captain: {start: table, health: 30}}
    vars: {burnt: 0, scouted: true}
    sieges:
      ford:
        towns: {camp: {x: 10, y: 50, side: blue}, keep: {x: 90, y: 50, side: red}}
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
