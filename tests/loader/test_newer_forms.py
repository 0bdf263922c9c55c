"""Variants, dice, triggers and their kin: what loads, and how each slip is explained."""

import jsonschema
import pytest
import yaml

from rebellion.loader import StoryError
from rebellion.paths import ROOT
from rebellion.writer.schema import story_schema
from tests.support.loader import only_error
from tests.support.stories import story_from

HEAD = "heroes: {h: {start: a}}\nvars:\n  n: 0\n  lit: false\n  name: {text: Ada}\n  who: {pronouns: [they, she]}\n"
ALL = """\
  nerve: {min: 0, max: 9, show: Nerve, show_if: late}
  debt: {start: 1, show: true}
  age: {min: 0, max: 9, show: Age, as: number}
  late: {start: false, show: Late}
story: {map: stars, colours: {text: "#ABC", rule: dark slate grey, light: {text: 1a2b3c}}}
achievements: {one: First, two: {hidden: true}}
triggers: {t: {when: late, do: {if: lit, do: award one, else: [n = max(0, min(n, 3))]}, goto: {ending: Late}}}
extend: {a: {text: More, call: {heading: "Day {n}", return: true}}}
scenes:
  a:
    text: {Well, sir|No}
    choices: [{text: Roll, do: n = random(1, 6), id: r}, {text: Go, goto: {ending: A}}, {text: Go, goto: {ending: B}}]
"""


def scene(line):
    return f"{HEAD}scenes:\n  a:\n    {line}\n    ending: E\n"


def choice(line):
    return f"{HEAD}scenes:\n  a:\n    choices:\n      - {line}\n"


def test_what_loads():
    story = story_from(HEAD + ALL)
    shown = [(each.show, each.show_as) for each in story.vars.values() if each.show]
    assert shown == [("Nerve", "meter"), ("Debt", "number"), ("Age", "number"), ("Late", "words")]
    assert story.vars["nerve"].show_if.source == "late"
    colours = story.about.colours
    assert (colours.text, colours.rule, colours.light.text, colours.good) == ("#aabbcc", "#2f4f4f", "#1a2b3c", None)
    assert list(story.scenes) == ["a", "a.go.goto", "a.more.call", "a.go.goto_2", "triggers.t.goto"]
    assert story.label("scenes", "a.more.call", "heading")


@pytest.mark.parametrize("text", [HEAD + ALL, (ROOT / "tests/engine/night_shift.yaml").read_text("utf-8")])
def test_the_schema_accepts_it(text):
    assert not list(jsonschema.Draft7Validator(story_schema()).iter_errors(yaml.safe_load(text)))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("text: *sigh* ok", 'text: "*sigh* ok"'),
        ("text: {&a|b}", 'text: "{&a|b}"'),
        ("text: x {lti ? a | b}", "text: x {lit ? a | b}"),
        ("text: x {n = 1 ? a | b}", "text: x {n == 1 ? a | b}"),
        ("text: 'x {lit: a|b}'", "text: 'x {lit ? a|b}'"),
        ("text: x {who.thier}", "text: x {who.their}"),
        ("do: n %+ 20", "do: n += (100 - n) * 20 / 100"),
        ("do: n = d6", "do: n = random(1, 6)"),
        ("do: [{if: lit, then: n = 1}]", "do: [{if: lit, do: n = 1}]"),
    ],
)
def test_slips_get_their_corrected_line(typed, meant):
    assert only_error(scene(typed)).fix.strip() == meant


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (scene("text: x {lit ? a|b|c}"), "nest another"),
        (scene("text: x {random(1, 6)}"), "only for effects"),
        (scene("do: lit = name == Ada"), "never tested"),
        (scene("do: n = random(6, 1)"), "lower number comes first"),
        (choice("{text: a, pass: a}"), "`test` decides"),
        (choice("{text: a, goto: {ask: {into: n, then: a}}}"), "needs a text variable"),
        (choice("{text: a, goto: {branch: [{if: lit, goto: a}]}}"), "last row"),
        (choice("{text: a}") + "triggers: {t: {when: lit, call: a}}", "without a `return`"),
        (choice("{text: a}") + "triggers: {t: {when: lit, goto: {return: true}}}", "from the trigger `t`"),
        (choice("{text: a}") + "story:\n  colours:\n    text: #1a2b3c\n", "colour in quotes"),
        (choice("{text: a}") + "story: {language: French}", "its code"),
        (scene("text: a").replace("n: 0", "n: {start: 0, show: N, as: meter}"), "both `min` and `max`"),
        (scene("text: a").replace("n: 0", "n: {words: {a: 'x {n}'}}"), "another word"),
        (scene("text: a").replace("she]", "ze/zir]"), "all five forms"),
    ],
)
def test_slips_are_explained(text, cause):
    assert cause in only_error(text).message


@pytest.mark.parametrize(
    "text",
    [
        scene("text: x " + "{a|" * 11 + "}" * 11),
        scene("text: x {" + "a|" * 200 + "}"),
        scene("text: x " + "*a" * 1001),
        scene("do: n = n * n * n * n * n"),
        scene("do: n = random(0, 10000)"),
        scene("do: n = " + "random(1, 2) + " * 21 + "1"),
        choice("{text: a, test: random(1, 999) > random(1, 999), pass: a}"),
        choice("{text: a}") + "triggers:\n" + "".join(f"  t{n}: {{when: lit, text: a}}\n" for n in range(501)),
    ],
    ids=["depth", "variants", "stars", "product", "faces", "dice", "chance", "triggers"],
)
def test_limits(text):
    assert only_error(text).code == "limit"


def test_a_list_of_items_is_shown_as_pairs():
    with pytest.raises(StoryError, match=r"as in `\{pistol: 1, hat: 1\}`"):
        story_from("heroes: {me: {start: a, items: [pistol, hat]}}\nscenes: {a: {ending: E}}")
