"""The campaign as it is played: by the bot with real fights, and along the walkthroughs."""

from functools import cache
from itertools import combinations

import pytest

from rebellion.engine import Engine, actions
from rebellion.paths import CAMPAIGN
from rebellion.rules.battle.battle_setup import BattleResult
from rebellion.session.views.journal import goals
from rebellion.walkthrough import SUFFIX, follow
from tests.support.stories import story_from
from tools.campaign_bot import clock
from tools.campaign_bot.comparison import accounts, unshared_by_both
from tools.campaign_bot.games import campaign
from tools.campaign_bot.reading import Stretch, page_length, stretches
from tools.campaign_bot.run import play, play_on, replayed, win_unhurt
from tools.campaign_bot.styles import HURRIED, STYLES, THOROUGH
from tools.campaign_bot.walkthroughs import FEATURES, endings

WALKTHROUGHS = sorted((CAMPAIGN / "walkthroughs").glob(f"*{SUFFIX}"))
each_walkthrough = pytest.mark.parametrize("path", WALKTHROUGHS, ids=lambda path: path.name)
each_hero = pytest.mark.parametrize("hero", ["knight", "countess", "yeoman"])
PEACE = {
    "distrainer": FEATURES["peace with the Distrainer"],
    "gunnora": FEATURES["peace with Gunnora"],
    "piers": FEATURES["peace with Piers"],
}


@cache
def walked(path):
    return replayed(campaign(), *follow(campaign(), path))


@cache
def unfought(hero, style_name):
    return play(campaign(), hero, STYLES[style_name], seed=0, fight=win_unhurt)


def fought(run):
    engine = Engine(campaign())
    taken = zip(run.states, run.actions, strict=False)
    return {engine.exit(state).encounter for state, action in taken if isinstance(action, actions.Fought)}


def bosses():
    return {name for name, encounter in campaign().encounters.items() if encounter.is_boss}


def assert_short(found):
    assert found
    assert [stretch for stretch in found if stretch.words >= 180] == []


def assert_one_goal_throughout(states):
    engine = Engine(campaign())
    assert {state.scene: found for state in states if len(found := goals(engine, state)) != 1} == {}


def test_a_thorough_bot_fights_its_way_to_an_ending():
    run = play(campaign(), "yeoman", THOROUGH, seed=0)
    assert run.last.scene in endings(campaign())
    assert len(bosses()) == 7
    assert all(PEACE[name](run) for name in bosses() - fought(run))


@each_hero
def test_a_thorough_game_is_long_and_reads_well(hero):
    run = unfought(hero, "thorough")
    assert run.words >= 20_000
    assert run.special_words >= run.words / 4
    assert_short(run.stretches)
    assert_one_goal_throughout(run.states)


@each_hero
def test_games_with_different_aims_do_not_share_two_fifths_of_their_text(hero):
    runs = [unfought(hero, name) for name in ("thorough", "kind", "hurried")]
    shares = [unshared_by_both(*pair) for pair in combinations(runs, 2)]
    assert sum(shares) / len(shares) >= 0.4


@each_hero
def test_each_aim_is_served_at_the_cost_of_the_others(hero):
    runs = {name: unfought(hero, name) for name in ("thorough", "kind", "hurried")}
    spent = {name: accounts(campaign(), run) for name, run in runs.items()}
    assert max(runs, key=lambda name: runs[name].last.numbers["signers"]) == "thorough"
    assert max(runs, key=lambda name: spent[name]["friends"]) == "kind"
    assert max(runs, key=lambda name: runs[name].last.numbers["stake"]) == "hurried"
    assert spent["hurried"]["gear"] > 0


@pytest.mark.parametrize("feature", FEATURES)
def test_some_walkthrough_shows(feature):
    assert any(FEATURES[feature](walked(path)) for path in WALKTHROUGHS)


@pytest.mark.parametrize("boss", PEACE)
def test_a_boss_can_be_settled_without_a_fight(boss):
    peaceful = [run for run in map(walked, WALKTHROUGHS) if PEACE[boss](run)]
    assert peaceful and not any(boss in fought(run) for run in peaceful)


def test_the_walkthroughs_fight_all_seven_bosses_between_them():
    assert bosses() <= set().union(*(fought(walked(path)) for path in WALKTHROUGHS))


def test_the_walkthroughs_reach_all_twelve_endings():
    reached = sorted(walked(path).states[-1].scene for path in WALKTHROUGHS)
    assert reached == sorted(endings(campaign())), "run python -m tools.campaign_bot walkthroughs"
    assert len(reached) == 12


@each_walkthrough
def test_a_quarter_of_a_game_is_the_heros_own(path):
    game = walked(path)
    assert game.special_words >= game.words / 4


@each_walkthrough
def test_an_ending_has_six_hundred_words(path):
    game = walked(path)
    last = max(index for index, action in enumerate(game.actions) if isinstance(action, actions.Choose))
    engine, taken = Engine(campaign()), zip(game.states[last:], game.actions[last:], strict=False)
    assert sum(page_length(engine.step(state, action)[1]) for state, action in taken) >= 600


@each_walkthrough
def test_there_are_under_180_words_between_decisions(path):
    assert_short(walked(path).stretches)


def test_a_stretch_runs_over_pages_and_dice_and_stops_short_of_the_ending():
    story = story_from("""
        heroes: {knight: {start: gate}}
        scenes:
          gate: {text: It is shut., choices: [{text: Knock, reply: Nobody comes., goto: yard}]}
          yard: {text: You climb over., goto: dog}
          dog: {text: Something barks., chance: [{goto: hall}, {goto: hall}]}
          hall: {text: Indoors., choices: [{text: Sleep, reply: You sleep., goto: home}]}
          home: {text: It is morning., ending: Home}
    """)
    engine, taken = Engine(story), [actions.Choose(0), actions.Continue(), actions.Roll(), actions.Choose(0)]
    steps = [engine.start("knight")]
    for action in taken:
        steps.append(engine.step(steps[-1][0], action))
    assert stretches(taken, steps) == [Stretch("gate", 3), Stretch("hall", 8)]


@each_walkthrough
def test_the_journal_always_has_one_goal(path):
    assert_one_goal_throughout(walked(path).states)


@pytest.mark.parametrize("number", range(6))
def test_a_penniless_hero_at_deaths_door_with_no_time_left_can_go_on(number):
    story = campaign()
    region, states = list(story.regions)[number], walked(WALKTHROUGHS[number]).states
    hubs = [each for each in states if story.scenes[each.scene].travel and story.places[each.place].region == region]
    state = hubs[0]
    if clock.is_in_days(state):
        no_time = {"days": state.numbers["leave_on"]}
    else:
        no_time = {"ch_watches": 0} if "ch_arrive" in state.visits else {"tf_hours": 8}
    ruined = state._replace(items={k: n for k, n in state.items.items() if not story.items[k].use})
    ruined = ruined._replace(numbers={**state.numbers, "gold": 0, "health": 1, **no_time})
    assert clock.time_left(ruined) == 0
    run = play_on(story, ruined, HURRIED, lose_if_told)
    assert run.last.scene in endings(story)
    to_the_death = [each.state.numbers for each in run.fight_records if each.won]
    assert min(each["health"] / each["max_health"] for each in to_the_death) >= 0.4


def lose_if_told(setup):
    return BattleResult(verdict="lose", health=0) if setup.can_lose else win_unhurt(setup)
