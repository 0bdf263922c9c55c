"""Reading a MIDI file into timed notes, within limits that keep a stranger's file cheap to play."""

import io
import re
from collections import defaultdict, deque
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

import mido
from mido.midifiles.meta import MetaSpec, add_meta_spec

from rebellion.music.notes import MAX_SECONDS, MIN_SECONDS, PERCUSSION, Note, Tune, TuneError

MAX_NOTES = 20_000
MAX_SOUNDING_SECONDS = 6_000
DRUM_CHANNEL = 9
VOLUME, PAN = 7, 10
SILENCERS = (120, 123, 124, 125, 126, 127)
"""All Sound Off, All Notes Off, and the changes of mode that imply it."""
_END_OF_TRACK, _TEMPO = 0x2F, 0x51
_LONGEST_HIGH_RUN = 4096
_DAMAGED = "is damaged or cut short: export it again as a standard MIDI file"


def _skip_meta_events() -> None:
    """Only the tempo matters. mido would refuse an odd key signature, and lose the time before an unknown event."""
    for number in set(range(256)) - {_END_OF_TRACK, _TEMPO}:
        spec = {"type_byte": number, "attributes": [], "defaults": [], "decode": lambda *_: None}
        add_meta_spec(type(f"skipped_{number}", (MetaSpec,), spec))


_skip_meta_events()


def parse(data: bytes) -> Tune:
    tune = _collect(_timed(_open(data)))
    if not tune.notes:
        raise TuneError("has no notes")
    if len(tune.notes) > MAX_NOTES:
        raise TuneError(f"has more than the limit of {MAX_NOTES:,} notes")
    if sum(note.seconds for note in tune.notes) > MAX_SOUNDING_SECONDS:
        raise TuneError(f"is too dense: its notes, end to end, pass the limit of {MAX_SOUNDING_SECONDS:,} seconds")
    if tune.seconds < MIN_SECONDS:
        raise TuneError(f"is too short to loop: it must last {MIN_SECONDS} seconds")
    return tune


def _open(data: bytes) -> Any:
    if not data.startswith(b"MThd"):
        raise TuneError("is not a MIDI file")
    data = b"".join(_known_chunks(data))
    # A run of high bytes reads as one endless number, which costs mido quadratic time.
    if any(len(run) > _LONGEST_HIGH_RUN for run in re.findall(rb"[\x80-\xff]+", data)):
        raise TuneError(_DAMAGED)
    try:
        file = mido.MidiFile(file=io.BytesIO(data), clip=True)
    except Exception as error:  # mido reports damage through many unrelated exception types
        raise TuneError(_DAMAGED) from error
    if file.type not in (0, 1) or file.ticks_per_beat <= 0:
        raise TuneError("is an unusual kind of MIDI file: export it as type 0 or 1, timed in beats")
    return file


def _known_chunks(data: bytes) -> Iterator[bytes]:
    """The standard says to skip any other kind, where mido would stop."""
    start = 0
    while start < len(data):
        end = start + 8 + int.from_bytes(data[start + 4 : start + 8])
        if start == 0 or data.startswith(b"MTrk", start):
            yield data[start:end]
        start = end


def _timed(file: Any) -> Iterator[tuple[float, Any]]:
    """Every track's messages in order, each with its time in seconds. mido's own merging copies each one twice."""
    merged = [pair for track in file.tracks for pair in zip(accumulate(m.time for m in track), track, strict=True)]
    merged.sort(key=lambda pair: pair[0])
    per_second = file.ticks_per_beat * 1_000_000
    tempo, last, elapsed = 500_000, 0, 0
    for tick, message in merged:
        elapsed += (tick - last) * tempo
        last = tick
        if elapsed > MAX_SECONDS * per_second:
            raise TuneError(f"is longer than the limit of {MAX_SECONDS // 60} minutes")
        if message.type == "set_tempo":
            tempo = message.tempo
        yield elapsed / per_second, message


def _collect(messages: Iterator[tuple[float, Any]]) -> Tune:
    programs = [0] * 16
    controls = [{VOLUME: 100, PAN: 64} for _ in range(16)]
    held: defaultdict[int, defaultdict[int, deque[Note]]] = defaultdict(lambda: defaultdict(deque))
    notes: list[Note] = []
    now = 0.0
    for now, message in messages:
        if message.type == "program_change":
            programs[message.channel] = message.program
        elif message.type == "control_change":
            controls[message.channel][message.control] = message.value
            if message.control in SILENCERS:
                notes += [_ended(note, now) for waiting in held.pop(message.channel, {}).values() for note in waiting]
        elif message.type == "note_on" and message.velocity:
            channel = message.channel
            program = PERCUSSION if channel == DRUM_CHANNEL else programs[channel]
            loudness = message.velocity * controls[channel][VOLUME] / 127**2
            held[channel][message.note].append(
                Note(now, 0, message.note, program, loudness, controls[channel][PAN] / 127)
            )
        elif message.type in ("note_on", "note_off") and held[message.channel][message.note]:
            notes.append(_ended(held[message.channel][message.note].popleft(), now))
    notes += [_ended(note, now) for keys in held.values() for waiting in keys.values() for note in waiting]
    return Tune(tuple(sorted(notes)), now)


def _ended(note: Note, now: float) -> Note:
    return note._replace(seconds=0 if note.program == PERCUSSION else now - note.start)
