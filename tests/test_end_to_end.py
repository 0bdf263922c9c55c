"""The real command in a real terminal, with a real window and real key presses."""

import asyncio
import json
import os
import signal
import sys
import time

import pytest

from tests.support.display import display  # noqa: F401
from tests.support.sessions import COMMAND, rewritten
from tools.harness.display import until
from tools.harness.sample_session import MARKET_TOWN

Terminal = pytest.importorskip("tools.harness.terminal", reason="this system has no pseudo-terminals").Terminal

AT_THE_SQUARE = (("any key", "z"), ("Continue", "\r"), ("THE VALE", "z"), ("THE SQUARE", "z"))


def game(story=MARKET_TOWN, *options, command=COMMAND):
    return Terminal([*command, "play", "--story", story, "--seed", "1", *options])


def follow(terminal, *steps):
    for words, keys in steps:
        terminal.sees(words, then=keys)


def autosave(home):
    return json.loads(next(home.glob("*/autosave-1.json")).read_text())["state"]


async def open_window(terminal, display):  # noqa: F811
    follow(terminal, ("To arms", "\r"), ("THE HEDGE", "z"), ("battle window", ""))
    return await display.battle_window()


async def test_walk_talk_trade_answer_fight_save_quit_and_continue(display, home, tmp_path):  # noqa: F811
    story = rewritten(
        tmp_path, ("health: 12, damage: 4", "health: 1, damage: 1"), ("{damage: 6}", "{damage: 6, width: 64}")
    )
    with game(story) as terminal:
        follow(terminal, ("New game", "1"), ("Who will you be?", "1"), *AT_THE_SQUARE, ("Ask the squire", "1"))
        follow(
            terminal, ("It was fair here", "1"), ("Toll pass", "\x1b[B\x1b[B1"), ("Left: 20", "\r"), ("Done.", "\x1b")
        )
        follow(terminal, ("The square again", "3"), ("Type your answer", "a chart\r"), ("Right, he says", "\r"))
        follow(terminal, ("east road", "2"))

        window = await open_window(terminal, display)
        # One that dies with its first frame counts as unable to draw, and the fight would move to the terminal.
        first = window.picture()
        window.tap("Return")
        await until(lambda: window.picture() != first, "a second frame")
        os.kill(window.pid, signal.SIGKILL)
        terminal.sees("window was stopped")

        window = await open_window(terminal, display)
        window.tap("Return")
        deadline = time.monotonic() + 120
        while window.is_open:
            assert time.monotonic() < deadline, "the fight did not end"
            for way in ("Left", "Right", "Right", "Left"):
                window.hold("space", way)
                await asyncio.sleep(0.5)
                window.release("space", way)
                await asyncio.sleep(0.1)
        follow(terminal, ("Thieves felled 3", "z"), ("Go to the store", "s"), ("Save and load", "won\r"))
        terminal.sees("Saved as “won”", then="\x03")
        assert (terminal.exit_code(), terminal.restored) == (0, True)

    state = autosave(home)
    assert (state["vars"]["felled"], state["items"]["axe"]) == (3, 1)
    assert 23 <= state["stats"]["gold"] <= 28
    with game(story) as terminal:
        follow(terminal, ("Continue (Sir Hamon", "1"), (f"You have {state['stats']['gold']} pence", ""))


@pytest.mark.parametrize("way", ["ctrl+c", "SIGINT", "SIGTERM", "SIGHUP", "SIGKILL", "closed"])
async def test_stopping_in_a_fight_keeps_progress_and_leaves_nothing_behind(display, home, way):  # noqa: F811
    with game(MARKET_TOWN, "--hero", "knight") as terminal:
        follow(terminal, *AT_THE_SQUARE, ("east road", "3"))
        await open_window(terminal, display)
        assert len(terminal.descendants()) >= 2
        if way == "ctrl+c":
            terminal.type("\x03")
        elif way == "closed":
            terminal.hang_up()
        else:
            terminal.process.send_signal(getattr(signal, way))
        terminal.exit_code()
        terminal.until(lambda: not terminal.descendants(), "the children to go")
        assert way in ("SIGKILL", "closed") or terminal.restored
        assert b"Traceback" not in terminal.output
    assert autosave(home)["scene"] == "fight"
    assert not list(home.glob("crash*"))


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_plain_play_stops_as_cleanly(home, name):
    with game(MARKET_TOWN, "--hero", "knight", "--plain") as terminal:
        follow(terminal, ("Throw a die", "2\r"), ("chandler", ""))
        terminal.process.send_signal(getattr(signal, name))
        assert terminal.exit_code() == 128 + getattr(signal, name)
        assert b"Traceback" not in terminal.output
    assert autosave(home)["scene"] == "store"


FAULTY = """
import rebellion.cli, rebellion.engine.engine as engine
def hire(*_): raise RuntimeError("a planted fault")
engine.Engine._hire = hire
rebellion.cli.main()
"""


def test_a_crash_keeps_the_autosave_and_logs_a_walkthrough_that_reproduces_it(home):
    faulty = [sys.executable, "-c", FAULTY]
    with game(MARKET_TOWN, "--hero", "knight", command=faulty) as terminal:
        follow(terminal, *AT_THE_SQUARE, ("tavern", "5"), ("Wage 10", "\r"), ("Think again", "2"))
        assert (terminal.exit_code(), terminal.restored) == (1, True)
        assert b"Your autosave is kept" in terminal.output
        assert b"Traceback" not in terminal.output
    assert autosave(home)["scene"] == "tavern"
    log = next(home.glob("crash-*.log")).read_text()
    assert "a planted fault" in log
    assert "hire: hound" in log
    with game(MARKET_TOWN, "--from", next(home.glob("crash-*.walk.yaml")), command=faulty) as terminal:
        assert terminal.exit_code() == 1
        assert b"a planted fault" in terminal.output


def test_without_colour_the_screen_still_says_everything(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    with game(MARKET_TOWN, "--hero", "knight") as terminal:
        follow(terminal, *AT_THE_SQUARE, ("▸1 Ask the squire", ""), ("× Cross the bridge", ""), ("30/60", ""))
