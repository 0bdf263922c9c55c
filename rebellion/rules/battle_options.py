"""The player's choices about how a battle is shown and controlled. Only difficulty changes the simulation."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Difficulty = Literal["easy", "normal", "hard"]

DEFAULT_KEYS: Mapping[str, str] = {
    "left": "left",
    "right": "right",
    "up": "up",
    "down": "down",
    "attack": "space",
    "skill": "x",
    "card1": "1",
    "card2": "2",
    "card3": "3",
    "order": "c",
    "pause": "p",
    "flee": "r",
}
"""A letter, a digit or one of NAMED_KEYS for each control."""

NAMED_KEYS = ("left", "right", "up", "down", "space", "tab", "enter", "backspace")


@dataclass(frozen=True, slots=True, kw_only=True)
class BattleOptions:
    keys: Mapping[str, str] = field(default_factory=lambda: dict(DEFAULT_KEYS))
    auto_fire: bool = False
    speed: int = 100
    """Percent of full speed, from 50 to 100."""
    flashing: bool = True
    shake: bool = True
    effects_volume: int = 70
    teach: bool = False
    """Prompt each control until it has been used."""
    story_folder: str | None = None
    """Where the story's own sprites are."""
    record_to: str | None = None
