"""Rendered tunes kept on disk. Any failure here only means that the tune is rendered again."""

import hashlib
import zlib
from contextlib import suppress
from pathlib import Path

from rebellion.desktop.caches.folder import cache_home, drop_oldest
from rebellion.desktop.sound.synthesis import synth

MAX_BYTES = 200_000_000
MAX_FILES = 1_000
_CHECKSUM_BYTES = 4


def samples(midi: bytes) -> bytes:
    """A MIDI file as 16-bit stereo. Raises TuneError if it cannot be played."""
    path = folder() / f"v{synth.VERSION}-{hashlib.sha256(midi).hexdigest()[:32]}.pcm"
    with suppress(OSError):
        stored = path.read_bytes()
        body = stored[_CHECKSUM_BYTES:]
        if body and stored.startswith(_checksum(body)):
            return body
    from rebellion.music.midi import parse  # a cached tune need not wait for mido

    body = synth.render(parse(midi)).tobytes()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        # A write that is cut short, or shared with another game, is caught by the checksum.
        path.write_bytes(_checksum(body) + body)
        drop_oldest(path.parent, "v*.pcm", MAX_BYTES, MAX_FILES)
    return body


def folder() -> Path:
    return cache_home() / "music"


def _checksum(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(_CHECKSUM_BYTES)
