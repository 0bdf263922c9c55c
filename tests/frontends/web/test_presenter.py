import json
from random import Random

import pytest

from rebellion.frontends.web.games.devices import key_name
from rebellion.loader import load_story
from rebellion.lobby.launcher import Showing
from rebellion.paths import ROOT
from tests.support.web import Tab
from tools.harness.sample_session import MARKET_TOWN

STORIES = [MARKET_TOWN, *(ROOT / "tests" / "support" / name for name in ("drill.yaml", "night_shift.yaml"))]


def in_the_square():
    return Tab(load_story(MARKET_TOWN)).press("New game", "Sir Hamon", "Continue")


def in_a_fight():
    tab = in_the_square().press("east road", "To arms")
    return tab.presenter.games, tab.presenter.games.current.runner


@pytest.mark.parametrize("path", STORIES, ids=lambda path: path.stem)
def test_a_player_who_presses_anything_always_has_something_to_press(path):
    tab, chance, seen = Tab(load_story(path)), Random(1), set()
    for _ in range(400):
        screen, dialog = tab.frame["screen"], tab.frame["dialog"]
        seen.add((dialog or screen)["kind"])
        if screen["kind"] == "game":
            for code in ("Escape", "KeyQ"):
                tab.presenter.games.take(json.dumps(["key", code, code.removeprefix("Key"), False]))
            tab.finish_game()
        elif not dialog and (field := screen.get("prompt", {}).get("field")) and chance.random() < 0.5:
            tab.act(field["act"], chance.choice(["map", "<b>"]))
        else:
            tab.act(
                chance.choice(
                    [
                        *filter(None, (each["act"] for each in tab.choices())),
                        *[dialog and dialog["close"]] * bool(dialog),
                    ]
                )
            )
    assert {"title", "story", "question", "saves", "settings", "lists"} <= seen


def test_a_click_on_an_earlier_frame_does_nothing():
    tab = in_the_square()
    stale = next(each["act"] for each in tab.choices() if "store" in each["label"])
    tab.press("tavern").act(stale)
    assert tab.session.view.scene == "tavern"


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("2.5", "not a quantity"),
        ("-1", "not a quantity"),
        ("9" * 5000, "not a quantity"),
        ("0", "Nothing is on"),
        ("99", "Nothing has changed"),
    ],
    ids=["fraction", "negative", "huge", "none", "too many"],
)
def test_a_bad_order_changes_nothing_and_says_why(typed, said):
    tab = in_the_square().press("store")
    tab.act(tab.frame["screen"]["prompt"]["shop"]["act"], {"buy bread": typed})
    assert said in tab.frame["message"]["text"]
    assert tab.session.view.status.gold == 40


def test_the_shop_works_out_an_order_in_any_digits():
    tab = in_the_square().press("store")
    quote = tab.presenter.ask(
        tab.frame["screen"]["prompt"]["shop"]["quote"], json.dumps({"buy bread": " ２", "sell knife": "1"})
    )
    assert dict(json.loads(quote)["sums"]) == {"You have": 40, "Buying": 4, "Selling": 2, "Left": "38 pence"}


def test_a_bot_fights_in_the_story_and_in_the_arcade():
    tab = in_the_square().press("east road", "Let a bot")
    tab.finish_game()
    assert tab.frame["dialog"]["title"] == "Victory"
    tab.act(tab.frame["dialog"]["close"])
    tab.press("Menu", "Title screen", "Arcade", "Rematch", "The hedge")
    while not tab.presenter.games.current:
        tab.press(next((label for each in tab.choices() if "bot" in (label := each["label"])), ""))
    tab.finish_game()
    assert tab.frame["screen"]["card"]["grade"]
    assert any(key.endswith(".rec") for key in tab.store)


@pytest.mark.parametrize(
    ("code", "key", "name"),
    [
        ("KeyQ", "a", "a"),
        ("KeyX", "X", "x"),
        ("KeyX", "ч", "x"),
        ("Digit1", "&", "1"),
        ("Numpad1", "1", "1"),
        ("ArrowUp", "ArrowUp", "up"),
        ("Space", " ", "space"),
    ],
)
def test_keys_are_named_as_in_the_settings(code, key, name):
    assert key_name(code, key) == name


def test_the_walking_keys_go_by_place_on_azerty():
    games, _ = in_a_fight()
    pressed = [games.take(json.dumps(["key", code, key, False])) for code, key in (("KeyW", "z"), ("KeyA", "q"))]
    assert pressed == ["up", "left"]


def test_a_game_is_kept_as_the_tab_is_left_and_not_again_while_nothing_happens():
    games, runner = in_a_fight()
    kept = []
    games.show(Showing(runner.setup, runner.options, so_far=kept.append), lambda *_: None)
    games.take('["click", "mouse", "left"]')
    for _ in range(6):
        games.tick(1 / 60)
    for _ in range(2):
        games.take('["away"]')
    assert kept == [games.current.recording.encode().decode()]
    assert games.current.recording.inputs()[0]


def test_looking_away_lets_go_of_everything_and_pauses():
    games, runner = in_a_fight()
    for event in (["pad", ["A"]], ["pad", ["A", "left"]], ["stick", ["up"]]):
        games.take(json.dumps(event))
    assert runner.input_state.held == ["attack", "left", "up"]
    games.take('["away"]')
    assert (runner.input_state.held, runner.drawing().notice.title) == ([], "Paused")
