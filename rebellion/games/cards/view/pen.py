"""The parts of the field, and a pen that writes there in pixels or in a terminal's cells."""

from functools import lru_cache
from typing import NamedTuple

from rebellion import wrapping
from rebellion.games.cards.simulation.board import SIDE
from rebellion.graphics import colours, font
from rebellion.graphics.draw_list import HEIGHT, WIDTH, Box, Label, Mark, Picture, SpriteVariant
from rebellion.graphics.sprite import Colour

TILE = 30
LINE = 10
"""With 5 across, this is one cell of the smallest usual terminal. Everything is laid out in whole cells."""
SIDES = ("blue", "red")
SIDE_COLOURS = (colours.LAPIS, colours.VERMILION)


class Area(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def middle(self) -> tuple[float, float]:
        return self.left + self.width / 2, self.top + self.height / 2

    def holds(self, x: float, y: float) -> bool:
        return 0 <= x - self.left < self.width and 0 <= y - self.top < self.height

    def shrunk(self, by: float) -> "Area":
        return Area(self.left + by, self.top + by, self.width - 2 * by, self.height - 2 * by)


BOARD = Area(0, 0, SIDE * TILE, SIDE * TILE)
STORES = Area(BOARD.width, 0, WIDTH - BOARD.width, LINE)
COLUMN = Area(BOARD.width, LINE, WIDTH - BOARD.width, BOARD.height - LINE)
BAR = Area(0, BOARD.height, WIDTH, HEIGHT - BOARD.height)


def tile(square: int) -> Area:
    return Area(square % SIDE * TILE, (SIDE - 1 - square // SIDE) * TILE, TILE, TILE)


def strip(top: float, height: float) -> Area:
    """Across the column, measured from its top."""
    return Area(COLUMN.left, COLUMN.top + top, COLUMN.width, height)


class Pen:
    def __init__(self, cell: tuple[float, float] | None) -> None:
        self.marks: list[Mark] = []
        self.cell, self.coarse = cell, cell is not None
        self.pitch = cell[1] if cell else LINE

    def box(self, area: Area, colour: Colour, alpha: int = 255, fine: bool = False) -> None:
        self.marks.append(Box(*area, colour, alpha, fine=fine))

    def frame(self, area: Area, colour: Colour) -> None:
        self.marks.append(Box(*area, colour, hollow=True, fine=True))

    def picture(self, name: str, x: float, y: float, fine: bool = False, **look: object) -> None:
        """Without colour it is left out, since words say the same."""
        self.marks.append(Picture(SpriteVariant(name, size=0)._replace(**look), x, y, " ", fine))  # type: ignore[arg-type]

    def width(self, text: str) -> float:
        return len(text) * self.cell[0] if self.cell else font.width(text)

    def text(
        self,
        text: str,
        x: float,
        top: float,
        colour: Colour,
        align: float = 0,
        room: float = WIDTH,
        rimmed: bool = False,
    ) -> None:
        """`align` is 0 for text that starts at x, 0.5 to centre it there and 1 to end there."""
        if self.width(text) > room + 0.01:
            text = (
                text[: max(0, int(room / self.cell[0] + 0.01) - 1)] + "…"
                if self.cell
                else font.shorten(text, int(room))
            )
        width = self.width(text)
        middle = x + width * (0.5 - align) + 0.01 if self.cell else round(x - width * align) + width // 2
        if text:
            self.marks.append(
                Label(text, middle, top + (self.pitch / 2 if self.cell else 4), colour, rimmed=rimmed, pinned=True)
            )

    def lines(self, text: str, room: float) -> tuple[str, ...]:
        return _wrapped(text, int(room / self.cell[0] + 0.01)) if self.cell else font.wrap(text, int(room))

    def paragraph(self, text: str, area: Area, colour: Colour, align: float = 0) -> float:
        """Gives the height that it took."""
        lines, fitting = list(self.lines(text, area.width)), int(area.height / self.pitch + 0.3)
        if len(lines) > fitting:
            lines[fitting - 1 :] = [" ".join(lines[fitting - 1 :])] * (fitting > 0)
        for count, line in enumerate(lines[:fitting]):
            self.text(line, area.left + area.width * align, area.top + count * self.pitch, colour, align, area.width)
        return min(len(lines), fitting) * self.pitch

    def inside(self, area: Area) -> Area:
        """With a margin, where there are pixels to spare for one."""
        return area if self.coarse else Area(area.left + 3, area.top + 1, area.width - 6, area.height)


@lru_cache(maxsize=256)
def _wrapped(text: str, columns: int) -> tuple[str, ...]:
    return tuple(filter(None, wrapping.wrap(text, max(1, columns), len)))
