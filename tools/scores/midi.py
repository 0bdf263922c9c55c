"""Performing a score as a standard MIDI file."""

import io
from collections.abc import Iterator

from mido import Message, MetaMessage, MidiFile, MidiTrack, bpm2tempo

from rebellion.music.midi import DRUM_CHANNEL, PAN, VOLUME
from tools.scores.notation import PROGRAMS, Score

_QUAVER = 120
_BREATH = 10
"""Ticks of silence after each note, which keep repeated notes apart."""


def to_midi(score: Score) -> bytes:
    file = MidiFile(ticks_per_beat=2 * _QUAVER)
    end = sum(score.lengths[turn.section] for turn in score.form) * _QUAVER
    tempo = MetaMessage("set_tempo", tempo=bpm2tempo(score.tempo * score.beat / 2))
    file.tracks.append(MidiTrack([tempo, MetaMessage("end_of_track", time=end)]))
    for number, name in enumerate(score.voices):
        track, last = MidiTrack([MetaMessage("track_name", name=name)]), 0
        for tick, message in _perform(score, name, number):
            message.time, last = tick - last, tick
            track.append(message)
        file.tracks.append(track)
    output = io.BytesIO()
    file.save(file=output)
    return output.getvalue()


def _perform(score: Score, name: str, number: int) -> Iterator[tuple[int, Message]]:
    voice = score.voices[name]
    channel = DRUM_CHANNEL if voice.instrument == "tabor" else number
    yield 0, Message("control_change", channel=channel, control=VOLUME, value=voice.volume)
    yield 0, Message("control_change", channel=channel, control=PAN, value=voice.pan)
    offset = 0
    for turn in score.form:
        instrument = turn.lead if turn.lead and number == 0 else voice.instrument
        yield offset * _QUAVER, Message("program_change", channel=channel, program=PROGRAMS[instrument])
        for note in () if name in turn.resting else score.sections[turn.section].get(name, ()):
            start = (offset + note.start) * _QUAVER
            velocity = 84 + sum(7 for pulse in (score.bar, score.stress, score.beat) if note.start % pulse == 0)
            yield start, Message("note_on", channel=channel, note=note.pitch, velocity=velocity)
            yield start + note.length * _QUAVER - _BREATH, Message("note_off", channel=channel, note=note.pitch)
        offset += score.lengths[turn.section]
