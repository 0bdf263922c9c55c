"""The bot on a story that it has never seen."""

import pickle
from functools import partial

import pytest
import yaml

from rebellion.rules.battle.battle_setup import BattleResult
from tests.support.stories import story_from
from tools.campaign_bot import games, stages
from tools.campaign_bot.run import PATIENCE, Stuck, play
from tools.campaign_bot.styles import HURRIED, THOROUGH

VILLAGE = """
    heroes: {smith: {start: green, gold: 10, health: 5, max_health: 20}, nun: {start: green}}
    items:
      club: {price: 4, max: 1, weapon: {damage: 6}}
      axe: {price: 12, max: 1, weapon: {damage: 9}}
    enemies: {ogre: {phases: [{}]}}
    encounters: {den: {boss: ogre}}
    stages: {only: {encounters: [den]}}
    scenes:
      green:
        text: [Here is the green., {if: hero == smith, text: Your forge is cold.}]
        choices:
          - {text: Fight, goto: den}
          - {text: Shop, goto: store}
          - {text: Sleep, do: health = max_health}
          - {text: Dig, do: gold += 2}
          - {text: Stroll, goto: pond}
      pond: {do: strength += 1, text: Ducks., goto: green}
      store: {shop: {sells: [club, axe], leave: green}}
      den: {battle: {encounter: den, win: fork}}
      fork: {choices: [{text: Left, goto: rich}, {text: Right, goto: wise}]}
      rich: {ending: Rich}
      wise: {ending: Wise}
"""


def win(setup):
    return BattleResult(verdict="win", health=setup.hero.health)


def win_on_easy(setup):
    return win(setup) if setup.difficulty == "easy" else BattleResult(verdict="lose", health=0)


def test_it_explores_shops_and_rests_before_the_boss_and_never_repeats_a_job():
    (fight_record,) = play(story_from(VILLAGE), "smith", THOROUGH, 0, fight=win).fight_records
    assert "pond" in fight_record.state.visits
    assert fight_record.state.numbers["health"] == 20
    earned = (
        sum({"club": 4, "axe": 12}[item] for item in fight_record.state.items) + fight_record.state.numbers["gold"] - 10
    )
    assert fight_record.state.items
    assert earned == 2


def test_a_hurried_player_passes_the_side_turnings():
    assert "pond" not in play(story_from(VILLAGE), "smith", HURRIED, 0, fight=win).last.visits


@pytest.mark.parametrize("ending", ["rich", "wise"])
def test_it_makes_for_the_ending_named(ending):
    assert play(story_from(VILLAGE), "smith", HURRIED, 0, ending, fight=win).last.scene == ending


def test_words_are_counted_once_and_only_the_heros_own_are_special():
    run = play(story_from(VILLAGE), "smith", THOROUGH, 0, fight=win)
    assert (run.words, run.special_words) == (9, 4)


def test_deaths_are_counted_and_a_hopeless_fight_is_named():
    assert play(story_from(VILLAGE), "smith", HURRIED, 0, fight=win_on_easy).deaths == PATIENCE
    with pytest.raises(Stuck, match="cannot win den"):
        play(story_from(VILLAGE), "smith", HURRIED, 0, fight=lambda setup: BattleResult(verdict="lose", health=0))


def test_stages_give_what_the_median_game_took_into_the_fight():
    story = story_from(VILLAGE.replace("gold: 10", "gold: 12").replace("[club, axe]", "[axe]"))
    runs = [play(story, "smith", style, 0, fight=win) for style in (THOROUGH, HURRIED, THOROUGH)]
    written = yaml.safe_load(stages.as_yaml(story, runs))["stages"]["only"]
    assert written["heroes"]["smith"] == {"gained": {"strength": 1}, "health": 0, "items": ["axe"]}


def test_a_game_can_be_sent_between_processes(monkeypatch):
    monkeypatch.setattr(games, "campaign", lambda: story_from(VILLAGE))
    monkeypatch.setattr(games, "play", partial(play, fight=win))
    run = games._play("smith", HURRIED, 0)
    assert run.fight_records
    assert pickle.loads(pickle.dumps(run)).fight_records == run.fight_records
