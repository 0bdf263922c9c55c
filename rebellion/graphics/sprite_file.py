"""Reads `.sprite` text grids, palettes and PNG files."""

import json
import re
import sys
import warnings
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from rebellion.graphics.sprite import Colour, Frame, Sprite

if TYPE_CHECKING:
    from PIL.Image import Image

VERSION = 1
MAX_BYTES = 512 * 1024
MAX_SIDE = 320
MAX_FRAMES = 16
CLEAR = "."

Palette = Mapping[str, Colour]

_COLOUR = re.compile(r"(?P<letter>\S)\s*=\s*#?(?P<hex>[0-9a-fA-F]{6})(\s.*)?")
_HEADING = re.compile(r"\[\s*(?P<kind>frame|tiny)(\s[^\]]*)?\]", re.IGNORECASE)
_RESERVED = ".#[]="
_DEPTH_AT = 24
"""Where a PNG file gives its bits for each channel."""


class SpriteError(Exception):
    """Why a file is not a picture. The line is 0 when the whole file is at fault."""

    def __init__(self, cause: str, line: int = 0) -> None:
        super().__init__(cause)
        self.cause = cause
        self.line = line


@dataclass
class _Grid:
    kind: str
    line: int
    rows: list[tuple[Colour | None, ...]] = field(default_factory=list)


def read_sprite(path: Path, palette: Palette) -> Sprite:
    data = _read(path)
    return parse_png(data) if path.suffix.lower() == ".png" else parse_sprite(decode(data), palette)


def read_palette(path: Path) -> Palette:
    return dict(_colour(line, number) for number, line in _body(decode(_read(path)), "palette"))


def decode(data: bytes) -> str:
    if (encoding := json.detect_encoding(data)) != "utf-8":
        return data.decode(encoding, errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def parse_sprite(text: str, palette: Palette) -> Sprite:
    colours: dict[str, Colour | None] = {**palette, CLEAR: None}
    grids: list[_Grid] = []
    for number, line in _body(text, "sprite"):
        if heading := _HEADING.fullmatch(line):
            grids.append(_Grid(heading["kind"].lower(), number))
            if sum(grid.kind == grids[-1].kind for grid in grids) > MAX_FRAMES:
                raise SpriteError(f"a picture may have at most {MAX_FRAMES} frames", number)
        elif "=" in line:
            colours.update([_colour(line, number)])
        elif line.startswith("[") or not grids:
            raise SpriteError(f"expected [frame] or [tiny], found {line[:20]!r}", number)
        else:
            _add_row(grids[-1], line, number, colours)
    frames, tiny = _frames(grids, "frame"), _frames(grids, "tiny")
    if not frames:
        raise SpriteError("there is no [frame]")
    if len(tiny) > len(frames):
        raise SpriteError(f"there are more [tiny] grids ({len(tiny)}) than [frame] grids ({len(frames)})")
    return Sprite(frames, tiny)


def parse_png(data: bytes) -> Sprite:
    """Each frame of an animated PNG is a frame. A pixel under half opacity is see-through."""
    from PIL import Image, ImageSequence

    too_big = SpriteError(f"a picture may be at most {MAX_SIDE} by {MAX_SIDE} pixels")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(data), formats=["PNG"]) as image:
            if max(image.size) > MAX_SIDE:
                raise too_big
            if getattr(image, "n_frames", 1) > MAX_FRAMES:
                raise SpriteError(f"a picture may have at most {MAX_FRAMES} frames")
            depth = data[_DEPTH_AT]
            # All are decoded first, so that damage in the last frame is found before the slow part.
            decoded = [_as_rgba(page, depth) for page in ImageSequence.Iterator(image)]
            return Sprite(tuple(_from_rgba(page, image.width) for page in decoded))
    except SpriteError:
        raise
    except Image.DecompressionBombError:
        raise too_big from None
    except Exception:  # Pillow reports damage through many unrelated exception types.
        raise SpriteError("this is not a PNG file, or it is damaged") from None


