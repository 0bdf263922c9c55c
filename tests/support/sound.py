"""Small MIDI files to play, and ways to measure what comes out."""

import time

import mido
import numpy as np
import soundfile

from rebellion.desktop.sound.synthesis.waves import RATE

RECORDER = 74


def write_tune(path, *chords, seconds=0.5, program=RECORDER):
    """Each chord is a pitch or a tuple of pitches, held for `seconds`."""
    track = mido.MidiTrack([mido.Message("program_change", program=program)])
    for chord in chords:
        pitches = chord if isinstance(chord, tuple) else (chord,)
        track += [mido.Message("note_on", note=pitch, velocity=127) for pitch in pitches]
        for number, pitch in enumerate(pitches):
            track.append(mido.Message("note_off", note=pitch, time=0 if number else round(seconds * 960)))
    path.parent.mkdir(parents=True, exist_ok=True)
    mido.MidiFile(tracks=[track], ticks_per_beat=480).save(path)
    return path


def pitch_of(wave):
    """The strongest frequency, as a MIDI pitch with a fraction."""
    size = 2**17
    strongest = np.abs(np.fft.rfft(wave * np.hanning(len(wave)), size)).argmax()
    return 69 + 12 * np.log2(max(strongest, 1) * RATE / size / 440)


def windows(wave, seconds):
    size = round(seconds * RATE)
    return wave[: len(wave) // size * size].reshape(-1, size).astype(float)


def loudness(wave, seconds):
    return np.sqrt(np.square(windows(wave, seconds)).mean(axis=1))


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline, "still waiting after a minute"
        time.sleep(0.02)
    return result


def write_recording(path, pitch=69, seconds=1, rate=44_100, channels=1, subtype=None):
    wave = 0.9 * np.sin(2 * np.pi * 440 * 2 ** ((pitch - 69) / 12) * np.arange(round(seconds * rate)) / rate)
    path.parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(path, np.column_stack([wave] * channels), rate, subtype)
    return path
