"""Skills and talents."""

from dataclasses import fields, replace

import pytest

from rebellion.games.battle import Controls, recording_support
from rebellion.games.battle.simulation import hits
from rebellion.rules.enemies.encounter import Contest
from rebellion.rules.enemies.enemy import Enemy
from rebellion.rules.party.equipment import SKILL_NAMES, Style
from rebellion.rules.party.talents import Talent, TalentEffects
from tests.support.battles import FIRE, HERO, POST, drawn_up, drop_on_hero, of_kind, run, shoot_at

SKILL = Controls(skill=True)
LEARNER = replace(HERO, style=Style(skill="lunge", learns={"hurl": 4, "whirl": 2}))


def skilled(skill):
    return replace(HERO, style=Style(skill=skill))


def gifted(when, every=1, rest=0, **do):
    return replace(HERO, talents={"gift": Talent(when=when, every=every, rest=rest, do=TalentEffects(**do))})


def facing(hero, gap, count=1, **changes):
    """The hero stands `gap` below the first of a row of posts."""
    battle = drawn_up({"post": POST}, {"post": count}, hero=hero, **changes)
    battle.hero.x, battle.hero.y = battle.foes[0].x, battle.foes[0].y + gap
    return battle


def harm(foe):
    return foe.max_health - foe.health


@pytest.mark.parametrize("skill", [skill for skill in SKILL_NAMES if skill != "stakes"])
def test_a_skill_costs_stamina_and_hurts_an_enemy_ahead(skill):
    battle = facing(skilled(skill), 40)
    run(battle, 1, SKILL)
    assert battle.hero.stamina == 70
    run(battle, 170)
    assert harm(battle.foes[0]) > 0


@pytest.mark.parametrize("skill", ["whirl", "hurl", "juggle", "flurry", "rain", "stakes"])
def test_a_learnt_skill_passes_bystanders_by(skill):
    battle = facing(skilled(skill), 40, 2)
    battle.foes[0].spare = True
    spared = battle.foes[0]
    run(battle, 1, SKILL)
    run(battle, 170)
    assert harm(spared) == 0


@pytest.mark.parametrize("skill", ["whirl", "hurl", "flurry", "stakes"])
def test_a_skill_stops_a_shot(skill):
    battle = facing(skilled(skill), 150)
    drop_on_hero(battle, 32)
    run(battle, 1, SKILL)
    run(battle, 40)
    assert battle.hero.health == 100


def test_stakes_give_haste_and_might_and_fall_after_three_shots():
    battle = facing(skilled("stakes"), 150)
    run(battle, 1, SKILL)
    for height in (40, 55, 70, 85):
        drop_on_hero(battle, height)
    run(battle, 2)
    assert battle.hero.haste and battle.hero.might
    assert len(of_kind(run(battle, 50), "block")) == 3 and battle.hero.health == 90


def test_a_hurled_weapon_hits_going_and_coming_and_leaves_the_hands_empty():
    battle = facing(skilled("hurl"), 40)
    battle.foes[0].y = battle.foes[0].slot_y = 90.0
    battle.hero.y = 200.0
    events = run(battle, 1, SKILL) + run(battle, 40, FIRE)
    assert len(of_kind(events, "hit")) == 2 and not of_kind(events, "throw")
    assert of_kind(run(battle, 20, FIRE), "throw")


@pytest.mark.parametrize(
    ("level", "round_of_three"), [(1, ["lunge"] * 3), (3, ["whirl", "lunge", "whirl"]), (4, ["whirl", "hurl", "lunge"])]
)
def test_each_press_takes_up_the_next_skill_learnt(level, round_of_three):
    battle, held = drawn_up(hero=replace(LEARNER, level=level)), []
    for _ in range(3):
        run(battle, 4, Controls(swap=True))
        run(battle, 1)
        held.append(battle.hero.skill)
    assert held == round_of_three


def test_a_skill_not_yet_learnt_cannot_be_in_hand():
    assert [replace(LEARNER, level=level, skill="hurl").skill_in_hand for level in (3, 4)] == ["lunge", "hurl"]


def test_a_recording_keeps_the_swap_beside_every_card():
    for card in range(4):
        given = Controls(-1, 1, True, card=card, swap=True)
        assert recording_support.decode(recording_support.encode(given)) == given


@pytest.mark.parametrize("effect", fields(TalentEffects), ids=lambda effect: effect.name)
def test_every_effect_changes_the_fight_and_is_announced(effect):
    def after(hero):
        battle = facing(hero, 36, 3)
        battle.hero.health, battle.hero.stamina = 50.0, 0.0
        drop_on_hero(battle, 24).vy = 0.0
        events = run(battle, 1, FIRE) + run(battle, 25)
        body = battle.hero
        state = (body.health, body.stamina, body.haste, body.might, body.ward, len(battle.foe_shots))
        return (state, [(foe.health, foe.stunned) for foe in battle.foes]), of_kind(events, "talent")

    plain, _ = after(HERO)
    changed, named = after(gifted("attack", **{effect.name: 25 if effect.name == "clear" else 2}))
    assert changed != plain and [event.text for event in named] == ["Gift"]


def test_a_ricochet_goes_to_another_enemy_and_does_not_ricochet_again():
    battle = facing(gifted("hit", ricochet=1), 100, 3)
    events = shoot_at(battle, battle.foes[0]) + run(battle, 80)
    assert len(of_kind(events, "hit")) == 2
    assert sorted(round(harm(foe), 3) for foe in battle.foes) == [0, 5, battle.hero.power]


def test_a_burst_on_felling_runs_down_a_row():
    battle = drawn_up({"foe": Enemy(health=1, dive="hold")}, {"foe": 6}, hero=gifted("fell", burst=1))
    shoot_at(battle, battle.foes[0])
    assert battle.felled == 6


@pytest.mark.parametrize(("every", "rest", "times"), [(1, 0, 6), (3, 0, 2), (1, 2.5, 2)])
def test_every_and_rest_space_a_talent_out(every, rest, times):
    battle = facing(gifted("still", every, rest, clear=10), 100)
    battle.kit.stood = battle.kit.talents["still"][0].moments = battle.kit.talents["still"][0].ready_at = 0
    assert len(of_kind(run(battle, 360), "ring")) == times


def test_talents_mend_a_quarter_at_most():
    battle = facing(gifted("attack", heal=10), 100)
    hits.hurt_hero(battle, 60)
    run(battle, 300, FIRE)
    assert battle.hero.health == 65


def test_a_contest_is_shot_without_talents():
    battle = facing(gifted("attack", seek=1), 100, encounter={"contest": Contest(seconds=30, goal=1)})
    assert not of_kind(run(battle, 60, FIRE), "talent")
