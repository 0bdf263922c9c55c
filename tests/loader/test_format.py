from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal

import pytest

from rebellion.engine import Engine, events
from rebellion.loader import StoryError, load_story, parse_condition
from rebellion.loader.diagnostics import Errors
from rebellion.loader.model.node_reader import NodeReader
from rebellion.loader.values.names import Names
from rebellion.loader.yaml.documents import Documents
from rebellion.loader.yaml.nodes import Source
from rebellion.loader.yaml.parsing import parse
from rebellion.rules.yaml_keys import NOWHERE, Key, Position
from rebellion.story import logic
from tests.support.loader import FRAME, TOLL_BRIDGE, errors_in, framed, only_error
from tests.support.stories import story_from


def opening(text):
    _, happened = Engine(story_from(text)).start("knight")
    return [(event.text, event.speaker) for event in happened if isinstance(event, events.Said)]


def test_the_sample_of_format_1():
    story = load_story(TOLL_BRIDGE)
    assert (story.about.title, story.about.id) == ("The Toll Bridge", "the_toll_bridge")
    assert (story.heroes["knight"].strength, story.heroes["knight"].items) == (7, {"bread": 1})
    assert (story.vars["trust"].low, story.vars["trust"].high, story.vars["warned"].kind) == (-3, 3, "flag")
    assert story.encounters["ambush"].waves[0].enemies == {"thief": 6}
    assert story.scenes["square"].exit.choices[0].do[1].change == logic.Assign("trust", "+=", logic.Const(1))
    assert [row.weight for row in story.scenes["road"].exit.rows] == [3, 1]
    assert story.scenes["square"].at == Position("toll_bridge.yaml", 28, 3)


@pytest.mark.parametrize("words", ["no", "0451", "12:30", "null", "~", "1e3", "2024-01-01", "[Lie]", "=", "<<"])
def test_text_stays_as_typed(words):
    assert opening(framed("The gate is shut.", words)) == [(words, None)]
    assert story_from(framed("Leave", words)).scenes["gate"].exit.choices[1].text.source == words


@pytest.mark.parametrize("name", ["no", "0451", "null", "true", "погреб"])
def test_ids_stay_as_typed(name):
    story = story_from(FRAME.replace("cellar", name).replace("if: warned", f"if: visited({name})"))
    choice = story.scenes["gate"].exit.choices[0]
    assert (story.scenes[name].id, choice.goto, choice.when.expr) == (name, name, logic.Visited(name))


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("{gold}", "0"),
        ('"{hero} is {mood}, with {count(bread) + 2}"', "knight is calm, with 2"),
        ("A {{brace}} and a } and {{", "A {brace} and a } and {"),
        ("|\n      One: #1\n      Two", "One: #1\nTwo"),
        (r'"red \e[31mtext\e]0;title\a\u009b2J."', "red text."),
        ("raw \x1b[2Jcodes\x07\x00", "raw codes"),
    ],
)
def test_what_text_shows(typed, shown):
    assert opening(framed("The gate is shut.", typed)) == [(shown, None)]


def test_spoken_lines():
    lines = "\n      - squire: Good morning\n      - {squire: Run, if: warned}\n      - {squire: Stay, if: not warned}"
    assert opening(framed("The gate is shut.", lines)) == [("Good morning", "squire"), ("Stay", "squire")]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("yes", ("flag", 1, 0, 1)),
        ("-3", ("number", -3, -9999, 9999)),
        ("010", ("number", 10, -9999, 9999)),
        ("{min: 2, max: 5}", ("number", 2, 2, 5)),
        ("{start: no, words: [yes, no]}", ("word", 1, 0, 1)),
        ("{start: true, help: Why}", ("flag", 1, 0, 1)),
    ],
)
def test_forms_of_a_variable(typed, expected):
    made = story_from(framed("vars:", f"vars:\n  x: {typed}")).vars["x"]
    assert (made.kind, made.start, made.low, made.high) == expected


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("warned or not warned and trust == 0", True),
        ("not warned and warned", False),
        ("not trust > 0", True),
        ("5 - 2 - 1 == 2", True),
        ("-(trust - 1) == 1 and trust > -1", True),
        ("warned + visited(gate) + has(bread) == 1", True),
        ("hero != knight or mood == angry", False),
    ],
)
def test_conditions(condition, holds):
    engine = Engine(story_from(FRAME))
    assert engine.reader.holds(parse_condition(engine.story, condition), engine.start("knight")[0]) is holds


