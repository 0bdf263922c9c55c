"""Tells whether a file, once written, would be taken for part of a story."""

import os
from pathlib import Path

from rebellion.paths import CAMPAIGN, SPRITES

_STORY_ENDINGS = (".yaml", ".yml", ".yaml.txt", ".yml.txt")
_MEDIA = {"sprites": ("pictures", (".png", ".sprite", "palette.txt")), "music": ("tunes", (".mid",))}


def read_as(file: Path, story: Path | None) -> str | None:
    """What for, and the remedy. A story is the one in use, or any folder with a story.yaml."""
    from rebellion.loader.files import MAIN_FILE

    file = Path(os.path.realpath(file.parent), file.name)
    given = Path(os.path.realpath(story or CAMPAIGN))
    name = file.name.lower()
    is_yaml = name.endswith(_STORY_ENDINGS) and not name.removesuffix(".txt").endswith((".walk.yaml", ".walk.yml"))
    for folder in file.parents:
        inside = file.relative_to(folder).parts
        if inside[0].startswith("."):
            break
        is_story = folder == given or os.path.isfile(folder / MAIN_FILE)
        if is_yaml and is_story:
            return f"part of the story in {folder}. Name a file outside it, or end a walkthrough's name with .walk.yaml"
        kind, endings = _MEDIA.get(inside[0], ("", ()))
        holds_media = is_story or folder / inside[0] == SPRITES or (folder == given.parent and given.is_file())
        if holds_media and name.endswith(endings):
            return f"one of a story's {kind}. Name a file outside {folder / inside[0]}"
    return None
