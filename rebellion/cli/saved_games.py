"""Opens a save that the command line names by its file or its name."""

import os
from pathlib import Path

import click

from rebellion.cli.common import open_story
from rebellion.desktop.disk_storage import DiskStorage
from rebellion.desktop.save_folder_lookup import saves_for
from rebellion.desktop.story_reload import edition_of, files_of
from rebellion.safe_text import without_controls
from rebellion.session.progress.game import Game
from rebellion.session.saves.library import SaveLibrary
from rebellion.session.saves.recovery import open_save
from rebellion.session.saves.save_file import Save, decode_save
from rebellion.session.saves.storage import ImmediateWrites
from rebellion.stored_json import StorageError
from rebellion.story.story import Story


def open_saved_game(story_path: Path | None, typed: str) -> tuple[Story, Game, list[str]]:
    """With what a player would be told on loading it."""
    story = open_story(story_path)
    edition = edition_of(story.path)
    try:
        save = _read(story, edition, typed)
    except StorageError as error:
        raise click.BadParameter(without_controls(str(error)), param_hint="SAVE") from None
    opened = open_save(story, edition, save)
    # A story's id changes with its title, so another id alone does not show that the save is another story's.
    foreign = [f"It was saved in a story called “{save.story}”."] * (save.story != story.about.id)
    if opened.game is None:
        advice = ["Name that story with --story."] * bool(foreign)
        raise click.BadParameter(" ".join([opened.trouble or "", *foreign, *advice]), param_hint="SAVE")
    return story, opened.game, [*foreign, *filter(None, [opened.note])]


def _read(story: Story, edition: str, typed: str) -> Save:
    path = Path(typed)
    if os.path.isfile(path):
        return decode_save(DiskStorage(path.parent).read(path.name) or b"", typed)
    try:
        return SaveLibrary(saves_for(story, edition, files_of(story)), ImmediateWrites(), lambda _: None).called(typed)
    except StorageError as error:
        raise StorageError(f"No file has that name. {error}") from None
