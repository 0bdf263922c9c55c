"""Finds and reads a story's own sound files, without ever leaving their folder."""

import os
import unicodedata
from itertools import islice
from pathlib import Path

from rebellion.music.notes import TuneError

RECORDED = (".ogg", ".wav")
_MAX_ENTRIES = 20_000


def listing(folder: Path) -> list[Path]:
    try:
        return sorted(islice(folder.iterdir(), _MAX_ENTRIES))
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise TuneError(f"cannot be read: {error.strerror}") from error


def named(files: list[Path], stem: str, suffixes: tuple[str, ...]) -> Path | None:
    """The one file of that name. Its suffix may be in capitals."""
    found = [
        file for file in files if unicodedata.normalize("NFC", file.stem) == stem and file.suffix.lower() in suffixes
    ]
    if len(found) > 1:
        raise TuneError(f"could be {' or '.join(file.name for file in found)}: keep only one of them")
    return found[0] if found else None


def read(path: Path, max_bytes: int) -> bytes:
    folder = path.parent
    # Only the story's folder is resolved, because the sound folder may itself be a link out of the story.
    target = Path(os.path.realpath(path))
    if not target.is_relative_to(Path(os.path.realpath(folder.parent), folder.name)):
        raise TuneError(f"is reached by a link that leads outside the {folder.name} folder")
    try:
        if not target.is_file():
            raise TuneError("is not an ordinary file")
        if target.stat().st_size > max_bytes:
            limit = f"{max_bytes // 10**6} MB" if max_bytes >= 10**6 else f"{max_bytes // 1000} KB"
            raise TuneError(f"is larger than the limit of {limit}")
        return target.read_bytes()
    except OSError as error:
        raise TuneError(f"cannot be read: {error.strerror}") from error
