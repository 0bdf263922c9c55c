from dataclasses import replace

import pytest

from rebellion.games.battle import Controls
from rebellion.games.battle.simulation import loot
from rebellion.rules.battle.battle_rules import BattleRules
from rebellion.rules.battle.battle_setup import Ally
from rebellion.rules.enemies.enemy import Enemy
from rebellion.rules.party.equipment import Companion, Tactic
from rebellion.rules.party.hiring import Ranks
from tests.support.battles import FIRE, HERO, POST, campaign, drawn_up, drop_on_hero, of_kind, run, shoot_at, until

DIVER = Enemy(health=9999, dive="charge", attacks=())


def played(card, enemies=None, wave=None, health=100):
    """The campaign's card, just played."""
    hero = replace(HERO, health=health, tactics={card: campaign().items[f"card_{card}"].tactic})
    battle = drawn_up(enemies, wave, hero=hero, companions=campaign().companions)
    assert of_kind(run(battle, 1, Controls(card=1)), "card")
    return battle


def hurt(battle):
    return sum(foe.health < foe.max_health for foe in battle.foes)


def test_a_card_costs_stamina_once_a_press_and_is_refused_without_it():
    battle = drawn_up(hero=replace(HERO, tactics={"Volley": Tactic(cost=60)}))
    assert [event.kind for event in run(battle, 5, Controls(card=1))] == ["card"]
    assert battle.hero.stamina < 41
    run(battle, 1, Controls(card=3))
    assert of_kind(run(battle, 1, Controls(card=1)), "refuse")


def test_a_volley_hits_across_the_field_and_passes_bystanders():
    battle = played("volley", {"post": POST, "sheep": Enemy(role="bystander")}, {"post": 10, "sheep": 8})
    assert not of_kind(run(battle, 60), "lost")
    assert hurt(battle) >= 8


def test_a_barricade_stops_shots_until_the_enemy_breaks_it():
    battle = played("barricade")
    for _ in range(15):
        assert battle.hero.health == 100
        drop_on_hero(battle)
        run(battle, 25)
    assert battle.hero.health == 90


def test_the_hero_wears_a_barricade_down_too():
    battle = played("barricade")
    assert of_kind(run(battle, 800, FIRE), "break", "thing")


def test_a_barricade_turns_a_charge():
    battle = played("barricade", {"rider": DIVER})
    until(battle, lambda: battle.foes[0].stunned)
    assert battle.hero.health == 100


def test_a_net_holds_the_five_nearest():
    battle = played("net", None, {"post": 20})
    assert [foe.slot_y for foe in battle.foes if foe.stunned] == [54] * 5


def test_a_firepot_burns_a_cluster_and_goes_on_burning():
    battle = played("firepot", None, {"post": 20})
    assert hurt(battle) >= 4
    run(battle, 30)
    assert {event.harm for event in of_kind(run(battle, 60), "hit")} == {"fire"}


def test_smoke_swallows_shots():
    battle = played("smoke")
    drop_on_hero(battle, 80)
    run(battle, 60)
    assert battle.hero.health == 100


def test_help_comes_fights_and_goes_home():
    battle = played("hue_and_cry")
    assert [friend.name for friend in battle.allies] == ["Neighbour"] * 2
    run(battle, 500)
    assert hurt(battle) == 1
    assert not battle.allies


def test_caltrops_lame_a_diver():
    battle = played("caltrops", {"rider": DIVER})
    until(battle, lambda: battle.foes[0].snared)
    assert hurt(battle) == 1


def test_a_loaf_heals_less_each_time():
    battle = played("loaf", health=50)
    assert battle.hero.health == 65
    run(battle, 800)
    run(battle, 1, Controls(card=1))
    assert battle.hero.health == 70


def test_the_bell_stuns_everyone_and_clears_the_air():
    battle = played("bell", None, {"post": 12})
    assert all(foe.stunned for foe in battle.foes)
    drop_on_hero(battle, 100)
    battle.hero.stamina = 100.0
    run(battle, 1)
    run(battle, 1, Controls(card=1))
    assert not battle.foe_shots