def test_a_typed_condition_is_corrected():
    with pytest.raises(StoryError) as caught:
        parse_condition(story_from(FRAME), "trust = 1")
    assert caught.value.diagnostics[0].fix == "trust == 1"


def menu(text, scene="gate"):
    return [choice.text.source for choice in story_from(text).scenes[scene].exit.choices]


def test_extend_keeps_the_way_out_and_the_fallback_at_the_foot():
    more = "extend:\n  gate:\n    - {text: Sing}\n"
    assert menu(FRAME + more) == ["Knock", "Sing", "Leave"]
    assert menu(framed("Leave,", "Leave, if: warned,") + more) == ["Knock", "Leave", "Sing"]
    assert menu(framed("home}", "home}\n      - {text: Sigh, fallback: true}") + more)[1:] == ["Sing", "Leave", "Sigh"]


def test_travel_offers_the_other_places_of_the_region():
    text = framed("  gate:", "  gate:\n    place: town\n    travel: true") + (
        "regions: {north: North, south: South}\n"
        "places:\n"
        "  town: {region: north, arrive: gate}\n"
        "  vault: {name: The vault, region: north, arrive: cellar}\n"
        "  farm: {region: north, arrive: home, open: warned}\n"
        "  port: {region: south, arrive: home}\n"
    )
    journeys = story_from(text).scenes["gate"].exit.choices[2:]
    assert [(c.travel_to, c.goto, c.when.expr) for c in journeys] == [
        ("vault", "cellar", logic.Visited("cellar")),
        ("farm", "home", logic.Var("warned")),
    ]


FIGHT = "enemies: {rat: {health: 1}}\nencounters: {rats: {waves: [{rat: 1}]}}\n"


