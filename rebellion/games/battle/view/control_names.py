"""What each control is called on the keyboard, the mouse and the gamepad."""

import string
from collections.abc import Mapping, Sequence

from rebellion.rules.battle_options import DEFAULT_KEYS, BattleOptions

DIRECTIONS = ("left", "right", "up", "down")
CARDS = ("card1", "card2", "card3")

_FIXED_KEYS = {"escape": "pause", "f11": "full"}
_SPARE_KEYS = {"enter": "go", "q": "leave", "f": "full"}
"""These work unless the player has given the key to something else."""
_WALKING = ("a", "d", "w", "s")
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


def bindings(options: BattleOptions, walking: Sequence[str] = _WALKING) -> dict[str, str]:
    """The control that each key works. `walking` names the keys that stand where QWERTY has A, D, W and S."""
    rebound = {
        key.lower(): control for control, key in options.keys.items() if key.lower() != DEFAULT_KEYS.get(control)
    }
    usual = {key: control for control, key in DEFAULT_KEYS.items() if options.keys.get(control, key).lower() == key}
    found = usual | rebound
    found |= {key: control for key, control in {**_SPARE_KEYS, **_FIXED_KEYS}.items() if key not in found}
    for key, way in zip(walking, DIRECTIONS, strict=True):
        if key in rebound:
            continue
        # AZERTY has Q among these four, and Colemak has R. Their controls move to a letter of their own names.
        if control := found.pop(key, None):
            taken = (*found, *walking, *_WALKING)
            found = {next(free for free in control + string.ascii_lowercase if free not in taken): control, **found}
        found[key] = way
    return found


def key_names(keys: Mapping[str, str]) -> Mapping[str, str]:
    """What to call the first key that works each control."""
    names = {control: _SHOWN.get(key, key.capitalize()) for key, control in reversed(list(keys.items()))}
    names = {**dict.fromkeys(DEFAULT_KEYS, ""), **names}
    return {**names, "move": " ".join(names[way] for way in DIRECTIONS), "go": names["attack"] or "Enter"}
