"""Finds the folder that holds a story's saves.

A story with an `id` is known by it. One without is known by where its files are, and is followed when it is moved or
retitled. Each folder has a label that says whose it is.
"""

import contextlib
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from rebellion import paths
from rebellion.desktop.disk_storage import DiskStorage, home
from rebellion.session.progress.former_ids import FormerIds
from rebellion.session.saves.profile import Profile
from rebellion.session.saves.save_file import Save, encode_save
from rebellion.session.saves.save_folder import SaveFolder, file_of, is_autosave
from rebellion.session.saves.storage import file_stem
from rebellion.stored_json import Format, StorageError, structured
from rebellion.story.about import About
from rebellion.story.story import Story

FORMAT = Format("rebellion story label")
LABEL = "story.json"
_SCENES_LISTED = 200
_FEWEST_TELLING_SCENES = 3


@dataclass(frozen=True)
class FolderLabel:
    id: str
    """Empty unless the writer gave one."""
    title: str
    file: str
    """The story's first file. In a story's own folder of saves, only its name. Empty once the story has left."""
    edition: str
    scenes: tuple[str, ...]
    saved_as: tuple[str, ...]
    """Every id that its saves have carried."""


def saves_for(story: Story, edition: str, files: list[Path]) -> SaveFolder:
    """`files` are the story's. Where nothing can be written, the first autosave says so."""
    about, first = story.about, files[0].resolve()
    own = _own_folder(story, first)
    scenes = tuple(sorted(story.scenes)[:_SCENES_LISTED])
    label = FolderLabel(about.id * about.id_given, about.title, first.name if own else str(first), edition, scenes, ())
    usual = own or _usual_folder(about.id)
    if _has_label(usual, replace(label, saved_as=(about.id,))):
        return SaveFolder(DiskStorage(usual), [about.id])
    if (found := _label_in(usual)) and _updated(found, label, about.id) == found:
        return SaveFolder(DiskStorage(usual), found.saved_as)
    with contextlib.ExitStack() as held:
        with contextlib.suppress(StorageError):
            held.enter_context(DiskStorage(own or home()).locked())
        labelled = {folder: each for folder in home().glob("story-*") if (each := _label_in(folder))}
        mine = _recognised(story, label, {str(file.resolve()) for file in files}, labelled)
        spare = (usual.with_name(f"{usual.name}-{number}") if number > 1 else usual for number in count(1))
        # A guess gets copies, so that the true owner can still come for its saves.
        guessed = mine if mine and not own and _is_guess(labelled[mine], label) else None
        folder = own or (mine if not guessed else None) or next(each for each in spare if each not in labelled)
        found = _label_in(folder)
    earlier_ids = _earlier_ids(story, first)
    label = _updated(found or replace(label, saved_as=earlier_ids), label, about.id)
    saves = SaveFolder(DiskStorage(folder), label.saved_as)
    with contextlib.suppress(StorageError):
        if not found:
            for source in {*map(_usual_folder, earlier_ids), *filter(None, [mine])} - {folder}:
                _take_in(source, labelled.get(source), source == mine, saves, label)
        saves.storage.write(LABEL, FORMAT.encode(label))
        for other, theirs in labelled.items():
            if other != folder and (
                other == guessed or (theirs.file == label.file and not theirs.id and mine != other)
            ):
                DiskStorage(other).write(LABEL, FORMAT.encode(replace(theirs, file="")))
    return saves


def _usual_folder(story_id: str) -> Path:
    return home() / f"story-{file_stem(story_id)}"


def _own_folder(story: Story, first: Path) -> Path | None:
    """A story folder that has a `saves` folder keeps its saves there, whether it or its file was named."""
    own = story.folder / "saves"
    if paths.named_home() or not os.path.isdir(own) or own.resolve().parent != story.folder.resolve():
        return None
    if story.path.is_dir():
        return own
    label = _label_in(own)
    is_its = label.file == first.name if label else _is_main_file(first)
    return own if is_its and own.resolve() != home().resolve() else None


