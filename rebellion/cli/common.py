"""What several commands share."""

import contextlib
import errno
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rebellion.paths import CAMPAIGN
from rebellion.safe_text import one_line

if TYPE_CHECKING:
    from rebellion.story.story import Story

NO_ROOM = (errno.ENOSPC, errno.EFBIG)

story_option = click.option(
    "--story",
    "story_path",
    type=click.Path(exists=True, path_type=Path),
    help="A story file or folder, in place of the bundled campaign.",
)
runtime_option = click.option(
    "--runtime",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder with the npm package pyodide, which is otherwise fetched once.",
)


def tell(news: str) -> None:
    click.echo(one_line(news, "?"), err=True)


def open_story(path: Path | None) -> "Story":
    """Load a story, or print all that is wrong with it and exit."""
    from rebellion.loader import StoryError, load_story

    try:
        return load_story(path or CAMPAIGN)
    except StoryError as error:
        click.echo(str(error), err=True)
        raise SystemExit(1) from None


def at_a_terminal() -> bool:
    """Textual draws on stdout on Windows, and on stderr elsewhere."""
    drawn_on = sys.stdout if sys.platform == "win32" else sys.stderr
    return all(stream and stream.isatty() for stream in (sys.stdin, drawn_on))


def drop_output() -> None:
    """Once it has failed. Python would otherwise complain on flushing it at exit."""
    with contextlib.suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def require_hero(story: "Story", hero: str) -> None:
    if hero not in story.heroes:
        raise click.BadParameter(f"no hero {hero!r}; this story has {', '.join(story.heroes)}.", param_hint="--hero")


def require_scene(story: "Story", scene: str, option: str) -> None:
    from difflib import get_close_matches

    if scene not in story.scenes:
        near = "".join(f" Did you mean {each}?" for each in get_close_matches(scene, list(story.scenes), 1))
        raise click.BadParameter(f"no scene {scene!r}.{near}", param_hint=option)
