"""Finding a tune's file by its name, without ever leaving the music folders."""

import os
import re
from pathlib import Path

from rebellion.music.notes import TuneError
from rebellion.paths import CAMPAIGN
from rebellion.safe_text import one_line

BUNDLED = CAMPAIGN / "music"
MAX_BYTES = 200_000
_NAME = re.compile(r"\w[\w .'()-]{0,99}")


def problem(music_folder: Path | None, name: str) -> str | None:
    """What is wrong with a tune, naming its file, or None if it will play."""
    from rebellion.music.midi import parse  # mido is slow to import

    try:
        parse(read(music_folder, name))
    except TuneError as error:
        shown = one_line(name.removesuffix(".mid")[:100], "?")
        return f"music/{shown}.mid {error}."
    return None


def read(music_folder: Path | None, name: str) -> bytes:
    """The story's own file of that name, or else the bundled one."""
    stem = name.removesuffix(".mid")
    if not _NAME.fullmatch(stem):
        raise TuneError("is not a plain file name: use up to 100 letters, digits, spaces, - and _, with no folders")
    try:
        path = _own_file(Path(music_folder), f"{stem}.mid") if music_folder else None
        path = path or BUNDLED / f"{stem}.mid"
        if not path.is_file():
            bundled = ", ".join(sorted(tune.stem for tune in BUNDLED.glob("*.mid")))
            raise TuneError(f"is missing. The bundled tunes are {bundled}")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise TuneError(f"cannot be read: {error.strerror}") from error
    if len(data) > MAX_BYTES:
        raise TuneError(f"is larger than the limit of {MAX_BYTES // 1000} KB")
    return data


def _own_file(folder: Path, file_name: str) -> Path | None:
    path = folder / file_name
    if not os.path.lexists(path):
        return None
    # Only the parent is resolved, because the music folder may itself be a link out of the story.
    inside = Path(os.path.realpath(folder.parent), folder.name)
    target = Path(os.path.realpath(path))
    if not target.is_relative_to(inside):
        raise TuneError("is reached by a link that leads outside the music folder")
    if not target.is_file():
        raise TuneError("is not an ordinary file")
    return target
