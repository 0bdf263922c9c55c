from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

from rebellion import emphasis
from rebellion.engine import EndlessJumps, Engine, IllegalAction, events
from rebellion.engine.actions import Answer, Choose, Continue, Forced, Trade, Use
from rebellion.engine.expressions.labels import fill_labels
from rebellion.loader import load_story
from tests.support.stories import story_from

NIGHT_SHIFT = Path(__file__).with_name("night_shift.yaml")
HEAD = """
heroes: {h: {start: a, gold: 9, items: {tea: 3}}}
items: {tea: {price: 1, use: n += 1}}
achievements: {first: First}
vars:
  n: 0
  lit: false
  name: {text: Ada}
  who: {pronouns: [they, she, xe/xem/xyr/xyrs/xemself]}
  job: {words: {cook: "*head* cook of {n}"}}
"""


class Game:
    def __init__(self, rest, seed=0, styled=False):
        self.engine = Engine(story_from(HEAD + rest), styled)
        self.state, self.events = self.engine.start("h", seed)

    def do(self, *actions):
        for action in actions:
            self.state, self.events = self.engine.step(self.state, action)
        return self

    @property
    def said(self):
        return " ".join(event.text for event in self.events if isinstance(event, events.Said))

    @property
    def menu(self):
        return [self.engine.reader.fill(each.text, self.state) for each in self.engine.offered(self.state).values()]


def saying(text, do="n += 1", **options):
    return Game(f"scenes:\n  a:\n    text: '{text}'\n    choices: [{{text: On, do: [{do}], goto: a}}]", **options)


def test_the_night_shift():
    engine = Engine(load_story(NIGHT_SHIFT))
    state, happened = engine.start("me")
    assert happened[1:] == [events.Heading("Chapter One"), events.Said("Who is on duty?")]
    state, happened = engine.step(state, Answer(""))
    assert happened[-2:] == [
        events.Said("The hall is dark, Ada. You have 1 token."),
        events.Said("It is quiet for a night nurse."),
    ]
    assert engine.odds(state, engine.offered(state)[1]) == ("strength", Fraction(1, 2))
    assert engine.step(state, Forced(Choose(1), (4,)))[1][-1].title == "Out"
    assert engine.step(state, Forced(Choose(1), passes=False))[1][-1] == events.Said("It holds.")
    assert engine.exit(engine.step(state, Choose(3))[0]).failure is True
    assert 2 not in engine.offered(state)
    state = engine.step(state, Choose(0))[0]
    assert state.numbers["nerve"] == 52
    assert engine.stock_left(engine.step(state, Choose(2))[0]) == {"tea": 2}


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("{a|b|c}", ["a", "b", "c", "c"]),
        ("{&a | b}", ["a", "b", "a", "b"]),
        ("x {!a|b} y", ["x a y", "x b y", "x y"]),
        ("{&a|{b|c}}", ["a", "b", "a", "c"]),
        ("{n % 2 == 1 ? {a|b} | -}", ["-", "a", "-", "b"]),
        ("{n == 0 ? none | {n == 1 ? one | {n}}}", ["none", "one", "2"]),
        ("{Who?|Really? Yes.|Quoi ?}", ["Who?", "Really? Yes.", "Quoi ?"]),
        ("{Quoi ?|Encore ?}", ["Quoi ?", "Encore ?"]),
        (r"{lit\? a\|b|c}", ["lit? a|b", "c"]),
        ("{{a|b}} {n}}} a|b?", ["{a|b} 0} a|b?"]),
        ("coin{n != 1 ? s}.", ["coins.", "coin."]),
        ("{-7 / 2} {-7 % 2} {7 / n} {7 % n} {2 + 3 * 4} {min(1, max(n, 5))} {visits(a)}", ["-4 1 0 0 14 1 1"]),
        ("{job}", ["*head* cook of 0", "*head* cook of 1"]),
    ],
)
def test_text(text, shown):
    game = saying(text)
    assert [game.said, *(game.do(Choose(0)).said for _ in shown[1:])] == shown


