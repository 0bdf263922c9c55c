"""The game's pixel lettering. font.txt holds strips of glyphs, each under a line that names them."""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path

HEIGHT = 9
"""Seven rows stand on the line and two hang below it."""
LINE = 10
_SPACE = ("..",)
_LOOKALIKES = str.maketrans("‘’“”–—−\t\n", "''\"\"---  ")


@cache
def _glyphs() -> dict[str, tuple[str, ...]]:
    glyphs: dict[str, tuple[str, ...]] = {" ": _SPACE}
    for strip in Path(__file__).with_name("font.txt").read_text(encoding="utf-8").split("\n\n"):
        names, *rows = (line.split() for line in strip.splitlines())
        glyphs.update(zip(names, zip(*rows, strict=True), strict=True))
    return glyphs


@cache
def _glyph(letter: str) -> tuple[str, ...] | None:
    unaccented = unicodedata.normalize("NFD", letter.translate(_LOOKALIKES))[0]
    return _glyphs().get(unaccented)


def covers(text: str) -> bool:
    return all(map(_glyph, text))


@lru_cache(maxsize=2048)
def width(text: str) -> int:
    """In pixels. A letter that the font lacks is reckoned wide, since a renderer borrows another font for it."""
    return max(0, sum(len(glyph[0]) + 1 if glyph else 7 for glyph in map(_glyph, text)) - 1)


def rows(text: str) -> list[str]:
    """Text that the font covers, as HEIGHT rows of "#" and "."."""
    glyphs = [glyph for glyph in map(_glyph, text) if glyph]
    return [".".join([glyph[y] if y < len(glyph) else "." * len(glyph[0]) for glyph in glyphs]) for y in range(HEIGHT)]


def shorten(text: str, room: int) -> str:
    if width(text) <= room:
        return text
    text = text[:room]
    while text and width(text + "…") > room:
        text = text[:-1]
    return text.rstrip() + "…"


def wrap(text: str, room: int) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and width(f"{lines[-1]} {word}") <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(shorten(word, room))
    return lines
