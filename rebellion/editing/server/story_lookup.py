"""Works out which story a file that an editor opens belongs to."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from rebellion.editing.typed_text import is_walkthrough
from rebellion.loader import StoryError, story_files
from rebellion.loader.diagnostics import Errors
from rebellion.loader.files import MAIN_FILE, read_text
from rebellion.loader.model.known_keys import keys_of
from rebellion.story.story import Story

_HEADING = re.compile(r"""(?m)(?:^\{?|(?<=\},) ?)["']?(\w+)["']? *:""")


def story_of(file: Path, typed: str, workspaces: Iterable[Path]) -> Path | None:
    """What `--story` would be given. None for YAML that is no story's."""
    folders = [folder for folder in file.parents if os.path.isfile(folder / MAIN_FILE) or folder / MAIN_FILE == file]
    if folders:
        # A chapter's folder may have a story.yaml too.
        return next((each for each in folders if _headings(each / MAIN_FILE) & {"story", "heroes"}), folders[0])
    headings = set(_HEADING.findall(typed.lstrip("\ufeff")))
    if not (headings & keys_of(Story).keys() or is_walkthrough(file)):
        return None
    roots = list(workspaces)
    inside = [folder for folder in file.parents if any(map(folder.is_relative_to, roots))] or [file.parent]
    if whole := next((folder for folder in reversed(inside) if _is_one_story(folder)), None):
        return whole
    return file if headings & {"heroes", "scenes"} else None


def _is_one_story(folder: Path) -> bool:
    """Whether it holds parts of a story and no other YAML. Whole stories side by side are not one."""
    try:
        files = story_files(folder)
    except StoryError:
        return False
    found: list[set[str]] = []
    for headings in map(_headings, files):
        if headings and headings.isdisjoint(keys_of(Story)):
            return False
        found.append(headings)
    wholes = sum(headings >= {"heroes", "scenes"} for headings in found)
    titles = sum("story" in headings for headings in found)
    return wholes < 2 and titles < 2 and any("heroes" in headings for headings in found)


def _headings(file: Path) -> set[str]:
    try:
        return set(_HEADING.findall(read_text(file, file.name, Errors()) or ""))
    except StoryError:
        return set()