def test_a_shuffle_deals_each_once_and_leaves_the_dice_alone():
    orders = set()
    for seed in range(8):
        game = saying("{~a|b|c}", seed=seed)
        dealt = [game.said, *(game.do(Choose(0)).said for _ in range(5))]
        assert sorted(dealt[:3]) == sorted(dealt[3:]) == ["a", "b", "c"]
        assert game.engine.reader.retold(game.engine.story.scenes["a"], game.state) == [events.Said(dealt[-1])]
        assert game.state.draws == 0
        orders.add(tuple(dealt))
    assert len(orders) > 3


def test_choices_and_labels_move_on_with_play_and_not_with_looking():
    game = Game(
        "speakers: {cat: '{A cat|Tom}'}\njournal: {j: {text: '{new|old}'}}\n"
        "scenes: {a: {text: {cat: Mew}, choices: [{text: '{Knock|Knock again|Hammer}'}, {text: Out, goto: a}]}}"
    )
    assert game.menu == game.menu == game.do(Use("tea")).menu == ["Knock", "Out"]
    assert game.do(Choose(0)).events == [events.Chose("Knock")]
    assert game.menu[0] == "Knock again"
    reader = game.engine.reader
    for name, note in (("A cat", "new"), ("Tom", "old")):
        assert fill_labels(reader, game.state).speakers["cat"].name == name
        assert reader.fill(reader.story.journal["j"].text, game.state) == note
        game.do(Choose(1))


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("a *b* **c** ***d***", "a <b> [c] <[d]>"),
        ("*{name}* {lit ? x | *y*}", "<Ada> <y>"),
        (r"2 * 3 * 4, \*a\*, _b_, **", "2 * 3 * 4, *a*, _b_, **"),
        ("* * *", "* * *"),
        (" é*à* `*x*` &amp; *y", " é<à> `<x>` &amp; *y"),
    ],
)
def test_emphasis(text, marked):
    assert saying(text, styled=True).said.translate(str.maketrans("".join(emphasis.MARKS), "<>[]")) == marked
    assert saying(text).said == emphasis.starred(saying(text, styled=True).said)


def test_pronouns():
    text = "{who.They} {who.plural ? are | is} {who.themself} ({who})"
    assert saying(text).said == "They are themself (they/them)"
    assert saying(text, "who = xe").do(Choose(0)).said == "Xe is xemself (xe/xem)"


def test_typed_text_stays_text():
    rest = "scenes: {a: {ask: {into: name, longest: 12, then: {text: '{name}!', ending: E}}}}"
    assert Game(rest, styled=True).do(Answer(" *x*\n{n}\x1b[31m\u206a ")).said == "*x* {n}!"
    assert Game(rest).do(Answer(" \u200b")).said == "Ada!"
    with pytest.raises(IllegalAction, match="room for 12"):
        Game(rest).do(Answer("x" * 13))
    assert saying("{name}", 'name = "Bo"').do(Choose(0)).said == "Bo"


def test_dice_follow_the_seed_or_are_forced():
    effects = "n = random(1, 6) * 10 + random(1, 6), {if: random(0, 1) == 1, do: award first, else: n *= 2}"
    assert len({saying("{n}", effects, seed=seed).do(Choose(0)).said for seed in (*range(9), *range(9))}) in range(
        5, 10
    )
    assert saying("{n}", effects).do(Forced(Choose(0), (2, 3, 0))).said == "46"
    assert events.Awarded("first") in saying("{n}", effects).do(Forced(Choose(0), (2, 3, 1))).events
    for dice, cause in (((7,), "cannot give 7"), ((1, 1, 1, 1), "left over")):
        with pytest.raises(IllegalAction, match=cause):
            saying("{n}", effects).do(Forced(Choose(0), dice))


@pytest.mark.parametrize(
    "test",
    [
        "random(1, 4) + random(1, 4) >= 6",
        "random(1, 4) > 3 or not random(1, 4) % 2 == n",
        "max(random(1, 4), 2) / random(1, 4) == 1 and has(tea)",
    ],
)
def test_the_chance_is_the_share_of_rolls_that_pass(test):
    game = Game(f"scenes: {{a: {{choices: [{{text: Try, test: {test}, do: n = 1, pass: {{ending: E}}}}]}}}}")
    engine, state = game.engine, game.state
    ends = [engine.ended(engine.step(state, Forced(Choose(0), dice))[0]) for dice in product(range(1, 5), repeat=2)]
    assert engine.odds(state, engine.offered(state)[0]).chance == Fraction(sum(ends), 16)


