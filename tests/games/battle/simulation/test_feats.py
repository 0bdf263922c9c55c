"""Rewards for playing well, and the limits on companions."""

from dataclasses import replace

import pytest

from rebellion.games.battle import Controls
from rebellion.games.battle.simulation import hits
from rebellion.rules.battle.battle_rules import BattleRules, former_rules
from rebellion.rules.battle.battle_setup import Ally
from rebellion.rules.enemies.encounter import Contest
from rebellion.rules.party.equipment import Companion
from tests.support.battles import POST, drawn_up, drop_on_hero, of_kind, run, shoot_at, until

FRAIL = {"foe": replace(POST, health=1)}
FORMER = BattleRules(**former_rules())


def row(count, **changes):
    battle = drawn_up(FRAIL, {"foe": count}, **{"encounter": {"loot": 24}, **changes})
    battle.hero.stamina = battle.hero.stamina_rate = 0.0
    return battle


def fell(battle, count):
    return [event for _ in range(count) for event in shoot_at(battle, battle.foes[0])]


def test_five_in_a_chain_pay_stamina_and_a_third_of_the_prize():
    battle = row(7)
    assert [event.amount for event in of_kind(fell(battle, 5), "chain")] == [2, 3, 4, 5]
    assert (battle.hero.stamina, battle.feats.prizes, battle.feats.purse) == (15, 2, 6)


@pytest.mark.parametrize("lapse", [lambda battle: run(battle, 181), lambda battle: hits.hurt_hero(battle, 1)])
def test_a_wait_or_a_wound_ends_a_chain(lapse):
    battle = row(7)
    fell(battle, 4)
    lapse(battle)
    fell(battle, 1)
    assert (battle.feats.chain, battle.feats.best_chain, battle.feats.prizes) == (1, 4, 0)


@pytest.mark.parametrize(("count", "hurt", "gold"), [(4, True, 18), (5, True, 20), (4, False, 24), (25, False, 24)])
def test_the_prize_comes_out_of_the_declared_loot(count, hurt, gold):
    battle = row(count)
    if hurt:
        hits.hurt_hero(battle, 1)
    while battle.foes:
        fell(battle, 1)
    until(battle, lambda: battle.result)
    assert (battle.result.gold, battle.result.tally["Best chain"]) == (gold, count)


@pytest.mark.parametrize(("aside", "dy", "calls"), [(10, -1, 1), (10, 0, 0), (20, -1, 0), (0, -1, 0)])
def test_a_close_call_is_a_near_miss_on_the_move(aside, dy, calls):
    battle = row(1)
    drop_on_hero(battle).x += aside
    assert len(of_kind(run(battle, 30, Controls(dy=dy)), "close_call")) == calls
    assert battle.hero.stamina == 5 * calls


@pytest.mark.parametrize(("order", "paid"), [((1, 2, 0), 1), ((1, 0, 2), 0)])
def test_a_leader_pays_only_after_all_its_escorts(order, paid):
    battle = row(4)
    leader, *escorts = flight = battle.foes[:3]
    leader.escorts = 2
    for escort in escorts:
        escort.leader = leader
    for place in order:
        hits.hurt_foe(battle, flight[place], 9)
    assert (battle.feats.escorted_leaders, battle.feats.prizes) == (paid, 3 * paid)


def test_the_former_rules_pay_nothing_and_hold_nothing_back():
    battle = row(7, rules=FORMER)
    assert not of_kind(fell(battle, 5), "chain") and (battle.hero.stamina, battle.feats.purse) == (0, 0)


@pytest.mark.parametrize(("rules", "present"), [(BattleRules(), 0), (FORMER, 1)])
def test_companions_stay_out_of_a_contest(rules, present):
    contest = {"contest": Contest(seconds=30, goal=1)}
    assert len(drawn_up(encounter=contest, allies=(Ally(Companion()),), rules=rules).allies) == present
