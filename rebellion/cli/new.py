"""`rebellion new`."""

from pathlib import Path

import click

from rebellion.writer.new_story import new_story


@click.command("new")
@click.argument("folder", type=click.Path(path_type=Path))
def command(folder: Path) -> None:
    """Start a story of your own in FOLDER."""
    try:
        new_story(folder)
    except FileExistsError:
        raise click.ClickException(f"{folder} is already in use. Name a new or empty folder.") from None
    except OSError as error:
        raise click.ClickException(f"Cannot write in {folder}: {error.strerror}.") from None
    typed = f'"{folder}"' if " " in str(folder) else folder
    click.echo(f"Your story is in {folder / 'story.yaml'}. Open it in a text editor, and beside it run:\n")
    click.echo(f"  rebellion play --story {typed} --watch\n")
    click.echo(f"When you have changed it, `rebellion check {typed}` proves that nobody can get stuck.")
