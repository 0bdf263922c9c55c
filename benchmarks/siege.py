"""The siege: how its bots rank, how hard its maps are, and what a crowded frame costs. The frame needs Xvfb."""

import contextlib
import gc
import os
import statistics
import time
from itertools import pairwise
from random import Random
from unittest import mock

from benchmarks.figure import Figure
from rebellion.games.pilots import play_by_bots
from rebellion.games.runner import Runner
from rebellion.games.siege.simulation.pieces import GATE, RANK_GAP, Send
from rebellion.gc_pause import fewer_collections
from rebellion.rules.game_options import GameOptions
from rebellion.rules.siege.campaign import CAMPAIGN, FAIR_MAPS
from rebellion.rules.siege.siege_map import SEASONS, SiegeMap, SiegeSetup
from rebellion.rules.siege.towns import KINDS, Town

GAMES = 100
SEEDS = 30
MATCHES = (
    ("easy", "easy"),
    ("normal", "easy"),
    ("normal", "normal"),
    ("hard", "normal"),
    ("normal", "hard"),
    ("hard", "hard"),
)
"""Blue's bot and the difficulty. Together they stand for players of every standard."""
MARCHING = 1000


def measure() -> list[Figure]:
    return [*(ladder(*pair) for pair in pairwise(("easy", "normal", "hard"))), *campaign(), frames()]


def ladder(lower: str, higher: str) -> Figure:
    wins = 0
    for seed in range(GAMES):
        setup, first = SiegeSetup(map=FAIR_MAPS[SEASONS[seed % 4]], seed=seed, duel=True), seed // 4 % 2
        wins += play_by_bots(setup, *(higher, lower)[:: 1 if first else -1]).verdict == ("win" if first else "lose")
    return Figure(f"Sieges in which `{higher}` beats `{lower}`", f"{wins} of {GAMES}", "at least 75", wins >= 75)


def campaign() -> list[Figure]:
    wins = [
        [
            sum(
                play_by_bots(SiegeSetup(map=chart, difficulty=level, seed=seed), bot).verdict == "win"
                for seed in range(SEEDS)
            )
            for bot, level in MATCHES
        ]
        for chart in CAMPAIGN
    ]
    totals, on_hard = [sum(each) for each in wins], [each[-1] for each in wins]
    falling = all(first > second for first, second in pairwise(totals))
    return [
        Figure(
            f"Wins in {SEEDS * len(MATCHES)} sieges on each campaign map",
            ", ".join(map(str, totals)),
            "falling",
            falling,
        ),
        Figure(
            f"Of those, wins in {SEEDS} by `hard` on hard", ", ".join(map(str, on_hard)), "at least 1", all(on_hard)
        ),
    ]


def crowded() -> SiegeSetup:
    sides, kinds = ("blue", "red"), list(KINDS)
    towns = {
        f"town{at}": Town(x=at % 6 * 20, y=at // 6 * 25, side=sides[at % 6 // 3], kind=kinds[at % 4], troops=999)
        for at in range(30)
    }
    return SiegeSetup(map=SiegeMap(id="crowd", name="Crowd", season="winter", towns=towns), duel=True)


def marching(war) -> int:
    """Those who are out of the gate, and so drawn."""
    out = ((column, column.ranks[: max(0, (column.head - GATE) // RANK_GAP + 1)]) for column in war.columns)
    return sum(-(-rank // column.health) for column, ranks in out for rank in ranks)


def frames() -> Figure:
    from tools.harness.display import Display

    with contextlib.closing(Display((1920, 1080))) as display:
        settings = {"SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        with mock.patch.dict(os.environ, DISPLAY=display.name, **settings):
            costs, size = _frame_costs()
    slow = statistics.quantiles(costs, n=100)[98]
    work = f"CPU for a {size} window frame with 30 towns and at least {MARCHING:,} troops marching, 99th percentile"
    measured = f"{slow:.1f} ms (median {statistics.median(costs):.1f}, {len(costs)} frames)"
    return Figure(work, measured, "at most 4 ms", slow <= 4)


def _frame_costs() -> tuple[list[float], str]:
    import pygame

    from rebellion.frontends.window.loop import Loop

    setup, chance = crowded(), Random(1)
    war, scripts = Runner(setup, GameOptions()).state, ([], [])
    for _ in range(40 * 20):
        side = war.now % 2
        source = chance.choice([town for town in war.towns if town.side == side and town.troops > 40])
        target = chance.choice([town for town in war.towns if town is not source])
        orders = [(), ()]
        orders[side] = (Send(source.index, target.index, 30),) * (marching(war) < MARCHING + 20 and war.now % 3 == 0)
        war.step(orders)
        for script, given in zip(scripts, orders, strict=True):
            script.append(given)
    loop, costs = Loop(Runner(setup, GameOptions(), *scripts)), []
    gc.freeze()
    with fewer_collections():
        while not loop.finished:
            start = time.thread_time()
            loop.frame(1 / 60)
            cost = 1000 * (time.thread_time() - start)
            costs += [cost] * (marching(loop.runner.state) >= MARCHING)
    size = "x".join(map(str, loop.screen.window.size))
    gc.unfreeze()
    pygame.quit()
    return costs, size
