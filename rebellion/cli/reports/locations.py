"""Names files as a code host does: from the working folder, with forward slashes."""

import os
import re
from pathlib import Path

from rebellion.loader.files import MAIN_FILE, story_folder

_SPELT_OUT = re.compile(r"\\(?:x[0-9a-f]{2}|u[0-9a-f]{4}|U000[0-9a-f]{5}|[tnr])")


def from_working_folder(file: Path) -> Path:
    """Absolute if it lies elsewhere."""
    here, real = Path.cwd(), Path(os.path.realpath(file))
    inside = (each.relative_to(here) for each in (real, Path(os.path.abspath(file))) if each.is_relative_to(here))
    return next(inside, real)


def story_file(story: Path, name: str) -> Path:
    """The file that a finding names. One about the whole story stands at its main file."""
    folder = story_folder(story)
    if name in ("", str(story)):
        main = story / MAIN_FILE
        return from_working_folder(main if os.path.isfile(main) else story)
    # The loader spells out the letters of a name that cannot be shown, and names an unreadable folder by its path.
    unspelt = _SPELT_OUT.sub(lambda found: found[0].encode().decode("unicode_escape"), name)
    meant = (folder / name, folder / unspelt, *([Path(name)] if Path(name).is_relative_to(folder) else []))
    return from_working_folder(next(filter(os.path.lexists, meant), meant[0]))
