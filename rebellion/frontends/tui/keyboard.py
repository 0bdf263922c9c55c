"""Names each key as the menus and fights know it, whatever the keyboard's layout."""

import os
import unicodedata

from textual.events import Key

_LETTER_KEYS = "qwertyuiopasdfghjklzxcvbnm"
_AZERTY = dict(zip("&é\"'(-è_çà§", "12345678906", strict=True))
_LAYOUTS = (
    _AZERTY,
    dict(zip("йцукенгшщзфывапролдячсмить", _LETTER_KEYS, strict=True)) | {"і": "s", "ў": "o"},
    dict(zip(";ςερτυθιοπασδφγηξκλζχψωβνμ", _LETTER_KEYS, strict=True)),
    dict(zip("/'קראטוןםפשדגכעיחלךזסבהנמצ", _LETTER_KEYS, strict=True)),
    dict(zip("ضصثقفغعهخحشسيبلاتنمئءؤرﻻىة", _LETTER_KEYS, strict=True)),
    dict(zip("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ", _LETTER_KEYS, strict=True)),
    dict(zip("あいうえお", "aiueo", strict=True)),
)
"""The key that has each sign's place on a US keyboard."""
_EASILY_HIT = "'-_§;/"
"""On other keyboards these lie next to Enter or mean something else, so they count only once the layout is known."""
_AZERTY_LOCALES = ("fr_FR", "fr_BE", "nl_BE")

_NUMBER_PAD = {"add": "+", "subtract": "-", "multiply": "*", "divide": "/", "decimal": ".", "separator": ","}
_SIGNS = {
    "+": "plus",
    "-": "minus",
    "−": "minus",
    "ー": "minus",
    "?": "question_mark",
    "؟": "question_mark",
    " ": "space",
}
_MODIFIERS = ("_shift", "_control", "_alt", "_super", "_hyper", "_meta", "_lock")


def is_modifier(event: Key) -> bool:
    """Terminals with the kitty protocol report Shift, Alt, Caps Lock and the like as keys of their own."""
    return event.key.endswith(_MODIFIERS)


class Keyboard:
    """A terminal sends letters and never says which layout made them, so the layout is told from the letters."""

    def __init__(self) -> None:
        locale = os.environ.get("LC_ALL") or os.environ.get("LANG", "")
        self._usual = self._layout = _AZERTY if locale.startswith(_AZERTY_LOCALES) else {}

    def rename(self, event: Key, typing: bool = False) -> None:
        """Changes the key's name. Its character, which is what a text field takes, stays as typed."""
        held, plus, name = event.key.rpartition("+")
        if name in _NUMBER_PAD and not held:
            event.character = event.character or _NUMBER_PAD[name]
            event.key = _SIGNS.get(_NUMBER_PAD[name], name)
        elif held:
            event.key = held + plus + (self._name(name) or name if len(name) == 1 else name)
        elif event.character and not typing:
            event.key = self._name(event.character) or name

    def _name(self, character: str) -> str | None:
        sign = character.lower()
        if sign.isdecimal():
            self._layout = self._usual
            return str(int(sign))
        if sign not in _EASILY_HIT:
            self._layout = next((layout for layout in _LAYOUTS if sign in layout), self._layout)
        if sign in self._layout:
            return self._layout[sign]
        narrow = unicodedata.normalize("NFKC", sign)
        return narrow if len(narrow) == 1 and narrow in _LETTER_KEYS else _SIGNS.get(narrow)
