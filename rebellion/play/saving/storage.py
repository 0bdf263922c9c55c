"""Versioned JSON files, written so that a crash at any moment leaves the old file or the new one."""

import contextlib
import json
import os
import re
import time
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path
from typing import Any

from rebellion import paths

Json = dict[str, Any]

LARGEST_FILE = 64 * 2**20
_SCRAP_SUFFIX = ".writing"
_SCRAP_LIFE_SECONDS = 3600
_REPLACE_TRIES = 10


class StorageError(Exception):
    """The message is a sentence for the player."""


class TooNew(StorageError):
    pass


@dataclass(frozen=True)
class Format:
    name: str
    migrations: Sequence[Callable[[Json], Json]] = ()
    """The first takes version 1 to version 2, and so on. Adding one raises the version."""

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def write(self, path: Path, body: Mapping[str, Any], indent: int | None = None) -> None:
        text = json.dumps({"format": self.name, "version": self.version, **body}, indent=indent)
        write_atomically(path, text.encode() + b"\n")

    def read(self, path: Path) -> Json:
        try:
            if path.is_symlink() or not path.is_file() or path.stat().st_size > LARGEST_FILE:
                raise StorageError(f"{path.name} is not a {self.name} file.")
            data: Json | list[Any] = json.loads(path.read_bytes())
        except OSError as error:
            raise StorageError(f"{path.name} cannot be read: {reason(error)}.") from None
        except (ValueError, RecursionError) as error:
            where = f" at line {error.lineno}, column {error.colno}" if isinstance(error, json.JSONDecodeError) else ""
            raise StorageError(f"{path.name} is damaged: it is cut off, or is not valid JSON{where}.") from None
        if not isinstance(data, dict) or data.get("format") != self.name:
            raise StorageError(f"{path.name} is not a {self.name} file.")
        version = data.get("version")
        if type(version) is not int or version < 1:
            raise StorageError(f"{path.name} is damaged: its version number is missing, or is not a whole number.")
        if version > self.version:
            raise TooNew(f"{path.name} comes from a newer version of the game. Update the game to open it.")
        for migrate in self.migrations[version - 1 :]:
            data = migrate(data)
        return data


def home() -> Path:
    """Where settings, crash logs and each story's folder of saves are."""
    if named := os.environ.get("REBELLION_HOME"):
        return Path(named).expanduser()
    if paths.IN_CHECKOUT:
        return paths.ROOT / "saves"
    from platformdirs import user_data_path

    return user_data_path("rebellion", appauthor=False)


def story_home(story_id: str, story_path: Path) -> Path:
    """A story folder that has a `saves` folder of its own keeps its saves there."""
    own = story_path / "saves"
    if not os.environ.get("REBELLION_HOME") and os.path.isdir(own) and own.resolve().parent == story_path.resolve():
        return own
    return home() / f"story-{file_stem(story_id)}"


def file_stem(name: str) -> str:
    """A stem that is safe on every system, and differs for different names even where file names ignore case."""
    if re.fullmatch(r"[a-z0-9_]{1,40}", name):
        return name
    name = unicodedata.normalize("NFC", name)
    readable = "_".join(re.findall(r"[a-z0-9]+", name.lower()))[:40]
    return f"{readable}-{digest(name.encode(errors='replace'))}"


def digest(data: bytes, size: int = 6) -> str:
    return blake2b(data, digest_size=size).hexdigest()


def reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def write_atomically(path: Path, data: bytes) -> None:
    scrap = path.with_name(f".{os.urandom(6).hex()}{_SCRAP_SUFFIX}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with scrap.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(scrap, path)
    except OSError as error:
        raise StorageError(f"Nothing could be written in {path.parent}: {reason(error)}.") from None
    finally:
        with contextlib.suppress(OSError):
            scrap.unlink()


def sweep(folder: Path) -> None:
    """Remove what killed games left half written."""
    with contextlib.suppress(OSError):
        for scrap in folder.glob(f".*{_SCRAP_SUFFIX}"):
            if time.time() - scrap.lstat().st_mtime > _SCRAP_LIFE_SECONDS:
                scrap.unlink()


def set_aside(path: Path) -> Path:
    """Keep a file that cannot be read under another name, so that a fresh one does not replace it."""
    kept = next(name for n in range(1, 10**6) if not os.path.lexists(name := path.with_name(f"{path.name}.kept{n}")))
    try:
        path.rename(kept)
    except OSError as error:
        raise StorageError(f"{path.name} cannot be moved aside: {reason(error)}.") from None
    return kept


def _replace(source: Path, target: Path) -> None:
    # Windows refuses while a virus scanner or a second game has the target open.
    for _ in range(_REPLACE_TRIES if os.name == "nt" else 0):
        with contextlib.suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(0.05)
    source.replace(target)