def accompanied(mind, ranks=None, shot=""):
    enemies = {"weak": replace(POST, health=5000, damage=0), "near": replace(POST, damage=0)}
    ally = Ally(Companion(mind=mind, shot=shot), ranks)
    battle = drawn_up(enemies, {"weak": 4, "near": 4}, allies=(ally,))
    friend = battle.allies[0]
    friend.x, friend.y = 160.0, 200.0
    for foe in battle.foes:
        foe.health = foe.max_health
    return battle, friend


@pytest.mark.parametrize("shot", ["", "shot_arrow"])
@pytest.mark.parametrize(("mind", "victim"), [("nearest", "near"), ("weakest", "weak")])
def test_each_mind_picks_its_own_quarry(mind, victim, shot):
    battle, friend = accompanied(mind, shot=shot)
    run(battle, 200)
    assert friend.quarry.kind == victim
    assert hurt(battle)


def test_a_guardian_steps_into_a_shot_meant_for_the_hero():
    battle, friend = accompanied("guard")
    drop_on_hero(battle, 100)
    run(battle, 80)
    assert battle.hero.health == 100
    assert friend.health < friend.max_health


@pytest.mark.parametrize(("rules", "unhurt"), [(BattleRules(), False), (BattleRules(companion_reel_seconds=0), True)])
def test_a_guardian_stops_one_shot_of_a_volley_where_the_first_release_let_it_stop_all(rules, unhurt):
    battle, _ = accompanied("guard")
    battle.setup = replace(battle.setup, rules=rules)
    for _ in range(2):
        drop_on_hero(battle, 100)
        run(battle, 20)
    run(battle, 80)
    assert (battle.hero.health == 100) == unhurt


def test_an_order_calls_companions_in_and_another_sends_them_out():
    battle, friend = accompanied("nearest")
    distances = []
    for _ in range(2):
        run(battle, 150, Controls(order=True))
        run(battle, 1)
        distances.append(battle.hero.y - friend.y)
    assert distances[0] < 25 < 100 < distances[1]


def worth(ranks):
    battle, _ = accompanied("nearest", ranks)
    run(battle, 600)
    dealt = sum(foe.max_health - foe.health for foe in battle.foes)
    battle, _ = accompanied("guard", ranks)
    shots = 0
    while battle.allies:
        drop_on_hero(battle, 100)
        run(battle, 70)
        shots += 1
    assert battle.hireling_fell
    return dealt, shots


@pytest.mark.parametrize(("rank", "measure"), [("strength", 0), ("speed", 0), ("health", 1), ("defence", 1)])
def test_each_rank_of_a_hireling_makes_a_difference(rank, measure):
    assert worth(Ranks(**{rank: 6}))[measure] > worth(Ranks())[measure] * 1.2


def picked_up(kind, health=100):
    battle = drawn_up(hero=replace(HERO, health=health))
    loot.drop(battle, kind, battle.hero.x, battle.hero.y)
    run(battle, 3)
    return battle


def test_food_heals_but_never_past_full():
    assert [picked_up("food", health).hero.health for health in (50, 97)] == [58, 100]


def test_power_ups_do_what_they_say():
    assert len(of_kind(run(picked_up("haste"), 300, FIRE), "throw")) > len(of_kind(run(drawn_up(), 300, FIRE), "throw"))
    mighty = picked_up("might")
    run(mighty, 1, FIRE)
    assert mighty.hero_shots[0].damage in (7.5, 15)
    warded = picked_up("ward")
    drop_on_hero(warded)
    run(warded, 30)
    assert (warded.hero.health, warded.hero.ward) == (100, 0)


def test_spoils_and_loot_are_all_dropped_by_the_last_enemy():
    fight = {"loot": 17, "spoils": {"pelt": 2, "key": 1}}
    battle = drawn_up({"foe": replace(POST, health=1)}, {"foe": 5}, encounter=fight)
    while battle.foes:
        shoot_at(battle, battle.foes[0])
    until(battle, lambda: battle.result)
    assert (battle.result.gold, battle.result.spoils) == (17, {"pelt": 2, "key": 1})
