"""What several commands share."""

from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rebellion.paths import CAMPAIGN

if TYPE_CHECKING:
    from rebellion.story.story import Story

story_option = click.option(
    "--story",
    "story_path",
    type=click.Path(exists=True, path_type=Path),
    help="A story file or folder, in place of the bundled campaign.",
)


def open_story(path: Path | None) -> "Story":
    """Load a story, or print all that is wrong with it and exit."""
    from rebellion.loader import StoryError, load_story

    try:
        return load_story(path or CAMPAIGN)
    except StoryError as error:
        click.echo(str(error), err=True)
        raise SystemExit(1) from None


def require_hero(story: "Story", hero: str) -> None:
    if hero not in story.heroes:
        raise click.BadParameter(f"no hero {hero!r}; this story has {', '.join(story.heroes)}.", param_hint="--hero")


def require_scene(story: "Story", scene: str, option: str) -> None:
    if scene not in story.scenes:
        near = "".join(f" Did you mean {each}?" for each in get_close_matches(scene, list(story.scenes), 1))
        raise click.BadParameter(f"no scene {scene!r}.{near}", param_hint=option)
