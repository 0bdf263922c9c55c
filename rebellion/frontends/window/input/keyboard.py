"""Which control a key works, on whatever layout the keyboard has."""

import string
import sys
from collections.abc import Mapping

import pygame

from rebellion.games.controls import DIRECTIONS, ControlScheme

_ON_QWERTY = dict(enumerate(string.ascii_lowercase + "1234567890", pygame.KSCAN_A))
_WALKING = (pygame.KSCAN_A, pygame.KSCAN_D, pygame.KSCAN_W, pygame.KSCAN_S)
_PAD_DIGITS = dict(enumerate("1234567890", pygame.KSCAN_KP_1))
_PAD_ARROWS = dict(zip("4682", DIRECTIONS, strict=True))
_SPELLINGS = {"return": "enter"}
_SCANCODES = 512


class KeyMap:
    """The layout as it is now. Keys go by their letters, except for the four that walk, which go by their places."""

    def __init__(self, scheme: ControlScheme, chosen_keys: Mapping[str, str]) -> None:
        # This wrapper is indexed by letter and looks up by place, and is pygame's only way to ask about the layout.
        place_of = pygame.key.ScancodeWrapper(range(_SCANCODES))  # type: ignore[arg-type]
        places = {name: int(place_of[ord(name)]) for name in _ON_QWERTY.values()}
        # A Russian layout has no Latin letters, and a French one may have no unshifted digits.
        self._names = {place: name for place, name in _ON_QWERTY.items() if not places[name]}
        self._names |= {place: name for name, place in places.items() if place}
        for place in _WALKING:
            self._names.setdefault(place, f"place {place}")
        self.bindings = scheme.bindings(chosen_keys, [self._names[place] for place in _WALKING])

    def control(self, event: pygame.Event) -> str | None:
        if digit := _PAD_DIGITS.get(event.scancode):
            return self._on_pad(digit, locked=bool(event.mod & pygame.KMOD_NUM) or sys.platform == "darwin")
        name = self._names.get(event.scancode) or pygame.key.name(event.key)
        return self.bindings.get(_SPELLINGS.get(name, name))

    def _on_pad(self, digit: str, locked: bool) -> str | None:
        """Num Lock decides only where a key could be either a digit or an arrow."""
        as_digit, as_arrow = self.bindings.get(digit), _PAD_ARROWS.get(digit)
        return (as_digit or as_arrow if locked else as_arrow or as_digit) or ("down" if digit == "5" else None)
