"""Finds the `tuning` at which the bots win an encounter as often as they should.

`toughness` is set from how long the fight lasts. Then each bot fights with a hero who cannot die, and each run's wounds
and meals give the `force` that would have killed them. One batch of runs so yields the win rate at every force.
"""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import exp, log
from statistics import NormalDist, fmean, geometric_mean
from typing import NamedTuple

from rebellion.games.battle.balance import Workers
from rebellion.games.battle.bots import Bot
from rebellion.games.battle.simulation.battle import Battle
from rebellion.games.battle.simulation.geometry import STEPS_A_SECOND, clamp
from rebellion.rules.battle.battle_setup import BattleSetup
from rebellion.rules.battle.damage import force_against
from rebellion.rules.enemies.encounter import Encounter, Tuning

Span = tuple[float, float]

FIRST_SEED = 1_000_000
"""Far from the seeds that `balance` reports on."""
LEAST_ENDURED = 6
"""Hits of the fight's mean weight that it must take to kill a hero, however well the bots dodge."""
UNHURT = 500.0
TIMING_RUNS = 9
TIMING_ROUNDS = 5


@dataclass(frozen=True)
class Bands:
    """What must hold, and the aims within it, each of which runs from the first fight of its kind to the last."""

    seconds: Span
    wins: Mapping[str, Span]
    aimed_seconds: Span


ORDINARY = Bands((30, 75), {"novice": (0.80, 1.0), "average": (0.95, 1.0), "expert": (0.99, 1.0)}, (38, 56))
BOSS = Bands((60, 120), {"novice": (0.25, 0.50), "average": (0.60, 0.85), "expert": (0.95, 1.0)}, (78, 102))
BOSS_WINS = {"novice": (0.44, 0.30), "average": (0.81, 0.66)}
NOVICE_WOUNDS = (0.28, 0.70)
"""The share of a fatal amount of harm that the novice takes in an ordinary fight."""


class Run(NamedTuple):
    seconds: float
    fatal: float
    """How many times harder the blows would have had to be to kill."""
    wounds: float
    hits: int
    failed: bool
    """Whether it was lost for some other cause than wounds."""


@dataclass(frozen=True)
class Tuned:
    tuning: Tuning
    seconds: float
    wins: Mapping[str, Mapping[str, float]]
    """Expected, by hero and bot."""
    misses: tuple[str, ...]
    """What lies outside its band even so."""


def is_timed(encounter: Encounter) -> bool:
    """Whether a clock, and not the enemy's health, sets its length."""
    return bool(encounter.stand or encounter.chase)


