"""How a game is shown and controlled. None of it changes the simulation."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rebellion.rules.frame import FrameStyle


@dataclass(frozen=True, slots=True, kw_only=True)
class GameOptions:
    keys: Mapping[str, str] = field(default_factory=dict)
    """The player's key for a control, in place of the game's own."""
    auto_fire: bool = False
    speed: int = 100
    """Percent of full speed, from 50 to 100."""
    flashing: bool = True
    shake: bool = True
    effects_volume: int = 70
    teach: bool = False
    """Prompt each control until it has been used."""
    frame: FrameStyle = field(default_factory=FrameStyle)
    story_folder: str | None = None
    """Where the story's own sprites are."""
    resume: bytes = b""
    """The encoded recording of a game to go on with."""
    record_to: str | None = None
    record_often: bool = False
    """Write the recording as the game goes, and not only at its end."""
