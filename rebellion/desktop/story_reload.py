"""Fingerprints a story's files, and reads the story again when they change."""

import contextlib
import os
import time
from pathlib import Path

from rebellion.engine import State
from rebellion.loader import ParsedFiles, StoryError, limits, load_story, story_files
from rebellion.session.saves.recovery import Prover
from rebellion.session.saves.storage import digest
from rebellion.story.story import Story

PROOF_SECONDS = 8.0


def hurried_prover() -> Prover:
    """For one load: all its proofs share a few seconds."""
    deadline = time.monotonic() + PROOF_SECONDS

    def prove(story: Story, state: State) -> bool | None:
        from rebellion.check import can_finish

        return can_finish(story, state, max(1.0, (deadline - time.monotonic()) / 2))

    return prove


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
    def __init__(self, story: Story) -> None:
        self.current = edition_of(story.path)
        self._path = story.path
        self._parsed: ParsedFiles = {}
        self._latest = (story, self.current)

    def prepare(self) -> None:
        """Makes the first reload as quick as the later ones."""
        with contextlib.suppress(StoryError):
            load_story(self._path, self._parsed)

    def edited_story(self) -> Story | None:
        """The story as its files now stand, if they have changed. Raises StoryError."""
        # Taken before the reading, so that a file saved during it counts as a further edit.
        edition = edition_of(self._path)
        if edition == self.current:
            return None
        story = load_story(self._path, self._parsed)
        self._latest = (story, edition)
        return story

    def adopt(self, story: Story) -> None:
        latest, edition = self._latest
        self._path, self.current = story.path, edition if story is latest else edition_of(story.path)
