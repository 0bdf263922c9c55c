"""The campaign as it is played: by the bot with real fights, and along the walkthroughs."""

from functools import cache
from random import Random

import pytest

from rebellion.engine import Engine, actions
from rebellion.paths import CAMPAIGN
from rebellion.session.views.journal import goals
from rebellion.walkthrough import SUFFIX, follow
from tests.support.stories import story_from
from tools.campaign_bot.games import campaign
from tools.campaign_bot.lookahead import Lookahead
from tools.campaign_bot.reading import Reading, Stretch, page_length, stretches
from tools.campaign_bot.run import play
from tools.campaign_bot.styles import THOROUGH
from tools.campaign_bot.walkthroughs import endings

WALKTHROUGHS = sorted((CAMPAIGN / "walkthroughs").glob(f"*{SUFFIX}"))
each_walkthrough = pytest.mark.parametrize("path", WALKTHROUGHS, ids=lambda path: path.name)


class Game:
    def __init__(self, hero, seed, taken):
        engine = Engine(campaign())
        self.hero, self.actions = hero, taken
        self.reading = engine.reader = Reading(campaign())
        self.steps = [engine.start(hero, seed)]
        for action in taken:
            self.steps.append(engine.step(self.steps[-1][0], action))
        self.states = [state for state, _ in self.steps]


@cache
def walked(path):
    return Game(*follow(campaign(), path))


def last_decision(game):
    return max(index for index, action in enumerate(game.actions) if isinstance(action, actions.Choose))


def assert_short(found):
    assert found
    assert [stretch for stretch in found if stretch.words >= 180] == []


def assert_one_goal_throughout(states):
    engine = Engine(campaign())
    assert {state.scene: found for state in states if len(found := goals(engine, state)) != 1} == {}


@pytest.mark.parametrize("hero", ["knight", "countess", "yeoman"])
def test_a_thorough_bot_fights_its_way_to_an_ending(hero):
    story = campaign()
    run = play(story, hero, THOROUGH, seed=0)
    assert run.last.scene in endings(story)
    bosses = {name for name, encounter in story.encounters.items() if encounter.is_boss}
    assert len(bosses) == 7
    assert bosses <= {fight_record.encounter for fight_record in run.fight_records}
    assert run.words >= 20_000
    assert run.special_words >= run.words / 4
    assert_short(run.stretches)
    assert_one_goal_throughout(run.states)


def test_the_walkthroughs_reach_all_twelve_endings():
    reached = sorted(walked(path).states[-1].scene for path in WALKTHROUGHS)
    assert reached == sorted(endings(campaign())), "run python -m tools.campaign_bot walkthroughs"
    assert len(reached) == 12


@each_walkthrough
def test_a_quarter_of_a_game_is_the_heros_own(path):
    game = walked(path)
    assert game.reading.special_to(game.hero) >= game.reading.total() / 4


@each_walkthrough
def test_an_ending_has_six_hundred_words(path):
    game = walked(path)
    assert sum(page_length(happened) for _, happened in game.steps[last_decision(game) + 1 :]) >= 600


@each_walkthrough
def test_there_are_under_180_words_between_decisions(path):
    game = walked(path)
    assert_short(stretches(game.actions, game.steps))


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


@each_walkthrough
def test_a_penniless_hero_at_deaths_door_can_recover_from_every_hub(path):
    story = campaign()
    outlook = Lookahead(story, lambda state: False, Random(0))
    at_hubs = [state for state in walked(path).states if story.scenes[state.scene].travel]
    firsts, lasts = ({state.scene: state for state in order} for order in (reversed(at_hubs), at_hubs))
    assert {story.places[state.place].region for state in at_hubs} == set(story.regions)

    def harmless(move):
        return not move.fights and move.gain("gold") == 0

    def mends(move):
        return harmless(move) and move.after.numbers["health"] == move.after.numbers["max_health"]

    stranded = set()
    for state in (*firsts.values(), *lasts.values()):
        outlook.forget()
        if not outlook.route(state._replace(numbers={**state.numbers, "gold": 0, "health": 1}), mends, harmless):
            stranded.add(state.scene)
    assert stranded == set()
