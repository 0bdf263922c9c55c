import pytest

from rebellion.check import check_story
from rebellion.check.budget import Budget
from rebellion.check.solver import route_to
from rebellion.engine import Engine, IllegalAction, events
from rebellion.engine.actions import Answer, Trade
from tests.support.stories import story_from

STORY = """
heroes: {h: {name: "Number {n}", start: ask, items: {gem: 1}}}
vars: {n: {start: 7, max: 9}}
items: {gem: {name: "Gem {n}", price: 2}}
scenes:
  ask: {text: "{hero}?", riddle: {answers: ["{n} pence"], right: end, wrong: stall}}
  stall: {shop: {buys: [gem], leave: ask}}
  end: {secret: "Door {n}", ending: "Home with {n}"}
"""


def test_the_engine_reports_and_judges_labels_with_their_gaps_filled():
    engine = Engine(story_from(STORY))
    state, happened = engine.start("h")
    assert events.Said("Number 7?") in happened
    assert engine.step(state, Answer("seven pence"))[1][-2:] == [
        events.SecretFound("Door 7"),
        events.Ended("end", "Home with 7"),
    ]
    with pytest.raises(IllegalAction, match="Gem 7: you have 1"):
        engine.step(engine.step(state, Answer("n pence"))[0], Trade(sell={"gem": 2}))


def test_the_checker_passes_a_riddle_whose_answer_has_a_gap():
    story = story_from(STORY)
    assert check_story(story).verdict == "ok"
    assert route_to(story, ["h"], "end", None, Budget(60)).actions
