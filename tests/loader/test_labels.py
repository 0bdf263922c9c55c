"""A gap is filled in every string that a player sees, and a bad one is a load error."""

import re

import pytest
from click.testing import CliRunner

from rebellion.cli import main
from rebellion.engine import Engine
from rebellion.engine.expressions.labels import fill_labels, fill_labels_before_play, filled_about, filled_scene
from rebellion.story.text import label_texts
from tests.support.loader import FRAME, framed, only_error
from tests.support.stories import story_from

EVERYWHERE = """\
story: {title: "T {day}", subtitle: "S {day}", author: "A {day}", money: "M {day}", coin: "C {day}"}
vars: {day: {start: 1, help: "Not {shown}"}}
heroes:
  me: {start: a, name: "N {day}", title: "T {day}", description: "D {day}", strengths: [x, "S {day}"]}
  you: {start: a, name: You, gold: 7, description: "{hero} has {gold}", weaknesses: "W {day}"}
regions: {r: {name: "R {day}", description: "D {day}"}}
places:
  p: {name: "P {day}", description: "D {day}", region: r, arrive: b, open: day > 0}
  q: {name: "{{day}}", region: r}
speakers: {pc: "S {day}"}
items: {card: {name: "I {day}", description: "D {day}"}}
journal: {j: {text: Go, under: "U {day}"}}
companions: {c: {name: "C {day}", description: "D {day}"}}
enemies: {e: {name: "E {day}", phases: [{say: "S {day}"}]}}
encounters:
  f: {name: "F {day}", hint: "H {day}", boss: e, twists: {t: {note: "N {day}"}}, outcomes: {o: {label: "L {day}"}}}
scenes:
  a: {place: q, travel: true, choices: [{text: Go, goto: b}]}
  b: {riddle: {answers: ["{day}"], options: [1, 2, "O {day}"], right: c, wrong: c}}
  c: {secret: "S {day}", ending: "E {day}"}
"""


def on_day(day):
    engine = Engine(story_from(EVERYWHERE))
    state = engine.start("me")[0]
    return engine, state._replace(numbers={**state.numbers, "day": day})


def test_every_label_is_filled():
    engine, state = on_day(4321)
    shown = fill_labels(engine.reader, state)
    typed = len(re.findall(r"(?<!\{)\{day\}", EVERYWHERE))
    # One more comes by way of {hero}, whose name has the day in it.
    assert repr(shown).count("4321") == typed + EVERYWHERE.count("{hero}") == typed + 1
    assert len(list(label_texts(engine.story.labels))) == typed + 1
    assert (shown.places["p"].name, shown.places["q"].name) == ("P 4321", "{day}")
    assert shown.heroes["me"].strengths == ("x", "S 4321")
    assert shown.about.id == engine.story.about.id == "t_day"
    assert engine.story.places["p"].name == "P {day}"


def test_one_part_can_be_filled_alone():
    engine, state = on_day(2)
    assert filled_scene(engine.reader, engine.story.scenes["c"], state).exit.title == "E 2"
    assert filled_scene(engine.reader, engine.story.scenes["b"], state).exit.answers == ("2",)
    assert filled_about(engine.reader, state).amount(3) == "3 M 2"


def test_a_journey_names_the_filled_place():
    engine, state = on_day(2)
    assert [engine.reader.fill(choice.text, state) for choice in engine.offered(state).values()][1] == "Travel to P 2"


def test_before_play_each_hero_is_described_as_they_start():
    shown = fill_labels_before_play(on_day(2)[0].reader)
    assert (shown.about.title, shown.heroes["you"].description) == ("T 1", "You has 7")


def test_a_story_without_such_labels_is_not_copied():
    engine = Engine(story_from(FRAME))
    assert fill_labels(engine.reader, engine.start("knight")[0]) is engine.story


@pytest.mark.parametrize("start", [found.start() for found in re.finditer(r"(?<!\{)\{day\}", EVERYWHERE)])
def test_a_bad_gap_is_an_error_on_its_line(start):
    error = only_error(EVERYWHERE[:start] + "{nosuch}" + EVERYWHERE[start + len("{day}") :])
    assert (error.code, error.at.line) == ("unknown-name", EVERYWHERE.count("\n", 0, start) + 1)


def test_a_hero_cannot_be_named_after_themselves():
    error = only_error(framed("start: gate", 'start: gate\n    name: "Sir {hero}"'))
    assert (error.code, error.at.line) == ("bad-expression", 4)


def test_a_replay_shows_each_name_as_it_was(tmp_path):
    story, walk = tmp_path / "story.yaml", tmp_path / "a.walk.yaml"
    text = framed("The squire", '"Squire {trust}"').replace("The gate is shut.", "{squire: Shut.}")
    story.write_text(text.replace("It is dry.", "{squire: Dry.}").replace("false", "true"), encoding="utf-8")
    walk.write_text("walkthrough: 1\nhero: knight\nsteps: [{choose: Knock}]", encoding="utf-8")
    output = CliRunner().invoke(main, ["replay", str(walk), "--story", str(story), "--show"]).output
    assert re.findall("Squire.*", output) == ["Squire 0: Shut.", "Squire 1: Dry."]
