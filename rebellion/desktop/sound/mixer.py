"""What is playing and how loudly. Music and effects each keep to a share of full scale, so their sum cannot clip."""

import time
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import pygame

from rebellion.desktop.sound.synthesis import effects, synth
from rebellion.desktop.sound.synthesis.waves import RATE

BUFFER_FRAMES = 512
FADE_SECONDS = 0.8
EFFECTS_PEAK = 0.95 - synth.PEAK
_REPEAT_SECONDS = 0.045
_RECOVERY = 0.04
_UNDER_CUE = 0.2
_DUCK_SECONDS = 0.25


def open_device() -> bool:
    try:
        pygame.mixer.init(RATE, -16, 2, BUFFER_FRAMES, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        return False
    pygame.mixer.set_num_channels(len(effects.EFFECTS) + 8)
    return True


def _peak(samples: bytes) -> float:
    """Never 0, since a story may silence an effect with a silent file."""
    return max(1, int(abs(np.frombuffer(samples, np.int16)).max())) / 32767


@dataclass
class _Loop:
    sound: pygame.mixer.Sound
    level: float = 0


class Music:
    """The current tune, and those still fading out. Their levels never add up to more than one."""

    def __init__(self) -> None:
        self.volume = 0.0
        self._current: _Loop | None = None
        self._leaving: list[_Loop] = []
        self._duck = 1.0
        self._duck_until = 0.0
        self._last_step: float | None = None

    def play(self, samples: bytes | None) -> None:
        if self._current:
            self._leaving.append(self._current)
        self._current = _Loop(pygame.mixer.Sound(buffer=samples)) if samples else None
        if self._current:
            self._current.sound.set_volume(0)
            self._current.sound.play(loops=-1)

    def duck(self, seconds: float) -> None:
        self._duck_until = max(self._duck_until, time.monotonic() + seconds)

    def step(self) -> bool:
        """Move the fades on, and say whether any has further to go."""
        now = time.monotonic()
        elapsed = 0 if self._last_step is None else now - self._last_step
        ducking = now < self._duck_until
        change = -elapsed / _DUCK_SECONDS if ducking else elapsed / FADE_SECONDS
        self._duck = min(1, max(_UNDER_CUE, self._duck + change))
        for loop in self._leaving:
            loop.level -= elapsed / FADE_SECONDS
            if loop.level <= 0:
                loop.sound.stop()
        self._leaving = [loop for loop in self._leaving if loop.level > 0]
        loops = list(self._leaving)
        if self._current:
            room = 1 - sum(loop.level for loop in self._leaving)
            self._current.level = min(room, self._current.level + elapsed / FADE_SECONDS)
            loops.append(self._current)
        for loop in loops:
            loop.sound.set_volume(loop.level * self._duck * self.volume)
        moving = ducking or self._duck < 1 or any(loop is not self._current or loop.level < 1 for loop in loops)
        self._last_step = now if moving else None
        return moving


class Effects:
    """Each effect sounds once at a time. When many sound together, all are turned down to fit."""

    def __init__(self, own: Mapping[str, bytes]) -> None:
        """`own` has the samples of the effects that the story replaces."""
        self.volume = 0.0
        samples = {name: own.get(name) or effects.render(name).tobytes() for name in effects.EFFECTS}
        self._sounds = {name: pygame.mixer.Sound(buffer=each) for name, each in samples.items()}
        self._peaks = {name: _peak(each) for name, each in samples.items()}
        self._started: dict[str, float] = {}
        self._gain = 1.0

    def play(self, name: str) -> float:
        """Returns how long the effect will last, which is 0 for one that is unknown or has only just been played."""
        now = time.monotonic()
        if name not in self._sounds or now < self._started.get(name, -1) + _REPEAT_SECONDS:
            return 0
        self._started[name] = now
        self._sounds[name].stop()
        self.step(joining=name)
        self._sounds[name].play()
        return self._sounds[name].get_length()

    def step(self, joining: str = "") -> bool:
        """Share out the room, and say whether it is short. A long cue recovers as the blows that began with it end."""
        sounding = [name for name, sound in self._sounds.items() if name == joining or sound.get_num_channels()]
        room = EFFECTS_PEAK / sum(self._peaks[name] for name in sounding) if sounding else 1
        self._gain = min(self.volume, room, self._gain + _RECOVERY if set(sounding) - {joining} else 1)
        for name in sounding:
            self._sounds[name].set_volume(self._gain)
        return self._gain < self.volume