def _as_rgba(page: "Image", depth: int) -> bytes:
    """Pillow brings pixels to 8 bits, but not the colour that the file says is see-through."""
    clear = page.info.get("transparency")
    if page.mode == "I;16":
        # Pillow would clip these to white.
        shades = memoryview(page.tobytes("raw", "I;16N")).cast("H")
        return b"".join(bytes((shade >> 8,) * 3 + (0 if shade == clear else 255,)) for shade in shades)
    page = page.copy()
    if page.mode == "L" and isinstance(clear, int):
        white = 2**depth - 1
        page.info["transparency"] = (clear & white) * 255 // white
    elif depth == 16 and isinstance(clear, tuple):
        page.info["transparency"] = tuple(channel >> 8 for channel in clear)
    return page.convert("RGBA").tobytes()


def _from_rgba(data: bytes, width: int) -> Frame:
    words = memoryview(data).cast("I")
    # One tuple for each colour rather than for each pixel, which would take nine times the memory.
    channels = {word: word.to_bytes(4, sys.byteorder) for word in set(words)}
    colours = {word: (r, g, b) if alpha >= 128 else None for word, (r, g, b, alpha) in channels.items()}
    pixels = list(map(colours.__getitem__, words))
    return tuple(tuple(pixels[start : start + width]) for start in range(0, len(pixels), width))


def _read(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise SpriteError("this is not an ordinary file")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise SpriteError(f"the file cannot be read ({error.strerror})") from None
    if len(data) > MAX_BYTES:
        raise SpriteError(f"the file is larger than {MAX_BYTES // 1024} KB")
    return data


def _body(text: str, kind: str) -> Iterator[tuple[int, str]]:
    """The numbered lines after the version line, without blank lines and comments."""
    stripped = (line.strip() for line in re.split(r"\r*\n|\r", text))
    lines = ((number, line) for number, line in enumerate(stripped, 1) if line and not line.startswith("#"))
    number, first = next(lines, (1, ""))
    version = re.fullmatch(rf"{kind}\s+([1-9][0-9]{{0,5}})", first, re.IGNORECASE)
    if not version:
        raise SpriteError(f"the file must begin with the line '{kind} {VERSION}'", number)
    if int(version[1]) > VERSION:
        raise SpriteError(f"this is {kind} format {version[1]}, and this game reads {VERSION}; update the game", number)
    return lines


def _colour(line: str, number: int) -> tuple[str, Colour]:
    match = _COLOUR.fullmatch(line)
    if not match:
        raise SpriteError(f"a colour is written like 'X = #ff8800', found {line[:20]!r}", number)
    if match["letter"] in _RESERVED:
        raise SpriteError(f"none of {' '.join(_RESERVED)} can stand for a colour", number)
    red, green, blue = bytes.fromhex(match["hex"])
    return match["letter"], (red, green, blue)


def _add_row(grid: _Grid, line: str, number: int, colours: Mapping[str, Colour | None]) -> None:
    if len(line) > MAX_SIDE or len(grid.rows) == MAX_SIDE:
        raise SpriteError(f"a picture may be at most {MAX_SIDE} by {MAX_SIDE} pixels", number)
    try:
        row = tuple(map(colours.__getitem__, line))
    except KeyError as error:
        letter = error.args[0]
        raise SpriteError(
            f"{letter!r} (pixel {line.index(letter) + 1}) is not in the palette; use '.' for see-through,"
            " or give it a colour in a line like 'X = #ff8800'",
            number,
        ) from None
    if grid.rows and len(row) != len(grid.rows[0]):
        raise SpriteError(f"this row is {len(row)} pixels wide, but the first is {len(grid.rows[0])}", number)
    grid.rows.append(row)


def _frames(grids: list[_Grid], kind: str) -> tuple[Frame, ...]:
    chosen = [grid for grid in grids if grid.kind == kind]
    for grid in chosen:
        if not grid.rows:
            raise SpriteError(f"this [{kind}] has no rows", grid.line)
        if _size(grid) != _size(chosen[0]):
            raise SpriteError(f"this [{kind}] is {_size(grid)}, but the first is {_size(chosen[0])}", grid.line)
    return tuple(tuple(grid.rows) for grid in chosen)


def _size(grid: _Grid) -> str:
    return f"{len(grid.rows[0])} by {len(grid.rows)}"
