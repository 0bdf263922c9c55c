from dataclasses import replace

import pytest

from rebellion.engine.fighters.fighter_setup import fighter, fresh_state
from rebellion.games.battle import Controls
from rebellion.games.battle.simulation.actors import SKILL_COST
from rebellion.rules.battle.damage import hits_survived, hits_to_fell
from rebellion.rules.enemies.encounter import Tuning
from rebellion.rules.enemies.enemy import Enemy
from rebellion.rules.party.equipment import Style, Weapon
from tests.support.battles import AVERAGE, FIRE, HERO, POST, campaign, drawn_up, drop_on_hero, of_kind, run, shoot_at

GEAR = [item for item in campaign().items.values() if item.worn_on]


def damage_dealt(hero, distance=30, steps=1200):
    battle = drawn_up({"post": replace(POST, health=99999)}, hero=hero)
    post = battle.foes[0]
    for _ in range(steps):
        post.stunned = 2
        battle.hero.x, battle.hero.y = post.x, post.y + distance
        battle.step(FIRE)
    return post.max_health - post.health


def damage_taken(hero):
    battle = drawn_up(hero=replace(hero, style=Style()))
    drop_on_hero(battle)
    run(battle, 30)
    return hero.health - battle.hero.health


def ground_covered(hero):
    battle = drawn_up(hero=hero)
    run(battle, 40, Controls(dx=1))
    return battle.hero.x


def with_more(attribute, points=1):
    return replace(HERO, attributes=replace(AVERAGE, **{attribute: 5 + points}))


def styled(**style):
    return replace(HERO, style=Style(**style))


def test_a_point_of_strength_deals_more_and_takes_less():
    assert damage_dealt(with_more("strength")) > damage_dealt(HERO) * 1.05
    assert damage_taken(with_more("strength")) < damage_taken(HERO) == 10


def test_a_point_of_defence_takes_less():
    assert damage_taken(with_more("defence")) < damage_taken(with_more("strength"))


def test_a_point_of_speed_quickens_feet_and_hands():
    assert ground_covered(with_more("speed")) > ground_covered(HERO)
    assert damage_dealt(with_more("speed")) > damage_dealt(HERO)


def test_accuracy_lands_more_far_shots_and_more_criticals():
    assert damage_dealt(with_more("accuracy", 4), 190) > damage_dealt(HERO, 190) * 1.1
    assert damage_dealt(with_more("accuracy", 10)) > damage_dealt(HERO)


def equipped(hero, *items):
    return fighter(campaign(), fresh_state(campaign(), hero)._replace(items=dict.fromkeys(items, 1)))


@pytest.mark.parametrize("item", [item for item in GEAR if not item.weapon], ids=lambda item: item.id)
def test_each_worn_piece_does_what_its_bonus_says(item):
    bare, wearing = equipped("knight"), equipped("knight", item.id)
    trials = {
        "strength": damage_dealt,
        "speed": ground_covered,
        "accuracy": lambda hero: damage_dealt(hero, 190),
        "defence": lambda hero: -damage_taken(hero),
    }
    bonuses = {name: getattr(item.bonus, name) for name in trials if getattr(item.bonus, name)}
    assert bonuses
    for name, bonus in bonuses.items():
        assert (trials[name](wearing) - trials[name](bare)) * bonus > 0, name


@pytest.mark.parametrize("hero", ["knight", "countess", "yeoman"])
def test_each_dearer_weapon_deals_more(hero):
    weapons = sorted((item for item in GEAR if item.weapon and item.suits(hero)), key=lambda item: item.price)
    dealt = [damage_dealt(equipped(hero, item.id), steps=3600) for item in weapons]
    assert len(weapons) >= 3
    assert dealt == sorted(set(dealt))


def test_a_weapon_stops_at_its_reach():
    short = replace(HERO, weapon=Weapon(reach=50))
    assert damage_dealt(short, 50, 100) > 0
    assert damage_dealt(short, 70, 100) == 0


