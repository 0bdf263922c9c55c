"""Finds the emphasis in a run of text and gaps, by CommonMark's rules."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING

from rebellion.emphasis import BOLD_OFF, BOLD_ON, ITALIC_OFF, ITALIC_ON
from rebellion.story.text import Emphasis, Part

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_MARKS = {"em_open": ITALIC_ON, "em_close": ITALIC_OFF, "strong_open": BOLD_ON, "strong_close": BOLD_OFF}
_STAND_INS = {"\\*": "-", "_": "-", "\n": " "}
"""Each is of the same class to CommonMark, and means nothing more."""


def with_emphasis(parts: Sequence[Part]) -> tuple[Part, ...]:
    """A gap counts as a word."""
    if not any(isinstance(part, str) and "*" in part for part in parts):
        return tuple(parts)
    units = [unit for part in parts for unit in (re.findall(r"(?s)\\\*|.", part) if isinstance(part, str) else [part])]
    found: list[Part] = []
    for is_words, group in groupby(_marked(units), lambda unit: isinstance(unit, str)):
        run = list(group)
        found += ["".join(str(unit)[-1] for unit in run)] if is_words else run
    return tuple(found)


def _marked(units: list[Part]) -> Iterator[Part]:
    outline = "".join(_STAND_INS.get(unit, unit) if isinstance(unit, str) else "x" for unit in units)
    place = 0
    for token in _markdown().parseInline(outline)[0].children or ():
        if token.type in _MARKS:
            yield Emphasis(_MARKS[token.type])
            place += len(token.markup)
        else:
            yield from units[place : place + len(token.content)]
            place += len(token.content)


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # Most stories never need it.

    return MarkdownIt("zero").enable("emphasis")
