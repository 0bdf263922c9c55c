"""A screenful of character cells, each either two stacked pixels or a letter."""

import re
from functools import lru_cache
from itertools import groupby

from rich.cells import cell_len, set_cell_size
from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip

from rebellion import wrapping
from rebellion.graphics import colours
from rebellion.graphics.sprite import Colour
from rebellion.safe_text import one_line

Cell = tuple[Colour, Colour] | tuple[str, Colour, Colour]
"""The upper and lower pixels, or a letter with its ink and paper."""

Hotspots = list[tuple[Region, str]]
"""Where a click works a control."""


class Cells:
    def __init__(self, width: int, height: int, background: Colour = colours.INK) -> None:
        self.width, self.height = width, height
        self.rows: list[list[Cell]] = [[(background, background)] * width for _ in range(height)]

    def fill(self, area: Region, colour: Colour) -> None:
        area = area.intersection(Region(0, 0, self.width, self.height))
        for row in self.rows[area.y : area.bottom]:
            row[area.x : area.right] = [(colour, colour)] * area.width

    def write(self, x: int, y: int, text: str, ink: Colour = colours.INK, paper: Colour | None = None) -> int:
        """Returns the column after the text. With no `paper`, what was there shows behind it."""
        for letter, size in _letters(text):
            if 0 <= y < self.height and 0 <= x <= self.width - size:
                row = self.rows[y]
                behind = paper or row[x][-1]
                self._free(row, x)
                self._free(row, x + size)
                row[x : x + size] = [(letter, ink, behind), *[("", ink, behind)] * (size - 1)]
            x += size
        return x

    def _free(self, row: list[Cell], x: int) -> None:
        """Rub out a wide letter that is about to lose one of its two cells."""
        if 0 < x < self.width and row[x][0] == "":
            row[x - 1] = row[x] = (row[x][-1], row[x][-1])


def strip_of(row: list[Cell]) -> Strip:
    """Neighbours of one style are joined. Styles are cached, so identity finds them, far faster than equality."""
    segments: list[Segment] = []
    for cell, run in groupby(row):
        segment = _segment(cell, len(list(run)))
        if segments and segments[-1].style is segment.style:
            segment = Segment(segments.pop().text + segment.text, segment.style)
        segments.append(segment)
    return Strip(segments, len(row))


def clip(text: str, room: int) -> str:
    text = _printable(text)
    return text if cell_len(text) <= room else set_cell_size(text, max(0, room - 1)).rstrip() + "…"


@lru_cache(maxsize=128)
def wrap(text: str, room: int) -> tuple[str, ...]:
    return tuple(line for line in wrapping.wrap(text.replace("\t", " "), room, _width) if line)


def _printable(text: str) -> str:
    return one_line(re.sub(r"\s", " ", text))


def _width(text: str) -> int:
    return cell_len(_printable(text))


@lru_cache(maxsize=512)
def _letters(text: str) -> tuple[tuple[str, int], ...]:
    """Without control codes, and with each accent joined to its letter."""
    return tuple((letter, size) for letter in wrapping.letters(_printable(text)) if (size := cell_len(letter)))


@lru_cache(maxsize=16384)
def _segment(cell: Cell, count: int) -> Segment:
    if len(cell) == 3:
        return Segment(cell[0] * count, _style(cell[1], cell[2]))
    upper, lower = cell
    return Segment(" " * count, _style(None, lower)) if upper == lower else Segment("▄" * count, _style(lower, upper))


@lru_cache(maxsize=8192)
def _style(ink: Colour | None, paper: Colour) -> Style:
    return Style(color=Color.from_rgb(*ink) if ink else None, bgcolor=Color.from_rgb(*paper))
