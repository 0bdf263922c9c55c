"""Synthesises each sound effect and cue."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from rebellion.desktop.sound.synthesis.instruments import (
    Instrument,
    bell,
    harp,
    lute,
    psaltery,
    recorder,
    sackbut,
    shawm,
    tabor,
    viol,
)
from rebellion.desktop.sound.synthesis.waves import Samples, Wave, glide, hertz, layered, noise, scaled, shaped, tone


class SoundEffect(NamedTuple):
    peak: float
    make: Callable[[], Wave]


def _run(instrument: Instrument, step: float, *pitches: int, hold: float = 0) -> Wave:
    """Notes at an even pace, the last held on."""
    lengths = [step * 0.9] * (len(pitches) - 1) + [step + hold]
    return layered(*((i * step, 1, instrument(hertz(pitch), lengths[i])) for i, pitch in enumerate(pitches)))


def _thud(start: float, end: float, seconds: float) -> Wave:
    return shaped(glide(start, end, seconds), decay=seconds / 3)


def _burst(low: float, high: float, seconds: float) -> Wave:
    return shaped(noise(low, high, seconds), decay=seconds / 4)


def _whoosh(low: float, high: float, seconds: float) -> Wave:
    return shaped(noise(low, high, seconds), attack=seconds * 0.35, release=seconds * 0.65)


def _clang(frequency: float, seconds: float) -> Wave:
    ratios = (1, 1.51, 2.32, 2.97, 3.76)
    return layered(*((0, 1 / r, shaped(tone(frequency * r, seconds), decay=seconds / (3 * r))) for r in ratios))


def _together(*waves: Wave) -> Wave:
    return layered(*((0, 1, wave) for wave in waves))


def _victory() -> Wave:
    return layered(
        (0, 1, _run(shawm, 0.14, 67, 67, 74, 74, 76, 77, 79, hold=0.7)),
        (0, 0.8, _run(sackbut, 0.28, 55, 59, 60, 62, hold=0.56)),
        (0.84, 0.8, _run(sackbut, 0.84, 55)),
        *((start, 0.7, tabor(key)) for start, key in ((0, 36), (0.28, 38), (0.56, 38), (0.7, 38), (0.84, 36))),
    )


def _defeat() -> Wave:
    return layered(
        (0, 1, _run(viol, 0.42, 69, 67, 65, 64, hold=0.8)),
        (0, 0.8, _run(viol, 0.42, 53, 52, 50, 52, hold=0.8)),
        (1.26, 0.7, bell(hertz(52), 0.6)),
    )


def _heartbeat() -> Wave:
    # The upper thud is for small speakers, which cannot play the lower.
    beat = layered((0, 1, _thud(85, 48, 0.16)), (0, 0.5, _thud(190, 110, 0.1)))
    return layered((0, 1, beat), (0.2, 0.7, beat))


def _thunder() -> Wave:
    return layered(
        (0, 0.7, _burst(500, 5000, 0.25)), (0.02, 1, _burst(40, 350, 1.6)), (0.4, 0.5, _whoosh(35, 180, 1.2))
    )


def _march() -> Wave:
    return layered(*((start, gain, tabor(key)) for start, gain, key in ((0, 1, 36), (0.11, 0.6, 38), (0.22, 0.8, 38))))


def _flood() -> Wave:
    bubbles = ((0.2 + 0.17 * i, 0.12, _thud(260 + i * 97 % 300, 700 + i * 61 % 400, 0.07)) for i in range(12))
    return layered((0, 1, _whoosh(90, 700, 2.8)), (0.2, 0.5, _whoosh(900, 3600, 2.2)), *bubbles)


def _wind(pitch: float) -> Wave:
    """Gusts, each a narrow band of noise."""
    gusts = ((0, 1, 1.8), (0.7, 1.35, 1.5), (1.4, 0.85, 2))
    return layered(*((start, 1, _whoosh(pitch * rise, pitch * rise * 1.15, length)) for start, rise, length in gusts))


CUES = {
    "victory": SoundEffect(0.45, _victory),
    "defeat": SoundEffect(0.4, _defeat),
    "discovery": SoundEffect(0.3, lambda: _run(harp, 0.085, 62, 69, 74, 76, 81, 83, 86, hold=0.5)),
    "level_up": SoundEffect(
        0.36, lambda: _together(_run(recorder, 0.11, 72, 76, 79, 81, 84, hold=0.5), _run(bell, 0.22, 60, 67, 72))
    ),
}
"""Short phrases of music, under which the tune is turned down."""

EFFECTS = {
    "move": SoundEffect(0.07, lambda: _together(_thud(620, 540, 0.04), _burst(900, 2500, 0.02))),
    "select": SoundEffect(0.14, lambda: _run(lute, 0.05, 69, 74)),
    "refuse": SoundEffect(0.16, lambda: _run(shawm, 0.08, 51, 50, hold=0.04)),
    "coin": SoundEffect(0.16, lambda: layered((0, 0.7, _clang(1975, 0.15)), (0.06, 1, _clang(2637, 0.3)))),
    "food": SoundEffect(0.17, lambda: _together(_burst(500, 2200, 0.07), _run(recorder, 0.07, 67, 72, 76))),
    "power_up": SoundEffect(0.22, lambda: _run(psaltery, 0.045, 67, 71, 74, 79, 83, 86)),
    "swing": SoundEffect(0.14, lambda: _whoosh(350, 1600, 0.15)),
    "throw": SoundEffect(0.09, lambda: _whoosh(1800, 4500, 0.08)),
    "shoot": SoundEffect(0.13, lambda: _together(_thud(260, 170, 0.11), _whoosh(1200, 3200, 0.11))),
    "hit": SoundEffect(0.18, lambda: _together(_thud(240, 110, 0.08), _burst(500, 2800, 0.06))),
    "critical": SoundEffect(0.28, lambda: _together(_thud(280, 80, 0.16), _burst(900, 5000, 0.1), _clang(1320, 0.25))),
    "fell": SoundEffect(0.22, lambda: layered((0, 1, _thud(300, 70, 0.2)), (0.07, 0.8, _burst(150, 1100, 0.2)))),
    "hurt": SoundEffect(
        0.36, lambda: _together(_thud(170, 55, 0.25), _burst(250, 1800, 0.16), _run(shawm, 0.06, 58, 52))
    ),
    "block": SoundEffect(0.24, lambda: _together(_clang(540, 0.28), _burst(1500, 5000, 0.04))),
    "warn": SoundEffect(0.2, lambda: _run(sackbut, 0.09, 69, 75, hold=0.08)),
    "skill": SoundEffect(0.26, lambda: _together(_whoosh(500, 3500, 0.3), _run(harp, 0.04, 62, 69, 74, 81))),
    "card": SoundEffect(
        0.22, lambda: layered((0, 1, _burst(1800, 6000, 0.06)), (0.05, 0.7, _run(lute, 0.02, 55, 62, 67)))
    ),
    "stun": SoundEffect(0.25, lambda: _together(bell(660, 0), bell(668, 0), _burst(800, 3000, 0.04))),
    "blast": SoundEffect(0.42, lambda: _together(_thud(120, 35, 0.45), _burst(70, 900, 0.7), _burst(900, 4000, 0.15))),
    "thunder": SoundEffect(0.45, _thunder),
    "talent": SoundEffect(0.14, lambda: _run(harp, 0.035, 81, 86, 93)),
    "chain": SoundEffect(0.1, lambda: _run(psaltery, 0.04, 79, 86)),
    "close_call": SoundEffect(0.13, lambda: _together(_whoosh(2500, 6000, 0.14), _thud(700, 1400, 0.12))),
    "heartbeat": SoundEffect(0.36, _heartbeat),
    "march": SoundEffect(0.18, _march),
    "flood": SoundEffect(0.3, _flood),
    "rain": SoundEffect(0.2, lambda: _together(_whoosh(1500, 7000, 3.5), _whoosh(40, 160, 2.5))),
    "wind": SoundEffect(0.26, lambda: _wind(330)),
    "blizzard": SoundEffect(0.24, lambda: layered((0, 1, _wind(760)), (0, 0.3, _whoosh(3000, 8000, 3.2)))),
    **CUES,
}


def render(name: str) -> Samples:
    effect = EFFECTS[name]
    mono = scaled(effect.make(), effect.peak * 32767).astype(np.int16)
    return np.column_stack((mono, mono))
