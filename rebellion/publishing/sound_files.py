"""Renders a story's tunes and effects as Ogg Vorbis, since a browser has no synthesiser."""

import io
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray

from rebellion.desktop.sound import cache as rendered
from rebellion.desktop.sound.synthesis import effects, synth, waves
from rebellion.lobby.offers import offers_of
from rebellion.music import own_effects, own_files, tunes
from rebellion.music.notes import TuneError
from rebellion.music.recordings import Recording
from rebellion.publishing.bundles import bundle
from rebellion.publishing.cache import cached
from rebellion.story.story import Story

_BLOCK_FRAMES = 16_384
"""libsndfile's Vorbis encoder can overflow the stack on more."""
_COMPRESSION = 0.7


def tune_files(story: Story, named: Collection[str], tell: Callable[[str], None]) -> dict[str, bytes]:
    """By the name that the session asks for. One that cannot be played is silence, as it is in the terminal."""
    usual = {"boss" if each.is_boss else "battle" for each in story.encounters.values() if not each.music}
    usual |= {tune for offer in offers_of(story).values() for tune in offer.tunes}
    found, folder = {}, story.folder / "music"
    for name in sorted({*named, *usual, "ending"}):
        try:
            path = tunes.find(folder, name)
            source = own_files.read(path, tunes.MAX_RECORDED_BYTES)
            found[name] = cached([b"tune %d" % synth.VERSION, source], partial(_tune, path, tell))
        except TuneError:
            tell(f"{tunes.problem(folder, name)} It is left out.")
    return found


def _tune(path: Path, tell: Callable[[str], None]) -> bytes:
    tell(f"Rendering {path.name} (once).")
    if tunes.is_recorded(path):
        return _recorded(tunes.recording(path))
    return _ogg(np.frombuffer(rendered.samples(tunes.midi(path)), np.int16).reshape(-1, 2), waves.RATE)


def effects_bundle(story: Story) -> bytes:
    own: dict[str, Recording] = {}
    with suppress(TuneError):
        files = own_files.listing(story.folder / own_effects.FOLDER)
        for name in own_effects.NAMES:
            with suppress(TuneError):
                if recording := own_effects.recording(files, name):
                    own[name] = recording

    def render(name: str) -> bytes:
        return _recorded(own[name]) if name in own else _ogg(effects.render(name)[:, :1], waves.RATE)

    recipes = (file.read_bytes() for file in sorted(Path(effects.__file__).parent.glob("*.py")))
    inputs = [
        *recipes,
        *(f"{name} {each.rate} {each.frames.shape}".encode() + each.frames.tobytes() for name, each in own.items()),
    ]
    return cached(inputs, lambda: bundle({name: render(name) for name in effects.EFFECTS}))


def _recorded(recording: Recording) -> bytes:
    """As loud as in the terminal. Encoding it afresh also drops its tags."""
    return _ogg((recording.frames * np.float32(synth.PEAK)).astype(np.int16), recording.rate)


def _ogg(frames: NDArray[np.int16], rate: int) -> bytes:
    data = io.BytesIO()
    with soundfile.SoundFile(data, "w", rate, frames.shape[1], format="OGG", compression_level=_COMPRESSION) as file:
        for start in range(0, len(frames), _BLOCK_FRAMES):
            file.write(frames[start : start + _BLOCK_FRAMES])
    return data.getvalue()
