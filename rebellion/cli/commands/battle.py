"""`rebellion battle`: any one fight, with no story round it."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args

import click

from rebellion.cli.commands.balance import staged_setup
from rebellion.cli.commands.game_recordings import recorded
from rebellion.cli.common import at_a_terminal, open_story, require_hero, story_option
from rebellion.cli.output_files.checksums import is_own_recording
from rebellion.cli.output_files.writing import Output, force_option
from rebellion.desktop.window_process import Interrupted, NoDisplay, play_in_window
from rebellion.engine.fighters.named_builds import builds_of
from rebellion.games.battle import BOTS
from rebellion.games.pilots import Pilot
from rebellion.rules.battle.battle_options import Difficulty
from rebellion.rules.battle.battle_setup import BattleResult, BattleSetup
from rebellion.rules.game_options import GameOptions
from rebellion.rules.game_setup import GameResult
from rebellion.safe_text import one_line

Warn = Callable[[str], None]

_FILE = click.Path(dir_okay=False, path_type=Path)
_is_own = partial(is_own_recording, BattleSetup.KIND.name)
_VERDICTS = {"win": "Won", "flee": "Fled", "lose": "Lost"}


@click.command("battle")
@click.argument("encounter", required=False)
@click.option("--hero", metavar="ID", help="Who fights; the story's first hero if left out.")
@story_option
@click.option("--seed", type=click.IntRange(0, 2**63), default=0, show_default=True, help="Sets the fight's luck.")
@click.option("--difficulty", type=click.Choice(get_args(Difficulty)), default="normal", show_default=True)
@click.option("--twist", "twists", metavar="ID", multiple=True, help="One of the encounter's twists; may be repeated.")
@click.option("--build", metavar="ID", help="Fight with the talents, skill and weapon of one of the hero's builds.")
@click.option("--terminal", is_flag=True, help="Fight in the terminal instead of a window.")
@click.option("--bot", type=click.Choice(BOTS), help="Watch a bot fight.")
@click.option("--record", type=_FILE, help="Keep a recording in this file.")
@click.option("--replay", type=_FILE, help="Watch a recording, which names its own encounter and hero.")
@force_option
def command(
    encounter: str | None,
    hero: str | None,
    story_path: Path | None,
    seed: int,
    difficulty: Difficulty,
    twists: tuple[str, ...],
    build: str | None,
    terminal: bool,
    bot: str | None,
    record: Path | None,
    replay: Path | None,
    force: bool,
) -> None:
    """Open one fight, at the strength that the hero would have there."""
    story = open_story(story_path)
    pilot: Pilot = bot
    if replay:
        if bot or twists or build:
            raise click.UsageError("A recording is replayed as it was fought, so leave out --bot, --build and --twist.")
        setup, pilot = _recorded(replay)
        if (encounter or setup.encounter_id, hero or setup.hero.id) != (setup.encounter_id, setup.hero.id):
            raise click.UsageError(f"{replay} is a recording of {setup.hero.id!r} in {setup.encounter_id!r}.")
    else:
        encounter = _one_of(story.encounters, encounter, "encounter", "this story")
        hero = hero or (story.builds[build].hero if build and build in story.builds else next(iter(story.heroes)))
        require_hero(story, hero)
        twists = tuple(_one_of(story.encounters[encounter].twists, twist, "twist", encounter) for twist in twists)
        build = build and _one_of(builds_of(story, hero), build, "build", f"the builds of {hero}")
        setup = staged_setup(story, hero, encounter, seed, build)
        setup = replace(setup, difficulty=difficulty, twists=twists, can_flee=True, can_lose=True)
    output = Output(record, _is_own, force, story_path, inputs=[replay] if replay else []) if record else None
    troubles: list[str] = []
    with _recording(output) as draft:
        options = GameOptions(frame=story.about.frame, story_folder=str(story.folder), record_to=draft)
        ending = _fight(setup, options, pilot, terminal, troubles.append)
        if isinstance(ending, Interrupted):
            troubles.insert(0, ending.reason)
        else:
            assert isinstance(ending, BattleResult)
            click.echo(_summary(setup, ending))
    if any(troubles):
        raise click.ClickException(" ".join(filter(None, troubles)))


def _one_of(known: Iterable[str], wanted: str | None, kind: str, owner: str) -> str:
    known = list(known)
    if wanted and wanted in known:
        return wanted
    near = get_close_matches(wanted or "", known, n=1)
    hint = f"Did you mean {near[0]!r}?" if near else f"Choose from: {', '.join(known)}." if known else "It has none."
    raise click.UsageError(f"There is no {kind} {wanted!r} in {owner}. {hint}" if wanted else f"Name an {kind}. {hint}")


def _recorded(path: Path) -> tuple[BattleSetup, Pilot]:
    recording = recorded(path, BattleSetup, "a fight")
    assert isinstance(recording.setup, BattleSetup)
    return recording.setup, recording.inputs()[0]


@contextmanager
def _recording(output: Output | None) -> Iterator[str | None]:
    """Where the fight, which may be another process, leaves its recording for this one to put in place."""
    if output is None:
        yield None
        return
    output.check()
    with TemporaryDirectory(prefix="rebellion-") as folder:
        draft = Path(folder, "fight.rec")
        try:
            yield str(draft)
        finally:
            if draft.exists() and _is_own(data := draft.read_bytes()):
                output.write_or_rescue(data, draft.suffix)


def _fight(
    setup: BattleSetup, options: GameOptions, pilot: Pilot, terminal: bool, warn: Warn
) -> GameResult | Interrupted:
    if not terminal:
        ending = asyncio.run(play_in_window(setup, options, [pilot], warn))
        if not isinstance(ending, NoDisplay):
            return ending
        click.echo(ending.reason, err=True)
    if at_a_terminal():
        result = _in_terminal(setup, options, pilot, warn)
    else:
        click.echo(
            f"This is not a terminal, so {'a bot fights' if pilot is None else 'the fight runs'} unseen.", err=True
        )
        result = _unseen(setup, options, "average" if pilot is None else pilot, warn)
    return result or Interrupted("The fight was left before its end.")


def _in_terminal(setup: BattleSetup, options: GameOptions, pilot: Pilot, warn: Warn) -> GameResult | None:
    from rebellion.desktop.sound.client import Sound
    from rebellion.frontends.tui.games.screen import RunnerScreen
    from rebellion.frontends.tui.games.standalone_app import RunnerApp

    sound = Sound.for_fight(options.story_folder, options.effects_volume)
    sound.prepare()
    runner_screen = RunnerScreen(setup, options, sound.effect, [pilot])
    try:
        return RunnerApp(runner_screen).run()
    finally:
        sound.close()
        warn(runner_screen.runner.recording_trouble)


def _unseen(setup: BattleSetup, options: GameOptions, pilot: Pilot, warn: Warn) -> GameResult | None:
    from rebellion.games.runner import Runner

    runner = Runner(setup, options, pilot)
    while not runner.done:
        runner.advance(1)
    runner.keep_recording()
    warn(runner.recording_trouble)
    return runner.result


def _summary(setup: BattleSetup, result: BattleResult) -> str:
    outcomes = setup.encounter.outcomes
    figures = {
        setup.money_label: result.gold,
        **result.tally,
        **{outcomes[name].label or name: count for name, count in result.outcomes.items()},
    }
    lines = [f"{_VERDICTS[result.verdict]}, with {result.health} of {setup.hero.max_health} health."]
    lines += [f"{label}: {count}" for label, count in figures.items()]
    return "\n".join(map(one_line, lines))
