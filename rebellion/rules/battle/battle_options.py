"""The player's choices for battles: the difficulty, and the keys."""

from collections.abc import Mapping
from typing import Literal

Difficulty = Literal["easy", "normal", "hard"]

DEFAULT_KEYS: Mapping[str, str] = {
    "left": "left",
    "right": "right",
    "up": "up",
    "down": "down",
    "attack": "space",
    "skill": "x",
    "swap": "v",
    "card1": "1",
    "card2": "2",
    "card3": "3",
    "order": "c",
    "pause": "p",
    "flee": "r",
}
"""A letter, a digit or one of NAMED_KEYS for each control."""

NAMED_KEYS = ("left", "right", "up", "down", "space", "tab", "enter", "backspace")
