"""Smooth text in any script, from pygame's own font and from those of the system."""

import contextlib
import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter
from pathlib import Path

import pygame
import pygame.font
import pygame.freetype
import pygame.sysfont

from rebellion import wrapping
from rebellion.graphics import font
from rebellion.graphics.sprite import Colour
from rebellion.graphics.writing_systems import directed_runs, script_of

OWN = str(Path(pygame.__file__).with_name(pygame.font.get_default_font()))
_PREFERRED = ("notosans", "segoeui", "yugothic", "microsoftyahei", "malgun", "nirmala", "leelawadee", "arial", "dejavu")
"""Plain faces, by how their names start. Any other is tried after them."""


def line(text: str, size: int, colour: Colour) -> tuple[pygame.Surface, int]:
    """The text in letters `size` pixels tall, and how far down its baseline is."""
    pieces = []
    for run, leftwards in directed_runs(text):
        parts = [_shaped(part, file, script, size, colour, leftwards) for part, file, script in _by_face(run)]
        pieces += parts[::-1] if leftwards else parts
    baseline = max((ascent for _, ascent in pieces), default=0)
    height = max((baseline - ascent + piece.height for piece, ascent in pieces), default=0)
    surface = pygame.Surface((sum(piece.width for piece, _ in pieces), height), pygame.SRCALPHA)
    left = 0
    for piece, ascent in pieces:
        surface.blit(piece, (left, baseline - ascent))
        left += piece.width
    return surface, baseline


def file_for(letters: str) -> str | None:
    """A font that has all of these."""
    if not re.sub(font.BUNDLED, "", letters):
        return OWN
    return next((file for file in _system_files() if _has(file, letters)), None)


def _by_face(run: str) -> Iterator[tuple[str, str, str]]:
    """Stretches of one script, each in one font if any has it all, since letters join only within a stretch."""
    for script, group in groupby(wrapping.letters(run), script_of):
        stretch = list(group)
        whole = file_for("".join(stretch))
        faces = [(whole or file_for(cluster) or OWN, cluster) for cluster in stretch]
        for file, part in groupby(faces, itemgetter(0)):
            yield "".join(map(itemgetter(1), part)), file, script


def _shaped(
    text: str, file: str, script: str, size: int, colour: Colour, leftwards: bool
) -> tuple[pygame.Surface, int]:
    try:
        face = _face(file, size)
        face.set_script(script)
        face.set_direction(pygame.DIRECTION_RTL if leftwards else pygame.DIRECTION_LTR)
        # An accent that rises above the font's ascent pushes the baseline down.
        tops = [box[3] for box in face.metrics(text) if box]
        return face.render(text, True, colour), max([face.get_ascent(), *tops])
    except (pygame.error, OSError):
        # Text with no width, or a font that cannot be drawn, must not end the fight.
        return pygame.Surface((0, 0)), 0


@lru_cache(maxsize=32)
def _face(file: str, size: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(file, size)


@cache
def _system_files() -> list[str]:
    def rank(name: str) -> tuple[int, str]:
        return next((at for at, start in enumerate(_PREFERRED) if name.startswith(start)), len(_PREFERRED)), name

    names = sorted(pygame.sysfont.get_fonts(), key=rank)  # type: ignore[no-untyped-call]
    return list(filter(None, map(pygame.sysfont.match_font, names)))


def _has(file: str, letters: str) -> bool:
    face = _outlines(file)
    seen = (letter for letter in letters if unicodedata.category(letter) != "Cf" and not "\ufe00" <= letter <= "\ufe0f")
    return face is not None and all(face.get_metrics(letter)[0] for letter in seen)


@lru_cache(maxsize=200)
def _outlines(file: str) -> pygame.freetype.Font | None:
    """Only this module of pygame can tell that a letter is missing, and only the other can join letters."""
    pygame.freetype.init()
    with contextlib.suppress(pygame.error, OSError):
        face = pygame.freetype.Font(file, font.HEIGHT, ucs4=True)
        return face if face.scalable else None
    return None
