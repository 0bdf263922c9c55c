"""Which control each key, mouse button and gamepad button works in a game, and what to call it."""

import string
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

DIRECTIONS = ("left", "right", "up", "down")

MouseButton = Literal["left", "middle", "right", "wheel_up", "wheel_down"]
PadButton = Literal["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back"]

_FIXED_KEYS = {"escape": "pause", "f11": "full"}
_SPARE_KEYS = {"enter": "go", "q": "leave", "f": "full"}
"""These work unless the key has been given to something else."""
_WALKING = ("a", "d", "w", "s")
_SHOWN = {"left": "←", "right": "→", "up": "↑", "down": "↓", "backspace": "Bksp", "escape": "Esc"}


@dataclass(frozen=True, slots=True, kw_only=True)
class ControlScheme:
    """`go`, `pause`, `leave` and `full` are the runner's. A gamepad's stick works the DIRECTIONS."""

    keys: Mapping[str, str]
    """The usual key of each control."""
    primary: str
    """The control that also closes the ready and pause pages."""
    mouse: Mapping[MouseButton, str] = field(default_factory=dict)
    pad: Mapping[PadButton, str] = field(default_factory=dict)
    confirmed: tuple[str, ...] = ()
    """Controls that must be pressed twice, with a question in between."""
    wasd: bool = True
    """W, A, S and D also work the DIRECTIONS."""
    drags: bool = False
    """A mouse button is held until it is let go even in a terminal, where all else is a tap."""
    pointing_suffices: bool = False
    """The field and the panel can do everything, so a touch screen needs no stick or button."""

    def bindings(self, chosen: Mapping[str, str], walking: Sequence[str] = _WALKING) -> dict[str, str]:
        """The control that each key works. `walking` names the keys that stand where QWERTY has A, D, W and S."""
        chosen = {control: key.lower() for control, key in chosen.items() if control in self.keys}
        rebound = {key: control for control, key in chosen.items() if key != self.keys[control]}
        found = {key: control for control, key in self.keys.items() if chosen.get(control, key) == key} | rebound
        found |= {key: control for key, control in {**_SPARE_KEYS, **_FIXED_KEYS}.items() if key not in found}
        for key, way in zip(walking, DIRECTIONS, strict=True):
            if key in rebound or not self.wasd:
                continue
            # AZERTY has Q among these four, and Colemak has R. Their controls move to a letter of their own names.
            if control := found.pop(key, None):
                taken = (*found, *walking, *_WALKING)
                free = next(letter for letter in control + string.ascii_lowercase if letter not in taken)
                found = {free: control, **found}
            found[key] = way
        return found

    def key_names(self, bindings: Mapping[str, str]) -> Mapping[str, str]:
        """What to call the first key that works each control."""
        names = dict.fromkeys((*self.keys, *DIRECTIONS), "")
        names |= {control: _SHOWN.get(key, key.capitalize()) for key, control in reversed(list(bindings.items()))}
        return {**names, "move": " ".join(names[way] for way in DIRECTIONS), "go": names[self.primary] or "Enter"}

    def pad_names(self) -> Mapping[str, str]:
        names = dict.fromkeys(self.keys, "") | dict.fromkeys(("move", *DIRECTIONS), "Stick")
        names |= {control: button for button, control in reversed(list(self.pad.items()))}
        return {**names, "pause": "Start", "go": names[self.primary]}
