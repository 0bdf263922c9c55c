"""A test that stays in its menu, names for numbers, and capitals."""

import jsonschema
import pytest
import yaml
from click.testing import CliRunner

from rebellion.cli import main
from rebellion.engine import Engine, events
from rebellion.engine.actions import Choose, Forced
from rebellion.loader.repair.schema_violations import violations
from rebellion.loader.yaml.nodes import Source
from rebellion.loader.yaml.parsing import parse
from rebellion.session.views.status import readings
from rebellion.writer.schema import story_schema
from tests.support.loader import only_error
from tests.support.stories import story_from

STORY = """
heroes: {h: {start: a, name: the cook}}
vars:
  n: 0
  lit: false
  name: {text: élodie strauß}
  job: {words: {cook: "*head* cook"}}
  who: {pronouns: [they]}
  day: {start: 1, min: 1, max: 9, names: [monday, tuesday, "day {day.number}"], show: Day}
  nerve: {start: 0, min: -5, max: 9, names: {-5: shaken, 1: steady}, show: Nerve, as: meter}
  week: {start: 1, min: 1, names: [first], show: Week, as: number}
scenes:
  a:
    text: 'TEXT'
    choices:
      - text: Try
        test: random(1, 2) == 2
        do: n += 1
        reply: You push.
        pass: {do: n *= 10, reply: "It gives {n}."}
        fail: {reply: {first: It holds., later: It still holds.}}
      - {text: Wait, do: [day += 1, nerve += 1], goto: a}
      - {text: Leap, test: lit, pass: {ending: Over}, fail: {reply: Too dark.}}
      - {text: Slip out, test: lit, fail: {do: n = 7}, goto: {text: "At {n}.", ending: Out}}
"""


def play(*actions, text="Here.", more=""):
    engine = Engine(story_from(STORY.replace("TEXT", text) + more))
    state, happened = engine.start("h")
    for action in actions:
        state, happened = engine.step(state, action)
    return " ".join(event.text for event in happened if isinstance(event, events.Said)), state, engine


def test_an_outcome_adds_to_its_choice_and_stays_in_the_menu():
    passing, failing = Forced(Choose(0), (2,)), Forced(Choose(0), (1,))
    said, state, _ = play(passing)
    assert (said, state.scene, state.visits) == ("You push. It gives 10.", "a", {"a": 1})
    said, state, _ = play(failing)
    assert (said, state.numbers["n"]) == ("You push. It holds.", 1)
    assert play(failing, failing)[0] == "You push. It still holds."


def test_an_outcome_goes_with_a_scene_or_a_goto():
    assert play(Choose(2))[0] == "Too dark."
    assert play(Choose(3))[0] == "At 7."


def test_a_list_of_names_goes_round_and_a_table_holds_from_each_number_up():
    said = [play(*[Choose(1)] * days, text="{day} {day.number} {nerve}")[0] for days in range(4)]
    assert said == ["monday 1 shaken", "tuesday 2 steady", "day 3 3 steady", "monday 4 steady"]


def test_names_on_the_side_bar():
    _, state, engine = play()
    shown = [(each.spoken, each.meter) for each in readings(engine, state)]
    assert shown == [("Day: monday", None), ("Nerve: shaken", (5, 14)), ("Week: 1", None)]


def test_capitals():
    said = play(text="{Name}, {NAME}, {Job}, {Day}, {Hero}, {HERO}, {who.THEIR}, {not lit ? {JOB}}")[0]
    assert said == "Élodie strauß, ÉLODIE STRAUSS, *Head* cook, Monday, The cook, THE COOK, THEIR, *HEAD* COOK"


def test_a_variable_whose_own_id_has_a_capital_is_meant_first():
    story = story_from(STORY.replace("TEXT", "{Name}").replace("  n: 0", "  n: 0\n  Name: {text: bo}"))
    assert events.Said("bo", None) in Engine(story).start("h")[1]


