from dataclasses import replace
from typing import get_args

import pytest

from rebellion.games.battle import Battle, Controls
from rebellion.games.battle.bots import Bot
from rebellion.games.battle.simulation import hits
from rebellion.games.battle.simulation.objectives.flight_paths import flight_path
from rebellion.games.recording import Recording
from rebellion.rules.battle.battle_setup import Ally
from rebellion.rules.battle.orders import Orders
from rebellion.rules.enemies.encounter import Outcome, Wave
from rebellion.rules.enemies.enemy import Enemy
from rebellion.rules.enemies.shapes import Capture, Challenge, Chase, Duel, FlightPath, Guard, Stand
from rebellion.rules.game_setup import require_within
from rebellion.rules.party.equipment import Companion
from rebellion.rules.party.hiring import Ranks
from tests.support.battles import FIRE, POST, STILL, fought, of_kind, run, setup_of, shoot_at, until

MEEK = Enemy(damage=1, dive="hold", attacks=())
CAST = {"foe": MEEK, "post": POST, "chief": Enemy(health=60, attacks=())}
DOG = Companion(name="Dog")
UP, DOWN = Controls(dy=-1), Controls(dy=1)
SHAPED = {
    "chase": Chase(quarry="chief", count=2),
    "stand": Stand(seconds=10),
    "guard": Guard(),
    "duel": Duel(rival="chief"),
    "challenge": Challenge(goal=2),
    "capture": Capture(captor="chief", companion="dog"),
}


def shaped(wave=None, counts=(), cast=CAST, **keys):
    fight = {key: keys.pop(key) for key in (*SHAPED, "waves") if key in keys}
    fight["outcomes"] = {what: Outcome(counts=what, max=99) for what in counts}
    return setup_of(cast, wave or {"post": 1}, encounter=fight | {"loot": 20}, companions={"dog": DOG}, **keys)


def ended(battle, controls=STILL):
    until(battle, lambda: battle.result, controls, limit=9000)
    return battle.result


@pytest.mark.parametrize("shape", SHAPED)
def test_each_shape_is_won_by_a_bot_and_replays_from_its_recording(shape, tmp_path):
    setup = shaped({"foe": 8}, **{shape: SHAPED[shape]})
    battle, bot, recording = Battle(setup), Bot("expert"), Recording(setup)
    while battle.result is None:
        battle.step(controls := bot.controls(battle))
        recording.add({0: controls}, battle)
    assert battle.result.verdict == "win"
    assert battle.result.gold <= 20
    recording.save(tmp_path / "fight.json")
    assert Recording.load(tmp_path / "fight.json").verify().result == battle.result


ODD_ONES = [
    Enemy(role="bystander"),
    Enemy(role="target"),
    Enemy(role="banner", yields=0.9),
    Enemy(unmasked="bare", splits={"foe": 6}),
    Enemy(role="leader", speed=3, size=48, shield=20, damage=0),
]


@pytest.mark.parametrize("odd", ODD_ONES)
@pytest.mark.parametrize("shape", SHAPED)
def test_any_kind_of_enemy_in_any_part_lets_the_fight_end(shape, odd):
    setup = shaped({"foe": 4}, ["felled"], {"foe": odd, "chief": odd}, invulnerable=True, **{shape: SHAPED[shape]})
    battle = fought(setup, "expert")
    assert battle.steps < 120 * 60
    require_within(setup.bounds, battle.result)


@pytest.mark.parametrize(
    ("ways_out", "verdict"),
    [
        ({}, "lose"),
        ({"can_flee": True}, "flee"),
        ({"can_flee": True, "can_lose": True}, "lose"),
        ({"invulnerable": True}, "win"),
    ],
)
def test_a_failed_aim_takes_a_way_out_that_the_scene_has(ways_out, verdict):
    setup = shaped(chase=Chase(quarry="chief", seconds=15, every=0), **ways_out)
    result = ended(Battle(setup))
    assert result.verdict == verdict
    assert result.health == (0 if verdict == "lose" else 100)
    require_within(setup.bounds, result)


def test_a_quarry_that_is_not_vital_is_reported_as_escaped():
    chase = Chase(quarry="chief", count=2, seconds=24, every=0, vital=False)
    result = ended(Battle(shaped(counts=["escaped"], chase=chase)))
    assert (result.verdict, result.outcomes) == ("win", {"escaped": 2})


def test_the_road_goes_faster_for_a_hero_who_keeps_forward():
    setup = shaped(chase=Chase(seconds=20, every=0), invulnerable=True)
    forward, back = (ended(Battle(setup), way).tally["Seconds"] for way in (UP, DOWN))
    assert forward < 20 < 30 < back


def test_a_quarry_is_out_of_reach_until_the_hero_draws_level_and_a_wound_loses_it():
    battle = Battle(shaped(chase=Chase(quarry="chief", every=0)))
    run(battle, 200)
    quarry = battle.objective.quarry
    shoot_at(battle, quarry)
    assert quarry.health == 60
    until(battle, lambda: not quarry.aloof)
    shoot_at(battle, quarry)
    assert quarry.health == 55
    hits.hurt_hero(battle, 1)
    run(battle, 2)
    assert quarry.aloof


def test_obstacles_find_a_hero_who_does_not_steer():
    battle = Battle(shaped(chase=Chase()))
    assert of_kind(run(battle, 900), "hurt", "hero")


def test_a_stand_ends_at_its_bell_however_many_are_felled():
    setup = shaped({"foe": 3}, stand=Stand(seconds=20), invulnerable=True)
    idle, busy = Battle(setup), fought(setup, "expert")
    assert ended(idle).tally["Seconds"] == busy.result.tally["Seconds"] == 21
    assert busy.felled > 6
    assert busy.objective.room > idle.objective.room + 40