def _is_main_file(file: Path) -> bool:
    others = (each for each in file.parent.glob("*.y*ml") if each != file and ".walk." not in each.name)
    return file.stem == "story" or not any(others)


def _label_in(folder: Path) -> FolderLabel | None:
    with contextlib.suppress(StorageError):
        if data := DiskStorage(folder).read(LABEL):
            return structured(FORMAT.parse(data, LABEL), FolderLabel, LABEL)
    return None


def _has_label(folder: Path, label: FolderLabel) -> bool:
    """The usual case, told without importing the library that reads stored JSON."""
    with contextlib.suppress(StorageError):
        return DiskStorage(folder).read(LABEL) == FORMAT.encode(label)
    return False


def _updated(old: FolderLabel, new: FolderLabel, story_id: str) -> FolderLabel:
    return replace(new, saved_as=tuple(dict.fromkeys([*old.saved_as, story_id])))


def _recognised(story: Story, ours: FolderLabel, files: set[str], labelled: dict[Path, FolderLabel]) -> Path | None:
    ids = FormerIds(story)

    def claim(theirs: FolderLabel) -> tuple[bool, ...]:
        if ours.id and theirs.id:
            return (ours.id == theirs.id,)
        titled_alike = theirs.title == ours.title
        alike = 2 * sum(bool(ids.find("scenes", scene)) for scene in theirs.scenes) >= len(theirs.scenes)
        here = theirs.file in files and (titled_alike or alike)
        unedited = theirs.edition == ours.edition
        gone = not theirs.id and not os.path.lexists(theirs.file)
        moved = gone and bool(theirs.file) and alike
        same_scenes = theirs.scenes == ours.scenes and len(ours.scenes) >= _FEWEST_TELLING_SCENES
        return (
            False,
            here and unedited,
            moved and unedited,
            here,
            moved and titled_alike,
            gone and unedited,
            moved and same_scenes,
        )

    best = max(sorted(labelled), key=lambda folder: claim(labelled[folder]), default=None)
    return best if best and any(claim(labelled[best])) else None


def _is_guess(theirs: FolderLabel, ours: FolderLabel) -> bool:
    """A story that was both moved and edited cannot be told from another that is like it."""
    return not theirs.id and theirs.edition != ours.edition and not os.path.lexists(theirs.file)


def _earlier_ids(story: Story, first: Path) -> tuple[str, ...]:
    """Version 1 named an untitled story's saves after its folder or its file, whichever was typed."""
    about = story.about
    if about.id_given or about.title != About().title:
        return (about.id,)
    named = [first.stem, *[first.parent.stem] * (story.path.is_dir() or _is_main_file(first))]
    ids = ("_".join(re.findall(r"\w+", name.lower()))[:60] or "story" for name in named)
    return tuple(dict.fromkeys([about.id, *ids]))


def _take_in(source: Path, owner: FolderLabel | None, is_ours: bool, saves: SaveFolder, label: FolderLabel) -> None:
    """Copy this story's saves from a folder that it no longer uses.

    Stories of one name shared a folder in version 1. A save there that is not plainly one story's goes to each.
    """
    theirs = SaveFolder(DiskStorage(source), [*label.saved_as, *(owner.saved_as if owner else ())])
    wanted = list(_wanted(theirs, owner, is_ours, label))
    for save in reversed(wanted):
        copy = replace(save, story=label.saved_as[-1])
        if is_autosave(save.name):
            name = saves.free_autosave()
            saves.storage.write(file_of(name), encode_save(replace(copy, name=name)))
        else:
            saves.write(copy)
    if wanted:
        profile = Profile(saves.storage)
        profile.record |= Profile(theirs.storage).record
        profile.write()
    for save in wanted if owner and owner.edition != label.edition else ():
        if save.edition == label.edition:
            theirs.delete(save)


def _wanted(theirs: SaveFolder, owner: FolderLabel | None, is_ours: bool, label: FolderLabel) -> Iterator[Save]:
    for save in theirs.listing():
        if isinstance(save, Save):
            owners = owner is not None and save.edition == owner.edition != label.edition
            if is_ours or (save.version == 1 and not owners):
                yield save
