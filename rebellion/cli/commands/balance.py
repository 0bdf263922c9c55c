"""`rebellion balance`: bots play every hero against every encounter."""

import json
import os
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from difflib import get_close_matches
from functools import partial
from itertools import groupby
from pathlib import Path
from statistics import fmean

import click
from click.core import ParameterSource

from rebellion.cli.common import open_story, story_option
from rebellion.emphasis import bare
from rebellion.engine.expressions.evaluation import Evaluator
from rebellion.engine.expressions.labels import fill_labels
from rebellion.engine.fighters.fighter_setup import built_state, muster
from rebellion.engine.fighters.named_builds import builds_of, fighter_with_build
from rebellion.games.battle import BOTS
from rebellion.games.battle.balance import Score, Trial, run_trials, workers
from rebellion.games.battle.bots.skill_levels import SKILLS
from rebellion.rules.battle.battle_options import Difficulty
from rebellion.rules.battle.battle_setup import Ally, BattleSetup
from rebellion.rules.battle.expected_strength import Build
from rebellion.rules.party.hiring import HIGHEST_RANK, LOWEST_RANK, Ranks
from rebellion.story.story import Story

DEFAULT_BOTS = ("idle", "novice", "average", "expert")


def staged_setup(story: Story, hero: str, encounter: str, seed: int = 0, build: str | None = None) -> BattleSetup:
    """A fight at the strength that the story's `stages` give the hero there, or else as the hero starts."""
    builds = (stage.heroes.get(hero, Build()) for stage in story.stages.values() if encounter in stage.encounters)
    state = built_state(story, hero, next(builds, Build()))
    story = fill_labels(Evaluator(story, bare), state)
    setup = muster(story, state, encounter)
    return replace(setup, hero=fighter_with_build(story, state, build) if build else setup.hero, seed=seed)


def _read_ranks(context: click.Context, option: click.Parameter, text: str | None) -> Ranks | None:
    if text is None:
        return None
    with suppress(ValueError):
        health, speed, strength, defence = map(int, text.split(","))
        if (ranks := Ranks(health, speed, strength, defence)).valid:
            return ranks
    raise click.BadParameter(
        f"give health, speed, strength and defence, each from {LOWEST_RANK} to {HIGHEST_RANK}, as in 5,3,4,2."
    )


@click.command("balance")
@story_option
@click.option("--json", "as_json", is_flag=True, help="Print a list of results as JSON.")
@click.option(
    "--runs", type=click.IntRange(1, 100_000), help="Fights for each result: 5, or 40 to tune, or 20 with --weakest."
)
@click.option("--hero", "heroes", multiple=True, metavar="ID", help="Only this hero. May be repeated.")
@click.option("--encounter", "encounters", multiple=True, metavar="ID", help="Only this encounter. May be repeated.")
@click.option("--bot", "bots", multiple=True, type=click.Choice(BOTS), help="Only this bot. May be repeated.")
@click.option(
    "--build", "builds", multiple=True, metavar="ID", help="Fight with this build, or `all`. May be repeated."
)
@click.option("--companion", metavar="ID", help="Take this companion along.")
@click.option("--ranks", metavar="H,S,S,D", callback=_read_ranks, help="Its health, speed, strength and defence.")
@click.option("--bosses/--no-bosses", default=None, help="Only bosses, or only ordinary fights.")
@click.option("--twist", "twists", multiple=True, metavar="ID", help="Switch this twist on wherever it is found.")
@click.option("--difficulty", type=click.Choice(["easy", "normal", "hard"]), default="normal", show_default=True)
@click.option("--seed", type=click.IntRange(0), default=0, show_default=True, help="The seed of the first run.")
@click.option("--jobs", type=click.IntRange(1, 256), help="Processes to use; one for each core if left out.")
@click.option("--tune", is_flag=True, help="Set each encounter's `tuning` in the story's own files.")
@click.option("--dry-run", is_flag=True, help="With --tune, say what would change and change nothing.")
@click.option("--weakest", is_flag=True, help="Fight each unavoidable battle as the weakest hero who can get there.")
@click.option(
    "--budget",
    type=click.IntRange(1),
    default=600,
    metavar="SECONDS",
    help="Processor time for --weakest; 600 if left out.",
)
def command(
    story_path: Path | None,
    as_json: bool,
    runs: int | None,
    heroes: tuple[str, ...],
    encounters: tuple[str, ...],
    bots: tuple[str, ...],
    builds: tuple[str, ...],
    companion: str | None,
    ranks: Ranks | None,
    bosses: bool | None,
    twists: tuple[str, ...],
    difficulty: Difficulty,
    seed: int,
    jobs: int | None,
    tune: bool,
    dry_run: bool,
    weakest: bool,
    budget: int,
) -> None:
    """Have bots play every hero against every encounter, and report how often they win."""
    from rich.console import Console
    from rich.progress import track

    _refuse_clashes(tune, weakest)
    story, jobs = open_story(story_path), jobs or os.cpu_count() or 1
    fights = _chosen(encounters, story.encounters, "encounter")
    _chosen(twists, [twist for fight in fights for twist in story.encounters[fight].twists], "twist")
    fights = [fight for fight in fights if bosses in (None, story.encounters[fight].is_boss)]
    if tune:
        from rebellion.cli.balancing.tune import tune_story

        with workers(jobs) as share:
            tune_story(story, fights, partial(_every_build, story, seed), runs or 40, share, not dry_run, as_json)
        return
    hero_ids = _chosen(heroes, story.heroes, "hero")
    if weakest:
        from rebellion.cli.balancing.weakest import report_weakest

        bot = _chosen(bots, BOTS, "bot")[-1]
        report_weakest(story, hero_ids, fights, bot, range(seed, seed + (runs or 20)), difficulty, budget, as_json)
        return
    if ranks and companion is None:
        raise click.UsageError("--ranks are a companion's, so name one with --companion.")
    allies = (
        ()
        if companion is None
        else (Ally(story.companions[_chosen([companion], story.companions, "companion")[0]], ranks),)
    )
    fighters = _fighters(story, hero_ids, builds)
    trials = [
        Trial(replace(setup, difficulty=difficulty, twists=twists, allies=allies), bot, runs or 5, build, in_turn)
        for fight in fights
        for hero, build in fighters
        for setup in [staged_setup(story, hero, fight, seed, build)]
        for in_turn in [() if build else tuple(each.hero for each in _in_each_build(story, hero, fight, seed))]
        for bot in _chosen(bots or DEFAULT_BOTS, BOTS, "bot")
    ]
    console = Console(stderr=True)
    scores = run_trials(trials, jobs)
    done = list(
        track(scores, "Fighting", len(trials), console=console, transient=True, disable=not console.is_terminal)
    )
    click.echo(json.dumps([asdict(score) for score in done], indent=1) if as_json else _table(done))


