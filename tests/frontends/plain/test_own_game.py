"""A story with no fights, one hero and variables of its own, in plain play."""

import re
from pathlib import Path

import pytest

from tests.support.sessions import play_plain

NIGHT_SHIFT = Path(__file__).parents[2] / "support/night_shift.yaml"


def play(*lines):
    run = play_plain(*lines, story=NIGHT_SHIFT, options=())
    assert (run.returncode, run.stderr) == (0, "")
    return run.stdout


def test_it_shows_the_writers_variables_and_nothing_that_the_story_lacks():
    shown = play("1", "Sam", "status", "help", "settings", "1", "saves")
    assert "Chapter One.\n\nWho is on duty?" in shown and "Choose a hero" not in shown
    assert "The hall is dark, Sam. It is *much too* quiet for a **night nurse**, *really*." in shown
    assert "Job: night nurse. Nerve: 40 of 100.\n" in shown and "\nNerve +12 (now 52).\n" in shown
    assert not re.findall(r"(?i)\b(health|gold|strength|level|fights?|battles?|pack|map|journal|shop|riddle)\b", shown)


@pytest.mark.parametrize(("typed", "name"), [("", "Ada"), ("quit", "quit"), ("2", "2"), ("*{job}* [/]", "*{job}* [/]")])
def test_what_is_typed_stays_text(typed, name):
    assert f"The hall is dark, {name}. It" in play("1", "/status", typed)


def test_a_test_shows_its_odds_and_its_result():
    shown = play("1", "", "1", "1", "2")
    assert re.findall(r"2\. Force the door \((.*)\)", shown) == [f"Nerve: {n}% chance" for n in (25, 85, 100)]
    assert "Nerve: passed" in shown


def test_a_choice_is_taken_back_without_rerolling_even_after_loading():
    shown = play("1", "", "3", "undo", "3", "save here", "title", "load here", "undo", "undo", "Kit", "3")
    throws = re.findall(r"You throw (\d+)\.", shown)
    assert len(throws) >= 4 and len(set(throws)) == 1
    assert "The hall is dark, Kit." in shown


def test_undo_says_only_the_passage_that_it_goes_back_to():
    shown = play("1", "", "1", "3", "undo")
    assert (shown.count("Who is on duty?"), shown.count("The hall is dark"), shown.count("is bright")) == (1, 1, 2)


def test_classic_play_has_no_undo_and_a_new_game_has_nothing_to_undo():
    shown = play("undo", "1", "/undo", "", "1", "set classic on", "undo")
    for refusal in ("Begin or load a game first.", "There is no choice to take back.", "In Classic play, a choice"):
        assert refusal in shown
    assert "does not let a choice be taken back" in play_plain("1", "undo").stdout


def test_achievements_are_announced_once_and_last_across_games():
    first = play("achievements", "1", "", "1", "1")
    assert first.count("Achievement: Let there be") == 1 and "A hidden achievement. Not yet earned." in first
    second = play("1", "", "1", "5", "achievements")
    assert "Achievements: 1 of 2. Let there be." in second and "Achievement: Let there be" not in second
    assert "Forty winks. Earned. Sleep on duty." in second


def test_a_shop_tells_what_is_left_and_what_is_sold_out(tmp_path):
    (tmp_path / "story.yaml").write_text("""
heroes: {me: {start: machine, gold: 9}}
items: {tea: {price: 1}, soup: {price: 1}}
scenes:
  machine: {shop: {sells: [{item: tea, stock: 2}, {item: soup, if: has(tea)}], leave: {ending: Done}}}
""")
    lines = ("buy soup", "buy 3 tea", "buy 2 tea", "look", "status")
    shown = play_plain(*lines, story=tmp_path / "story.yaml", options=("--hero", "me")).stdout
    before, _, after = shown.partition("Gained: tea ×2")
    assert "Buy tea for 1 gold. 2 left." in before and "Buy soup" not in before and "nothing called “soup”" in before
    assert "Sold out: tea." in after and "Buy soup" in after and "You have 7 gold." in after


def test_a_game_saved_inside_a_triggers_call_goes_back_to_its_menu(tmp_path):
    (tmp_path / "story.yaml").write_text("""
story: {language: de}
heroes: {me: {start: yard}}
vars: {hour: 0}
triggers: {dusk: {when: hour >= 1, call: bell}}
scenes:
  yard: {text: The yard., choices: [{text: Wait, do: hour += 1}, {text: Go, goto: {ending: Home}}]}
  bell: {text: How many strokes?, riddle: {answers: ["7"], right: {text: Just so., return: true}, wrong: bell}}
""")
    play_plain("1", "1", "save ringing", story=tmp_path / "story.yaml", options=())
    run = play_plain("load ringing", "sieben", "2", story=tmp_path / "story.yaml", options=())
    assert "Just so." in run.stdout and "The End: Home" in run.stdout


def test_the_dice_of_the_first_scene_carry_through_at_record_from_and_undo(tmp_path):
    (tmp_path / "story.yaml").write_text("""
story: {undo: true}
heroes: {me: {start: deal}}
vars: {card: {start: 0, min: 0, max: 999}}
scenes:
  deal:
    do: card = random(1, 999)
    text: Card {card}. {!It is face down.}
    choices: [{text: Show it, if: card == 777, goto: lucky}, {text: Fold, goto: {ending: Out}}]
  lucky: {text: "Lucky {card}.", choices: [{text: Go, goto: {ending: Rich}}]}
""")
    story, walk = tmp_path / "story.yaml", str(tmp_path / "mine.walk.yaml")
    assert "Lucky 777." in play_plain(story=story, options=("--at", "lucky", "--record", walk)).stdout
    shown = play_plain("undo", story=story, options=("--from", walk)).stdout
    assert "Lucky 777." in shown and "Card 777. It is face down." in shown
