"""Italic and bold in text that is ready to show.

They are carried as four zero-width characters that no story file or typed text may hold. So the text stays a plain
string of the same width, and a star that a player typed is only ever a star.
"""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

ITALIC_ON, ITALIC_OFF, BOLD_ON, BOLD_OFF = MARKS = "\u206a", "\u206b", "\u206c", "\u206d"

_MARK = re.compile(f"([{''.join(MARKS)}])")
_STARS = str.maketrans({ITALIC_ON: "*", ITALIC_OFF: "*", BOLD_ON: "**", BOLD_OFF: "**"})


class Run(NamedTuple):
    text: str
    italic: bool
    bold: bool


def has_marks(text: str) -> bool:
    return not text.isascii() and _MARK.search(text) is not None


def bare(text: str) -> str:
    return _MARK.sub("", text)


def starred(text: str) -> str:
    """As the writer typed it."""
    return text.translate(_STARS)


def map_text(change: Callable[[str], str], text: str) -> str:
    """Change the text between the marks."""
    return "".join(part if part in MARKS else change(part) for part in _MARK.split(text))


def marks_open(text: str) -> str:
    """What must go before the text that follows this, if it is shown apart."""
    *_, last = runs(f"{text}.")
    return ITALIC_ON * last.italic + BOLD_ON * last.bold


def runs(text: str) -> Iterator[Run]:
    italic = bold = 0
    for part in _MARK.split(text):
        if part in MARKS:
            italic = max(0, italic + (part == ITALIC_ON) - (part == ITALIC_OFF))
            bold = max(0, bold + (part == BOLD_ON) - (part == BOLD_OFF))
        elif part:
            yield Run(part, italic > 0, bold > 0)
