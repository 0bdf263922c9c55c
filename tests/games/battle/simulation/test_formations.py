"""Figures, stragglers, and what enemies leave behind them."""

from dataclasses import replace
from itertools import combinations
from typing import get_args

import pytest

from rebellion.games.battle.simulation import hits
from rebellion.rules.battle.battle_rules import BattleRules
from rebellion.rules.enemies.encounter import Figure, Outcome, Wave
from rebellion.rules.enemies.enemy import Attack, Dive, Enemy
from tests.support.battles import POST, drawn_up, of_kind, run, shoot_at, until

PLAIN = Enemy(attacks=())
FLED = {"outcomes": {what: Outcome(counts=what, max=9) for what in ("escaped", "spared")}}


def in_figure(figure, count):
    return drawn_up(encounter={"waves": (Wave(enemies={"post": count}, formation=figure),)})


@pytest.mark.parametrize("count", [1, 7, 17, 33, 50])
@pytest.mark.parametrize("figure", get_args(Figure))
def test_every_figure_keeps_everyone_apart_and_on_the_field(figure, count):
    battle = in_figure(figure, count)
    for _ in range(5):
        run(battle, 60)
        assert all(0 < foe.x < 320 and 12 < foe.y < 160 for foe in battle.foes)
        assert all(abs(a.slot_x - b.slot_x) + abs(a.slot_y - b.slot_y) > 8 for a, b in combinations(battle.foes, 2))


def test_each_figure_is_its_own_and_two_keep_moving():
    places, moving = set(), []
    for figure in get_args(Figure):
        battle = in_figure(figure, 20)
        places.add(before := tuple((foe.slot_x, foe.slot_y) for foe in battle.foes))
        run(battle, 30)
        moving += [figure] * (before != tuple((foe.slot_x, foe.slot_y) for foe in battle.foes))
    assert (len(places), moving) == (len(get_args(Figure)), ["wheel", "snake"])


def last_two(enemy, **changes):
    battle = drawn_up({"foe": enemy}, {"foe": 8}, encounter=FLED, invulnerable=True, **changes)
    for foe in battle.foes[2:]:
        battle.remove(foe)
    return battle


@pytest.mark.parametrize("way", get_args(Dive))
def test_stragglers_charge_at_once_and_are_gone_in_ten_seconds(way):
    battle = last_two(replace(PLAIN, dive=way))
    assert len(of_kind(run(battle, 60), "warn")) >= 2
    run(battle, 540)
    assert battle.outcomes["escaped"] == 2
    assert battle.won


def test_a_straggler_who_would_yield_counts_as_spared():
    battle = last_two(replace(PLAIN, yields=0.5))
    run(battle, 600)
    assert battle.outcomes == {"escaped": 0, "spared": 2}


def test_nobody_flees_who_is_stout_or_came_in_a_small_wave_or_fights_by_the_old_rule():
    old = BattleRules(straggler_seconds=0)
    pair = drawn_up({"foe": PLAIN}, {"foe": 2}, invulnerable=True)
    for battle in (last_two(replace(PLAIN, health=999)), pair, last_two(PLAIN, rules=old)):
        run(battle, 900)
        assert battle.standing == 2


def test_an_enemy_splits_once_even_into_its_own_kind():
    battle = drawn_up({"foe": replace(PLAIN, splits={"foe": 3})})
    shoot_at(battle, battle.foes[0], 99)
    assert len(battle.foes) == 3 and not battle.won
    for foe in battle.foes:
        hits.hurt_foe(battle, foe, 99)
    run(battle, 3)
    assert battle.won


def test_a_parting_attack_is_loosed_unless_the_hero_is_close():
    battle = drawn_up({"foe": replace(POST, health=1, parting=Attack(pattern="ring", count=5))}, {"foe": 3})
    near, far = battle.foes[:2]
    battle.hero.x, battle.hero.y = near.x, near.y + 24
    shoot_at(battle, near)
    assert battle.foe_shots == []
    shoot_at(battle, far)
    assert len(battle.foe_shots) == 5


@pytest.mark.parametrize("trail", ["flame", "mire"])
def test_a_diver_leaves_its_trail(trail):
    battle = drawn_up({"foe": replace(PLAIN, trail=trail)})
    until(battle, lambda: battle.hazards)
    patch = battle.hazards[0]
    battle.hero.x, battle.hero.y, battle.foes[0].stunned = patch.x, patch.y, 99
    run(battle, 12)
    assert (battle.hero.health < 100, battle.hero.snared > 0) == (trail == "flame", trail == "mire")


def test_drums_bring_more_dives():
    def dives(drums):
        battle = drawn_up({"post": replace(POST, drums=drums), "foe": replace(PLAIN, speed=3)}, {"post": 1, "foe": 20})
        return len(of_kind(run(battle, 600), "warn"))

    assert dives(2) > 1.5 * dives(1)


@pytest.mark.parametrize("way", ["burrow", "leap"])
def test_one_who_is_under_the_ground_or_in_the_air_cannot_be_hit_until_it_arrives(way):
    battle = drawn_up({"foe": replace(PLAIN, dive=way)})
    foe = battle.foes[0]
    until(battle, lambda: foe.aloof)
    shoot_at(battle, foe)
    assert foe.health == 10
    until(battle, lambda: not foe.aloof)
    shoot_at(battle, foe)
    assert foe.health == 5