@pytest.mark.parametrize(
    ("text", "code", "said"),
    [
        (framed("goto: cellar", "goto: attic"), "unknown-scene", "attic"),
        (framed("if: warned", "if: visited(attic)"), "unknown-scene", "attic"),
        (framed("trust += 1", "give cake"), "unknown-name", "cake"),
        (framed("You wait.", "You wait, {name}."), "unknown-name", "name"),
        (framed("You wait.", "You wait {"), "bad-expression", "never closed"),
        (framed("You wait.", "priest: Wait."), "unknown-name", "no speaker"),
        (framed("You wait.", "{text: a, first: b}"), "conflict", "paragraph"),
        (framed("trust += 1", "warned += 1"), "bad-expression", "cannot be counted"),
        (framed("trust += 1", "trust = true"), "bad-expression", "holds a number"),
        (framed("trust += 1", "level += 1"), "bad-expression", "attributes"),
        (framed("if: warned", "if: mood < angry"), "bad-expression", "compares numbers"),
        (framed("if: warned", "if: 0 < trust < 2"), "bad-expression", "two things"),
        (framed("if: warned", "if: __import__(os)"), "unknown-name", "not known"),
        (framed("if: warned", "locked: No key"), "conflict", "needs an `if`"),
        (framed("if: warned", "if:"), "bad-value", "nothing"),
        (framed("start: 0,", "start: 9,"), "conflict", "between"),
        (framed("vars:", "vars:\n  gold: 0"), "conflict", "already has a meaning"),
        (framed("  cellar:", "  home: {goto: gate}\n  cellar:"), "duplicate-key", "story.yaml:24 and at story.yaml:28"),
        (framed("    goto: home\n", ""), "missing-key", "way out"),
        (framed("    goto: home\n", "    goto: home\n    ending: Dry\n"), "conflict", "one way out"),
        (framed("goto: home\n", "branch: [{if: warned, goto: home}]\n"), "conflict", "last row"),
        (framed("goto: home\n", "branch: [{goto: gate}, {goto: home}]\n"), "conflict", "never be tried"),
        (framed("goto: home\n", "chance: []\n"), "conflict", "nothing"),
        (framed("goto: home\n", "riddle: {answers: a, options: [b], right: home, wrong: home}\n"), "conflict", "None"),
        (
            framed("goto: home\n", "shop: {sells: {item: bread, price: 1}, buys: bread, leave: home}\n"),
            "conflict",
            "money from nothing",
        ),
        (
            framed("goto: home\n", "battle: {encounter: rats, win: home, twists: {dark: warned}}\n") + FIGHT,
            "unknown-name",
            "no twist",
        ),
        (
            framed("goto: home\n", "battle: {encounter: rats, win: home, report: {fled: trust}}\n") + FIGHT,
            "unknown-name",
            "no outcome",
        ),
        (framed("goto: home\n", "return: true\n"), "bad-call", "without a `call`"),
        (framed("goto: home\n", "call: {scene: gate, then: home}\n"), "bad-call", "for ever"),
        (framed("start: gate", "start: gate\n    items: {bread: 6}"), "conflict", "its `max` is 5"),
        (framed("start: gate", "start: gate\n    gold: 10000"), "bad-value", "9999"),
        (framed("  gate:", "  gate:\n    travel: true"), "conflict", "`place`"),
        (FRAME + "renamed: {scenes: {old: attic}}", "unknown-scene", "attic"),
        (FRAME + "renamed: {scenes: {gate: home}}", "conflict", "still"),
        (FRAME + "extend: {home: [{text: Sing}]}", "conflict", "no `choices`"),
        (FRAME + "rules: {safe: {in: home}}", "conflict", "always"),
        (FRAME + "places: {the mill: Mill}", "bad-value", "cannot be an id"),
        (FRAME + "story: {format: 2}\nwonders: {a: b}", "newer-format", "format 2"),
        (FRAME[FRAME.index("vars") :], "missing-key", "heroes"),
    ],
    ids=lambda value: value if "\n" not in value else "",
)
def test_one_fault_gives_one_error(text, code, said):
    error = only_error(text)
    assert error.code == code
    assert said in error.message


def test_calls_may_nest_and_repeat():
    more = "  song: {call: {scene: verse, then: verse}}\n  verse: {text: La, return: true}\n"
    assert story_from(framed("goto: cellar", "call: song") + more).scenes["song"].exit.then == "verse"


def test_messages_carry_no_escape_codes():
    for error in errors_in(framed("goto: cellar", r'goto: "\e[2Jx"').replace("if: warned", "\x1b]0;x\x07iff: y")):
        assert "\x1b" not in str(error)


@dataclass(frozen=True, kw_only=True)
class Twig:
    SHORT: ClassVar[str] = "length"

    length: Annotated[float, Key("How long.", 0, 10)] = 1
    leaf: Annotated[Literal["oak", "ash"] | None, Key("Which tree.", name="tree")] = None
    forks: Annotated[Mapping[str, tuple["Twig", ...]], Key("What grows from it.")] = field(default_factory=dict)
    at: Position = NOWHERE

    def problems(self):
        if self.leaf and self.forks:
            yield "tree", "Only a tip has a leaf."


def test_a_class_that_refers_to_itself_needs_only_its_declarations():
    reader = NodeReader(Documents(Errors(), {}), Names({}, {}), {}, advice=None)
    good, bad = parse(Source("t", "forks: {left: [.5, {tree: ash}]}\n---\nforks: {a: 1}\ntree: oak")).documents
    short, tip = reader.attempt(reader.reading(Twig), good).forks["left"]
    assert (short.length, tip.leaf, tip.at) == (0.5, "ash", Position("t", 1, 20))
    reader.attempt(reader.reading(Twig), bad)
    assert [(e.message, e.at.line) for e in reader.documents.errors.found] == [("Only a tip has a leaf.", 4)]


@pytest.mark.parametrize(("about", "given"), [("{id: mill}", True), ("{title: Mill}", False), ("{id: '?'}", False)])
def test_a_story_knows_whether_its_writer_chose_its_id(about, given):
    assert story_from(f"story: {about}\n{FRAME}").about.id_given is given
