import textwrap

import pytest

from rebellion.engine import EndlessJumps, Engine, IllegalAction, events
from rebellion.engine.actions import Answer, Choose, Continue, Equip, Fought, Hire, Leave, Roll, Trade, Use
from rebellion.rules.battle.battle_setup import BattleResult
from rebellion.rules.party.hiring import Ranks, ranks_by_wage
from rebellion.session.prompts import replies
from tests.support.sessions import choose, in_square
from tests.support.stories import story_from

WORLD = """
heroes: {ann: {name: Ann, start: a, gold: 10, health: 20}}
vars: {n: {start: 0, min: -3, max: 3}, flag: false}
items: {bread: {price: 3, max: 2, use: health += 5}}
scenes:
  end: {ending: The end}
"""


def started(scenes, seed=0):
    engine = Engine(story_from(WORLD + textwrap.indent(textwrap.dedent(scenes), "  ")))
    return engine, *engine.start("ann", seed)


def said(happened):
    return [event.text for event in happened if isinstance(event, events.Said)]


def test_do_runs_before_text_even_in_the_start_scene():
    _, _, happened = started('a: {do: gold += 2, text: "{hero} has {gold}. {{x}", goto: end}')
    assert said(happened) == ["Ann has 12. {x}"]


def test_a_choice_with_no_goto_stays_without_entering_again():
    engine, state, _ = started("a: {do: n += 1, text: Hall, choices: [{text: Wait, reply: Time passes}]}")
    state, happened = engine.step(state, Choose(0))
    assert (state.numbers["n"], said(happened)) == (1, ["Time passes"])


@pytest.mark.parametrize(
    ("effects", "name", "value"),
    [
        ("[n += 10, n -= 1]", "n", 2),
        ("[gold -= 50, gold += 1]", "gold", 1),
        ("[gold += 9999]", "gold", 9999),
        ("[health -= 99]", "health", 1),
        ("[health += 99]", "health", 20),
        ("[max_health -= 5]", "health", 15),
        ("[give 5 bread, take bread, n = count(bread)]", "n", 1),
        ("[take 2 bread, give bread, n = count(bread)]", "n", 1),
    ],
)
def test_numbers_are_clamped_after_each_effect(effects, name, value):
    _, state, _ = started(f"a: {{do: {effects}, text: x, goto: end}}")
    assert state.numbers[name] == value


def test_visited_holds_from_the_moment_of_entering():
    _, state, _ = started("a: {branch: [{if: visited(a), goto: end}, {goto: b}]}\nb: {ending: Other}")
    assert state.scene == "end"


def test_a_goto_waits_only_if_there_is_text():
    engine, state, _ = started("a: {goto: b}\nb: {text: Read me, goto: end}")
    assert state.scene == "b"
    assert engine.ended(engine.step(state, Continue())[0])


def test_chance_follows_the_seed_and_the_weights():
    engine, _, _ = started("a: {chance: [{weight: 3, goto: end}, {goto: b}]}\nb: {ending: Rare}")

    def draws():
        return [engine.step(engine.start("ann", seed)[0], Roll())[0].scene for seed in range(1000)]

    assert draws() == draws()
    assert 700 < draws().count("end") < 800


def test_an_endless_chain_of_jumps_names_its_scenes():
    with pytest.raises(EndlessJumps, match=r"b, c|c, b"):
        started("a: {goto: b}\nb: {goto: c}\nc: {goto: b}")


def test_a_long_loop_that_ends_is_not_endless():
    _, state, _ = started("a: {do: gold += 1, branch: [{if: gold >= 9000, goto: end}, {goto: a}]}")
    assert (state.scene, state.numbers["gold"]) == ("end", 9000)


def test_a_call_returns_and_text_varies():
    session = in_square()
    for _ in range(3):
        choose(session, "Throw a die")
        session.reply(replies.ReadOn())
    shown = [entry.text for entry in session.output.entries if entry.text.startswith(("It ", "Rain", "The square a"))]
    again = "The square again."
    assert shown == ["Rain runs off the market cross.", "It rolls.", again, "It spins.", again, "It rolls.", again]
    assert session.play.state.stack == ()


