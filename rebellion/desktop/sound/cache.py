"""Rendered tunes kept on disk. Any failure here only means that the tune is rendered again."""

import hashlib
import zlib
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from rebellion.desktop.sound.synthesis import synth
from rebellion.paths import named_home

MAX_BYTES = 200_000_000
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
        _drop_oldest(path.parent)
    return body


def folder() -> Path:
    home = named_home()
    return (home / "cache" if home else user_cache_path("rebellion", appauthor=False)) / "music"


def _checksum(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(_CHECKSUM_BYTES)


def _drop_oldest(cache: Path) -> None:
    total = 0
    for path in sorted(cache.glob("v*.pcm"), key=lambda path: path.stat().st_mtime, reverse=True):
        total += path.stat().st_size
        if total > MAX_BYTES:
            path.unlink()
