"""A game that the product has never heard of is played through all that runs, shows and records games."""

import asyncio
import json
from dataclasses import replace

import pygame
import pytest

from rebellion.desktop.window_process import play_in_window
from rebellion.frontends.tui.games.screen import RunnerScreen
from rebellion.frontends.tui.games.standalone_app import RunnerApp
from rebellion.frontends.window import screen
from rebellion.frontends.window.drawing.compositor import FIELD
from rebellion.frontends.window.loop import Loop
from rebellion.games.pilots import play_by_bots
from rebellion.games.recording import Recording, RecordingError
from rebellion.games.runner import Runner, RunnerPhase
from rebellion.graphics import colours
from rebellion.paths import ROOT
from rebellion.rules.game_options import GameOptions
from rebellion.rules.game_setup import Bounds
from rebellion.session.host import played_by_bot
from rebellion.session.prompts.model import GamePrompt
from tests.support.display import display  # noqa: F401
from tests.support.runners import wait
from tests.support.sealed_bids import CHESTS, BidsResult, BidsSetup
from tools.harness.display import until

SETUP = BidsSetup(seed=4)


def play(runner, *moves):
    """A move is a chest to click or a control to press."""
    for move in moves:
        runner.input_state.pointer = (CHESTS.get(move, 0), 120)
        runner.tap("pick" if move in CHESTS else move)
        wait(runner, 0.1)


def test_a_turn_waits_for_its_player_however_long():
    runner, sounds = Runner(SETUP, GameOptions(), None, "gambler"), []
    runner.effect = sounds.append
    play(runner, "go")
    wait(runner, 30)
    assert (runner.state.on_sale, runner.phase) == ("", RunnerPhase.PLAYING)
    play(runner, "b", "bid=9", "seal")
    assert (runner.state.owners, runner.state.purses[0], sounds[0]) == ({"b": 0}, 1, "select")


def test_two_at_one_screen_change_places_and_see_no_secrets():
    runner = Runner(SETUP, GameOptions())
    play(runner, "go", "a", "bid=3")
    assert runner.drawing().panel.gauges[0][:2] == ("Red bids", 3)
    play(runner, "seal")
    assert (runner.drawing().notice.lines, runner.drawing().panel.gauges) == (("Blue to play",), ())
    play(runner, "seal")
    assert runner.drawing().panel.gauges[0][:2] == ("Blue bids", 0) and runner.state.purses == [10, 10]
    play(runner, "bid=4", "seal")
    assert (runner.state.owners, runner.state.purses) == ({"a": 1}, [7, 6])


def test_the_screen_shows_the_person_when_a_bot_moves_first():
    runner = Runner(SETUP, GameOptions(), "miser", None)
    play(runner, "go")
    assert runner.state.on_sale and runner.drawing().panel.gauges[0].label == "Blue bids"


def test_bots_play_it_for_the_session():
    assert play_by_bots(SETUP, "miser") == BidsResult("lose", {"chests": 0})
    assert played_by_bot(GamePrompt(SETUP, GameOptions(), True)).result == play_by_bots(SETUP, "gambler", "gambler")


@pytest.mark.parametrize("bounds", [Bounds(("lose",), {"chests": 3}), Bounds(("win",), {"chests": 2})])
def test_a_result_beyond_its_bounds_is_a_fault(monkeypatch, bounds):
    monkeypatch.setattr(BidsSetup, "bounds", bounds)
    with pytest.raises(ValueError, match=r"'win' is not among|'chests' cannot be 3"):
        play_by_bots(SETUP, "gambler", "miser")
    with pytest.raises(ValueError, match=r"'win' is not among|'chests' cannot be 3"):
        wait(Runner(SETUP, GameOptions(), "gambler", "miser"), 1)


@pytest.fixture
def unfinished(tmp_path):
    runner = Runner(SETUP, GameOptions(record_to=str(tmp_path / "bids.rec")), None, "miser")
    play(runner, "go", "c", "bid=2", "seal", "pause", "leave")
    runner.keep_recording()
    assert runner.done and runner.result is None
    return tmp_path / "bids.rec"