def test_the_forecast_of_hits_matches_the_fight():
    enemy = Enemy(health=23, damage=7, role="banner", attacks=())
    battle = drawn_up({"foe": enemy, "post": POST}, encounter={"tuning": Tuning(toughness=2, force=3)})
    foe, encounter = battle.foes[0], battle.setup.encounter
    for _ in range(hits_to_fell(HERO, enemy, encounter)):
        assert not foe.gone
        shoot_at(battle, foe, battle.hero.blow)
    assert foe.gone
    for _ in range(hits_survived(HERO, enemy, encounter) + 1):
        assert battle.result is None
        drop_on_hero(battle, damage=enemy.damage * battle.modifiers.force)
        run(battle, 70)
    assert (battle.result.verdict, battle.result.health) == ("lose", 0)


def test_a_hit_gives_a_second_of_safety():
    battle = drawn_up()
    for height in (20, 60, 120, 150):
        drop_on_hero(battle, height)
    assert len(of_kind(run(battle, 100), "hurt")) == 2


def test_a_shield_stops_one_shot_and_must_be_raised_again():
    battle = drawn_up(hero=styled(shield=3))
    for height in (20, 60):
        drop_on_hero(battle, height)
    assert [event.kind for event in run(battle, 200) if event.target == "hero"] == ["block", "hurt"]
    assert battle.hero.shield_up


def test_the_lunge_goes_forward_and_sends_a_shot_back():
    battle = drawn_up(hero=styled(skill="lunge"))
    start = battle.hero.y
    drop_on_hero(battle, 60)
    run(battle, 1, Controls(skill=True))
    run(battle, 15)
    assert battle.hero.y < start - 25
    assert battle.hero.health == 100
    assert "shot_stone" in [shot.sprite for shot in battle.hero_shots if shot.vy < 0]


def test_the_dash_passes_through_shots_and_throws_a_fan():
    battle = drawn_up(hero=styled(skill="dash"))
    drop_on_hero(battle, 16)
    run(battle, 1, Controls(dy=-1, skill=True))
    assert len({shot.vx for shot in battle.hero_shots}) == 5
    run(battle, 20)
    assert battle.hero.health == 100
    assert battle.hero.y < 175


def test_one_tap_draws_a_shot_that_pierces_a_file_of_shields():
    bearer = replace(POST, shield=5)
    battle = drawn_up({"post": bearer}, {"post": 30}, hero=styled(skill="draw"))
    for foe in battle.foes:
        foe.stunned, foe.vx = 200, 0.0
    battle.hero.x = battle.foes[4].x
    run(battle, 1, Controls(skill=True))
    assert not battle.hero_shots
    run(battle, 60)
    assert sum(foe.health < foe.max_health for foe in battle.foes) == 3


def test_stamina_pays_for_the_skill_and_refills_faster_at_a_higher_level():
    refilled = []
    for level in (1, 5):
        battle = drawn_up(hero=replace(HERO, level=level))
        battle.hero.stamina = SKILL_COST - 5
        assert not of_kind(run(battle, 10, Controls(skill=True)), "skill")
        battle.hero.stamina = SKILL_COST
        assert of_kind(run(battle, 1, Controls(skill=True)), "skill")
        run(battle, 120)
        refilled.append(round(battle.hero.stamina))
    assert refilled == [14, 18]


@pytest.mark.parametrize(("effect", "furthest"), [("stun", 0), ("snare", 30)])
def test_some_hits_hinder_the_feet(effect, furthest):
    battle = drawn_up()
    drop_on_hero(battle, 6, effect=effect)
    run(battle, 1)
    run(battle, 30, Controls(dx=1))
    assert battle.hero.x - 160 <= furthest


def test_a_hook_drags_the_hero_back_along_its_line():
    battle = drawn_up()
    drop_on_hero(battle, 6, effect="pull")
    run(battle, 30)
    assert battle.hero.y < 175


def test_an_invulnerable_hero_loses_no_health():
    battle = drawn_up(invulnerable=True)
    drop_on_hero(battle, damage=500)
    assert of_kind(run(battle, 30), "hurt")
    assert battle.hero.health == 100
