"""`rebellion replay`: runs walkthroughs against a story."""

from collections.abc import Iterator
from pathlib import Path

import click

from rebellion.cli.common import open_story, story_option
from rebellion.engine import events
from rebellion.walkthrough import SUFFIX, Replay, WalkthroughError, read, replay


@click.command("replay")
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@story_option
@click.option("--show", is_flag=True, help="Print the game as a player would read it.")
def command(paths: tuple[Path, ...], story_path: Path | None, show: bool) -> None:
    """Run walkthroughs, and fail at the step that no longer holds.

    Each of PATHS is a walkthrough, or a folder that is searched for *.walk.yaml.
    """
    files = [file for path in paths for file in (sorted(path.rglob(f"*{SUFFIX}")) if path.is_dir() else [path])]
    if not files:
        raise click.UsageError(f"No file there has a name that ends in {SUFFIX}.")
    story, failures = open_story(story_path), 0
    for file in files:
        try:
            game = replay(story, read(file))
        except WalkthroughError as error:
            failures += 1
            click.echo(f"FAILED {error}")
            continue
        if show:
            click.echo("\n\n".join(_transcript(game)) + "\n")
        click.echo(f"ok     {file}: the {game.state.hero} ends in `{game.state.scene}`.")
    if len(files) > 1:
        click.echo(f"{len(files) - failures} of {len(files)} walkthroughs hold.")
    raise SystemExit(1 if failures else 0)


def _transcript(game: Replay) -> Iterator[str]:
    for event, story in game.events_as_shown():
        match event:
            case events.Said(text, speaker):
                yield f"{story.speakers[speaker].name}: {text}" if speaker else text
            case events.Heading(text):
                yield f"== {text} =="
            case events.Pictured(picture):
                yield f"(picture {picture})"
            case events.Rolled(low, high, value):
                yield f"(random({low}, {high}) gives {value})"
            case events.Tested(what, passed):
                yield f"(test of {what}: {'pass' if passed else 'fail'})"
            case events.Fired(trigger):
                yield f"(trigger {trigger})"
            case events.Awarded(achievement):
                yield f"(achievement: {story.achievements[achievement].name})"
            case events.Chose(text):
                yield f"> {text}"
            case events.StatChanged(name, old, new):
                yield f"({name} {old} to {new})"
            case events.ItemChanged(item, by):
                yield f"({story.items[item].name} {by:+})"
            case events.BattleOver(encounter, result):
                yield f"(battle {encounter}: {result.verdict})"
            case events.Ended(_, title):
                yield f"THE END: {title}"
