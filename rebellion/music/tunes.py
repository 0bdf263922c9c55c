"""Finds a tune by its name, among the story's MIDI, OGG and WAV files and then the bundled ones."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

from rebellion.music import own_files
from rebellion.music.notes import MAX_SECONDS, MIN_SECONDS, TuneError
from rebellion.paths import CAMPAIGN
from rebellion.safe_text import one_line

if TYPE_CHECKING:
    from rebellion.music.recordings import Recording

BUNDLED = CAMPAIGN / "music"
SUFFIXES = (".mid", *own_files.RECORDED)
MAX_BYTES = 200_000
MAX_RECORDED_BYTES = 100_000_000
_NAME = re.compile(r"\w[\w .'()-]{0,99}")
_UNPLAYABLE = (".mp3", ".flac", ".m4a", ".aac", ".aif", ".aiff", ".opus", ".wma")


def problem(music_folder: Path | None, name: str) -> str | None:
    """What is wrong with a tune, naming its file, or None if it will play."""
    from rebellion.music.midi import parse  # mido is slow to import

    stem, suffix = _split(name)
    shown = stem[:100] + (suffix or ".mid")
    try:
        path = find(music_folder, name)
        shown = path.name
        if is_recorded(path):
            recording(path)
        else:
            parse(midi(path))
    except TuneError as error:
        return one_line(f"music/{shown} {error}.", "?")
    return None


def find(music_folder: Path | None, name: str) -> Path:
    """The story's own file of that name, or else the bundled one."""
    stem, suffix = _split(name)
    if not _NAME.fullmatch(stem):
        raise TuneError("is not a plain file name: use up to 100 letters, digits, spaces, - and _, with no folders")
    own = own_files.listing(music_folder) if music_folder else []
    if not suffix:
        # A MIDI file comes first, as a recording beside it may be only a copy made from it.
        path = own_files.named(own, stem, (".mid",)) or own_files.named(own, stem, own_files.RECORDED)
    else:
        path = own_files.named(own, stem, (suffix.lower(),)) if suffix.lower() in SUFFIXES else None
    bundled = own_files.listing(BUNDLED)
    if path := path or (own_files.named(bundled, stem, (".mid",)) if suffix.lower() in ("", ".mid") else None):
        return path
    if other := next((each for each in own if each.stem == stem and each.suffix.lower() in _UNPLAYABLE), None):
        raise TuneError(f"cannot be played: export {other.name} as OGG or WAV")
    known = ", ".join(tune.stem for tune in bundled if tune.suffix == ".mid")
    raise TuneError(f"is missing. The bundled tunes are {known}")


def names(music_folder: Path) -> list[str]:
    files = (*own_files.listing(music_folder), *own_files.listing(BUNDLED))
    return sorted({file.stem for file in files if file.suffix.lower() in SUFFIXES})


def is_recorded(path: Path) -> bool:
    return path.suffix.lower() in own_files.RECORDED


def midi(path: Path) -> bytes:
    return own_files.read(path, MAX_BYTES)


def recording(path: Path) -> "Recording":
    from rebellion.music.recordings import decode  # A story with only MIDI need not wait for libsndfile.

    return decode(own_files.read(path, MAX_RECORDED_BYTES), MIN_SECONDS, MAX_SECONDS)


def _split(name: str) -> tuple[str, str]:
    stem, dot, suffix = name.rpartition(".")
    return (stem, dot + suffix) if (dot + suffix).lower() in (*SUFFIXES, *_UNPLAYABLE) else (name, "")
