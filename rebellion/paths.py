"""Where the bundled campaign and the player's files are, and whether a path keeps to its folder."""

import os
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
IN_CHECKOUT = not (PACKAGE / "bundled").is_dir()
ROOT = PACKAGE.parent if IN_CHECKOUT else PACKAGE / "bundled"
CAMPAIGN = ROOT / "story"
SPRITES = ROOT / "sprites"


def named_home() -> Path | None:
    """What REBELLION_HOME names. As in a shell, a `~name` that is no user's home is an ordinary name."""
    named = os.environ.get("REBELLION_HOME")
    return Path(os.path.expanduser(named)) if named else None


def stays_inside(path: Path, folder: Path) -> bool:
    """Once every link on the way to either has been followed."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))
