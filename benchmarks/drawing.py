"""What it costs to show a battle. Needs Xvfb and a pseudo-terminal, so it runs on Linux.

A bot plays every encounter on hard, and the heaviest fight is the one with most on the field in any fifteen seconds.
Its controls are replayed, so that the bot's thinking is not counted: all in the window, that stretch in a terminal.
"""

import asyncio
import contextlib
import gc
import mmap
import os
import pickle
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from unittest import mock

from benchmarks.figure import Figure
from rebellion.cli.commands.balance import staged_setup
from rebellion.desktop.window_process import WindowProcess, play_in_window
from rebellion.games.battle import STEPS_A_SECOND, Battle
from rebellion.games.battle.bots import Bot
from rebellion.loader import load_story
from rebellion.paths import CAMPAIGN
from rebellion.rules.game_options import GameOptions

STEP = 1 / STEPS_A_SECOND
SCREEN = (1920, 1080)
LAUNCHES = 21
DECIDING_SECONDS = 0.5
"""From the offer of a fight, when the game starts the window's process, to the choice to fight."""
TERMINAL_SECONDS = 15
BARE_WINDOW = """
import time, pygame
pygame.display.init()
pygame.display.set_mode((1440, 810)).fill("white")
pygame.display.flip()
time.sleep(30)
"""


def measure() -> list[Figure]:
    from tools.harness.display import Display

    setup, script, start = heaviest_fight()
    with (
        tempfile.TemporaryDirectory() as folder,
        contextlib.closing(Display(SCREEN, ["-fbdir", folder])) as display,
        mock.patch.dict(
            os.environ, SDL_VIDEODRIVER="x11", SDL_FRAMEBUFFER_ACCELERATION="0", PYGAME_HIDE_SUPPORT_PROMPT="1"
        ),
    ):
        os.environ.update(
            DISPLAY=display.name, SDL_AUDIODRIVER="dummy", REBELLION_HOME=folder, PYTHONPYCACHEPREFIX=folder
        )
        figures = [*asyncio.run(first_frame(setup, Path(folder, "Xvfb_screen0"))), window_frames(setup, script)]
        return [*figures, *(terminal_frames(setup, script, start, size) for size in ((80, 24), (160, 50)))]


def heaviest_fight():
    story, fights = load_story(CAMPAIGN), []
    for encounter in story.encounters:
        setup = replace(staged_setup(story, "countess", encounter, 1), difficulty="hard", invulnerable=True)
        battle, bot, script, things = Battle(setup), Bot("average", 1), [], [0]
        while not battle.result:
            script.append(bot.controls(battle))
            battle.step(script[-1])
            shots = len(battle.foe_shots) + len(battle.hero_shots)
            things.append(things[-1] + 2 * len(battle.foes) + shots + 3 * len(battle.hazards))
        stretches = (last - first for first, last in zip(things, things[60 * TERMINAL_SECONDS :], strict=False))
        start, weight = max(enumerate(stretches), key=lambda stretch: stretch[1], default=(0, 0))
        fights.append((weight, setup, script, start))
    return max(fights, key=lambda fight: fight[0])[1:]


def window_frames(setup, script) -> Figure:
    import pygame

    from rebellion.frontends.window.loop import Loop
    from rebellion.games.runner import Runner

    loop, costs = Loop(Runner(setup, GameOptions(), script)), []
    gc.freeze()
    while not loop.finished:
        start = time.thread_time()
        loop.frame(STEP)
        costs.append(1000 * (time.thread_time() - start))
    width, height = loop.screen.window.size
    gc.unfreeze()
    pygame.quit()
    slow = statistics.quantiles(costs, n=100)[98]
    measured = f"{slow:.1f} ms (median {statistics.median(costs):.1f}, {len(costs)} frames)"
    work = f"CPU for a {width}x{height} window frame in `{setup.encounter_id}`, 99th percentile"
    return Figure(work, measured, "at most 4 ms", slow <= 4)


