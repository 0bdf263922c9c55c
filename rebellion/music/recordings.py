"""Decodes OGG and WAV files, within limits that keep a stranger's file cheap to play."""

import io
import re
from typing import NamedTuple

import numpy as np
import soundfile
from numpy.typing import NDArray

from rebellion.music.notes import TuneError

MIN_RATE, MAX_RATE = 8_000, 96_000
_BLOCK_FRAMES = 65_536
_DAMAGED = "is damaged or cut short, or is not really OGG or WAV: export it again as Ogg Vorbis or WAV"
_UNKNOWN_WAV_SIZE = 0x7FFF_0000
"""A program that writes to a pipe puts a size above this in the header."""


class Recording(NamedTuple):
    frames: NDArray[np.int16]
    """A column for each channel."""
    rate: int


def decode(data: bytes, min_seconds: float, max_seconds: int) -> Recording:
    """Raises TuneError."""
    if not data.startswith((b"OggS", b"RIFF", b"RF64")) or _ends_inside_an_ogg_page(data):
        raise TuneError(_DAMAGED)
    try:
        with soundfile.SoundFile(io.BytesIO(data)) as file:
            _check_header(file, max_seconds)
            blocks = []
            while len(block := file.read(_BLOCK_FRAMES, "float32", always_2d=True)):
                blocks.append(np.rint(np.nan_to_num(block).clip(-1, 1) * 32767).astype(np.int16))
            count = sum(map(len, blocks))
            if count < file.frames:
                raise TuneError(_DAMAGED)
            if not count:
                raise TuneError("has no sound in it")
            if count < min_seconds * file.samplerate:
                raise TuneError(f"is too short to loop: it must last {min_seconds} seconds")
            return Recording(np.concatenate(blocks), file.samplerate)
    except soundfile.SoundFileError:
        raise TuneError(_DAMAGED) from None


def _ends_inside_an_ogg_page(data: bytes) -> bool:
    """A page is a header of 27 bytes, whose last counts the sizes that follow it, and then that much sound."""
    if not data.startswith(b"OggS"):
        return False
    page = data[data.rfind(b"OggS\0") :]
    return len(page) < 27 or len(page) < 27 + page[26] + sum(page[27 : 27 + page[26]])


def _check_header(file: soundfile.SoundFile, max_seconds: int) -> None:
    # libsndfile reads what there is of a file that is cut short, and says so only in its log.
    promised = re.search(r"data : (\d+) \(should be", file.extra_info)
    if file.frames >= 2**62 or (promised and 0 < int(promised[1]) < _UNKNOWN_WAV_SIZE):
        raise TuneError(_DAMAGED)
    if file.channels > 2:
        raise TuneError(f"has {file.channels} channels: export it as mono or stereo")
    if not MIN_RATE <= file.samplerate <= MAX_RATE:
        raise TuneError(f"has a sample rate of {file.samplerate:,} Hz: use {MIN_RATE:,} to {MAX_RATE:,}")
    if file.frames > max_seconds * file.samplerate:
        raise TuneError(f"is longer than the limit of {max_seconds} seconds")
