"""Brings a story's OGG and WAV files to the mixer's format and loudness."""

import io
import wave
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import pygame

from rebellion.desktop.sound.synthesis import synth
from rebellion.music import own_effects, own_files
from rebellion.music.notes import TuneError

if TYPE_CHECKING:
    from rebellion.music.recordings import Recording


def samples(recording: "Recording") -> bytes:
    """A file's full scale becomes the built-in sounds' loudest, so the writer's own balance is kept."""
    plain = io.BytesIO()
    with wave.open(plain, "wb") as file:
        file.setparams((recording.frames.shape[1], 2, recording.rate, len(recording.frames), "NONE", ""))
        file.writeframes(recording.frames.tobytes())
    plain.seek(0)
    # SDL changes the rate, and makes stereo of mono.
    converted = np.frombuffer(pygame.mixer.Sound(file=plain).get_raw(), np.int16)
    return (converted * np.float32(synth.PEAK)).astype(np.int16).tobytes()


def effects_of(story_folder: Path) -> dict[str, bytes]:
    """A file that cannot be played leaves the built-in effect in its place."""
    found = {}
    with suppress(TuneError):
        files = own_files.listing(story_folder / own_effects.FOLDER)
        for name in own_effects.NAMES:
            with suppress(TuneError, pygame.error):
                if recording := own_effects.recording(files, name):
                    found[name] = samples(recording)
    return {name: sound for name, sound in found.items() if sound}
