"""`rebellion rename`: changes an id in every file of a story."""

from contextlib import suppress
from pathlib import Path

import click

from rebellion.cli.common import open_story
from rebellion.editing.drafts import Drafts
from rebellion.editing.index.ids import in_words
from rebellion.editing.index.story_index import StoryIndex
from rebellion.editing.renaming.naming import id_meant
from rebellion.editing.renaming.planning import plan
from rebellion.editing.renaming.refusal import Refused
from rebellion.editing.renaming.writing import write
from rebellion.loader import Reloader, StoryError, load_story, story_files
from rebellion.loader.files import MAIN_FILE


@click.command("rename")
@click.argument("old")
@click.argument("new")
@click.option(
    "--story", "path", required=True, type=click.Path(exists=True, path_type=Path), help="A story file or folder."
)
@click.option(
    "--walkthroughs",
    "more",
    multiple=True,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder of the story's walkthroughs that lies outside it. May be given more than once.",
)
@click.option("--dry-run", is_flag=True, help="List the files that would change, and change none.")
def command(old: str, new: str, path: Path, more: tuple[Path, ...], dry_run: bool) -> None:
    """Change an id in every file and walkthrough, so that saves survive.

    Where several things have the id OLD, put its section first, as in `scenes.mill`. The exit code is 0 when all files
    have changed, and 1 when none has.
    """
    path = path.resolve() if path.is_dir() else _whole_story(path.absolute())
    draft, reloader = Drafts(path, [folder.resolve() for folder in more]).draft(), Reloader(path)
    try:
        draft.load(reloader)
    except StoryError:
        open_story(path)
    try:
        index = StoryIndex(draft)
        renaming = plan(index, reloader, id_meant(index, old), new)
        if not dry_run:
            write(renaming)
    except Refused as refusal:
        raise click.ClickException(f"{refusal}\nNothing has been changed.") from None
    except OSError as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"{'Would rename' if dry_run else 'Renamed'} {in_words(renaming.id)} to `{renaming.new}` in:")
    for text in renaming.edits:
        click.echo(f"  {text.name}")
    for note in renaming.notes:
        click.echo(note)


def _whole_story(file: Path) -> Path:
    """Its folder, if it is the main file of a story whose other files would be left behind."""
    with suppress(StoryError):
        if file.name == MAIN_FILE and len(story_files(file.parent)) > 1:
            load_story(file.parent)
            return file.parent.resolve()
    return file
