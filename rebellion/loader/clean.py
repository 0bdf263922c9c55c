"""Keeps what could steer a terminal out of story text and messages."""

import re

_CONTROLS = "\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff"
_ESCAPE_CODE = r"(?:\x1b\[|\x9b)[0-?]{0,64}[ -/]{0,8}[@-~]|\x1b\][^\x07\x1b\n]{0,256}(?:\x07|\x1b\\)"
_CONTROL = re.compile(f"[{_CONTROLS}]")


def without_controls(text: str) -> str:
    """Line breaks and tabs stay. A whole escape code goes, so that no `[31m` is left behind."""
    return re.sub(f"{_ESCAPE_CODE}|[{_CONTROLS}]", "", text) if _CONTROL.search(text) else text


def shorten(text: str, most: int = 60) -> str:
    """One line, short enough to quote in a message."""
    line = " ".join(text[: 2 * most].split())
    return line if len(text) <= most else f"{line[: most - 3]}..."
