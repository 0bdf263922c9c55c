"""Paints the draw list in coarse pixels, two to a character cell."""

import math
from collections.abc import Iterable, Iterator
from typing import Literal

from rich.cells import cell_len

from rebellion import wrapping
from rebellion.frontends.tui.games.cells import Cell
from rebellion.frontends.tui.games.pink import wash, without_pink
from rebellion.graphics import colours
from rebellion.graphics.backdrop import Backdrop, backdrop_marks, ground_colour
from rebellion.graphics.draw_list import (
    HEIGHT,
    SMALL,
    WIDTH,
    Box,
    Label,
    Mark,
    Oval,
    Picture,
    SpriteVariant,
    Stroke,
    one_by_one,
)
from rebellion.graphics.sprite import DARK, Colour, brightness
from rebellion.graphics.sprite_cache import SpriteCache

FAINT = 130
DIMMED = 90
"""How far the ground is darkened, and its borders faded, so that a figure four pixels tall stands out."""
SEEN_WITHOUT_COLOUR = 60
PROPS_FROM = 0.3
_GROUNDS = {"few": (0x26, 0x26, 0x26), "none": colours.INK}
"""Among 256 colours the only dark ones are greys."""

Depth = Literal["full", "few", "none"]
"""How many colours the terminal has."""
Dots = tuple[tuple[int, int, Colour], ...]
Letter = tuple[str, Colour, Colour | None]


