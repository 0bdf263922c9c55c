"""A story's own sound effects: files in its `sounds` folder, each named after the effect that it replaces."""

from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING

from rebellion.music import own_files
from rebellion.music.notes import TuneError
from rebellion.safe_text import one_line

if TYPE_CHECKING:
    from rebellion.music.recordings import Recording

FOLDER = "sounds"
MAX_BYTES = 10_000_000
MAX_SECONDS = 10
NAMES = (
    *("move", "select", "refuse", "coin", "food", "power_up", "swing", "throw", "shoot", "hit", "critical", "fell"),
    *("hurt", "block", "warn", "skill", "card", "stun", "blast", "thunder", "heartbeat"),
    *("talent", "chain", "close_call"),
    *("march", "flood", "rain", "wind", "blizzard"),
    *("victory", "defeat", "discovery", "level_up"),
)
_ALL = ", ".join(sorted(NAMES))


def recording(files: list[Path], name: str) -> "Recording | None":
    """`files` are those of the folder. Raises TuneError."""
    if not (path := own_files.named(files, name, own_files.RECORDED)):
        return None
    from rebellion.music.recordings import decode  # A story without any need not wait for libsndfile.

    return decode(own_files.read(path, MAX_BYTES), 0, MAX_SECONDS)


def problems(story_folder: Path) -> Iterator[tuple[str, str]]:
    """Each file that will not be heard, and a sentence that says why."""
    try:
        files = own_files.listing(story_folder / FOLDER)
    except TuneError as error:
        yield FOLDER, f"{FOLDER} {error}."
        return
    for file in files:
        if cause := _problem(files, file):
            shown = one_line(f"{FOLDER}/{file.name}", "?")
            yield shown, one_line(f"{shown} {cause}.", "?")


def _problem(files: list[Path], file: Path) -> str | None:
    if file.suffix.lower() not in own_files.RECORDED:
        has_no_export = file.stem in NAMES and not any(
            each.stem == file.stem and each.suffix.lower() in own_files.RECORDED for each in files
        )
        return "cannot be played: export it as OGG or WAV" if has_no_export else None
    if file.name.startswith("."):
        return None
    if file.stem not in NAMES:
        near = get_close_matches(file.stem.lower(), NAMES, 1)
        return "is named after no effect. " + (f"Rename it {near[0]}{file.suffix}" if near else f"They are {_ALL}")
    try:
        recording(files, file.stem)
    except TuneError as error:
        return str(error)
    return None
