"""Fingerprints a story's files, and reads the story again when they change."""

import contextlib
import os
from pathlib import Path

from rebellion.loader import Reloader, StoryError, limits, story_files
from rebellion.session.prompts.replies import Revise
from rebellion.stored_json import digest
from rebellion.story.story import Story


def files_of(story: Story) -> list[Path]:
    try:
        return story_files(story.path)
    except (OSError, StoryError):
        return [story.path]


def edition_of(story_path: Path) -> str:
    with contextlib.suppress(OSError, StoryError):
        files = story_files(story_path)
        # Reading a pipe would wait for ever.
        if all(map(Path.is_file, files)) and sum(file.stat().st_size for file in files) <= 4 * limits.STORY_BYTES:
            return digest(b"\0".join(file.read_bytes() for file in files))
    # A file is being saved, has gone or will not load. This matches no other edition.
    return os.urandom(6).hex()


class StoryReloader:
    def __init__(self, story_path: Path) -> None:
        self.path = story_path
        self._reloader = Reloader(story_path)

    def prepare(self) -> None:
        """Makes the first reload as quick as the later ones."""
        with contextlib.suppress(StoryError):
            self._reloader.load()

    def revision(self, current_edition: str) -> Revise | None:
        """The story as its files now stand, if they have changed. Raises StoryError."""
        # Taken before the reading, so that a file saved during it counts as a further edit.
        edition = edition_of(self.path)
        return None if edition == current_edition else Revise(self._reloader.load(), edition)
