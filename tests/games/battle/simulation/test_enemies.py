from dataclasses import replace
from typing import get_args

import pytest

from rebellion.games.battle import Battle, Controls
from rebellion.games.battle.simulation import loot
from rebellion.games.battle.simulation.enemies import dives
from rebellion.games.battle.simulation.party.hold_fire import innocent_in_line
from rebellion.rules.enemies.encounter import Outcome, Twist
from rebellion.rules.enemies.enemy import Attack, Dive, Enemy, Pattern
from tests.support.battles import POST, drawn_up, of_kind, run, sampled, setup_of, shoot_at, until

PLAIN = Enemy(attacks=())
SHEEP = Enemy(role="bystander", attacks=())


def test_a_wave_flies_in_on_a_curve_and_sways_in_rows():
    battle = Battle(setup_of({"foe": PLAIN}, {"foe": 20}))
    run(battle, 3)
    first, turns = battle.foes[0], set()
    while first.state == "entering":
        run(battle, 1)
        turns.add((first.vx > 0, first.vy > 0))
    assert len(turns) >= 3
    assert {foe.slot_y for foe in battle.foes} == {34, 54}
    places = sampled(battle, 52, lambda: battle.sway)
    assert max(places) - min(places) > 55


def path_of(way):
    battle = drawn_up({"foe": replace(PLAIN, dive=way), "post": POST}, {"foe": 1, "post": 4})
    foe = battle.foes[0]
    until(battle, lambda: foe.state == "warning")
    until(battle, lambda: foe.state == "diving")
    return sampled(battle, 12, lambda: (round(foe.x), round(foe.y)))


def test_each_way_of_diving_takes_its_own_path():
    ways = [way for way in get_args(Dive) if way not in ("hold", "hunt")]
    assert len({tuple(path_of(way)) for way in ways}) == len(ways)


@pytest.mark.parametrize(("way", "steps"), [("weave", 24), ("charge", 48)])
def test_a_dive_is_warned_of(way, steps):
    battle = drawn_up({"foe": replace(PLAIN, dive=way)})
    assert of_kind(until(battle, lambda: battle.foes[0].state == "warning"), "warn")
    warned_at = battle.steps
    until(battle, lambda: battle.foes[0].state == "diving")
    assert battle.steps - warned_at + 1 == steps


@pytest.mark.parametrize("way", get_args(Dive))
def test_the_last_enemy_comes_for_a_hero_who_waits(way):
    battle = drawn_up({"foe": replace(PLAIN, dive=way)})
    until(battle, lambda: battle.hero.health < 100)
    assert battle.wild


def dives_in(battle, steps):
    return len(of_kind(run(battle, steps), "warn"))


def test_pressure_rises_with_time_and_at_most_seven_are_out():
    battle = drawn_up({"foe": replace(PLAIN, speed=3)}, {"foe": 30}, invulnerable=True)
    early = dives_in(battle, 900)
    battle.steps += 7200
    assert dives_in(battle, 900) > early * 1.3
    battle = drawn_up({"foe": replace(PLAIN, dive="scurry", speed=0.3)}, {"foe": 30}, encounter={"pace": 4})
    out = sampled(battle, 50, lambda: sum(foe.state in ("warning", "diving") for foe in battle.foes))
    assert 5 <= max(out) <= 7


def leader_diving():
    battle = drawn_up(
        {"leader": replace(PLAIN, role="leader"), "foe": PLAIN}, {"leader": 1, "foe": 9}, encounter={"loot": 100}
    )
    leader = battle.foes[0]
    until(battle, lambda: leader.state == "diving" and leader.clock > 60)
    return battle, leader, [foe for foe in battle.foes if foe.leader is leader]


def test_felling_a_diving_leader_stuns_the_rest_for_four_seconds():
    battle, leader, escorts = leader_diving()
    assert [escort.goal_x for escort in escorts] == [battle.hero.x] * 2
    shoot_at(battle, leader, 99)
    assert {foe.stunned for foe in battle.foes} == {240}
    assert not of_kind(run(battle, 235), "warn")


def test_escorts_first_and_then_the_leader_pays_most():
    paid = []
    for escorts_first in (False, True):
        battle, leader, escorts = leader_diving()
        for escort in escorts if escorts_first else ():
            shoot_at(battle, escort, 99)
        before = battle.gold_to_drop
        shoot_at(battle, leader, 99)
        paid.append(before - battle.gold_to_drop)
    assert paid[1] > 4 * paid[0]


def test_a_shield_stops_plain_hits_until_it_breaks_but_not_a_skill():
    battle = drawn_up({"foe": replace(POST, shield=2)})
    foe = battle.foes[0]
    shoot_at(battle, foe, heavy=True)
    for _ in range(3):
        shoot_at(battle, foe)
    assert foe.max_health - foe.health == 10


@pytest.mark.parametrize("caught", [False, True])
def test_a_thief_makes_off_with_coins_unless_caught(caught):
    battle = drawn_up({"thief": replace(PLAIN, dive="steal")})
    thief = battle.foes[0]
    loot.drop_coins(battle, 60, 40, 3)
    until(battle, lambda: thief.carrying == 3)
    if caught:
        shoot_at(battle, thief, 99)
    until(battle, lambda: battle.result)
    assert (battle.result.verdict, battle.result.gold) == ("win", 3 if caught else 0)