def tune(fighters: Mapping[str, Sequence[BattleSetup]], along: float, runs: int, workers: Workers) -> Tuned:
    """`fighters` has each hero's setups, to be used in turn. `along` is 0 for the first fight and 1 for the last."""
    encounter = next(iter(fighters.values()))[0].encounter
    bands, tuning = BOSS if encounter.is_boss else ORDINARY, encounter.tuning

    def batch(bot: str, numbers: range) -> dict[str, list[Run]]:
        fight, work = replace(encounter, tuning=tuning), []
        for setups in fighters.values():
            for number in numbers:
                setup = setups[number % len(setups)]
                work.append((replace(setup, encounter=fight, seed=FIRST_SEED + setup.seed + number), bot))
        done = list(workers(play, work))
        return {hero: done[at * len(numbers) : (at + 1) * len(numbers)] for at, hero in enumerate(fighters)}

    few = min(runs, -(-TIMING_RUNS // len(fighters)))
    timed = batch("average", range(few))
    tried: list[Span] = []
    for _ in range(0 if is_timed(encounter) else TIMING_ROUNDS):
        tried.append((tuning.toughness, _mean_seconds(timed)))
        if (toughness := _next_toughness(tried, _between(bands.aimed_seconds, along))) is None:
            break
        tuning = replace(tuning, toughness=toughness)
        timed = batch("average", range(few))
    played = {
        "novice": batch("novice", range(runs)),
        # An ordinary fight is set by the novice, whom the others only have to outdo.
        "average": batch("average", range(few, max(few, runs if encounter.is_boss else runs // 2))),
        "expert": batch("expert", range(max(1, runs // 8))),
    }
    played["average"] = {hero: timed[hero] + more for hero, more in played["average"].items()}

    forces, wins = {}, {}
    for hero, (setup, *_) in fighters.items():
        own = {bot: each[hero] for bot, each in played.items()}
        now = force_against(setup.hero, encounter)
        every = [run for each in own.values() for run in each]
        wounds, hits = sum(run.wounds for run in every), sum(run.hits for run in every)
        most = setup.hero.max_health / LEAST_ENDURED * hits / wounds if wounds else 1.0
        forces[hero] = clamp(now * min(most, _best_scale(own, bands, along)), 0.1, 20.0)
        wins[hero] = {bot: _win_rate(each, forces[hero] / now) for bot, each in own.items()}
    force = _rounded(geometric_mean(forces.values()))
    against = {hero: _rounded(clamp(own / force, 0.1, 10.0)) for hero, own in forces.items()}
    seconds = _mean_seconds(played["average"])
    return Tuned(
        replace(tuning, force=force, against=against if len(against) > 1 or tuning.against else {}),
        round(seconds, 1),
        {hero: {bot: round(rate, 2) for bot, rate in rates.items()} for hero, rates in wins.items()},
        tuple(_misses(bands, None if is_timed(encounter) else seconds, wins)),
    )


def play(work: tuple[BattleSetup, str]) -> Run:
    setup, bot_name = work
    battle, bot = Battle(replace(setup, invulnerable=True)), Bot(bot_name, setup.seed)
    hero, wounds, fatal = battle.hero, 0.0, UNHURT
    supply, hits = hero.health, 0
    while battle.result is None:
        before = hero.health
        battle.step(bot.controls(battle))
        supply += hero.health - before
        if hero.wounds != wounds:
            # Taken off by hand, so that food is worth what it would be to a hero who can die.
            hero.health = max(1.0, hero.health - (hero.wounds - wounds))
            wounds, hits = hero.wounds, hits + 1
            fatal = min(fatal, supply / wounds)
    benighted = battle.steps >= battle.time_limit and not is_timed(setup.encounter)
    failed = benighted or battle.objective.missed or battle.result.verdict != "win"
    return Run(battle.steps / STEPS_A_SECOND, fatal, wounds, hits, failed)


def _mean_seconds(runs: Mapping[str, Sequence[Run]]) -> float:
    return fmean(run.seconds for own in runs.values() for run in own)


def _next_toughness(tried: Sequence[Span], aim: float) -> float | None:
    """From each toughness so far and its seconds; None when the last will do, or no other would do better."""
    toughness, seconds = tried[-1]
    power = 1.25
    if len(tried) > 1 and abs(moved := log(toughness / tried[-2][0])) > 0.3:
        if (answer := log(seconds / tried[-2][1]) / moved) < 0.1 and abs(moved) > 0.6 and len(tried) > 2:
            return None
        power = 1 / clamp(answer, 0.5, 1.5)
    wanted = _rounded(clamp(toughness * clamp((aim / seconds) ** power, 0.25, 4.0), 0.1, 20.0))
    return None if abs(aim / seconds - 1) < 0.06 or wanted == toughness else wanted


def _win_rate(runs: Sequence[Run], scale: float) -> float:
    return _survival(sorted(run.fatal for run in runs if not run.failed), scale) / len(runs)


def _survival(fatal: list[float], scale: float) -> float:
    """How many runs are lived through, smoothed over their neighbours, since few fall near any one force."""
    blur, at = NormalDist(0, 0.05), log(scale)
    low, high = bisect_right(fatal, scale / 1.25), bisect_right(fatal, scale * 1.25)
    return len(fatal) - high + sum(blur.cdf(log(each) - at) for each in fatal[low:high])


def _best_scale(played: Mapping[str, Sequence[Run]], bands: Bands, along: float) -> float:
    """Judged by wounds alone, since no force mends an aim that was failed."""
    fatal = {bot: sorted(run.fatal for run in runs) for bot, runs in played.items()}
    wounded = fmean(1 / each for each in fatal["novice"])

    def miss(scale: float) -> float:
        rates = {bot: _survival(runs, scale) / len(runs) for bot, runs in fatal.items()}
        if bands is BOSS:
            off = sum((rates[bot] - _between(aim, along)) ** 2 for bot, aim in BOSS_WINS.items())
        else:
            off = (scale * wounded - _between(NOVICE_WOUNDS, along)) ** 2
        for bot, (low, high) in bands.wins.items():
            room = min(0.04, (1 - low) * 0.6)
            outside = max(0, low + room - rates[bot], rates[bot] - high + (0 if high == 1 else room))
            off += (25 if bands is BOSS else 400) * outside**2
        return off

    # Where the rates are flat, the least change is best.
    return min((exp(step / 100) for step in sorted(range(-400, 401), key=abs)), key=miss)


def _misses(bands: Bands, seconds: float | None, wins: Mapping[str, Mapping[str, float]]) -> Iterator[str]:
    if seconds is not None and not bands.seconds[0] <= seconds <= bands.seconds[1]:
        yield f"it lasts {seconds:.0f} s, outside {bands.seconds[0]} to {bands.seconds[1]}"
    for hero, rates in wins.items():
        for bot, (low, high) in bands.wins.items():
            if not low <= round(rates[bot], 2) <= high:
                yield f"{bot} wins {rates[bot]:.0%} as {hero}, outside {low:.0%} to {high:.0%}"


def _between(ends: Span, along: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * along


def _rounded(value: float) -> float:
    return float(f"{value:.3g}")
