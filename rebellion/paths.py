"""Where the bundled campaign and pictures are, and whether a path keeps to its folder."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
IN_CHECKOUT = not (_PACKAGE / "bundled").is_dir()
ROOT = _PACKAGE.parent if IN_CHECKOUT else _PACKAGE / "bundled"
CAMPAIGN = ROOT / "story"
SPRITES = ROOT / "sprites"


def stays_inside(path: Path, folder: Path) -> bool:
    """Once every link on the way to either has been followed."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))
