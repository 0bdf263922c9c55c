"""What a frame of the tourney costs in the window. Ten a side are replayed, so no bot is counted. Needs Xvfb."""

import contextlib
import gc
import os
import statistics
import time
from unittest import mock

from benchmarks.figure import Figure
from benchmarks.tourney import SEEDS, setup_of
from rebellion.games.recording import Recording
from rebellion.games.runner import Runner
from rebellion.lobby.launcher import recorded_by_bot
from rebellion.rules.game_options import GameOptions
from tools.harness.display import Display

WINDOW_SECONDS = 60
"""The hiring, and then several turns."""


def measure() -> list[Figure]:
    return [window(recorded_by_bot(setup_of(SEEDS[1], 10, 10), "hard"))]


def window(recording: Recording) -> Figure:
    settings = {"SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    with (
        contextlib.closing(Display((1920, 1080))) as display,
        mock.patch.dict(os.environ, DISPLAY=display.name, **settings),
    ):
        import pygame

        from rebellion.frontends.window.loop import Loop

        loop, costs = Loop(Runner(recording.setup, GameOptions(), *recording.inputs())), []
        gc.freeze()
        for _ in range(60 * WINDOW_SECONDS):
            start = time.thread_time()
            loop.frame(1 / 60)
            costs.append(1000 * (time.thread_time() - start))
        size = "x".join(map(str, loop.screen.window.size))
        gc.unfreeze()
        pygame.quit()
    slow = statistics.quantiles(costs, n=100)[98]
    measured = f"{slow:.1f} ms (median {statistics.median(costs):.1f}, {len(costs)} frames)"
    return Figure(f"CPU for a {size} window frame, 99th percentile", measured, "at most 8 ms", slow <= 8)
