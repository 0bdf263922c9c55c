"""`balance --tune`: tunes each fight, and then changes the writer's files, all or none."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path

import click

from rebellion.cli.output_files.writing import Output, OutputError
from rebellion.games.battle.balance import Workers
from rebellion.games.battle.tuning import Tuned, is_timed, tune
from rebellion.rules.battle.battle_setup import BattleSetup
from rebellion.rules.enemies.encounter import Tuning
from rebellion.safe_text import one_line
from rebellion.story.story import Story
from rebellion.writer.tuning_lines import CannotEdit, as_typed, with_tunings

Fighters = Callable[[str], Mapping[str, Sequence[BattleSetup]]]


def tune_story(
    story: Story, fights: Sequence[str], fighters: Fighters, runs: int, workers: Workers, write: bool, as_json: bool
) -> None:
    def say(line: str) -> None:
        click.echo(one_line(line, "?"), err=as_json)

    staged = [name for stage in story.stages.values() for name in stage.encounters]
    order = [name for name in dict.fromkeys([*staged, *story.encounters]) if not story.encounters[name].harmless]
    for name in (name for name in fights if name not in order):
        say(f"{name}: left as it is, since nobody is hurt in it.")
    chosen = [name for name in order if name in fights]
    if write:
        # A file that cannot be changed is better found before the fighting than after it.
        _planned(story, {name: Tuning(against=dict.fromkeys(story.heroes, 1)) for name in chosen})
    results: dict[str, Tuned] = {}
    for name in chosen:
        encounter = story.encounters[name]
        alike = [other for other in order if story.encounters[other].is_boss == encounter.is_boss]
        tuned = results[name] = tune(fighters(name), alike.index(name) / max(1, len(alike) - 1), runs, workers)
        say(f"{name} ({encounter.at}): {as_typed(encounter.tuning)} -> {as_typed(tuned.tuning)}")
        length = (
            "A clock sets its length, so its toughness is left" if is_timed(encounter) else f"{tuned.seconds:.0f} s"
        )
        rates = (f"{hero} {'/'.join(f'{rate:.0%}' for rate in own.values())}" for hero, own in tuned.wins.items())
        say(f"  {length}. Novice/average/expert should win: {', '.join(rates)}.")
        for miss in tuned.misses:
            say(f"  Out of band: {miss}.")
    changed = {name: it.tuning for name, it in results.items() if it.tuning != story.encounters[name].tuning}
    if write and changed:
        files = _planned(story, changed)
        _write_all(files)
        say(
            f"Changed the tuning of {len(changed)} of {len(fights)} in {', '.join(str(it.path) for it, _, _ in files)}."
        )
    else:
        say("No file was changed.")
    if as_json:
        click.echo(json.dumps([{"encounter": name, **asdict(it)} for name, it in results.items()], indent=1))


def _planned(story: Story, tunings: Mapping[str, Tuning]) -> list[tuple[Output, bytes, bytes]]:
    """Each file, with what it holds and what it is to hold."""
    by_file: dict[Path, dict[str, Tuning]] = {}
    for name, tuning in tunings.items():
        by_file.setdefault(Path(story.folder, story.encounters[name].at.file), {})[name] = tuning
    files = []
    for path, own in by_file.items():
        output = Output(path, lambda _: True, force=True)
        output.check()
        try:
            old = path.read_bytes()
            files.append((output, old, with_tunings(old, own)))
        except (OSError, CannotEdit) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise OutputError(f"Cannot tune {path}: {cause}. No file was changed.", 1) from None
    return files


def _write_all(files: Sequence[tuple[Output, bytes, bytes]]) -> None:
    written: list[tuple[Output, bytes]] = []
    try:
        for output, old, new in files:
            output.write(new)
            written.append((output, old))
    except BaseException:
        for output, old in written:
            output.write(old)
        raise
