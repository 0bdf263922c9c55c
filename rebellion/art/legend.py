"""What each control is called on the keyboard, the mouse and the gamepad."""

from collections.abc import Mapping

from rebellion.rules.options import DEFAULT_KEYS, BattleOptions

DIRECTIONS = ("left", "right", "up", "down")
CARDS = ("card1", "card2", "card3")

_FIXED_KEYS = {"escape": "pause", "f11": "full"}
_SPARE_KEYS = {"enter": "go", "q": "leave", "f": "full", "a": "left", "d": "right", "w": "up", "s": "down"}
"""These work unless the player has given the key to something else."""
_SHOWN = {"left": "←", "right": "→", "up": "↑", "down": "↓", "backspace": "Bksp", "escape": "Esc"}
PAD = {
    "move": "Stick",
    **dict.fromkeys(DIRECTIONS, "Stick"),
    "attack": "A",
    "skill": "B",
    "card1": "X",
    "card2": "Y",
    "card3": "RB",
    "order": "LB",
    "pause": "Start",
    "flee": "Back",
    "go": "A",
}
MOUSE = {
    "move": "Point",
    "attack": "Automatic",
    "skill": "Left click",
    "card1": "Wheel up",
    "card2": "Middle click",
    "card3": "Wheel down",
    "order": "Right click",
}


def bindings(options: BattleOptions) -> dict[str, str]:
    """The control that each key works."""
    chosen = {key.lower(): control for control, key in {**DEFAULT_KEYS, **options.keys}.items()}
    chosen |= {key.lower(): control for control, key in options.keys.items()}
    return chosen | {key: control for key, control in {**_SPARE_KEYS, **_FIXED_KEYS}.items() if key not in chosen}


def key_names(options: BattleOptions) -> Mapping[str, str]:
    names = {control: _SHOWN.get(key, key.capitalize()) for key, control in reversed(bindings(options).items())}
    names = {**dict.fromkeys(DEFAULT_KEYS, ""), **names}
    return {**names, "move": " ".join(names[way] for way in DIRECTIONS), "go": names["attack"] or "Enter"}