async def first_frame(setup, framebuffer: Path) -> list[Figure]:
    """Each window is timed from the outside, until the middle of the screen changes colour."""

    async def bare_window():
        child = await asyncio.create_subprocess_exec(sys.executable, "-P", "-c", BARE_WINDOW)
        try:
            await child.wait()
        finally:
            child.kill()
            await child.wait()

    with framebuffer.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as screen:
        middle = len(screen) - 4 * SCREEN[0] * (SCREEN[1] + 1) // 2

        async def until_lit(lit: bool) -> None:
            async with asyncio.timeout(30):
                while any(screen[middle : middle + 3]) != lit:
                    await asyncio.sleep(0.002)

        async def timed(opening) -> float:
            start, task = time.perf_counter(), asyncio.create_task(opening)
            await until_lit(True)
            seconds = time.perf_counter() - start
            task.cancel()
            await asyncio.wait([task])
            await until_lit(False)
            return seconds

        async def after_an_offer() -> float:
            waiting = WindowProcess()
            await asyncio.sleep(DECIDING_SECONDS)
            return await timed(play_in_window(setup, quiet, waiting=waiting))

        quiet = GameOptions(effects_volume=0)
        rounds = [
            (await after_an_offer(), await timed(play_in_window(setup, quiet)), await timed(bare_window()))
            for _ in range(LAUNCHES)
        ]
    offered, cold, bare = (statistics.median(times) for times in zip(*rounds, strict=True))
    baseline = f"bare pygame window, {1000 * bare:.0f} ms"
    return [
        Figure(
            work, f"{1000 * ours:.0f} ms, {ours / bare:.2f} times", "at most 1.5 times", ours <= 1.5 * bare, baseline
        )
        for work, ours in (
            (f"Choice to first battle frame, {DECIDING_SECONDS} s after the fight is offered", offered),
            ("Choice to first battle frame, with no process waiting", cold),
        )
    ]


def terminal_frames(setup, script, start, size) -> Figure:
    import pty
    import termios

    ours, theirs = pty.openpty()
    termios.tcsetwinsize(ours, size[::-1])
    with tempfile.NamedTemporaryFile() as order:
        order.write(pickle.dumps((setup, script, start)))
        order.flush()
        env = {**os.environ, "TERM": "xterm-256color", "COLORTERM": "truecolor"}
        command = [sys.executable, "-m", "benchmarks.drawing", order.name]
        with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=env):
            os.close(theirs)
            sent = 0
            with contextlib.suppress(OSError):
                while data := os.read(ours, 1 << 16):
                    sent += len(data)
        os.close(ours)
        rate, busy = pickle.loads(Path(order.name).read_bytes())
    measured = f"{rate:.1f} ({busy:.0%} of a core, {sent / TERMINAL_SECONDS / 1000:.0f} KB/s)"
    work = f"Frames a second in a {size[0]}x{size[1]} terminal in `{setup.encounter_id}`"
    return Figure(work, measured, "at least 30", rate >= 30)


def _count_terminal_frames(order: Path) -> None:
    """Runs inside the pseudo-terminal, and leaves its figures in the order's file."""
    from rebellion.frontends.tui.games.screen import RunnerScreen
    from rebellion.frontends.tui.games.standalone_app import RunnerApp

    setup, script, start = pickle.loads(order.read_bytes())
    runner_screen, painted = RunnerScreen(setup, GameOptions(), pilots=[script]), []
    while runner_screen.runner.state.steps < start:
        runner_screen.runner.advance(STEP)

    class Counting(RunnerApp):
        def post_display_hook(self) -> None:
            painted.append((time.perf_counter(), time.process_time()))
            if painted[-1][0] - painted[0][0] > TERMINAL_SECONDS:
                self.exit()

    Counting(runner_screen).run()
    seconds, cpu = (last - first for first, last in zip(painted[0], painted[-1], strict=True))
    order.write_bytes(pickle.dumps((len(painted) / seconds, cpu / seconds)))


if __name__ == "__main__":
    _count_terminal_frames(Path(sys.argv[1]))
