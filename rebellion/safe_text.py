"""Makes text from outside the game safe to show."""

import re
import unicodedata

_CONTROLS = "\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u206d\ud800-\udfff\ufeff\ufffe\uffff"
_ESCAPE_CODE = r"(?:\x1b\[|\x9b)[0-?]{0,64}[ -/]{0,8}[@-~]|\x1b\][^\x07\x1b\n]{0,256}(?:\x07|\x1b\\)"


def without_controls(text: str, whole_codes: bool = True) -> str:
    """Line breaks and tabs stay. Without `whole_codes`, an escape code leaves its harmless `[31m` behind."""
    if text.isprintable() or not re.search(f"[{_CONTROLS}]", text):
        return text
    return re.sub(f"{_ESCAPE_CODE}|[{_CONTROLS}]" if whole_codes else f"[{_CONTROLS}]", "", text)


def one_line(text: str, instead: str = "") -> str:
    """Only what takes up room on a line. In a file's name, a "?" `instead` shows where something was left out."""
    return text if text.isprintable() else "".join(letter if letter.isprintable() else instead for letter in text)


def typed_line(text: str) -> str:
    """What a player typed, as one line with single spaces. Joiners stay, since some scripts and emoji need them."""
    words = " ".join(without_controls(text).split())
    return unicodedata.normalize("NFC", words) if one_line(words).strip() else ""
