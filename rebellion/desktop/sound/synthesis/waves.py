"""The raw materials of every sound: tones, noise and envelopes."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

RATE = 32_000
Wave = NDArray[np.float32]
Samples = NDArray[np.int16]
_TABLE = 8192
_HIGHEST_PARTIAL = 0.45 * RATE


def hertz(pitch: float) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def clock(seconds: float) -> Wave:
    return np.arange(max(2, round(seconds * RATE)), dtype=np.float32) / np.float32(RATE)


def tone(frequency: float, seconds: float, partials: Sequence[float] = (1,), vibrato: float = 0) -> Wave:
    """A steady note. Partials too high for the sample rate are left out, since they would come back out of tune."""
    time = clock(seconds)
    cycles = np.arange(len(time)) * (frequency / RATE)
    if vibrato:
        rate = 2 * np.pi * 5.2
        cycles += np.sin(rate * time) * np.minimum(time * 2, 1) * (vibrato * frequency / rate)
    table = _one_cycle(tuple(partials[: int(_HIGHEST_PARTIAL / frequency)]))
    return np.asarray(table[(cycles * _TABLE).astype(np.int64) & (_TABLE - 1)])


def glide(start: float, end: float, seconds: float) -> Wave:
    frequency = np.geomspace(start, end, len(clock(seconds)))
    return np.asarray(np.sin(2 * np.pi * np.cumsum(frequency) / RATE), np.float32)


def noise(low: float, high: float, seconds: float) -> Wave:
    """Noise in a band of frequencies, the same every time."""
    count = len(clock(seconds))
    spectrum = np.fft.rfft(np.random.default_rng(int(low + high)).standard_normal(count))
    frequency = np.fft.rfftfreq(count, 1 / RATE) + 1e-3
    spectrum /= (1 + (low / frequency) ** 4) * (1 + (frequency / high) ** 4)
    return scaled(np.fft.irfft(spectrum, count).astype(np.float32), 1)


def shaped(wave: Wave, attack: float = 0.002, decay: float = 0, release: float = 0.02) -> Wave:
    """Starts and ends in silence, so it never clicks. `decay` is the time in which it falls to about a third."""
    result = wave.copy()
    if decay:
        result *= np.exp(-np.minimum(clock(len(wave) / RATE) / decay, 30))
    rise, fall = (min(len(wave), max(2, round(seconds * RATE))) for seconds in (attack, release))
    result[:rise] *= np.linspace(0, 1, rise, dtype=np.float32)
    result[-fall:] *= np.linspace(1, 0, fall, dtype=np.float32) ** 2
    return result


def layered(*layers: tuple[float, float, Wave]) -> Wave:
    """The sum of waves, each given as (start in seconds, gain, wave)."""
    total = np.zeros(max(round(start * RATE) + len(wave) for start, _, wave in layers), np.float32)
    for start, gain, wave in layers:
        first = round(start * RATE)
        total[first : first + len(wave)] += gain * wave
    return total


def scaled(wave: Wave, peak: float) -> Wave:
    return wave * np.float32(peak / max(float(wave.max()), -float(wave.min()), 1e-6))


@lru_cache(maxsize=256)
def _one_cycle(partials: tuple[float, ...]) -> Wave:
    spectrum = np.zeros(_TABLE // 2 + 1, complex)
    for number, strength in enumerate(partials, 1):
        # Scattered phases keep a rich tone from piling up into one spike each cycle.
        spectrum[number] = strength * np.exp(0.7j * number**2) * _TABLE / 2
    return np.fft.irfft(spectrum).astype(np.float32)
