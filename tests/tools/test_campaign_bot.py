"""The bot on a story that it has never seen."""

import pickle
from functools import partial

import pytest
import yaml

from rebellion.engine import Engine
from rebellion.rules.battle.battle_setup import BattleResult
from tests.support.stories import story_from
from tools.campaign_bot import games, stages
from tools.campaign_bot.comparison import unshared
from tools.campaign_bot.run import PATIENCE, Stuck, play
from tools.campaign_bot.styles import DAWDLER, HURRIED, THOROUGH
from tools.campaign_bot.transcript import transcript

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


def test_a_hurried_player_passes_a_side_turning_that_brings_nothing_but_still_buys_gear():
    last = play(story_from(VILLAGE.replace("do: strength += 1, ", "")), "smith", HURRIED, 0, fight=win).last
    assert "pond" not in last.visits
    assert last.items


MARKET = """
    heroes: {smith: {start: square}}
    vars: {days: {start: 12, max: 12}, leave_on: {start: 10, max: 12}, signers: {start: 0, max: 1}, fed: false}
    scenes:
      square:
        text: Two days.
        choices:
          - {text: Fish (a day), if: days > 10 and not visited(river), do: days -= 1, goto: river}
          - {text: Cook (a day), if: days > 10 and not fed, do: days -= 1, goto: kitchen}
          - {text: Ask her to sign, if: fed, once: true, locked: She is hungry., do: signers += 1}
          - {text: Leave, goto: road}
      river: {text: No fish bite today., goto: square}
      kitchen: {do: fed = true, text: Soup., goto: square}
      road: {ending: Gone}
"""


def test_the_one_spare_day_goes_to_the_errand_that_opens_what_is_wanted():
    last = play(story_from(MARKET), "smith", THOROUGH, 0).last
    assert (last.numbers["signers"], last.numbers["days"], "river" in last.visits) == (1, 11, False)


def test_unshared_text_is_counted_in_words():
    dawdled, signed = (play(story_from(MARKET), "smith", style, 0) for style in (DAWDLER, THOROUGH))
    assert (unshared(dawdled, signed), unshared(signed, dawdled)) == (4 / 7, 0)


def test_a_transcript_has_each_menu_as_offered_and_the_choice_taken():
    story = story_from(MARKET)
    paragraphs = list(transcript(Engine(story), play(story, "smith", THOROUGH, 0)))
    menu = "  1. Fish (a day)\n  2. Cook (a day)\n  3. Ask her to sign [Locked: She is hungry.]\n  4. Leave"
    assert paragraphs[2:5] == [menu, "> Cook (a day)", "Soup."]
    assert sum(each.startswith("[Health") for each in paragraphs) == 2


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


def test_it_plays_a_match_that_is_worth_winning():
    story = story_from("""
        heroes: {smith: {start: camp}}
        sieges:
          ford:
            name: The Ford
            towns: {ours: {x: 0, y: 0, side: blue, troops: 60}, theirs: {x: 50, y: 0, side: red, troops: 1}}
        scenes:
          camp: {choices: [{text: Command, once: true, goto: table}, {text: Go home, goto: home}]}
          table: {siege: {map: ford, win: {do: strength += 3, goto: camp}, lose: camp}}
          home: {ending: Home}
    """)
    run = play(story, "smith", HURRIED, 0)
    assert run.last.numbers["strength"] == run.states[0].numbers["strength"] + 3
    assert "  A game: The Ford." in transcript(Engine(story), run)
