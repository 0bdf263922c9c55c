"""Turning a tune into stereo samples that loop without a seam."""

import math
from functools import lru_cache

import numpy as np

from rebellion.desktop.sound.synthesis import instruments
from rebellion.desktop.sound.synthesis.waves import RATE, Samples, Wave, noise, scaled, shaped
from rebellion.music.notes import Tune

VERSION = 2
"""Part of every cache key. Raise it when the same MIDI file would come out differently."""
PEAK = 0.45
"""Music's share of full scale. The rest is kept for effects."""
_LOUDNESS = 0.1
_HALL_SECONDS = 1.25
_HALL_GAIN = 0.28
_FFT = 2**17
_LONGEST_REMEMBERED = 4
"""Seconds. Keeping every long note of a stranger's tune could take most of a gigabyte."""


def render(tune: Tune) -> Samples:
    """One turn of the loop. Whatever still rings at the end is heard at the beginning."""
    loop = np.zeros((2, round(tune.seconds * RATE)), np.float32)
    remembered = lru_cache(maxsize=128)(instruments.play)
    for note in tune.notes:
        play = remembered if note.seconds <= _LONGEST_REMEMBERED else instruments.play
        wave = play(note.program, note.pitch, round(note.seconds, 3))
        angle = note.pan * math.pi / 2
        for side, gain in zip(loop, (math.cos(angle), math.sin(angle)), strict=True):
            _add_around(side, round(note.start * RATE), wave * (gain * note.loudness))
    for number, side in enumerate(loop):
        _add_hall(side, number)
    loop = scaled(loop, PEAK)
    # Held notes sound louder than plucked ones of the same peak.
    loudness = math.sqrt(float(np.square(loop).mean()))
    loop *= 32767 * _LOUDNESS / max(loudness, _LOUDNESS)
    return loop.T.astype(np.int16, order="C")


def _add_around(loop: Wave, start: int, wave: Wave) -> None:
    while len(wave):
        start %= len(loop)
        part, wave = wave[: len(loop) - start], wave[len(loop) - start :]
        loop[start : start + len(part)] += part
        start = 0


def _add_hall(loop: Wave, side: int) -> None:
    """Reverberation: a convolution with dying noise, which differs between the sides to give width."""
    echo = shaped(noise(180, 3200 + side, _HALL_SECONDS), attack=0.03, decay=_HALL_SECONDS / 5)
    response = np.fft.rfft(echo * (_HALL_GAIN / math.sqrt(float(np.square(echo).sum()))) / 2, _FFT)
    dry, block = loop.copy(), _FFT - len(echo)
    for start in range(0, len(dry), block):
        wet = np.fft.irfft(np.fft.rfft(dry[start : start + block], _FFT) * response)
        _add_around(loop, start, wet.astype(np.float32))
