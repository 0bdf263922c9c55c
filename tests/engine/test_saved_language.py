"""What the newer forms remember goes through a save, and through edits to the story."""

import json

import pytest

from rebellion.engine import Engine
from rebellion.engine.actions import Answer, Choose, Leave, Trade
from rebellion.session.progress.restore import MissingFromStory, restore
from rebellion.session.progress.snapshot import Glossary, Leftovers, Snapshot, glossary_for, snapshot
from rebellion.session.views.debug_info import debug_info
from rebellion.stored_json import structured, to_json
from tests.support.stories import story_from

STORY = """
heroes: {h: {start: {ask: {into: name, then: hall}}, gold: 5}}
vars: {name: {text: Ada}, n: 0}
items: {tea: {price: 1}}
triggers:
  bell: {when: n > 0, call: {text: Ring, choices: [{text: Hush, goto: {return: true}}]}}
scenes:
  hall:
    text: It is {quiet|still quiet|too quiet}, {name}.
    choices:
      - {text: Buy some tea, goto: {text: A stall., shop: {sells: {item: tea, stock: 2}, leave: hall}}}
      - {text: Climb the stairs, goto: {text: A landing., choices: [{text: Pull, once: true, do: n = 1}]}}
"""
BUY, CLIMB = STORY.splitlines(keepends=True)[-2:]


def played():
    engine = Engine(story_from(STORY))
    state = engine.start("h", 3)[0]
    for action in (Answer("Bo"), Choose(0), Trade({"tea": 1}), Leave(), Choose(1), Choose(0)):
        state = engine.step(state, action)[0]
    return engine, state


def carried(old, state, new, leftovers=None, glossary=None):
    shot = snapshot(old, state, leftovers or Leftovers())
    saved = json.loads(json.dumps([shot, glossary_for(old, [shot], glossary or Glossary())], default=to_json))
    glossary = structured(saved[1], Glossary, "it")
    return (*restore(new, structured(saved[0], Snapshot, "it"), glossary)[:2], glossary)


def test_nothing_is_lost():
    engine, state = played()
    assert all((state.texts, state.sold, state.fired, state.showings, state.stack))
    assert carried(engine.story, state, story_from(STORY))[:2] == (state, Leftovers())


@pytest.mark.parametrize(
    "edits",
    [
        {BUY + CLIMB: CLIMB + BUY},
        {"Climb the stairs": "Go up", "Buy some tea": "Shop"},
        {"A landing.": "Dust.", "A stall.": "An urn.", "Ring": "Clang"},
        {"Climb the stairs": "Climb the stair", "A landing.": "Dust.", BUY: "      - {text: Wait}\n" + BUY},
        {"It is": "Well, {oh|ah}, it is"},
        {"Climb the stairs": "Go up", "A landing.": "Dust."},
        {"Climb the stairs": "Go up", "A landing.": "Dust.", BUY: "      - {text: Wait}\n" + BUY},
        {"too quiet": "far too quiet"},
        {"hall": "lobby", "bell": "gong", "items:": "renamed: {scenes: {hall: lobby}, triggers: {bell: gong}}\nitems:"},
        {CLIMB: "      - {text: Up, goto: top}\n  top: " + CLIMB.partition("goto: ")[2][:-2]},
    ],
)
def test_edits(edits):
    (engine, state), text = played(), STORY
    for old, new in edits.items():
        text = text.replace(old, new)
    edited = Engine(story_from(text))
    now, left, _ = carried(engine.story, state, edited.story)
    assert left == Leftovers()
    assert len(now.visits) == len(state.visits)
    landing = edited.step(now, Choose(0))[0]
    assert (edited.exit(landing).choices[0].text.source, edited.offered(landing)) == ("Pull", {})
    (((stall, _), bought),) = now.sold.items()
    assert (edited.story.scenes[stall].exit.sells[0].item, bought) == ("tea", 1)
    hall = edited.story.scenes.get("hall") or edited.story.scenes["lobby"]
    assert edited.reader.retold(hall, now)[0].text.endswith("is still quiet, Bo.")


def test_what_an_edit_removes_comes_back_when_it_is_undone():
    engine, state = played()
    state = engine.step(state, Choose(0))[0]
    bare = "heroes: {h: {start: hall}}\nscenes:\n  hall:\n    choices:\n" + CLIMB + "vars: {n: 0}"
    now, left, glossary = carried(engine.story, state, edited := story_from(bare))
    assert not (now.texts or now.sold or now.fired)
    back = carried(edited, now, engine.story, left, glossary)[0]
    assert (back.texts, back.sold, back.fired, back.visits) == (state.texts, state.sold, state.fired, state.visits)


def test_a_deleted_scene_is_missed():
    engine, state = played()
    with pytest.raises(MissingFromStory, match="hall, written in place"):
        carried(engine.story, state, story_from(STORY.replace(CLIMB, "")))


def test_the_debug_panel():
    info = debug_info(*played())
    assert info.returns_to == ("hall.climb_the_stairs.goto (its menu)",)
    assert info.facts == [("trigger bell", "has fired, and still `n > 0`; n is 1")]
    assert ("name", "Bo", True) in info.variables