def test_the_crowd_hems_the_hero_in_and_stones_one_who_dawdles():
    battle = Battle(shaped(stand=Stand(seconds=60)))
    assert of_kind(run(battle, 300), "hurt", "hero")
    run(battle, 1500, Controls(dx=-1))
    assert battle.hero.x == 126


def test_raiders_wreck_what_is_left_unguarded():
    battle = Battle(shaped({"foe": 8}, ["blows", "wrecked"], guard=Guard(count=2, blows=3), can_flee=True))
    result = ended(battle)
    assert (result.verdict, result.outcomes) == ("flee", {"blows": 6, "wrecked": 2})


def test_a_ward_that_is_not_vital_can_be_lost_in_a_fight_that_is_won():
    battle = Battle(shaped({"foe": 8}, ["wrecked"], guard=Guard(blows=1, vital=False)))
    until(battle, lambda: not battle.objective.wards)
    assert (Bot("expert").fight(battle).verdict, battle.outcomes) == ("win", {"wrecked": 1})


def test_orders_to_protect_keep_the_ward_whole():
    battle = Battle(shaped({"foe": 8}, ["wrecked"], guard=Guard(blows=1), orders=Orders()))
    assert of_kind(run(battle, 1200), "block", "thing")
    assert (battle.result, battle.outcomes) == (None, {"wrecked": 0})


def test_bots_are_told_to_strike_raiders_first():
    battle = Battle(shaped({"foe": 8}, guard=Guard()))
    until(battle, lambda: any(raid.at_work for raid in battle.objective.raids))
    assert battle.objective.raids[0].foe in battle.objective.aim(battle).first


def duel_at_the_lunge(**keys):
    battle = Battle(shaped(counts=["blows"], duel=Duel(rival="chief"), waves=(), **keys))
    until(battle, lambda: battle.objective.stance == "lunging")
    return battle, battle.objective.rival


def test_a_rival_is_open_only_after_a_lunge_that_missed():
    battle, rival = duel_at_the_lunge()
    shoot_at(battle, rival)
    assert rival.health == 60
    until(battle, lambda: battle.objective.stance != "lunging")
    assert (battle.objective.stance, battle.outcomes) == ("circling", {"blows": 1})
    until(battle, lambda: battle.objective.stance == "winding")
    run(battle, 20)
    until(battle, lambda: battle.objective.stance == "open", Controls(dx=1))
    run(battle, 30)
    shoot_at(battle, rival)
    assert rival.health == 55
    assert rival.y < battle.hero.y


def test_companions_stand_aside_from_a_duel_and_a_hireling_is_kept():
    battle, _ = duel_at_the_lunge(allies=(Ally(DOG, Ranks(5, 5, 5, 5)),))
    assert (battle.allies, [friend.name for friend in battle.objective.onlookers]) == ([], ["Dog"])
    assert not Bot("expert").fight(battle).hireling_fell


@pytest.mark.parametrize("path", get_args(FlightPath))
def test_a_flight_begins_and_ends_off_the_field_and_comes_within_a_swords_reach(path):
    points = flight_path(path)
    assert all(abs(x) > 168 or y < -8 for x, y in (points[0], points[-1]))
    assert max(y for _, y in points) > 140


@pytest.mark.parametrize(("goal", "verdict"), [(0, "win"), (1, "lose")])
def test_a_challenge_hurts_nobody_and_is_lost_only_by_its_goal(goal, verdict):
    cast = {"foe": Enemy(damage=99)}
    result = ended(Battle(shaped({"foe": 6}, ["escaped"], cast, challenge=Challenge(goal=goal))), UP)
    assert (result.verdict, result.health, result.outcomes) == (verdict, 100, {"escaped": 6})


def test_only_a_whole_flight_is_perfect():
    waves = (Wave(enemies={"foe": 2}),) * 2
    battle = Battle(shaped(counts=["perfect"], challenge=Challenge(), waves=waves))
    for felled in (2, 1):
        until(battle, lambda: len(battle.foes) == 2 and battle.foes[1].in_reach)
        for foe in battle.foes[:felled]:
            hits.hurt_foe(battle, foe, 99)
        run(battle, 2)
    assert ended(battle).outcomes == {"perfect": 1}


def captured(**keys):
    capture = Capture(captor="chief", companion="dog", seconds=20)
    battle = Battle(shaped(counts=["rescued", "lost"], capture=capture, **keys))
    until(battle, lambda: battle.objective.fate == "held")
    return battle


def test_a_companion_won_back_doubles_the_heros_blows():
    battle = captured()
    assert battle.allies == []
    battle.hero.stamina = 0
    until(battle, lambda: battle.objective.stage == "hauling")
    shoot_at(battle, battle.objective.captor, 99)
    run(battle, 1)
    assert (battle.outcomes, battle.hero.stamina) == ({"rescued": 1, "lost": 0}, 100)
    run(battle, 1, FIRE)
    assert [shot.damage >= battle.hero.blow for shot in battle.hero_shots] == [True, True]


def test_a_hireling_carried_off_is_out_of_this_fight_only():
    battle = captured(allies=(Ally(replace(DOG, name="Hired"), Ranks(5, 5, 5, 5)),))
    assert battle.objective.friend.name == "Hired"
    until(battle, lambda: battle.objective.fate == "lost")
    hits.hurt_foe(battle, next(foe for foe in battle.foes if foe.kind == "post"), 99999)
    result = ended(battle)
    assert (result.verdict, result.outcomes, result.hireling_fell) == ("win", {"rescued": 0, "lost": 1}, False)


def test_a_captor_with_nobody_to_take_can_still_be_beaten():
    assert fought(shaped({"foe": 2}, capture=Capture(captor="chief")), "expert").result.verdict == "win"
