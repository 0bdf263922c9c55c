"""Sprites as lines of half blocks."""

from functools import lru_cache

from rich.color import Color
from rich.style import Style

from rebellion.emphasis import bare
from rebellion.frontends.tui.text_layout import Line, Span
from rebellion.graphics import font
from rebellion.graphics.sprite import Colour, Frame, Sprite

_INK: Colour = (0x1C, 0x14, 0x20)


@lru_cache(maxsize=4096)
def _cell(upper: Colour | None, lower: Colour | None) -> Span:
    if upper and lower:
        return "▀", Style(color=Color.from_rgb(*upper), bgcolor=Color.from_rgb(*lower))
    if only := upper or lower:
        return "▀" if upper else "▄", Style(color=Color.from_rgb(*only))
    return " ", "text"


def _half_blocks(frame: Frame) -> list[Line]:
    rows = (*frame, (None,) * len(frame[0]))
    return [list(map(_cell, upper, lower)) for upper, lower in zip(rows[::2], rows[1::2], strict=False)]


@lru_cache(maxsize=64)
def picture(
    sprite: Sprite | None, width: int, height: int, largest: int = 3, inset: Sprite | None = None
) -> list[Line]:
    """At the largest whole scale that fits in so many cells. Pixel art does not shrink, so it may be left out."""
    scale = min(largest, width // sprite.width, 2 * height // sprite.height) if sprite else 0
    if not sprite or scale < 1:
        return []
    frame = _with_inset(sprite.frames[0], inset.frames[0]) if inset else sprite.frames[0]
    return _half_blocks(tuple(tuple(dot for dot in row for _ in range(scale)) for row in frame for _ in range(scale)))


@lru_cache(maxsize=16)
def thumbnail(sprite: Sprite | None, width: int, height: int) -> list[Line]:
    """Shrunk to fit by leaving pixels out, with its border kept whole."""
    if not sprite:
        return []
    step = max(1, sprite.width / width, sprite.height / (2 * height))

    def kept(size: int) -> list[int]:
        count = max(2, round(size / step))
        return [round(index * (size - 1) / (count - 1)) for index in range(count)]

    return _half_blocks(tuple(tuple(sprite.frames[0][y][x] for x in kept(sprite.width)) for y in kept(sprite.height)))


def _with_inset(frame: Frame, inset: Frame) -> Frame:
    """A portrait, outlined in ink, in the lower right corner."""
    outlined = ((_INK,) * (len(inset[0]) + 1), *((_INK, *row) for row in inset))
    top, left = len(frame) - len(outlined), len(frame[0]) - len(outlined[0])
    if top < 0 or left < 0:
        return frame
    return (*frame[:top], *((*row[:left], *over) for row, over in zip(frame[top:], outlined, strict=True)))


def framed(lines: list[Line]) -> list[Line]:
    if not lines:
        return []
    across = "─" * len(lines[0])
    side: Span = ("│", "money")
    return [[(f"╭{across}╮", "money")], *([side, *line, side] for line in lines), [(f"╰{across}╯", "money")]]


def lettering(text: str, width: int) -> list[Line]:
    """Capitals four lines tall, or nothing if they do not fit."""
    text = bare(text)
    text = " ".join(text.upper()) if font.width(" ".join(text.upper())) <= width else text.upper()
    if not font.covers(text) or font.width(text) > width:
        return []
    rows = font.rows(text)
    blocks = {("#", "#"): "█", ("#", "."): "▀", (".", "#"): "▄"}
    pairs = (zip(rows[y], rows[y + 1], strict=True) for y in range(0, 8, 2))
    return [[("".join(blocks.get(pair, " ") for pair in row), "money")] for row in pairs]
