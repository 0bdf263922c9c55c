"""The synthesised instruments, and which of them plays each General MIDI program."""

from dataclasses import dataclass
from functools import cache
from typing import Protocol

from rebellion.desktop.sound.synthesis.waves import Wave, glide, hertz, layered, noise, shaped, tone
from rebellion.music.notes import PERCUSSION


class Instrument(Protocol):
    def __call__(self, frequency: float, seconds: float, /) -> Wave: ...


@dataclass(frozen=True)
class Plucked:
    """A string whose upper partials die before its lower ones."""

    partials: tuple[float, ...]
    decay: float
    ring: float

    def __call__(self, frequency: float, seconds: float) -> Wave:
        decay = self.decay * min(1.6, (260 / frequency) ** 0.4)
        length = min(seconds + self.ring, 6 * decay)
        layers = []
        for low, high, life in ((0, 2, 1), (2, 5, 0.45), (5, len(self.partials), 0.16)):
            band = tone(frequency, length, (0,) * low + self.partials[low:high])
            layers.append((0, 1, shaped(band, 0.003, decay * life, min(self.ring, length / 2))))
        return layered(*layers)


@dataclass(frozen=True)
class Sustained:
    """A pipe, reed or bowed string. `twin` is the strength of a second one, tuned a shade sharp."""

    partials: tuple[float, ...]
    attack: float
    release: float
    vibrato: float = 0
    breath: float = 0
    twin: float = 0

    def __call__(self, frequency: float, seconds: float) -> Wave:
        length = seconds + self.release / 2
        wave = tone(frequency, length, self.partials, self.vibrato)
        if self.twin:
            wave += self.twin * tone(frequency * 1.002, length, self.partials)
        wave = shaped(wave, min(self.attack, length / 3), 0, min(self.release, length / 2))
        return layered((0, 1, wave), (0, self.breath, _chiff())) if self.breath else wave


@cache
def _chiff() -> Wave:
    return shaped(noise(1200, 3500, 0.1), 0.008, 0.025)


def bell(frequency: float, seconds: float) -> Wave:
    length = min(seconds + 1.2, 4)
    partials = ((1, 0.8, 1.1), (2, 0.4, 0.7), (3.01, 0.2, 0.4), (4.17, 0.12, 0.2), (5.43, 0.08, 0.1))
    return layered(
        *((0, gain, shaped(tone(frequency * ratio, length), 0.002, decay, 0.8)) for ratio, gain, decay in partials)
    )


lute = Plucked((0.85, 0.55, 0.4, 0.22, 0.1, 0.12, 0.1, 0.07, 0.04, 0.03), decay=0.5, ring=0.25)
harp = Plucked((0.95, 0.35, 0.16, 0.09, 0.05, 0.03, 0.02), decay=0.7, ring=0.45)
psaltery = Plucked((0.7, 0.45, 0.35, 0.3, 0.2, 0.2, 0.1, 0.14, 0.1, 0.08, 0.06, 0.04), decay=0.7, ring=0.35)
recorder = Sustained((0.65, 0.07, 0.13, 0.025, 0.025), 0.025, 0.07, vibrato=0.003, breath=0.12)
shawm = Sustained((0.4, 0.25, 0.3, 0.15, 0.14, 0.07, 0.05, 0.03, 0.015), 0.015, 0.05, vibrato=0.002, breath=0.05)
viol = Sustained((0.45, 0.27, 0.15, 0.13, 0.07, 0.06, 0.04, 0.025, 0.02, 0.01), 0.07, 0.16, vibrato=0.004, twin=0.2)
drone = Sustained((0.4, 0.24, 0.18, 0.1, 0.09, 0.05, 0.04, 0.03, 0.02), 0.08, 0.2, twin=0.25)
organ = Sustained((0.5, 0.26, 0.08, 0.13, 0, 0.04, 0, 0.04), 0.035, 0.12, breath=0.03, twin=0.15)
sackbut = Sustained((0.45, 0.34, 0.22, 0.13, 0.07, 0.035, 0.015), 0.04, 0.09)

# Each entry is the last program, counted from 0, that the instrument takes.
_FAMILIES: tuple[tuple[int, Instrument], ...] = (
    (7, psaltery),
    (14, bell),
    (15, psaltery),
    (23, organ),
    (39, lute),
    (44, viol),
    (47, harp),
    (51, viol),
    (55, organ),
    (63, sackbut),
    (71, shawm),
    (87, recorder),
    (103, organ),
    (108, lute),
    (109, drone),
    (110, viol),
    (111, shawm),
    (112, bell),
    (127, lute),
)
_DEEP_DRUMS = {35, 36, 41, 43, 45, 47, 61, 64}
_JINGLES = {42, 44, 46, 49, 51, 52, 53, 54, 55, 57, 59, 69, 70, 80, 81}


@cache
def tabor(key: int) -> Wave:
    if key in _DEEP_DRUMS:
        return layered(
            (0, 1.1, shaped(glide(130, 62, 0.3), decay=0.08)), (0, 0.5, shaped(noise(150, 900, 0.1), decay=0.025))
        )
    if key in _JINGLES:
        shake = shaped(noise(5000, 9000, 0.16), decay=0.04)
        return layered((0, 0.5, shake), (0.025, 0.25, shake))
    return layered(
        (0, 0.45, shaped(glide(240, 180, 0.12), decay=0.03)), (0, 0.6, shaped(noise(700, 3800, 0.16), decay=0.035))
    )


def play(program: int, pitch: int, seconds: float) -> Wave:
    if program == PERCUSSION:
        return tabor(pitch)
    instrument = next(player for last, player in _FAMILIES if program <= last)
    return instrument(hertz(pitch), seconds)
