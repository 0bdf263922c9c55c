"""`rebellion new`: makes a starter story."""

import os
from pathlib import Path

import click

from rebellion.cli.output_files.writing import Output, OutputError, force_option
from rebellion.writer.new_story import holds_unedited_starter, starter_files


@click.command("new")
@click.argument("folder", type=click.Path(path_type=Path))
@force_option
def command(folder: Path, force: bool) -> None:
    """Start a story of your own in FOLDER."""
    try:
        files = _files_to_write(folder, force)
    except OSError as error:
        raise click.ClickException(f"Cannot write in {folder}: {error.strerror}.") from None
    outputs = {
        Output(folder / name, lambda _: False, force, named_by_user=False, makes_folders=True, is_source=True): text
        for name, text in files.items()
    }
    for output in outputs:
        output.check()
    for output, text in outputs.items():
        output.write(text.encode())
    typed = f'"{folder}"' if " " in str(folder) else folder
    click.echo(f"Your story is in {folder / 'story.yaml'}. Open it in a text editor, and beside it run:\n")
    click.echo(f"  rebellion play --story {typed} --watch\n")
    click.echo(f"When you have changed it, `rebellion check {typed}` proves that nobody can get stuck.")


def _files_to_write(folder: Path, force: bool) -> dict[str, str]:
    if os.path.lexists(folder) and not folder.is_dir():
        raise OutputError(f"{folder} is a file. Name a new or empty folder.")
    files = starter_files(folder)
    if holds_unedited_starter(folder) and not force:
        # It keeps its id, and so its saves. This also finishes what a full disk left half made.
        return {name: text for name, text in files.items() if not os.path.lexists(folder / name)}
    if not force and folder.is_dir() and any(not entry.name.startswith(".") for entry in folder.iterdir()):
        raise OutputError(f"{folder} is already in use. Name a new or empty folder, or write over it with --force.")
    return files
