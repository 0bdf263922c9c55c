"""Opens a session with the desktop's disk, sound and prover."""

import time
from pathlib import Path

from rebellion.desktop.caches.built_stories import built_story
from rebellion.desktop.disk_storage import BackgroundWrites, DiskStorage, home
from rebellion.desktop.save_folder_lookup import saves_for
from rebellion.desktop.sound.client import Sound
from rebellion.engine import State
from rebellion.session.host import Host
from rebellion.session.saves.recovery import Prover
from rebellion.session.saves.save_folder import SaveFolder
from rebellion.session.session import Session
from rebellion.session.settings import Settings
from rebellion.story.story import Story

PROOF_SECONDS = 8.0


def open_session(story_path: Path, settings: Settings, seed: int | None = None) -> Session:
    """Raises StoryError."""
    first = built_story(story_path)

    def saves_of(story: Story, edition: str) -> SaveFolder:
        if story is first.story:
            return saves_for(story, edition, first.files)
        from rebellion.desktop.story_reload import files_of  # It brings in the loader.

        return saves_for(story, edition, files_of(story))

    host = Host(
        saves_for=saves_of,
        settings_storage=DiskStorage(home()),
        writes=BackgroundWrites(),
        sound=Sound(first.story.folder / "music", settings.music_volume, settings.effects_volume),
        new_prover=hurried_prover,
    )
    return Session(first.story, settings, host, edition=first.edition, seed=seed)


def hurried_prover() -> Prover:
    """For one load: all its proofs share a few seconds."""
    deadline = time.process_time() + PROOF_SECONDS

    def prove(story: Story, state: State) -> bool | None:
        from rebellion.check import can_finish

        return can_finish(story, state, max(1.0, (deadline - time.process_time()) / 2))

    return prove
