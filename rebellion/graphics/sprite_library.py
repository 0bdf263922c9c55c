"""Finds pictures by name: a story's own first, then the bundled ones."""

import os
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from rebellion.graphics.sprite import Sprite
from rebellion.graphics.sprite_file import MAX_BYTES, Palette, SpriteError, read_palette, read_sprite
from rebellion.paths import SPRITES, stays_inside
from rebellion.safe_text import one_line

SUFFIXES = (".sprite", ".png")
PALETTE_FILE = "palette.txt"
MAX_ENTRIES = 5000
MAX_TOTAL_PIXELS = 8_000_000
MAX_TOTAL_BYTES = 4 * 1024 * 1024


@dataclass(frozen=True, order=True)
class SpriteProblem:
    file: Path
    line: int  # 0 when the whole file is at fault
    cause: str

    def __str__(self) -> str:
        text = f"{self.file}:{self.line}: {self.cause}" if self.line else f"{self.file}: {self.cause}"
        return one_line(text, "?")


class SpriteLibrary:
    """Nothing is read until it is asked for, and then only once."""

    def __init__(self, story_folder: Path | None = None) -> None:
        bundled = _SpriteFolder(SPRITES, inside=SPRITES, under=None)
        self._shelves = [bundled]
        if story_folder is not None:
            self._shelves.insert(0, _SpriteFolder(story_folder / "sprites", inside=story_folder, under=bundled))
        self._sprites: dict[str, Sprite | None] = {}

    def get(self, name: str) -> Sprite | None:
        """The picture, or None if it is missing or broken."""
        if name not in self._sprites:
            shelf = self._shelf_of(name)
            self._sprites[name] = shelf.read(name) if shelf else None
        return self._sprites[name]

    def names(self) -> list[str]:
        """Every picture's name, broken ones included."""
        return sorted({name for shelf in self._shelves for name in shelf.files})

    def file(self, name: str) -> Path | None:
        """A picture's file, relative to its `sprites` folder."""
        shelf = self._shelf_of(name)
        return Path(shelf.files[name]).relative_to(shelf.folder) if shelf else None

    def is_bundled(self, name: str) -> bool:
        return self._shelf_of(name) is self._shelves[-1]

    def problems(self) -> list[SpriteProblem]:
        """Read every picture, and list what is wrong."""
        for name in self.names():
            self.get(name)
        return sorted(problem for shelf in self._shelves for problem in shelf.problems)

    def _shelf_of(self, name: str) -> "_SpriteFolder | None":
        return next((shelf for shelf in self._shelves if name in shelf.files), None)


def _is_picture(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


class _SpriteFolder:
    """One `sprites` folder. Names are looked up in its listing and never joined to a path."""

    def __init__(self, folder: Path, inside: Path, under: "_SpriteFolder | None") -> None:
        self.folder = folder
        self.problems: list[SpriteProblem] = []
        self._inside = inside
        self._under = under
        self._pixels = self._bytes = 0

    def read(self, name: str) -> Sprite | None:
        if self._overfull():
            return None
        path = Path(self.files[name])
        sprite = None
        try:
            sprite = read_sprite(path, self.palette)
            self._pixels += sprite.width * sprite.height * len(sprite.frames)
        except SpriteError as error:
            self._note(path, error.cause, error.line)
        with suppress(OSError):
            self._bytes += min(path.stat().st_size, MAX_BYTES)
        if self._overfull():
            limits = f"{MAX_TOTAL_PIXELS:,} pixels or {MAX_TOTAL_BYTES // 1024:,} KB"
            self._note(self.folder, f"the pictures come to more than {limits}; the rest are ignored")
        return sprite

    def _overfull(self) -> bool:
        """Many files, each within its own limits, could still use up the memory or stall a check."""
        return self._pixels > MAX_TOTAL_PIXELS or self._bytes > MAX_TOTAL_BYTES

    @cached_property
    def palette(self) -> Palette:
        colours = dict(self._under.palette) if self._under else {}
        path = self.folder / PALETTE_FILE
        if os.path.lexists(path) and self._stays_inside(path):
            try:
                colours.update(read_palette(path))
            except SpriteError as error:
                self._note(path, error.cause, error.line)
        return colours

    @cached_property
    def files(self) -> dict[str, str]:
        """Paths by name, as text: making a `Path` of each would take longer than listing them."""
        found: dict[str, str] = {}
        for entry in self._walk():
            first = found.setdefault(entry.name.rpartition(".")[0], entry.path)
            if first != entry.path:
                other = Path(first).relative_to(self.folder).as_posix()
                self._note(Path(entry), f"{other} has the same name; rename one of them")
        return found

    def _walk(self) -> list[os.DirEntry[str]]:
        pictures: list[os.DirEntry[str]] = []
        waiting = [self.folder] if os.path.isdir(self.folder) else []
        seen = 0
        while waiting:
            folder = waiting.pop(0)
            for entry in self._entries(folder):
                seen += 1
                if seen > MAX_ENTRIES:
                    self._note(self.folder, f"there are more than {MAX_ENTRIES} files; the rest are ignored")
                    return pictures
                if entry.is_dir(follow_symlinks=False):
                    waiting.append(Path(entry))
                elif (not entry.is_symlink() or self._stays_inside(Path(entry))) and _is_picture(entry.name):
                    pictures.append(entry)
        return pictures

    def _entries(self, folder: Path) -> list[os.DirEntry[str]]:
        # Checked for every folder, because a Windows junction does not count as a link.
        if not self._stays_inside(folder):
            return []
        try:
            with os.scandir(folder) as entries:
                return sorted((entry for entry in entries if entry.name[0] != "."), key=lambda entry: entry.name)
        except OSError as error:
            self._note(folder, f"the folder cannot be read ({error.strerror})")
            return []

    def _stays_inside(self, path: Path) -> bool:
        # An installer may link the bundled files from its cache, so only a story's are confined.
        if self._under is None or stays_inside(path, self._inside):
            return True
        self._note(path, "this link leads outside the story's folder; copy the file in instead")
        return False

    def _note(self, path: Path, cause: str, line: int = 0) -> None:
        self.problems.append(SpriteProblem(path, line, cause))
