"""What really leaves the mixer, as written to a file by SDL's disk driver."""

from itertools import groupby

import numpy as np
import pytest

from rebellion.desktop.sound import cache
from rebellion.desktop.sound.client import Sound
from rebellion.desktop.sound.synthesis import effects
from rebellion.desktop.sound.synthesis.effects import EFFECTS
from rebellion.desktop.sound.synthesis.waves import RATE
from rebellion.music import tunes
from tests.support.sound import loudness, pitch_of, wait_for, windows, write_recording, write_tune


class Tape:
    def __init__(self, path):
        self.path = path

    def frames(self):
        data = self.path.read_bytes() if self.path.exists() else b""
        return np.frombuffer(data[: len(data) // 4 * 4], np.int16).reshape(-1, 2)

    def next(self, seconds):
        start, count = len(self.frames()), round(seconds * RATE)
        wait_for(lambda: len(self.frames()) >= start + count)
        return self.frames()[start : start + count]

    def wait_for_pitch(self, pitch):
        wait_for(lambda: abs(pitch_of(self.next(0.1)[:, 0]) - pitch) < 0.2)

    def settled(self, frames):
        """Waits until the stored samples come out unchanged, which is when the fade is over."""
        wait_for(lambda: (heard := self.next(0.05)).any() and heard.tobytes() in frames * 2)


@pytest.fixture
def tape(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "tape.raw"))
    return Tape(tmp_path / "tape.raw")


@pytest.fixture
def sound(music, tape, children):
    sound = Sound(music, 100, 100)
    yield sound
    sound.close()


def test_a_tune_repeats_its_pitches_in_order(sound, tape, music):
    write_tune(music / "air.mid", 62, 69, 77, seconds=0.4)
    sound.music("air")
    tape.wait_for_pitch(69)
    pitches = [round(pitch_of(window)) for window in windows(tape.next(2.4)[:, 0], 0.05)]
    held = [pitch for pitch, run in groupby(pitches) if len(list(run)) > 3]
    assert "62 69 77 62" in " ".join(map(str, held)) or "69 77 62 69 77" in " ".join(map(str, held))
    assert set(held) == {62, 69, 77}


def test_the_loop_neither_drops_nor_adds_a_sample(sound, tape, music):
    loop = cache.samples(write_tune(music / "air.mid", 62, 69, seconds=0.27).read_bytes())
    sound.music("air")
    tape.settled(loop)
    heard = tape.next(1.5)
    assert heard.tobytes() in loop * 5
    levels = loudness(heard[:, 0], 0.01)
    assert levels.min() > 0.05 * np.median(levels)


@pytest.mark.parametrize("din", [("blast", "hurt", "heartbeat"), tuple(EFFECTS)], ids=["loudest", "all"])
def test_effects_over_battle_music_do_not_clip(sound, tape, din):
    loop = cache.samples(tunes.midi(tunes.find(None, "battle")))
    sound.music("battle")
    tape.settled(loop)
    start = len(tape.frames())
    for _ in range(6):
        for name in din:
            sound.effect(name)
        tape.next(0.15)
    heard = tape.frames()[start:]
    assert heard.tobytes() not in loop * 2
    assert np.abs(heard.astype(int)).max() < 32_000


def test_a_cue_recovers_from_the_blows_that_began_with_it(sound, tape):
    for name in ("hit", "critical", "fell", "hurt", "coin", "victory"):
        sound.effect(name)
    wait_for(lambda: tape.frames().any())
    wait_for(lambda: not tape.next(0.2).any())
    last_chord = effects.render("victory")[round(1.4 * RATE) : round(1.5 * RATE)]
    assert last_chord.any() and last_chord.tobytes() in tape.frames().tobytes()


def test_a_broken_tune_is_silent_and_play_goes_on(sound, tape, music):
    write_tune(music / "air.mid", 72)
    write_tune(music / "other.mid", 65)
    (music / "broken.mid").write_bytes(b"MThd and nothing more")
    sound.music("air")
    tape.wait_for_pitch(72)
    sound.music("broken")
    wait_for(lambda: not tape.next(0.2).any())
    before = len(tape.frames())
    sound.effect("no such effect")
    sound.effect("coin")
    wait_for(lambda: tape.frames()[before:].any())
    sound.music("other")
    tape.wait_for_pitch(65)


def test_the_two_volumes_are_separate(sound, tape, music):
    write_tune(music / "air.mid", 72)
    sound.volumes(0, 100)
    sound.music("air")
    sound.effect("coin")
    wait_for(lambda: tape.frames().any())
    wait_for(lambda: not tape.next(0.5).any())
    sound.volumes(100, 0)
    sound.effect("thunder")
    tape.wait_for_pitch(72)


@pytest.mark.parametrize(("name", "rate", "channels"), [("air.ogg", 44_100, 2), ("air.WAV", 22_050, 1)])
def test_a_recorded_tune_loops_at_its_own_pitch(sound, tape, music, name, rate, channels):
    write_recording(music / name, 69, 0.5, rate, channels)
    sound.music("air")
    wait_for(lambda: abs(tape.next(0.1)).max() > 0.38 * 32767)
    heard = tape.next(1.2)
    assert abs(pitch_of(heard[:, 0]) - 69) < 0.2
    assert abs(heard).max() <= 0.46 * 32767
    assert loudness(heard[:, 1], 0.02).min() > 0.5 * loudness(heard[:, 1], 0.02).max()


def test_a_storys_effect_replaces_the_built_in_one_unless_it_is_broken(sound, tape, music):
    sounds = music.with_name("sounds")
    write_recording(sounds / "coin.ogg", 57, 3)
    (sounds / "hit.wav").write_bytes(b"RIFF")
    sound.effect("hit")
    wait_for(lambda: effects.render("hit").tobytes() in tape.frames().tobytes())
    sound.effect("coin")
    tape.wait_for_pitch(57)
    assert abs(tape.frames()).max() <= 0.5 * 32767


def test_a_fight_has_the_storys_effects(tape, music, children):
    write_recording(music.with_name("sounds") / "swing.wav", 76, 3)
    sound = Sound.for_fight(str(music.parent), 100)
    sound.effect("swing")
    tape.wait_for_pitch(76)
    assert abs(tape.frames()).max() == pytest.approx(0.9 * 0.45 * 32767, rel=0.05)
    sound.close()