class Canvas:
    """Without colour, figures are white silhouettes and everything else is a letter."""

    def __init__(self, sprite_cache: SpriteCache, backdrop: Backdrop, columns: int, rows: int, depth: Depth) -> None:
        self.scale = min(columns / WIDTH, 2 * rows / HEIGHT)
        self.width, self.height = max(1, round(WIDTH * self.scale)), 2 * max(1, round(HEIGHT * self.scale / 2))
        self._sprite_cache, self._coloured = sprite_cache, depth != "none"
        self.backdrop = backdrop
        self._dots: dict[SpriteVariant, Dots] = {}
        self.letters: dict[tuple[int, int], Letter] = {}
        self.figures: set[tuple[int, int]] = set()
        """The cells that words must not cover."""
        self._words: set[tuple[int, int]] = set()
        self._washed: set[int] = set()
        """The rows of cells that something other than a figure has changed."""
        ground = _GROUNDS.get(depth) or colours.blend(ground_colour(sprite_cache, backdrop), colours.INK, DIMMED)
        self.pixels = [[ground] * self.width for _ in range(self.height)]
        if self._coloured:
            self._paint(backdrop_marks(sprite_cache, backdrop, props=self.scale >= PROPS_FROM))
        self._ground = [[wash(pixel, ground, DIMMED + 40) for pixel in row] for row in self.pixels]
        self._rolled_cells = self._ground_cells = [_stacked(self._ground, y) for y in range(self.height // 2)]

    def paint(self, marks: Iterable[Mark], scroll: float = 0) -> None:
        rolled = round(scroll * self.scale / 2) % len(self._ground_cells)
        self._rolled_cells = self._ground_cells[-rolled:] + self._ground_cells[:-rolled]
        self.pixels = [row.copy() for row in self._ground[-2 * rolled :] + self._ground[: -2 * rolled]]
        self.letters, self.figures, self._words, self._washed = {}, set(), set(), set()
        self._paint(marks)

    def cells(self) -> list[list[Cell]]:
        """Untouched cells are shared with the ground. Making thousands anew each frame keeps the collector busy."""
        pixels = self.pixels
        rows = [_stacked(pixels, y) if y in self._washed else row.copy() for y, row in enumerate(self._rolled_cells)]
        for x, y in self.figures:
            rows[y][x] = (pixels[2 * y][x], pixels[2 * y + 1][x])
        return rows

    def edge(self, colour: Colour) -> None:
        """A toothed border."""
        outline = _outline(0, 0, self.width, self.height)
        self._put(((x, y) for x, y in outline if (x + y) // 2 % 2), colour, 255, "#")

    def _paint(self, marks: Iterable[Mark]) -> None:
        for mark in one_by_one(marks):
            if mark.fine:
                continue
            if isinstance(mark, Picture):
                self._picture(mark)
            elif isinstance(mark, Stroke):
                self._stroke(mark)
            elif isinstance(mark, Label):
                self._label(mark)
            else:
                self._shape(mark)

    def _picture(self, picture: Picture) -> None:
        look, scale = picture.look, self.scale
        centre_x, centre_y = picture.x * scale, picture.y * scale
        left, top = round(centre_x), round(centre_y)
        if self._coloured or not (picture.glyph and look.size <= SMALL):
            width, height, pixels, faint, covered = self.width, self.height, self.pixels, look.faint, set()
            for across, down, colour in self._dots_of(look):
                x, y = left + across, top + down
                if 0 <= x < width and 0 <= y < height:
                    pixels[y][x] = wash(pixels[y][x], colour, FAINT) if faint else colour
                    covered.add((x, y // 2))
            self.figures |= covered
            for cell in covered.intersection(self.letters):
                del self.letters[cell]
        if picture.glyph and not self._coloured:
            ink, paper = (colours.WHITE, colours.INK) if look.size <= SMALL else (colours.INK, colours.WHITE)
            self.letters[int(centre_x), int(centre_y) // 2] = (picture.glyph, ink, paper)

    def _dots_of(self, look: SpriteVariant) -> Dots:
        if look not in self._dots:
            frame = self._sprite_cache.pixels(look, self.scale)
            enemy_shot = look.rim == colours.DANGER and look.size <= SMALL
            self._dots[look] = tuple(
                (x, y, colours.WHITE if not self._coloured else pixel if enemy_shot else without_pink(pixel))
                for y, row in enumerate(frame, -(len(frame) // 2))
                for x, pixel in enumerate(row, -(len(row) // 2))
                if pixel and (self._coloured or brightness(pixel) > DARK)
            )
        return self._dots[look]

    def _shape(self, shape: Box | Oval) -> None:
        spots = self._box(shape) if isinstance(shape, Box) else self._oval(shape)
        if shape.hatched:
            spots = ((x, y) for x, y in spots if (x + y) % 3 == 0)
        self._put(spots, shape.colour, shape.alpha, "/" if shape.hatched else "·" if shape.hollow else shape.glyph)

    def _box(self, box: Box) -> Iterator[tuple[int, int]]:
        left, top = round(box.left * self.scale), round(box.top * self.scale)
        right = max(left + 1, round((box.left + box.width) * self.scale))
        bottom = max(top + 1, round((box.top + box.height) * self.scale))
        left, top, right, bottom = max(left, -1), max(top, -1), min(right, self.width + 1), min(bottom, self.height + 1)
        if box.hollow:
            return _outline(left, top, right, bottom)
        return ((x, y) for y in range(top, bottom) for x in range(left, right))

    def _oval(self, oval: Oval) -> Iterator[tuple[int, int]]:
        x, y, across, down = (length * self.scale for length in (oval.x, oval.y, oval.across, oval.down))

        def half_width(row: int) -> float:
            return across * math.sqrt(max(0, 1 - ((row + 0.5 - y) / max(down, 0.6)) ** 2))

        for row in range(max(0, int(y - down)), min(self.height, int(y + down) + 1)):
            outer = half_width(row)
            inner = min(outer - 1, half_width(row - 1), half_width(row + 1)) if oval.hollow else 0
            columns = range(max(0, round(x - outer)), min(self.width, round(x + outer)))
            yield from ((column, row) for column in columns if abs(column + 0.5 - x) >= inner)

    def _stroke(self, line: Stroke) -> None:
        x, y, across, down = (length * self.scale for length in (*line[:2], line.x2 - line.x1, line.y2 - line.y1))
        count = max(1, round(max(abs(across), abs(down))))
        steps = range(0, count + 1, 1 + line.dotted)
        spots = ((math.floor(x + across * step / count), math.floor(y + down * step / count)) for step in steps)
        self._put(spots, line.colour, 255, "·" if line.dotted else "|" if abs(down) > abs(across) else "-")

    def _label(self, label: Label) -> None:
        length = cell_len(label.text)
        left = max(0, min(self.width - length, round(label.x * self.scale - length / 2)))
        row = max(0, min(self.height - 1, int(label.y * self.scale))) // 2
        columns = range(left, left + length)
        taken = self.figures | self._words
        clear = (y for y in (row, row - 1, row + 1) if y >= 0 and taken.isdisjoint((x, y) for x in columns))
        # Figures come before words. Only a large label, with nowhere else to go, may cover one.
        row = row if label.pinned else next(clear, row if label.big and label.rimmed else -1)
        self._words.update((x, row) for x in columns if label.rimmed)
        ink = without_pink(label.colour) if self._coloured else colours.WHITE
        paper = colours.INK if label.rimmed else None
        if label.big and paper:
            ink, paper = paper, ink
        for letter in wrapping.letters(label.text):
            self.letters[left, row] = (letter, ink, paper)
            left += cell_len(letter)

    def _put(self, spots: Iterable[tuple[int, int]], colour: Colour, alpha: int, glyph: str) -> None:
        inside = ((x, y) for x, y in spots if 0 <= x < self.width and 0 <= y < self.height)
        if self._coloured:
            for x, y in inside:
                self.pixels[y][x] = wash(self.pixels[y][x], colour, alpha)
                self._washed.add(y // 2)
        elif glyph and alpha >= SEEN_WITHOUT_COLOUR:
            self.letters.update(((x, y // 2), (glyph, colours.STEEL, colours.INK)) for x, y in inside)


def _stacked(pixels: list[list[Colour]], row: int) -> list[Cell]:
    return list(zip(pixels[2 * row], pixels[2 * row + 1], strict=True))


def _outline(left: int, top: int, right: int, bottom: int) -> Iterator[tuple[int, int]]:
    yield from ((x, y) for y in {top, bottom - 1} for x in range(left, right))
    yield from ((x, y) for x in {left, right - 1} for y in range(top + 1, bottom - 1))
