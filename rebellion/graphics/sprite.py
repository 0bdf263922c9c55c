"""A picture as plain pixels, and its reduction for the terminal."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

Colour = tuple[int, int, int]
Frame = tuple[tuple[Colour | None, ...], ...]

TINY_SCALE = 4.5
DARK = 48


@dataclass(frozen=True, eq=False)
class Sprite:
    """Frames of one size, each rows of colours with None for see-through. Hashed by identity, to be a cheap key."""

    frames: tuple[Frame, ...]
    drawn_tiny: tuple[Frame, ...] = ()

    @property
    def width(self) -> int:
        return len(self.frames[0][0])

    @property
    def height(self) -> int:
        return len(self.frames[0])

    @cached_property
    def tiny(self) -> tuple[Frame, ...]:
        """One small frame for each frame; too few drawn ones are repeated."""
        if self.drawn_tiny:
            return tuple(self.drawn_tiny[index % len(self.drawn_tiny)] for index in range(len(self.frames)))
        width, height = (max(1, round(side / TINY_SCALE)) for side in (self.width, self.height))
        return tuple(reduce(frame, width, height) for frame in self.frames)


def brightness(colour: Colour) -> float:
    return 0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]


def reduce(frame: Frame, width: int, height: int) -> Frame:
    """Shrink a frame to each block's commonest colour, since averaging turns pixel art to mud."""
    blocks = [
        [
            [pixel for row in frame[rows] for pixel in row[columns] if pixel is not None]
            for columns in _spans(len(frame[0]), width)
        ]
        for rows in _spans(len(frame), height)
    ]
    # Measured against the fullest block, so that a thin picture does not vanish.
    enough = max(len(block) for row in blocks for block in row) / 3
    return tuple(tuple(_commonest(block) if len(block) > enough else None for block in row) for row in blocks)


def _spans(length: int, parts: int) -> list[slice]:
    starts = [part * length // parts for part in range(parts + 1)]
    return [slice(starts[part], max(starts[part + 1], starts[part] + 1)) for part in range(parts)]


def _commonest(block: list[Colour]) -> Colour:
    """Outlines would win every vote, so dark pixels count only where there is nothing else."""
    return Counter([colour for colour in block if brightness(colour) > DARK] or block).most_common(1)[0][0]