def test_a_variant_that_says_nothing_leaves_no_space_before_a_stop():
    text = "Tired {lit ? and cold}, wet {lit ? too}! Or {lit ? not} ... at {lit ? about}.5 {lit ? or so}."
    assert play(text=text)[0] == "Tired, wet! Or ... at .5."
    assert play(text="Las {lit ? aussi}, non {lit ? plus} !", more="story: {language: fr}")[0] == "Las, non !"


def test_the_schema_accepts_them():
    as_json = yaml.safe_load(STORY.replace("-5: shaken, 1:", '"-5": shaken, "1":'))
    assert not list(jsonschema.Draft7Validator(story_schema()).iter_errors(as_json))


@pytest.mark.parametrize(
    ("right", "wrong", "told"),
    [
        ("{reply: Too dark.}", "{text: Too dark.}", "fail: {reply: Too dark.}"),
        ("{reply: Too dark.}", "{replay: Too dark.}", "fail: {reply: Too dark.}"),
        ("{reply: Too dark.}", "{reply: Too dark., goto: a}", "fail: {text: Too dark., goto: a}"),
        ("{reply: Too dark.}", "{text: Too dark., got: a}", "fail: {text: Too dark., goto: a}"),
        ("{reply: Too dark.}", "It is too dark.", "a scene in place"),
        ("{ending: Over}", "END", "To end the game"),
        ("Slip out, test: lit,", "Slip out,", "`test` decides"),
        ("min: 1, names: [first]", "names: [first]", "give a `min`"),
        ("names: [first]", "names: []", "from 1 to 1,000 names"),
        ("names: [first]", f"names: [{'a, ' * 1000}a]", "from 1 to 1,000 names"),
        ("names: [first]", "words: [first]", "A number takes `names`"),
        ("-5: shaken, 1: steady", "1: steady, -5: shaken", "List them rising"),
        ("-5: shaken", "0: shaken", "which is -5"),
        ("-5: shaken", "low: shaken", "whole number"),
        ("lit: false", "lit: {start: false, names: [dark, bright]}", "is for a number"),
        ("{day.number}", "{Day}", "a number's name"),
        ("the cook", '"the {HERO}"', "this very name"),
        ("name: {text: élodie strauß}", "name: Ada", "`{text: Ada}`"),
        ("random(1, 2) == 2", "2d6 > 7", "(random(1, 6) + random(1, 6)) > 7"),
        ("do: n += 1", "do: [{if: lit, do: n = 1}, {else: n = 2}]", "same entry as its `if`"),
        ("scenes:", "triggers:\n  - {when: lit, text: x}\nscenes:", "without dashes"),
        ("TEXT", "{n > 1 || lit ? a | b}", "{n > 1 or lit ? a | b}"),
        ("TEXT", "{n > 1 && !lit ? a | b}", "{n > 1 and not lit ? a | b}"),
        ("TEXT", "{!lit ? a | b}", "{not lit ? a | b}"),
        ("TEXT", "{n > 1 | a | b}", "{n > 1 ? a | b}"),
        ("TEXT", "x @{lit a|b}", "x {lit ? a|b}"),
        ("TEXT", "x @{(n > 1) a|b}", "x {(n > 1) ? a|b}"),
    ],
    ids=lambda value: value[:30],
)
def test_slips_are_explained(right, wrong, told):
    error = only_error(STORY.replace(right, wrong))
    assert told in error.message + error.fix


def test_variants_may_be_words_that_are_also_flags():
    assert play(text="{lit|dark} {lit||dark?}")[0] == "lit lit"


def test_the_search_for_slips_finds_none_in_them():
    assert not [each for each in violations(parse(Source("story.yaml", STORY))) if each.certain]


def test_the_last_change_on_the_side_bar_is_told_before_the_ending(tmp_path):
    path = tmp_path / "story.yaml"
    path.write_text(STORY.replace("{do: n = 7}", "{do: day += 1}"), encoding="utf-8")
    shown = CliRunner().invoke(main, ["play", "--plain", "--story", str(path), "--hero", "h"], input="4\n").output
    assert shown.index("Day: tuesday.") < shown.index("The End: Out")
