"""`rebellion balance`: bots play every hero against every encounter."""

import json
import os
from collections.abc import Collection, Sequence
from dataclasses import asdict, replace
from difflib import get_close_matches
from itertools import groupby
from pathlib import Path

import click

from rebellion.cli.common import open_story, story_option
from rebellion.engine.fighter_setup import built_state, muster
from rebellion.games.battle import BOTS
from rebellion.games.battle.balance import Score, Trial, run_trials
from rebellion.rules.battle_options import Difficulty
from rebellion.rules.battle_setup import BattleSetup
from rebellion.rules.expected_strength import Build
from rebellion.story.story import Story


def staged_setup(story: Story, hero: str, encounter: str, seed: int = 0) -> BattleSetup:
    """A fight at the strength that the story's `stages` give the hero there, or else as the hero starts."""
    builds = (stage.heroes.get(hero, Build()) for stage in story.stages.values() if encounter in stage.encounters)
    setup = muster(story, built_state(story, hero, next(builds, Build())), encounter)
    return replace(setup, hero=replace(setup.hero, id=hero), seed=seed)


@click.command("balance")
@story_option
@click.option("--json", "as_json", is_flag=True, help="Print a list of results as JSON.")
@click.option("--runs", type=click.IntRange(1, 100_000), default=5, show_default=True, help="Fights for each result.")
@click.option("--hero", "heroes", multiple=True, metavar="ID", help="Only this hero. May be repeated.")
@click.option("--encounter", "encounters", multiple=True, metavar="ID", help="Only this encounter. May be repeated.")
@click.option("--bot", "bots", multiple=True, type=click.Choice(BOTS), help="Only this bot. May be repeated.")
@click.option("--bosses/--no-bosses", default=None, help="Only bosses, or only ordinary fights.")
@click.option("--twist", "twists", multiple=True, metavar="ID", help="Switch this twist on wherever it is found.")
@click.option("--difficulty", type=click.Choice(["easy", "normal", "hard"]), default="normal", show_default=True)
@click.option("--seed", type=click.IntRange(0), default=0, show_default=True, help="The seed of the first run.")
@click.option("--jobs", type=click.IntRange(1, 256), help="Processes to use; one for each core if left out.")
def command(
    story_path: Path | None,
    as_json: bool,
    runs: int,
    heroes: tuple[str, ...],
    encounters: tuple[str, ...],
    bots: tuple[str, ...],
    bosses: bool | None,
    twists: tuple[str, ...],
    difficulty: Difficulty,
    seed: int,
    jobs: int | None,
) -> None:
    """Have bots play every hero against every encounter, and report how often they win."""
    from rich.console import Console
    from rich.progress import track

    story = open_story(story_path)
    fights = _chosen(encounters, story.encounters, "encounter")
    _chosen(twists, [twist for fight in fights for twist in story.encounters[fight].twists], "twist")
    trials = [
        Trial(replace(staged_setup(story, hero, fight, seed), difficulty=difficulty, twists=twists), bot, runs)
        for hero_ids in [_chosen(heroes, story.heroes, "hero")]
        for fight in fights
        if bosses in (None, story.encounters[fight].is_boss)
        for hero in hero_ids
        for bot in _chosen(bots, BOTS, "bot")
    ]
    console = Console(stderr=True)
    scores = run_trials(trials, jobs or os.cpu_count() or 1)
    done = list(
        track(scores, "Fighting", len(trials), console=console, transient=True, disable=not console.is_terminal)
    )
    click.echo(json.dumps([asdict(score) for score in done], indent=1) if as_json else _table(done))


def _chosen(wanted: Sequence[str], known: Collection[str], what: str) -> list[str]:
    for name in wanted:
        if name not in known:
            near = get_close_matches(name, list(known), n=1)
            hint = f" Did you mean {near[0]!r}?" if near else ""
            raise click.BadParameter(f"there is no {what} {name!r}.{hint}", param_hint=f"--{what}")
    return [name for name in known if not wanted or name in wanted]


def _table(scores: list[Score]) -> str:
    if not scores:
        return "There are no such encounters to fight."
    bots = list(dict.fromkeys(score.bot for score in scores))
    rows = [["Encounter", "Hero", *bots, "Seconds"]]
    for (encounter, boss, hero), group in groupby(scores, lambda score: (score.encounter, score.boss, score.hero)):
        rows.append([encounter + (" (boss)" if boss else ""), hero, *_cells(list(group), bots)])
    for boss, label in ((False, "All ordinary fights"), (True, "All bosses")):
        for hero in dict.fromkeys(score.hero for score in scores if score.boss == boss):
            rows.append([label, hero, *_cells([it for it in scores if (it.boss, it.hero) == (boss, hero)], bots)])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = (
        "  ".join(f"{cell:{'<' if index < 2 else '>'}{widths[index]}}" for index, cell in enumerate(row))
        for row in rows
    )
    return "\n".join(
        [*lines, f"Wins in {scores[0].runs} runs each. Seconds is the mean length of a win, idle's aside."]
    )


def _cells(scores: list[Score], bots: list[str]) -> list[str]:
    by_bot = ([score for score in scores if score.bot == bot] for bot in bots)
    rates = [f"{sum(it.wins for it in own) / sum(it.runs for it in own):.0%}" for own in by_bot]
    won = [(score.seconds, score.wins) for score in scores if score.seconds and score.bot != "idle"]
    mean = sum(seconds * wins for seconds, wins in won) / sum(wins for _, wins in won) if won else None
    return [*rates, f"{mean:.0f}" if mean else "-"]
