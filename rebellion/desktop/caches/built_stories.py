"""Keeps a story as the loader built it, so that the next start neither parses it nor imports the loader."""

import os
import pickle
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from rebellion import gc_pause, paths
from rebellion.desktop.caches import fingerprints
from rebellion.desktop.caches.folder import SignedFile
from rebellion.story.lazy_section import LazySection
from rebellion.story.story import Story


class BuiltStory(NamedTuple):
    story: Story
    edition: str
    files: list[Path]


def built_story(path: Path) -> BuiltStory:
    """Raises StoryError."""
    key = fingerprints.of_story(path)
    if key is None:
        return _load(path)
    file = SignedFile(f"story {paths.PACKAGE} {os.path.realpath(path)} {path}", key, path)
    if stored := file.read():
        cached: BuiltStory = pickle.loads(stored)
        return cached
    built = _load(path)
    # A file may have been saved during the reading.
    if file.writable and fingerprints.of_story(path) == key:
        # A story that cannot be pickled is only slower to start.
        with suppress(RecursionError, pickle.PicklingError, TypeError, AttributeError), gc_pause.paused():
            file.write(pickle.dumps(built._replace(story=_made_lazy(built.story)), pickle.HIGHEST_PROTOCOL))
    return built


def _load(path: Path) -> BuiltStory:
    from rebellion.desktop.story_reload import edition_of, files_of
    from rebellion.loader import load_story

    # Taken before the reading, so that a file saved during it counts as an edit.
    edition = edition_of(path)
    story = load_story(path)
    return BuiltStory(story, edition, files_of(story))


def _made_lazy(story: Story) -> Story:
    """Short sections too, since unpickling an entry imports its class."""
    parts = {each.name: getattr(story, each.name) for each in fields(story)}
    lazy: dict[str, Any] = {
        name: LazySection(part)
        for name, part in parts.items()
        if type(part) is dict and any(map(is_dataclass, part.values()))
    }
    return replace(story, **lazy)
