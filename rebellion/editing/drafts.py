"""A story as it stands at one moment: its files and walkthroughs on disk, overlaid with an editor's unsaved text."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from rebellion.editing.typed_text import TypedText, is_walkthrough
from rebellion.loader import Diagnostic, Reloader, StoryError, limits
from rebellion.loader.diagnostics import Errors
from rebellion.loader.files import (
    decode,
    find_files,
    in_reading_order,
    read_bytes,
    shown_name,
    story_folder,
    would_be_read,
)
from rebellion.loader.yaml.documents import check_size
from rebellion.paths import stays_inside
from rebellion.story.story import Story


@dataclass(frozen=True)
class Draft:
    path: Path
    files: Mapping[str, TypedText]
    """By name, in the order in which they are read."""
    walkthroughs: Mapping[str, TypedText]
    faults: tuple[Diagnostic, ...] = ()
    """In finding and decoding the story's files."""
    walkthrough_faults: tuple[Diagnostic, ...] = ()

    @property
    def folder(self) -> Path:
        return story_folder(self.path)

    @property
    def texts(self) -> dict[str, TypedText]:
        return {**self.files, **self.walkthroughs}

    def file_for(self, name: str) -> Path:
        """Where to show a fault that names no readable file of the story."""
        file = self.folder / name
        return file if os.path.isfile(file) else next((text.path for text in self.files.values()), self.path)

    def load(self, reloader: Reloader) -> Story:
        """Raises StoryError. A file that cannot be decoded does not hold back the errors of the others."""
        if not self.files or any(fault.code == "limit" for fault in self.faults):
            raise StoryError(self.faults)
        try:
            story = reloader.load({name: text.source for name, text in self.files.items()})
        except StoryError as error:
            unread = {fault.at.file for fault in self.faults}
            # What a file that is missing altogether declares is unknown, so names cannot be judged.
            doubtful = ("unknown-scene", "unknown-name", "missing-key") if unread - self.files.keys() else ()
            rest = (each for each in error.diagnostics if each.at.file not in unread and each.code not in doubtful)
            raise StoryError((*self.faults, *rest)) from None
        if self.faults:
            raise StoryError(self.faults)
        return story


class _Read(NamedTuple):
    text: TypedText | None
    faults: tuple[Diagnostic, ...] = ()
    stamp: tuple[int, ...] = ()


class Drafts:
    """Makes the drafts of one story. A file that has not changed is the same object in each."""

    def __init__(self, path: Path, more_walkthroughs: Iterable[Path] = ()) -> None:
        self.path, self.folder = path, story_folder(path)
        self._more = list(more_walkthroughs)
        self._on_disk: dict[Path, _Read] = {}
        self._open: dict[Path, _Read] = {}
        self._gone: set[Path] = set()
        """Moved or deleted by another program while open and unedited, so no longer part of the story."""
        self._faults: tuple[Diagnostic, ...] = ()
        self._draft: Draft | None = None
        self.rescan()

    def rescan(self) -> bool:
        """Tells whether anything on disk has changed."""
        errors, found, size = Errors(), {}, 0
        try:
            for file in find_files(self.path, errors):
                read = found[file] = self._from_disk(file)
                size += len(read.text.source.text) if read.text else 0
                check_size(size, read.text.name if read.text else "", errors)
            for place in (self.path, *self._more):
                found |= {file: self._from_disk(file) for file in _walkthroughs(place)}
        except StoryError:
            pass
        if changed := (found, tuple(errors.found)) != (self._on_disk, self._faults):
            left = (file for file in self._on_disk.keys() - found.keys() if self._is_unedited(file))
            self._gone = self._gone.union(left) - found.keys()
            self._on_disk, self._faults, self._draft = found, tuple(errors.found), None
        return changed

    def _is_unedited(self, file: Path) -> bool:
        shown, stored = self._open.get(file, _Read(None)).text, self._on_disk[file].text
        return bool(shown and stored and shown.source.text.rstrip() == stored.source.text.rstrip())

    def _name(self, file: Path) -> str:
        return shown_name(file, self.folder) if file.is_relative_to(self.folder) else str(file)

    def _from_disk(self, file: Path) -> _Read:
        try:
            status = file.stat()
            stamp: tuple[int, ...] = (status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino)
        except OSError:
            stamp = ()
        if (known := self._on_disk.get(file)) and known.stamp == stamp:
            return known
        name, errors, text = self._name(file), Errors(), None
        try:
            if (data := read_bytes(file, name, errors)) is not None:
                typed = decode(data, name, errors)
                # Even garbled, it tells which ids it declares.
                text = TypedText(file, name, data.decode("latin-1") if typed is None else typed, data)
        except StoryError as error:
            return _Read(None, error.diagnostics, stamp)
        return _Read(text, tuple(errors.found), stamp)

    def holds(self, file: Path) -> bool:
        if file in self._on_disk or file == self.path:
            return True
        if self.path != self.folder or not file.is_relative_to(self.folder) or os.path.lexists(file):
            return False
        return is_walkthrough(file) or would_be_read(file, self.folder)

    def stored_lines(self) -> dict[str, list[str]]:
        """Of each of the story's files as it is on disk."""
        texts = (read.text for read in self._on_disk.values())
        return {text.name: text.source.lines for text in texts if text and not text.is_walkthrough}

    def overlay(self, file: Path, typed: str | None) -> None:
        """None when the editor closes it."""
        self._draft = None
        self._gone.discard(file)
        if typed is None:
            self._open.pop(file, None)
            return
        try:
            self._open[file] = _Read(TypedText(file, self._name(file), typed))
        except StoryError as error:
            self._open[file] = _Read(None, error.diagnostics)

    def draft(self) -> Draft:
        if self._draft is None:
            texts: dict[bool, dict[str, TypedText]] = {False: {}, True: {}}
            faults = {False: list(self._faults), True: []}
            reads = self._on_disk | {file: read for file, read in self._open.items() if file not in self._gone}
            for file in in_reading_order(reads, self.folder):
                text, own_faults, _ = reads[file]
                # An editor can show a file that the loader will refuse for its encoding.
                stored = self._on_disk.get(file, reads[file]).faults
                faults[is_walkthrough(file)] += own_faults or [each for each in stored if each.code == "encoding"]
                if text:
                    texts[text.is_walkthrough][text.name] = text
            self._draft = Draft(self.path, texts[False], texts[True], tuple(faults[False]), tuple(faults[True]))
        return self._draft


def _walkthroughs(place: Path) -> Iterator[Path]:
    """In a folder at any depth; for a story of one file, those beside it and in `walkthroughs` there."""
    if is_walkthrough(place):
        yield place
        return
    folder = story_folder(place)
    for here, folders, names in islice(os.walk(folder), limits.FOLDER_ENTRIES):
        folders[:] = sorted(
            name for name in folders if name[0] not in ".#~" and (place == folder or name == "walkthroughs")
        )
        files = (Path(here, name) for name in sorted(names) if ".walk." in name.lower() and name[0] not in ".#~")
        yield from (file for file in files if is_walkthrough(file) and stays_inside(file, folder))