def test_a_clerk_mends_a_neighbour():
    battle = drawn_up({"clerk": replace(POST, mends=0.5), "foe": replace(POST, health=20)})
    shoot_at(battle, battle.foes[1], 15)
    run(battle, 160)
    assert battle.foes[1].health == 15


@pytest.mark.parametrize("pattern", get_args(Pattern))
def test_each_pattern_is_wound_up_and_can_hit(pattern):
    attack = Attack(pattern=pattern, count=12, every=0.5)
    battle = drawn_up({"foe": replace(POST, attacks=(attack,))})
    until(battle, lambda: battle.foes[0].warning == 24)
    before = battle.foes[0].attacked_at
    run(battle, 23)
    assert battle.foes[0].attacked_at == before
    until(battle, lambda: battle.hero.health < 100)


def test_a_breakable_lob_struck_in_the_air_never_lands():
    battle = drawn_up({"foe": replace(POST, attacks=(Attack(pattern="lob", breakable=True, every=20),))})
    until(battle, lambda: battle.foe_shots)
    run(battle, 20)
    shoot_at(battle, battle.foe_shots[0])
    run(battle, 100)
    assert battle.hero.health == 100


def test_a_disguise_shows_its_tell_and_warns_before_it_strikes():
    battle = drawn_up({"mummer": replace(PLAIN, unmasked="bare")})
    mummer, tells = battle.foes[0], 0
    while mummer.disguised:
        tells += mummer.tell
        run(battle, 1)
    assert tells >= 90
    assert (mummer.sprite, mummer.warning, battle.hero.health) == ("bare", dives.HEAVY_WARNING, 100)


def test_striking_a_disguised_enemy_first_does_double():
    battle = drawn_up({"mummer": replace(PLAIN, health=30, unmasked="bare")})
    run(battle, 120)
    assert of_kind(shoot_at(battle, battle.foes[0], 10), "unmask")
    assert battle.foes[0].health == 10


def flock(**changes):
    outcomes = {"lost": Outcome(max=2, of=("sheep",))}
    twists = {"dog": Twist(aside=True)}
    fight = {"outcomes": outcomes, "twists": twists}
    battle = drawn_up({"post": POST, "sheep": SHEEP}, {"post": 1, "sheep": 4}, encounter=fight, **changes)
    run(battle, 200)
    return battle, [foe for foe in battle.foes if foe.kind == "sheep"]


def test_each_bystander_hit_is_lost_up_to_the_outcomes_bound():
    battle, sheep = flock()
    counted = [shoot_at(battle, one) and battle.outcomes["lost"] for one in sheep]
    assert counted == [1, 2, 2, 2]


def test_bystanders_do_not_walk_into_the_line_of_fire():
    battle, _ = flock()
    run(battle, 60)
    run(battle, 2000, Controls(attack=True))
    assert battle.outcomes == {"lost": 0}


@pytest.mark.parametrize("checks", [False, True])
def test_fire_that_checks_its_line_spares_bystanders_on_a_sweep(checks):
    battle, _ = flock()
    for step in range(1200):
        battle.step(Controls(dx=1 if step % 400 < 200 else -1, attack=not (checks and innocent_in_line(battle))))
    assert battle.outcomes == {"lost": 0 if checks else 2}
    assert any(foe.health < foe.max_health for foe in battle.foes)


def test_a_twist_keeps_bystanders_aside():
    battle, sheep = flock(twists=("dog",))
    run(battle, 600)
    assert min(abs(one.x - 160) for one in sheep) > 100


def test_a_hunter_takes_bystanders():
    battle = drawn_up({"wolf": replace(PLAIN, dive="hunt"), "sheep": SHEEP}, {"wolf": 6, "sheep": 3}, invulnerable=True)
    assert of_kind(run(battle, 3000), "lost")


@pytest.mark.parametrize(("wait", "spared"), [(10, 1), (70, 0)])
def test_one_who_yields_is_safe_for_a_moment_and_spared_if_left(wait, spared):
    outcomes = {"spared": Outcome(counts="spared", of=("levy",))}
    battle = drawn_up({"levy": replace(PLAIN, yields=0.5), "post": POST}, encounter={"outcomes": outcomes})
    levy = battle.foes[0]
    assert of_kind(shoot_at(battle, levy, 999), "yield")
    run(battle, wait)
    shoot_at(battle, levy, 999)
    run(battle, 200)
    assert battle.outcomes == {"spared": spared}


def test_a_wave_too_big_for_the_field_comes_in_relays():
    battle = drawn_up({"foe": PLAIN}, {"foe": 120}, invulnerable=True)
    most = 0
    while battle.result is None:
        most = max(most, len(battle.foes))
        shoot_at(battle, battle.foes[0], 99) if battle.foes else run(battle, 1)
    assert (most, battle.felled) == (50, 120)
