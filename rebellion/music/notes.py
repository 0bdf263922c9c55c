"""A piece of music as the synthesiser sees it."""

from dataclasses import dataclass
from typing import NamedTuple

MIN_SECONDS, MAX_SECONDS = 0.25, 300
PERCUSSION = 128
"""The program given to notes of the MIDI drum channel, whose pitch chooses the drum."""


class TuneError(Exception):
    """Why a tune cannot be played, worded to follow the name of its file."""


class Note(NamedTuple):
    start: float
    seconds: float
    pitch: int
    program: int
    loudness: float = 1.0
    pan: float = 0.5


@dataclass(frozen=True)
class Tune:
    notes: tuple[Note, ...]
    seconds: float
