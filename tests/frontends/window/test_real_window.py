"""The child process, in a real window, with real keys."""

import asyncio
import contextlib
import os
import pickle
import signal
import subprocess
import sys
from dataclasses import replace

import pytest
from PIL import Image

from rebellion.desktop import window_process
from rebellion.desktop.window_process import WINDOW_COMMAND, Interrupted, NoDisplay, play_in_window
from rebellion.games.battle.simulation.controls import Controls
from rebellion.games.recording import Recording
from rebellion.graphics import colours
from rebellion.rules.game_options import GameOptions
from tests.support.display import display  # noqa: F401
from tests.support.runners import HERO, skirmish
from tools.harness.display import Display, until


@pytest.fixture
async def open_fight(display, tmp_path):  # noqa: F811
    fights = []

    async def opened(**options):
        options = GameOptions(effects_volume=0, record_to=str(tmp_path / "lane.rec"), **options)
        fights.append(asyncio.create_task(play_in_window(skirmish(), options)))
        return fights[-1], await display.battle_window()

    yield opened
    for fight in fights:
        fight.cancel()
    await asyncio.gather(*fights, return_exceptions=True)


def has_notice(window):
    return window.picture().crop((250, 240, 450, 300)).convert("L").resize((1, 1), Image.BOX).getpixel((0, 0)) > 140


async def flee(window, key="r"):
    await asyncio.sleep(0.4)
    window.tap(key, key)


async def test_remapped_keys_fight_and_the_window_waits_for_the_fire_key(open_fight, tmp_path):
    fight, window = await open_fight(keys={"attack": "j", "left": "h", "card2": "tab", "flee": "n"})
    window.tap("space")
    await asyncio.sleep(0.3)
    assert has_notice(window)
    window.hold("j", "h")
    await until(lambda: not has_notice(window))
    window.tap("Tab", "x")
    await flee(window, "n")
    window.release("h")
    await asyncio.sleep(4)
    assert window.is_open and not fight.done()
    window.release("j")
    assert (await fight).verdict == "flee" and not window.is_open
    steps = Recording.load(tmp_path / "lane.rec").inputs()[0]
    assert all(step.attack for step in steps)
    assert all(
        any(getattr(step, name) == value for step in steps) for name, value in (("dx", -1), ("card", 2), ("skill", 1))
    )


async def test_the_mouse_alone_fights(open_fight, tmp_path):
    fight, window = await open_fight()
    window.click(2 * 78, 2 * 236)
    await until(lambda: not has_notice(window))
    await asyncio.sleep(1.5)
    for button in (3, 4, 1):
        window.click(2 * 78, 2 * 236, button)
    await asyncio.sleep(0.4)
    for _ in range(2):
        window.click(2 * 415, 2 * 252)
    battle = (await fight) and Recording.load(tmp_path / "lane.rec").verify()
    assert battle.result.verdict == "flee" and battle.rallied and battle.hero.x < 110
    assert battle.hero.attacked_at > 0 and [hazard.kind for hazard in battle.hazards] == ["smoke"]


async def test_a_resized_window_has_whole_pixels_and_pauses_without_focus(open_fight, display):  # noqa: F811
    _, window = await open_fight()
    window.tap("space")
    await until(lambda: not has_notice(window))
    window.point(2000, 2000)
    display.xdotool("windowfocus", display.xdotool("search", "--maxdepth", 0, "--name", ""))
    await until(lambda: has_notice(window), "the pause")
    window.resize(1100, 700)
    await until(lambda: window.picture().getpixel((1099, 699)) == colours.OAK, "the new size")
    page = window.picture().crop((70, 80, 1030, 620))
    assert page.getpixel((0, 0)) == page.getpixel((959, 539)) == colours.OLD_VELLUM
    assert page.resize((480, 270), Image.NEAREST).resize(page.size, Image.NEAREST).tobytes() == page.tobytes()


@pytest.mark.parametrize(("blow", "word"), [("SIGKILL", "stopped"), ("SIGTERM", "closed")])
async def test_a_killed_window_is_neither_a_win_nor_a_death(open_fight, blow, word):
    fight, window = await open_fight()
    os.kill(window.pid, getattr(signal, blow))
    assert await fight == Interrupted(f"The battle window was {word}.")


async def test_giving_up_on_a_fight_leaves_no_window(open_fight):
    fight, window = await open_fight()
    fight.cancel()
    await until(lambda: not window.is_open)
    assert not window.is_open


async def test_the_window_leaves_at_the_end_of_stdin(display):  # noqa: F811
    # A name that the pixel font lacks, so that the child must fetch the font that it put off importing.
    order = pickle.dumps((skirmish(hero=replace(HERO, name="Жанна 鼠")), GameOptions(effects_volume=0), ()))
    with subprocess.Popen(WINDOW_COMMAND, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, bufsize=0) as child:
        child.stdin.write(len(order).to_bytes(4, "big") + order)
        await display.battle_window()
        child.stdin.close()
        assert child.wait(10) == 0


@pytest.mark.parametrize("driver", ["offscreen", "dummy", "no_such_driver"])
async def test_with_no_display_the_game_is_told(monkeypatch, driver):
    monkeypatch.setenv("SDL_VIDEODRIVER", driver)
    assert isinstance(await play_in_window(skirmish(), GameOptions()), NoDisplay)


async def test_a_window_with_nothing_to_draw_on_counts_as_no_display(display, monkeypatch):  # noqa: F811
    with contextlib.closing(Display(depth=30)) as deep:
        monkeypatch.setenv("DISPLAY", deep.name)
        ending = await play_in_window(skirmish(), GameOptions())
    assert isinstance(ending, NoDisplay) and ending.reason.startswith("The battle window could not be opened: ")


@pytest.mark.parametrize("death", ["import no_pygame_here", "import os; os._exit(139)"])
async def test_a_child_that_dies_before_its_first_frame_counts_as_no_display(monkeypatch, death):
    monkeypatch.setattr(window_process, "WINDOW_COMMAND", (sys.executable, "-c", death))
    assert isinstance(await play_in_window(skirmish(), GameOptions()), NoDisplay)


async def test_a_recording_that_cannot_be_written_is_reported(display, tmp_path):  # noqa: F811
    options, warnings = GameOptions(effects_volume=0, record_to=str(tmp_path / "gone" / "lane.rec")), []
    # A recording of one step ends at once.
    assert isinstance(await play_in_window(skirmish(), options, [[Controls()]], warnings.append), Interrupted)
    assert len(warnings) == 1 and warnings[0].startswith("Cannot write")
