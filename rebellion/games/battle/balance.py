"""Many fights by bots, shared among the processor's cores."""

import multiprocessing
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from rebellion import gc_pause
from rebellion.games.battle.bots import Bot
from rebellion.games.battle.simulation.battle import Battle
from rebellion.games.battle.simulation.geometry import STEPS_A_SECOND
from rebellion.rules.battle.battle_setup import BattleSetup, Fighter

Workers = Callable[[Callable[[Any], Any], Iterable[Any]], Iterator[Any]]

MOST_JOBS_ON_WINDOWS = 61
"""It can wait on 63 handles at once, and the pool has two of its own."""


@dataclass(frozen=True)
class Trial:
    """One hero and one bot against one encounter, with the seeds from the setup's upwards."""

    setup: BattleSetup
    bot: str
    runs: int
    build: str | None = None
    in_turn: tuple[Fighter, ...] = ()
    """The hero in each of several builds, of which the seed picks one."""


@dataclass(frozen=True)
class Score:
    hero: str
    encounter: str
    boss: bool
    bot: str
    wins: int
    runs: int
    seconds: float | None
    """The mean length of the fights won."""
    health_lost: float
    """The mean share of full health."""
    build: str | None
    formation: float | None
    """The share of a boss's time on the field for which a formation is there too."""

    @property
    def fighter(self) -> str:
        return f"{self.hero}/{self.build}" if self.build else self.hero


def run_trial(trial: Trial) -> Score:
    setup, wins, steps, lost = trial.setup, 0, 0, 0
    with_boss = with_formation = 0
    fighters = trial.in_turn or (setup.hero,)
    for seed in range(setup.seed, setup.seed + trial.runs):
        battle = Battle(replace(setup, hero=fighters[seed % len(fighters)], seed=seed))
        controls = Bot(trial.bot, seed).controls
        # A fight makes many objects, and next to none that only the collector could free.
        with gc_pause.paused():
            while (result := battle.result) is None:
                battle.step(controls(battle))
        with_boss += battle.boss_fight.steps
        with_formation += battle.boss_fight.formation_steps
        lost += setup.hero.health - result.health
        if result.verdict == "win":
            wins += 1
            steps += battle.steps
    return Score(
        hero=setup.hero.id,
        encounter=setup.encounter_id,
        boss=setup.encounter.is_boss,
        bot=trial.bot,
        wins=wins,
        runs=trial.runs,
        seconds=round(steps / wins / STEPS_A_SECOND, 1) if wins else None,
        health_lost=round(lost / trial.runs / setup.hero.max_health, 2),
        build=trial.build,
        formation=round(with_formation / with_boss, 2) if with_boss else None,
    )


def run_trials(trials: Sequence[Trial], jobs: int) -> Iterator[Score]:
    """Scores in the order of the trials, the same for any number of jobs."""
    with workers(min(jobs, len(trials))) as share:
        yield from share(run_trial, trials)


@contextmanager
def workers(jobs: int) -> Iterator[Workers]:
    """Gives a `map` that is shared among so many processes."""
    if jobs <= 1:
        yield map
        return
    # Ctrl+C is left to the parent, which ends the workers as it leaves the block.
    spawn = multiprocessing.get_context("spawn")
    jobs = min(jobs, MOST_JOBS_ON_WINDOWS if sys.platform == "win32" else jobs)
    with spawn.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield pool.imap
