"""Rewrites the `tuning:` line of each of the campaign's encounters so that the bots win as often as they should.

    python -m tools.tune_battles [ENCOUNTER...] [--runs N]

First `toughness` is set from how long the fight lasts. Then each bot fights with a hero who cannot die, and each run's
wounds and meals give the `force` that would have killed them. One batch of runs so yields the win rate at every force.
"""

import re
from bisect import bisect_right
from dataclasses import replace
from math import exp, log
from multiprocessing import Pool
from statistics import NormalDist, fmean, geometric_mean

import click

from rebellion.cli.commands.balance import staged_setup
from rebellion.games.battle import STEPS_A_SECOND, Battle
from rebellion.games.battle.bots import Bot
from rebellion.loader import load_story
from rebellion.paths import CAMPAIGN
from rebellion.rules.battle_setup import BattleSetup
from rebellion.rules.damage import share_taken
from rebellion.rules.encounter import Tuning

FILE = CAMPAIGN / "battle" / "encounters.yaml"
FIRST_SEED = 1_000_000
"""Far from the seeds that `balance` reports on."""
BANDS = {
    False: {"novice": (0.80, 1.0), "average": (0.95, 1.0), "expert": (0.99, 1.0)},
    True: {"novice": (0.25, 0.50), "average": (0.60, 0.85), "expert": (0.95, 1.0)},
}
# Each aim runs from the first fight of its kind to the last.
SECONDS = {False: (38, 58), True: (140, 155)}
LEAST_ENDURED = 40
"""Enemy damage, before force, that a hero must be able to take: about eight hits, however well the bots dodge."""
BOSS_WINS = {"novice": (0.36, 0.31), "average": (0.79, 0.68)}
NOVICE_WOUNDS = (0.28, 0.70)
"""The share of a fatal amount of harm that the novice takes in an ordinary fight."""


def play(setup: BattleSetup, bot_name: str, seed: int) -> tuple[float, float]:
    """How many seconds it lasted, and how many times harder the blows would have had to be to kill."""
    battle, bot = Battle(replace(setup, seed=seed, invulnerable=True)), Bot(bot_name, seed)
    hero, wounds = battle.hero, 0.0
    ledger: list[tuple[float, float]] = []
    while battle.result is None:
        before = hero.health
        battle.step(bot.controls(battle))
        if hero.wounds != wounds or hero.health != before:
            ledger.append((hero.wounds - wounds, hero.health - before))
            hero.health = max(1.0, hero.health - (hero.wounds - wounds))
            wounds = hero.wounds
    fatal, taken, health = 50.0, 0.0, hero.max_health
    for wound, healed in ledger:
        taken, health = taken + wound, health + healed
        fatal = min(fatal, health / taken) if taken else fatal
    return battle.steps / STEPS_A_SECOND, fatal


def win_rate(fatal: list[float], scale: float) -> float:
    """Smoothed over the neighbouring runs, since few of them fall near any one force."""
    blur, at = NormalDist(0, 0.04), log(scale)
    near = bisect_right(fatal, scale * 1.2)
    return (len(fatal) - near + sum(blur.cdf(log(each) - at) for each in fatal[:near])) / len(fatal)


def best_scale(fatal: dict[str, list[float]], boss: bool, along: float) -> float:
    def miss(scale: float) -> float:
        rates = {bot: win_rate(runs, scale) for bot, runs in fatal.items()}
        if boss:
            off_aim = sum((rates[bot] - between(aim, along)) ** 2 for bot, aim in BOSS_WINS.items())
        else:
            off_aim = (fmean(scale / each for each in fatal["novice"]) - between(NOVICE_WOUNDS, along)) ** 2
        for bot, (low, high) in BANDS[boss].items():
            room = min(0.06, (1 - low) * 0.6)
            off_aim += (25 if boss else 400) * max(
                0, low + room - rates[bot], rates[bot] - high - (0 if high == 1 else -room)
            ) ** 2
        return off_aim

    return min((exp(step / 100) for step in range(-250, 250)), key=miss)


def between(ends: tuple[float, float], along: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * along


def write(encounter: str, tuning: Tuning) -> None:
    against = ", ".join(f"{hero}: {scale:.3g}" for hero, scale in tuning.against.items())
    line = f"    tuning: {{toughness: {tuning.toughness:.3g}, force: {tuning.force:.3g}, against: {{{against}}}}}\n"
    pattern = rf"(\n  {encounter}:\n(?:    .*\n)*?)    tuning: .*\n"
    FILE.write_text(re.sub(pattern, lambda found: found[1] + line, FILE.read_text("utf-8"), count=1), "utf-8")


@click.command()
@click.argument("only", nargs=-1)
@click.option("--runs", default=100, show_default=True, help="Fights for each hero and bot.")
@click.option("--jobs", type=int, help="Processes to use; one for each core if left out.")
@click.option("--keep-toughness", is_flag=True, help="Set force alone.")
def main(only: tuple[str, ...], runs: int, jobs: int | None, keep_toughness: bool) -> None:
    story = load_story(CAMPAIGN)
    order = [
        name for stage in story.stages.values() for name in stage.encounters if not story.encounters[name].harmless
    ]
    with Pool(jobs) as pool:

        def batch(hero: str, name: str, tuning: Tuning, bot: str, count: int) -> list[tuple[float, float]]:
            setup = staged_setup(story, hero, name)
            setup = replace(setup, encounter=replace(setup.encounter, tuning=tuning))
            return pool.starmap(play, [(setup, bot, FIRST_SEED + run) for run in range(count)])

        for name in (name for name in order if not only or name in only):
            tuning, boss = story.encounters[name].tuning, story.encounters[name].is_boss
            alike = [other for other in order if story.encounters[other].is_boss == boss]
            along = alike.index(name) / max(1, len(alike) - 1)
            for _ in range(0 if keep_toughness else 5):
                seconds = fmean(run[0] for hero in story.heroes for run in batch(hero, name, tuning, "average", 8))
                stretch = between(SECONDS[boss], along) / seconds
                if abs(stretch - 1) < 0.03:
                    break
                tuning = replace(tuning, toughness=max(1, round(tuning.toughness * stretch**1.2, 2)))

            forces = {}
            for hero in story.heroes:
                counts = {bot: runs if bot != "expert" else max(1, runs // (10 if boss else 3)) for bot in BANDS[boss]}
                played = {bot: batch(hero, name, tuning, bot, count) for bot, count in counts.items()}
                fatal = {bot: sorted(run[1] for run in each) for bot, each in played.items()}
                scale = best_scale(fatal, boss, along)
                fighter, now = staged_setup(story, hero, name).hero, tuning.force * tuning.against.get(hero, 1)
                scale = min(scale, fighter.max_health / share_taken(fighter.attributes) / LEAST_ENDURED / now)
                forces[hero] = now * scale
                rates = " ".join(f"{bot} {win_rate(each, scale):4.0%}" for bot, each in fatal.items())
                seconds = fmean(run[0] for run in played["average"])
                click.echo(f"{name:18} {hero:9} {rates} {seconds:4.0f} s  force {forces[hero]:.2f} (x{scale:.2f})")
            force = geometric_mean(forces.values())
            write(name, replace(tuning, force=force, against={hero: own / force for hero, own in forces.items()}))


if __name__ == "__main__":
    main()