def test_stock_and_conditions_of_wares():
    game = Game("scenes: {a: {shop: {sells: {item: tea, stock: 2}, buys: {item: tea, if: gold < 9}, leave: a}}}")
    with pytest.raises(IllegalAction, match="does not buy"):
        game.do(Trade(sell={"tea": 1}))
    with pytest.raises(IllegalAction, match="only 1 left"):
        game.do(Trade({"tea": 1}), Trade(sell={"tea": 1}), Trade({"tea": 2}))


HUB = "scenes: {a: {do: gold += 1, choices: [{text: Wait, do: n += 1}, {text: Call, call: b}]}, b: {choices: [{text: Wait, do: n += 1}, {text: Back, goto: {return: true}}]}}\n"  # noqa: E501


def test_triggers_fire_in_order_and_arm_again():
    game = Game(
        HUB + "triggers: {dusk: {when: n >= 1, text: Dusk}, one: {when: n == 2, once: true, text: Once},"
        " day: {when: n == 2, do: n = 0, text: {first: Day, later: Again}}}"
    )
    steps = (Choose(0), Use("tea"), Choose(0), Choose(0))
    assert [game.do(step).said for step in steps] == ["Dusk", "Once Day", "Dusk", "Again"]


def test_a_triggers_call_resumes_the_menu_and_holds_off_the_others():
    game = Game(HUB + "triggers: {t: {when: n == 1, call: b}, u: {when: n == 2, text: Two}}").do(Choose(0))
    assert (game.state.scene, game.do(Choose(0)).said) == ("b", "")
    assert game.do(Choose(1)).said == "Two"
    assert (game.state.scene, game.state.visits["a"], game.state.numbers["gold"]) == ("a", 1, 10)


def test_a_triggers_goto_gives_up_open_calls():
    game = Game(HUB + "triggers: {t: {when: n == 1, goto: {text: Bang, goto: a}}}").do(Choose(1), Choose(0))
    assert (game.said, game.state.stack, game.do(Continue()).state.scene) == ("Bang", (), "a")


def test_triggers_that_feed_each_other_are_stopped():
    with pytest.raises(EndlessJumps, match="trigger on"):
        Game(HUB + "triggers: {on: {when: not lit, do: lit = true}, off: {when: lit, do: lit = false}}")


@pytest.mark.parametrize("until", ["visits(a) > 99", "n == 1"])
def test_a_loop_that_counts_or_rolls_is_not_endless(until):
    roll = "n = random(1, 500) / 500" if "n ==" in until else "n = 0"
    game = Game(f"scenes: {{a: {{do: {roll}, branch: [{{if: {until}, goto: {{ending: E}}}}, {{goto: a}}]}}}}")
    assert game.engine.ended(game.state)
    assert game.state.visits["a"] > 50


def test_pictures_and_language():
    game = Game(
        "story: {language: fr}\nscenes: {a: {picture: p, text: [{picture: q}, {picture: r, text: Hi, if: lit}],"
        " riddle: {answers: [trois], right: {ending: E}, wrong: a}}}"
    )
    assert game.events[1:] == [events.Pictured("p"), events.Pictured("q")]
    assert game.engine.ended(game.do(Answer("le 3")).state)


def test_names_that_have_gained_a_meaning_keep_their_old_one():
    story = story_from("""
heroes: {h: {start: visits}}
vars: {min: 1, max: 2, random: 3, visits: 4, award: 5}
speakers: {picture: P, heading: H, test: T}
scenes:
  visits:
    do: [award += min + max, award = award + random]
    text: [{picture: "{award}"}, {heading: "{min(visits, visits(visits))}", if: max > 1}, {test: c}]
    ending: E
""")
    said = [events.Said("11", "picture"), events.Said("1", "heading"), events.Said("c", "test")]
    assert Engine(story).start("h")[1][1:4] == said
