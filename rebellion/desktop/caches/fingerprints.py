"""Fingerprints of all that a cached result depends on: the program, and a story's files.

They take in inode numbers and times to the nanosecond, so one cannot be worked out on another machine.
"""

import hashlib
import os
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from rebellion import paths

MAX_ENTRIES = 5_000
MAX_YAML_BYTES = 20_000_000
_YAML = (".yaml", ".yml")


@cache
def of_program() -> bytes:
    """Taken once, since a running game keeps the code that it started with."""
    own = (each.path for each in _entries(paths.PACKAGE) if not each.is_dir())
    # Installing or upgrading a library changes the folder that holds it.
    libraries = (each for each in sys.path if each.endswith("-packages") and os.path.isdir(each))
    try:
        stamps = [*map(_stamp, own), *map(_stamp, libraries)]
    except OSError:
        return os.urandom(64)
    return hashlib.blake2b(ascii([sys.version, stamps]).encode()).digest()


def of_story(path: Path) -> bytes | None:
    """None for a story that is too large or has links. This covers more than the loader reads, and never less."""
    whole = hashlib.sha256(of_program())
    room = MAX_YAML_BYTES
    try:
        for count, (file, is_source) in enumerate(_story_files(path)):
            if count > MAX_ENTRIES:
                return None
            if file:
                whole.update(_stamp(file).encode())
            if is_source:
                # Some disks keep times too coarse to tell two edits apart.
                room -= os.path.getsize(file)
                if room < 0 or not os.path.isfile(file):
                    return None
                with open(file, "rb", buffering=0) as source:
                    whole.update(source.read())
    except OSError:
        return None
    return whole.digest()


def _story_files(path: Path) -> Iterator[tuple[str, bool]]:
    """Each file, and whether it is YAML. The name is empty for what only counts towards the limit."""
    folders = [path]
    if not path.is_dir():
        yield str(path), True
        folders = [each for name in ("sprites", "music") if (each := path.parent / name).is_dir()]
    saves = os.path.join(path / "saves", "")
    for entry in (each for folder in folders for each in _entries(folder)):
        if entry.is_symlink():
            raise OSError("What a link leads to can change unseen.")
        name = entry.name.lower()
        if entry.is_dir() or (entry.path.startswith(saves) and not name.removesuffix(".txt").endswith(_YAML)):
            yield "", False
        else:
            yield entry.path, name.endswith(_YAML)


def _entries(folder: Path | str) -> Iterator[os.DirEntry[str]]:
    """At any depth. The loader passes over hidden files too."""
    folders = [folder]
    while folders:
        with os.scandir(folders.pop()) as entries:
            for entry in entries:
                if not entry.name.startswith(".") and not _is_bytecode(entry):
                    yield entry
                    if entry.is_dir(follow_symlinks=False):
                        folders.append(entry.path)


def _is_bytecode(entry: os.DirEntry[str]) -> bool:
    return entry.name == "__pycache__" and entry.path.startswith(str(paths.PACKAGE))


def _stamp(path: str) -> str:
    stat = os.stat(path)
    return f"{path!a} {stat.st_ino} {stat.st_size} {stat.st_mtime_ns} {stat.st_ctime_ns}\n"
