"""`--record` and `--replay`, for the commands of games."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rebellion.cli.commands.game_command import Function
from rebellion.cli.output_files.checksums import is_own_recording
from rebellion.cli.output_files.writing import Output, force_option

if TYPE_CHECKING:
    from rebellion.games.recording import Recording

_FILE = click.Path(dir_okay=False, path_type=Path)


def recording_options(function: Function) -> Function:
    """Gives the command `record`, `replay` and `force`."""
    watch = "Watch a recording, or with --json or --plain, check it and give its result."
    for option in (
        force_option,
        click.option("--replay", type=_FILE, help=watch),
        click.option("--record", type=_FILE, help="Keep a recording of the latest game in this file."),
    ):
        function = option(function)
    return function


def keeper(record: Path | None, force: bool, story_path: Path | None) -> Callable[["Recording"], object]:
    """A file that may not be replaced is refused now, before any game is played."""
    if not record:
        return lambda _: None
    # A game's command has the game's name, and another game's recording is not its to replace.
    is_own = partial(is_own_recording, str(click.get_current_context().command.name))
    output = Output(record, is_own, force, story_path)
    output.check()
    return lambda recording: output.write_or_rescue(recording.encode(), ".rec")


def recorded(path: Path, setup_type: type, what: str) -> "Recording":
    from rebellion.games.recording import Recording, RecordingError

    try:
        recording = Recording.load(path)
        recording.verify()
    except RecordingError as error:
        raise click.ClickException(str(error)) from None
    if not isinstance(recording.setup, setup_type):
        raise click.ClickException(f"{path} is not a recording of {what}.")
    return recording