def test_a_fallback_appears_when_the_menu_runs_out_and_level_follows_attributes():
    session = in_square()
    choose(session, "squire", "Mill")

    def menu():
        return [c.text.source for c in session.play.engine.offered(session.play.state).values() if not c.travel_to]

    assert menu() == ["Lift sacks"]
    choose(session, "Lift sacks")
    assert menu() == ["Walk back"]
    assert session.play.state.level == 2
    assert "You rise to level 2" in [entry.text for entry in session.output.entries]


@pytest.mark.parametrize(
    ("trade", "cause"),
    [
        (Trade(buy={"axe": 1, "coat": 1, "pass": 1, "volley": 1, "bread": 1}), "2 pence short"),
        (Trade(buy={"bread": 5, "pass": 1}), "no more than 5"),
        (Trade(buy={"pass": 1}, sell={"bread": 2}), "you have 1 to sell"),
        (Trade(buy={"bread": -1}), "less than nothing"),
        (Trade(buy={"knife": 1}), "does not sell Knife"),
    ],
)
def test_a_trade_is_made_whole_or_not_at_all(trade, cause):
    session = in_square()
    choose(session, "store")
    before = session.play.state
    with pytest.raises(IllegalAction, match=cause):
        session.reply(trade)
    assert session.play.state == before


def test_a_sale_pays_half_rounded_down_and_funds_the_same_order():
    engine, state, _ = started("a: {do: [give 2 bread, gold = 1], shop: {sells: [bread], buys: [bread], leave: end}}")
    state, _ = engine.step(state, Trade(buy={"bread": 1}, sell={"bread": 2}))
    assert (state.numbers["gold"], state.items) == (0, {"bread": 1})
    with pytest.raises(IllegalAction, match="not the moment"):
        engine.step(state, Use("bread"))


@pytest.mark.parametrize(
    ("typed", "right"),
    [
        ("echo", True),
        ("An Echo!", True),
        ("shadwo", True),
        ("twelve", True),
        ("13", False),
        ("ecko", False),
        ("", False),
    ],
)
def test_answers_forgive_small_slips(typed, right):
    engine, state, _ = started("a: {riddle: {answers: [echo, shadow, 12], right: end, wrong: a}}")
    assert engine.ended(engine.step(state, Answer(typed))[0]) is right
    with pytest.raises(IllegalAction):
        engine.step(state, Leave())


def test_a_battle_gives_the_story_only_what_its_encounter_declares():
    session = in_square()
    choose(session, "east road")
    result = BattleResult(verdict="win", health=900, gold=900, spoils={"axe": 1}, outcomes={"thieves": 900})
    state, _ = session.play.engine.step(session.play.state, Fought(result))
    assert [state.numbers[name] for name in ("health", "gold", "felled")] == [60, 45, 3]
    assert "axe" not in state.items


def test_gear_counts_in_a_fight_and_the_weapon_can_be_chosen():
    session = in_square()
    choose(session, "store")
    session.reply(Trade(buy={"axe": 1, "coat": 1, "volley": 1}))
    session.reply(Leave())
    choose(session, "east road")
    hero = session.play.engine.battle_setup(session.play.state).hero
    assert (hero.weapon_name, hero.attributes.defence, list(hero.tactics)) == ("Axe", 9, ["Volley"])
    session.reply(Equip("knife"))
    assert session.play.engine.battle_setup(session.play.state).hero.weapon_name == "Knife"


def test_wages_run_from_10_to_100_and_health_and_speed_cost_more():
    assert (min(ranks_by_wage()), max(ranks_by_wage())) == (10, 100)
    assert Ranks(health=2).wage == Ranks(speed=2).wage > Ranks(strength=2).wage == Ranks(defence=2).wage
    session = in_square()
    choose(session, "tavern")
    with pytest.raises(IllegalAction, match="60 pence short"):
        session.reply(Hire("hound", Ranks(10, 10, 10, 10)))
    session.reply(Hire("hound", Ranks(health=3)))
    choose(session, "east road")
    assert session.play.state.numbers["gold"] == 24
    assert [ally.ranks for ally in session.play.engine.battle_setup(session.play.state).allies] == [Ranks(health=3)]
