"""The game's pixel lettering. font.txt holds strips of glyphs, each under a line that names them."""

import re
import unicodedata
from bisect import bisect_right
from functools import cache, lru_cache
from itertools import accumulate
from pathlib import Path

from rebellion import wrapping

HEIGHT = 9
"""Seven rows stand on the line and two hang below it."""
LINE = 10
_JOINERS = "\u200c\u200d"
_SPACE = ("..",)
_LOOKALIKES = str.maketrans("‘’“”–—−", "''\"\"---")
BUNDLED = (
    r"[ -~\xa1-\xac\xae-\u017f\u0192\u0218-\u021b"  # Latin
    r"\u0386-\u038a\u038c\u038e\u038f\u0391-\u03a1\u03a3-\u03ce"  # Greek
    r"\u0400-\u045f\u048c-\u04c4\u04c7\u04c8\u04cb\u04cc\u04d0-\u04f5\u04f8\u04f9"  # Cyrillic
    r"–—‘’‚“”„†‡•…‰‹›€™−≠≤≥]"
)
"""A pattern for the letters of the font that comes with pygame, which draws any line that the pixel font cannot."""


@cache
def _glyphs() -> dict[str, tuple[str, ...]]:
    glyphs: dict[str, tuple[str, ...]] = {" ": _SPACE}
    for strip in Path(__file__).with_name("font.txt").read_text(encoding="utf-8").split("\n\n"):
        names, *rows = (line.split() for line in strip.splitlines())
        glyphs.update(zip(names, zip(*rows, strict=True), strict=True))
    return glyphs


@cache
def _glyph(letter: str) -> tuple[str, ...] | None:
    return _glyphs().get(letter.translate(_LOOKALIKES))


def tidy(text: str) -> str:
    """What is to be seen of it: one line, with plain spaces and with accents joined to their letters."""
    spaced = re.sub(r"\s", " ", unicodedata.normalize("NFC", text))
    return "".join(letter for letter in spaced if letter.isprintable() or letter in _JOINERS)


def covers(text: str) -> bool:
    return all(map(_glyph, text))


def unsure(text: str) -> str:
    """The letters that can be drawn only if the player's system has a font for them."""
    text = tidy(text)
    return "" if covers(text) else re.sub(BUNDLED, "", text)


@lru_cache(maxsize=2048)
def width(text: str) -> int:
    """In pixels. Other fonts differ between machines, so text that needs one is given room and made to fit it."""
    text = tidy(text)
    if not covers(text):
        return round(sum(map(_room, text)))
    return max(0, sum(len(glyph[0]) + 1 for glyph in map(_glyph, text) if glyph) - 1)


def _room(letter: str) -> float:
    if unicodedata.category(letter) in ("Mn", "Me", "Cf"):
        return 0
    if unicodedata.east_asian_width(letter) in "WF":
        return 9
    return 2.5 if letter in " .,:;!'ijl" else 6 if letter.isupper() else 5


def rows(text: str) -> list[str]:
    """Text that the font covers, as HEIGHT rows of "#" and "."."""
    glyphs = [glyph for glyph in map(_glyph, text) if glyph]
    return [".".join([glyph[y] if y < len(glyph) else "." * len(glyph[0]) for glyph in glyphs]) for y in range(HEIGHT)]


def shorten(text: str, room: int) -> str:
    if width(text) <= room:
        return text
    starts = ["", *accumulate(wrapping.letters(text[: 2 * room]))]
    fitting = bisect_right(starts, room, key=lambda start: width(start + "…"))
    return starts[max(0, fitting - 1)].rstrip() + "…"


@lru_cache(maxsize=64)
def wrap(text: str, room: int) -> tuple[str, ...]:
    text = " ".join(text.split())
    lines = wrapping.wrap(text, room + 1, _advance) if covers(tidy(text)) else wrapping.wrap(text, room, _widest)
    return tuple(filter(None, lines))


def _advance(text: str) -> int:
    """The width with the gap that follows, so that the widths of words add up."""
    return width(text) + 1


def _widest(text: str) -> float:
    """In mixed text, a word's font depends on the rest of its line."""
    return max(sum(map(_room, text)), _advance(text) if covers(text) else 0)