def test_a_game_is_left_resumed_and_replayed(unfinished):
    runner = Runner(SETUP, GameOptions(record_to=str(unfinished)), None, "miser", resume=Recording.load(unfinished))
    play(runner, "go", "seal", runner.state.unsold[-1], runner.state.unsold[0], "seal")
    runner.keep_recording()
    recording = Recording.load(unfinished)
    replay = Runner(recording.setup, GameOptions(), *recording.inputs())
    wait(replay, 4)
    assert replay.done and replay.result == runner.result == BidsResult("win", {"chests": 3})
    assert recording.verify() == runner.state


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"controls": [[["c", 1], [11, 1]], [[0, 1]]]}, "differs from the recorded game by step 2"),
        ({"controls": [[]]}, "wrong number of players"),
        ({"setup": {"purse": 21}}, "setup.purse cannot be 21"),
        ({"game": "chess"}, "does not have: 'chess'"),
    ],
)
def test_a_changed_recording_is_refused(unfinished, change, cause):
    unfinished.write_text(json.dumps(json.loads(unfinished.read_bytes()) | change), "utf-8")
    with pytest.raises(RecordingError, match=cause):
        Recording.load(unfinished).verify()


async def test_it_is_played_in_the_terminal_by_pointer():
    app = RunnerApp(RunnerScreen(replace(SETUP, purse=5), GameOptions(), pilots=[None, "miser"]))

    async def place_of(text, down=0):
        def places():
            rows = (strip.text for strip in app.screen._compositor.render_strips())
            return [(row.index(text), y + down) for y, row in enumerate(rows) if text in row]

        return (await until(places, text))[0]

    async with app.run_test() as pilot:
        runner = app.runner_screen.runner
        await pilot.click(offset=await place_of("Begin"))
        await pilot.mouse_down(offset=await place_of("Lot c", 4))
        await pilot.mouse_up(offset=(2, 2))
        await until(lambda: runner.state.on_sale == "c")
        assert runner.view.dragged[0][0] < 20
        await pilot.click(offset=(79, (await place_of("Red bids", 1))[1]))
        await place_of("5/5")
        await pilot.click(offset=await place_of("Seal"))
        await until(lambda: runner.state.on_sale not in ("c", ""))
        await pilot.press("space")
        await until(lambda: len(runner.state.unsold) == 1)
        await pilot.click(offset=await place_of(f"Lot {runner.state.unsold[0]}", 4))
        await until(lambda: runner.state.on_sale)
        await pilot.press("space")
        await place_of("Red wins")
        wait(runner, 3)
        await until(lambda: app.return_value)
    assert app.return_value.verdict == "win" and runner.state.purses == [0, 5]


def test_it_is_played_in_the_window_by_pointer(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(screen, "UNSEEN_DRIVERS", ())
    loop = Loop(Runner(SETUP, GameOptions()))
    loop.frame(0)

    def click(*targets):
        for target in targets:
            spots = {control: area.center for area, control in loop.page.hotspots}
            spot = (FIELD.left + CHESTS[target], FIELD.centery) if target in CHESTS else spots[target]
            position = [along * (loop.screen.window.size[0] // 480) for along in spot]
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                pygame.event.post(pygame.Event(kind, button=1, pos=position))
                loop.frame(0.05)

    def colour_at(x, y):
        return tuple(loop.page.surface.get_at((FIELD.left + x, FIELD.top + y)))[:3]

    try:
        click("go")
        assert (colour_at(160, 120), colour_at(5, 5)) == (colours.WOOD, colours.LEAF)
        click("b")
        assert (colour_at(160, 120), colour_at(5, 5)) == (colours.GOLD, colours.DEEP_LAPIS)
        click("bid=2", "seal", "go", "bid=3", "seal")
        click("a", "go", "seal", "go", "bid=1", "seal")
        click("go", "c", "bid=8", "seal", "go", "seal")
        assert (loop.runner.result, loop.runner.state.purses) == (BidsResult("lose", {"chests": 1}), [0, 6])
    finally:
        loop.screen.window.destroy()
        pygame.quit()


async def test_its_result_comes_back_from_the_windows_process(display, monkeypatch):  # noqa: F811
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    playing = play_in_window(SETUP, GameOptions(effects_volume=0), ["gambler", "miser"])
    assert await asyncio.wait_for(playing, 60) == BidsResult("win", {"chests": 3})
