from dataclasses import replace
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rebellion.cli.commands.balance import staged_setup
from rebellion.games.battle import Battle, Controls, fight_by_bot
from rebellion.games.battle.bots import Bot
from rebellion.games.battle.bots.bot import GLANCE_STEPS
from rebellion.games.battle.simulation.field import MOST_HAZARDS, MOST_SHOTS
from rebellion.loader import StoryError
from rebellion.rules.enemies.encounter import Contest, Outcome
from rebellion.rules.enemies.enemy import Attack, Dive, Enemy, Move, Pattern, Peril, PerilKind, Phase, Role, ShotEffect
from rebellion.rules.party.equipment import Weapon
from tests.support.battles import HERO, campaign, drawn_up, fought, run, setup_of, staged, until
from tests.support.stories import story_from

SMALL = """
heroes: {ann: {start: end}}
scenes: {end: {ending: Done}}
enemies:
  thief: {health: 10, damage: 4}
encounters:
  ambush: %s
"""


def assert_within_bounds(battle):
    result, encounter = battle.result, battle.setup.encounter
    assert 0 <= result.gold <= encounter.loot
    assert 0 <= result.health <= battle.setup.hero.max_health
    assert all(count <= encounter.spoils[item] for item, count in result.spoils.items())
    assert result.outcomes.keys() == encounter.outcomes.keys()
    assert all(0 <= result.outcomes[name] <= outcome.max for name, outcome in encounter.outcomes.items())


@pytest.mark.parametrize("encounter", campaign().encounters)
def test_the_knight_reaches_everything_with_his_shortest_weapon_and_no_cards(encounter):
    setup = staged(encounter, "knight", twists=tuple(campaign().encounters[encounter].twists), invulnerable=True)
    axe = replace(campaign().items["wood_axe"].weapon, damage=60)
    battle = fought(replace(setup, hero=replace(setup.hero, weapon=axe, tactics={})), "expert")
    assert battle.result.verdict == "win"
    assert battle.steps < 60 * 180
    assert_within_bounds(battle)


@pytest.mark.parametrize("bot", ["novice", "average", "expert"])
def test_a_one_line_encounter_is_a_short_winnable_fight(bot):
    story = story_from(SMALL % "{loot: 5, waves: [{thief: 6}]}")
    battle = fought(staged_setup(story, "ann", "ambush"), bot)
    assert (battle.result.verdict, battle.result.gold, battle.felled) == ("win", 5, 6)
    assert 5 < battle.steps / 60 < 30


@pytest.mark.parametrize(
    ("encounter", "cause"),
    [
        ("{loot: 5}", "nobody to fight"),
        ("{waves: [{}]}", "needs an enemy"),
        ("{waves: [{theif: 6}]}", "thief"),
        ("{waves: [{thief: 6000}]}", "200"),
        ("{boss: dragon}", "dragon"),
        ("{waves: [{thief: 6}], weather: fog}", "snow"),
        ("{waves: [{thief: 6}], contest: {goal: 7}}", "hold only 6"),
        ("{waves: [{thief: 6}], perils: {kind: wall, every: 0}}", "every"),
    ],
)
def test_a_bad_encounter_is_a_load_error_with_its_line(encounter, cause):
    with pytest.raises(StoryError) as caught:
        story_from(SMALL % encounter)
    (fault,) = caught.value.diagnostics
    assert fault.at.line == 7
    assert cause in str(caught.value)


def test_the_same_setup_gives_the_same_fight_and_another_seed_does_not():
    setup = staged("east_road_thieves")
    assert fight_by_bot(setup) == fight_by_bot(setup) != fight_by_bot(replace(setup, seed=1))


def test_difficulty_changes_how_much_the_enemy_lands():
    def wounds(difficulty):
        setups = (staged("gunnora", seed=seed, difficulty=difficulty, invulnerable=True) for seed in range(5))
        battles = [Battle(setup) for setup in setups]
        for battle in battles:
            run(battle, 3000)
        return sum(battle.hero.wounds for battle in battles)

    assert wounds("easy") < wounds("normal") < wounds("hard")


@pytest.mark.parametrize("allowed", [False, True])
def test_fleeing_needs_leave(allowed):
    battle = drawn_up(can_flee=allowed)
    run(battle, 1, Controls(flee=True))
    assert (battle.result and battle.result.verdict) == ("flee" if allowed else None)


