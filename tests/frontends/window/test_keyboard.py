"""Real key events on real layouts. The window runs in this process, so that each key's control can be seen."""

import time

import pygame
import pytest

from rebellion.frontends.window.loop import Loop
from rebellion.games.runner import Runner, RunnerPhase
from rebellion.rules.battle.battle_options import DEFAULT_KEYS
from rebellion.rules.game_options import GameOptions
from tests.support.display import display  # noqa: F401
from tests.support.runners import STEP, skirmish
from tools.harness.display import PATIENCE, Window

# X's codes for the places of keys, named as on QWERTY.
Q, W, R, P, A, S, D, H, L, X, C, ONE, TWO = 24, 25, 27, 33, 38, 39, 40, 43, 46, 53, 54, 10, 11
PAD = dict(zip("789456123", (79, 80, 81, 83, 84, 85, 87, 88, 89), strict=True))
PAD_ENTER, NUM_LOCK = 104, 77


class Player:
    def __init__(self, server, keys):
        self.runner = Runner(skirmish(), GameOptions(keys={**DEFAULT_KEYS, **keys}))
        self.loop = Loop(self.runner)
        self.loop.frame(0)
        self.window = Window(server, server.battle_windows()[0])
        self.window.focus()
        self.loop.frame(0)

    def controls(self, *keys):
        """What each key works when it is pressed."""
        found = []
        for key in keys:
            pressed = []
            self.runner.press = pressed.append
            for deed, held in ((self.window.hold, True), (self.window.release, False)):
                deed(key)
                self.wait_for(lambda held=held: self.loop.devices.key_held == held)
            found.append(pressed[0] if pressed else None)
        return found

    def wait_for(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.01)
            self.loop.frame(STEP)

    def hints(self):
        self.runner.phase = RunnerPhase.PAUSED
        drawing = self.runner.drawing()
        return {button.control: button.key for button in (*drawing.notice.buttons, *drawing.panel.buttons)}


@pytest.fixture
def sit_at(display, monkeypatch):  # noqa: F811
    monkeypatch.setenv("SDL_FRAMEBUFFER_ACCELERATION", "0")
    players = []

    def seated(layout, **keys):
        # X copies the layout anew when xdotool's keyboard sends its first key.
        display.xdotool("key", "Shift_L")
        display.set_layout(*layout.split())
        players.append(Player(display, keys))
        return players[-1]

    yield seated
    for player in players:
        player.loop.screen.window.destroy()
    pygame.quit()


@pytest.mark.parametrize("layout", ["us", "fr", "ru", "gr", "de", "us dvorak", "us colemak", "fr bepo", "tr f"])
def test_the_four_keys_walk_by_place_and_every_hint_is_true(sit_at, layout):
    player = sit_at(layout)
    assert player.controls(W, A, S, D, ONE, TWO) == ["up", "left", "down", "right", "card1", "card2"]
    hints = player.hints()
    controls = ["leave", "flee", "pause", "order"]
    keys = [Q, R, P, C] if layout in ("ru", "gr") else [hints[control].lower() for control in controls]
    assert player.controls(*keys) == controls


def test_on_azerty_a_rebound_letter_is_that_letter(sit_at):
    player = sit_at("fr", skill="a", attack="q", order="m")
    assert player.controls(Q, A, "m", W) == ["skill", "attack", "order", "up"]


def test_on_a_russian_layout_a_rebound_letter_is_where_qwerty_has_it(sit_at):
    assert sit_at("ru", left="h", skill="w").controls(H, W, X, A) == ["left", "skill", None, "left"]


def test_a_change_of_layout_is_followed(sit_at, display):  # noqa: F811
    player = sit_at("us")
    assert player.hints()["leave"] == "Q"
    display.set_layout("fr")
    player.wait_for(lambda: player.hints()["leave"] == "L")
    assert player.controls(A, Q, L) == ["left", None, "leave"]


def test_the_number_pad_walks_and_plays_cards(sit_at):
    player = sit_at("us")
    keys = [*(PAD[digit] for digit in "4685132"), PAD_ENTER]
    either_way = ["left", "right", "up", "down", "card1", "card3"]
    assert player.controls(*keys) == [*either_way, "down", "go"]
    player.controls(NUM_LOCK)
    assert player.controls(*keys) == [*either_way, "card2", "go"]