def _refuse_clashes(tune: bool, weakest: bool) -> None:
    """An option that would be ignored is a mistake."""
    context = click.get_current_context()
    conditions = ("builds", "companion", "ranks", "twists")
    unused: tuple[str, ...]
    if tune:
        mode, unused = "with --tune", (*conditions, "heroes", "bots", "difficulty", "weakest", "budget")
    elif weakest:
        mode, unused = "with --weakest", (*conditions, "dry_run")
    else:
        mode, unused = "without --tune or --weakest", ("dry_run", "budget")
    for option in context.command.params:
        if option.name in unused and context.get_parameter_source(option.name) is not ParameterSource.DEFAULT:
            raise click.UsageError(f"{option.opts[0]} has no use {mode}.")


def _every_build(story: Story, seed: int, fight: str) -> dict[str, list[BattleSetup]]:
    return {hero: _in_each_build(story, hero, fight, seed) for hero in story.heroes}


def _in_each_build(story: Story, hero: str, fight: str, seed: int) -> list[BattleSetup]:
    """A player always has talents where a story offers them, so its builds are what is tuned and measured."""
    return [staged_setup(story, hero, fight, seed, build) for build in builds_of(story, hero) or [""]]


def _fighters(story: Story, heroes: Sequence[str], builds: Sequence[str]) -> list[tuple[str, str | None]]:
    """Each hero, with each of the builds asked for that is theirs."""
    if not builds:
        return [(hero, None) for hero in heroes]
    named = (
        list(story.builds) if "all" in builds and "all" not in story.builds else _chosen(builds, story.builds, "build")
    )
    if not (pairs := [(hero, build) for hero in heroes for build in named if story.builds[build].hero == hero]):
        raise click.BadParameter(f"there is no such build for {' or '.join(heroes)}.", param_hint="--build")
    return [*pairs]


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
    rows = [["Encounter", "Hero", *bots, "Seconds", "Formation"]]
    for (encounter, boss, hero), group in groupby(scores, lambda score: (score.encounter, score.boss, score.fighter)):
        rows.append([encounter + (" (boss)" if boss else ""), hero, *_cells(list(group), bots)])
    for boss, label in ((False, "All ordinary fights"), (True, "All bosses")):
        for hero in dict.fromkeys(score.fighter for score in scores if score.boss == boss):
            rows.append([label, hero, *_cells([it for it in scores if (it.boss, it.fighter) == (boss, hero)], bots)])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = (
        "  ".join(f"{cell:{'<' if index < 2 else '>'}{widths[index]}}" for index, cell in enumerate(row))
        for row in rows
    )
    return "\n".join(
        [
            *lines,
            f"Wins in {scores[0].runs} runs each. Seconds is the mean length of a win, and Formation the share of a",
            "boss fight with one on the field. Both leave out idle, sweep and hug.",
        ]
    )


def _cells(scores: list[Score], bots: list[str]) -> list[str]:
    by_bot = ([score for score in scores if score.bot == bot] for bot in bots)
    rates = [f"{sum(it.wins for it in own) / sum(it.runs for it in own):.0%}" for own in by_bot]
    won = [(score.seconds, score.wins) for score in scores if score.seconds and score.bot in SKILLS]
    mean = sum(seconds * wins for seconds, wins in won) / sum(wins for _, wins in won) if won else None
    shares = [score.formation for score in scores if score.formation is not None and score.bot in SKILLS]
    return [*rates, f"{mean:.0f}" if mean else "-", f"{fmean(shares):.0%}" if shares else "-"]
