"""What several commands share."""

from pathlib import Path

import click

from rebellion.loader import StoryError, load_story
from rebellion.paths import CAMPAIGN
from rebellion.story.story import Story

story_option = click.option(
    "--story",
    "story_path",
    type=click.Path(exists=True, path_type=Path),
    help="A story file or folder, in place of the bundled campaign.",
)


def open_story(path: Path | None) -> Story:
    """Load a story, or print all that is wrong with it and exit."""
    try:
        return load_story(path or CAMPAIGN)
    except StoryError as error:
        click.echo(str(error), err=True)
        raise SystemExit(1) from None


def require_hero(story: Story, hero: str) -> None:
    if hero not in story.heroes:
        raise click.BadParameter(f"no hero {hero!r}; this story has {', '.join(story.heroes)}.", param_hint="--hero")
