"""A story's pictures as plain pixels, so that a browser needs neither their files nor Pillow."""

from collections.abc import Mapping
from itertools import chain
from typing import NamedTuple

from rebellion.graphics.sprite import Frame, Sprite
from rebellion.graphics.sprite_cache import SpriteCache
from rebellion.graphics.sprite_library import SpriteLibrary


class PackedSprite(NamedTuple):
    width: int
    frames: tuple[bytes, ...]
    """Red, green, blue and alpha for each pixel."""
    is_bundled: bool


def rgba(frame: Frame, alpha: int = 255) -> bytes:
    inks = {pixel: bytes((*pixel, alpha)) if pixel else bytes(4) for pixel in set(chain(*frame))}
    return b"".join(map(inks.__getitem__, chain(*frame)))


def _unpacked(data: bytes, width: int) -> Frame:
    channels = iter(data)
    pixels = [(r, g, b) if a else None for r, g, b, a in zip(channels, channels, channels, channels, strict=True)]
    return tuple(tuple(pixels[start : start + width]) for start in range(0, len(pixels), width))


class PackedLibrary(SpriteLibrary):
    def __init__(self, packed: Mapping[str, PackedSprite]) -> None:
        self.packed = packed
        self._sprites = {}

    def get(self, name: str) -> Sprite | None:
        if name not in self._sprites and (found := self.packed.get(name)):
            self._sprites[name] = Sprite(tuple(_unpacked(frame, found.width) for frame in found.frames))
        return self._sprites.get(name)

    def is_bundled(self, name: str) -> bool:
        return name in self.packed and self.packed[name].is_bundled


class PackedCache(SpriteCache):
    def __init__(self, library: PackedLibrary) -> None:
        self.library = library