@pytest.mark.parametrize(
    ("changes", "verdict"), [({}, "lose"), ({"can_flee": True}, "flee"), ({"invulnerable": True}, "win")]
)
def test_a_fight_that_nobody_can_win_ends_at_nightfall(changes, verdict):
    battle = drawn_up(**changes)
    battle.steps = battle.time_limit - 5
    until(battle, lambda: battle.result, limit=100)
    assert battle.result.verdict == verdict


@pytest.mark.parametrize(("bot", "verdict"), [("idle", "lose"), ("average", "win")])
def test_the_contest_is_won_by_its_goal_and_hurts_nobody(bot, verdict):
    setup = staged("archery_butts")
    result = fight_by_bot(setup, bot)
    assert (result.verdict, result.health) == (verdict, setup.hero.health)
    assert (result.outcomes["butts_hit"] >= 12) == (verdict == "win")


def test_even_armed_enemies_cannot_hurt_in_a_contest():
    battle = fought(setup_of({"foe": Enemy(health=999)}, {"foe": 9}, encounter={"contest": Contest(goal=9)}), "idle")
    assert (battle.result.verdict, battle.result.health) == ("lose", 100)


def test_a_bot_cannot_act_on_what_it_has_not_had_time_to_see():
    def steps_to_notice(name):
        calm, stirred = drawn_up(), drawn_up()
        bots = Bot(name), Bot(name)
        while calm.steps < 300:
            for battle, bot in zip((calm, stirred), bots, strict=True):
                battle.step(bot.controls(battle))
        stirred.foes[0].x = stirred.foes[0].slot_x = 20.0
        while (controls := bots[0].controls(calm)) == bots[1].controls(stirred):
            calm.step(controls)
            stirred.step(controls)
        return calm.steps - 300

    for name, reaction in (("novice", 24), ("average", 17), ("expert", 11)):
        assert steps_to_notice(name) in (reaction, reaction + GLANCE_STEPS)


def one_of(literal):
    return st.sampled_from(get_args(literal))


def ends(*values):
    return st.sampled_from(values)


ATTACKS = st.lists(
    st.builds(
        Attack, pattern=one_of(Pattern), count=ends(1, 24), burst=ends(1, 12), speed=ends(30, 400), every=ends(0.5, 60),
        warning=ends(0.2, 5), effect=one_of(ShotEffect), breakable=st.booleans(),
    ),
    max_size=2,
).map(tuple)  # fmt: skip
PERILS = st.lists(
    st.builds(Peril, kind=one_of(PerilKind), every=ends(1), count=ends(1, 24), power=ends(0.1, 5)), max_size=2
).map(tuple)
COMPANY = st.dictionaries(ends("a", "b"), ends(1, 4, 60), min_size=1)
PHASES = st.lists(
    st.builds(Phase, move=one_of(Move), attacks=ATTACKS, perils=PERILS, guard=COMPANY, reinforce=ends(0, 0.1)),
    max_size=1,
)
ENEMIES = st.builds(
    Enemy, health=ends(1, 20), damage=ends(0, 4), speed=ends(0.3, 3), size=ends(8, 48), role=one_of(Role),
    dive=one_of(Dive), attacks=ATTACKS, shield=ends(0, 2), mends=ends(0, 1), yields=ends(0, 0.95),
    unmasked=ends("", "bare"), phases=PHASES.map(tuple), spare=st.booleans(),
).filter(lambda enemy: not any(enemy.problems()))  # fmt: skip


@settings(max_examples=25, derandomize=True, deadline=None, database=None)
@given(ENEMIES, ENEMIES, COMPANY, PERILS, st.booleans())
def test_any_enemies_that_load_stay_within_bounds(a, b, wave, perils, boss):
    fight = {"loot": 9, "spoils": {"pelt": 2}, "perils": perils, "outcomes": {"felled": Outcome(max=3)}, "pace": 4}
    hero = replace(HERO, weapon=Weapon(damage=30, rate=6))
    battle = Battle(setup_of({"a": a, "b": b}, wave, hero=hero, encounter=fight | ({"boss": "a"} if boss else {})))
    battle.time_limit, bot = 600, Bot("expert")
    while battle.result is None:
        battle.step(bot.controls(battle))
        assert len(battle.foe_shots) <= MOST_SHOTS
        assert len(battle.hazards) <= MOST_HAZARDS
        assert len(battle.foes) < 150
    assert_within_bounds(battle)
