"""Turns a sprite's frame and its effects into pixels, at full size or reduced."""

import math
from pathlib import Path

from rebellion.graphics import colours
from rebellion.graphics.draw_list import SMALL, TURNS, SpriteVariant
from rebellion.graphics.sprite import Colour, Frame, Sprite, reduce
from rebellion.graphics.sprite_library import SpriteLibrary

TINY_UP_TO = 0.34
"""Up to this scale a sprite's own tiny frames read better than a reduction."""
TINT = 190
QUARTER = TURNS // 4


class SpriteCache:
    def __init__(self, story_folder: str | None) -> None:
        self.library = SpriteLibrary(Path(story_folder) if story_folder else None)

    def pixels(self, look: SpriteVariant, scale: float = 1) -> Frame:
        sprite = self.library.get(look.name) or self._stand_in(look.size)
        if sprite is None:
            return ((None,),)
        index = look.frame % len(sprite.frames)
        frame = sprite.frames[index]
        if look.zoom > 1:
            times = range(look.zoom)
            frame = tuple(tuple(dot for dot in row for _ in times) for row in frame for _ in times)
            frame = reduce(frame, *(math.ceil(side * scale) for side in (len(frame[0]), len(frame))))
        elif scale <= TINY_UP_TO and len(sprite.tiny[index][0]) >= sprite.width * scale * 0.7:
            frame = sprite.tiny[index]
        elif scale < 1:
            frame = reduce(frame, math.ceil(sprite.width * scale), math.ceil(sprite.height * scale))
        if look.mirrored:
            frame = tuple(row[::-1] for row in frame)
        # A few pixels set aslant only grow into a blot.
        turn = look.turn if scale > TINY_UP_TO else round(look.turn / QUARTER) * QUARTER
        if turn % TURNS:
            frame = _turned(frame, turn)
        if tint := look.tint:
            frame = tuple(tuple(pixel and colours.blend(pixel, tint, TINT) for pixel in row) for row in frame)
        if look.rim and scale < 1 and look.size <= SMALL:
            # A shot this small has no room for a rim, and its side matters more than its shape.
            return tuple(tuple(pixel and look.rim for pixel in row) for row in frame)
        if look.rim and scale < 1:
            # Nor has a figure, who stands on a line of that colour instead.
            return ((None,) * len(frame[0]), *frame, (look.rim,) * len(frame[0]))
        return _rimmed(frame, look.rim) if look.rim else frame

    def _stand_in(self, size: int) -> Sprite | None:
        """A missing or broken picture must not leave anything unseen that can do harm."""
        if not size:
            return None
        sprite = self.library.get("footpad" if size > SMALL else "shot_stone") or Sprite((((colours.WHITE,) * 6,) * 6,))
        times = range(max(1, round(size / 16)))
        grown = (
            tuple(tuple(dot for dot in row for _ in times) for row in frame for _ in times) for frame in sprite.frames
        )
        return Sprite(tuple(grown)) if len(times) > 1 else sprite


def _turned(frame: Frame, turn: int) -> Frame:
    sin, cos = (round(ratio(turn * math.tau / TURNS), 6) for ratio in (math.sin, math.cos))
    width, height = len(frame[0]), len(frame)
    new_width = round(abs(width * cos) + abs(height * sin))
    new_height = round(abs(width * sin) + abs(height * cos))

    def source(across: float, down: float) -> Colour | None:
        x, y = width / 2 + across * cos + down * sin, height / 2 - across * sin + down * cos
        return frame[int(y)][int(x)] if 0 <= x < width and 0 <= y < height else None

    return tuple(
        tuple(source(x + 0.5 - new_width / 2, y + 0.5 - new_height / 2) for x in range(new_width))
        for y in range(new_height)
    )


def _rimmed(frame: Frame, rim: Colour) -> Frame:
    solid = {(x, y): pixel for y, row in enumerate(frame) for x, pixel in enumerate(row) if pixel}
    beside = {(x + dx, y + dy) for x, y in solid for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))}
    return tuple(
        tuple(solid.get((x, y), rim if (x, y) in beside else None) for x in range(-1, len(frame[0]) + 1))
        for y in range(-1, len(frame) + 1)
    )
