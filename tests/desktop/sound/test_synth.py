import numpy as np
import pytest

from rebellion.desktop.sound import cache
from rebellion.desktop.sound.synthesis import effects, instruments, synth
from rebellion.music import tunes
from rebellion.music.midi import parse
from rebellion.music.notes import PERCUSSION
from tests.support.sound import loudness, pitch_of, write_tune
from tools.scores.notation import PROGRAMS


@pytest.mark.parametrize("instrument", sorted(PROGRAMS.keys() - {"tabor"}))
def test_every_instrument_is_in_tune(instrument):
    for pitch in (38, 57, 69, 86):
        assert pitch_of(instruments.play(PROGRAMS[instrument], pitch, 1)) == pytest.approx(pitch, abs=0.1)


def test_every_program_plays_the_extremes_of_pitch_and_length():
    for program in range(PERCUSSION + 1):
        for pitch, seconds in ((0, 0), (127, 0), (0, 0.05), (127, 0.05)):
            assert np.isfinite(instruments.play(program, pitch, seconds)).all()


@pytest.mark.parametrize("name", sorted(path.stem for path in tunes.BUNDLED.glob("*.mid")))
def test_a_bundled_tune_keeps_its_headroom_and_loops_without_a_click_or_gap(name):
    loop = synth.render(parse(tunes.midi(tunes.find(None, name)))).astype(int)
    assert 0.2 * 32767 < np.abs(loop).max() <= synth.PEAK * 32767
    seam = np.concatenate((loop[-1600:, 0], loop[:1600, 0]))
    steps = np.abs(np.diff(seam))
    assert steps[1599] <= max(steps[1500:1599].max(), steps[1600:1700].max())
    assert loudness(seam, 0.01).min() > 20


@pytest.mark.parametrize("name", effects.EFFECTS)
def test_an_effect_is_audible_and_starts_and_ends_in_silence(name):
    wave = effects.render(name)[:, 0].astype(int)
    assert np.abs(wave).max() > 2000
    assert wave[0] == wave[-1] == 0


def test_a_cached_tune_is_not_rendered_again(music, monkeypatch):
    midi = write_tune(music / "air.mid", 60).read_bytes()
    first = cache.samples(midi)
    monkeypatch.delattr(synth, "render")
    assert cache.samples(midi) == first


def test_a_damaged_or_unwritable_cache_changes_nothing(music, monkeypatch):
    midi = write_tune(music / "air.mid", 60).read_bytes()
    first = cache.samples(midi)
    (stored,) = cache.folder().iterdir()
    stored.write_bytes(stored.read_bytes()[:1000])
    assert cache.samples(midi) == first
    monkeypatch.setenv("REBELLION_HOME", str(stored))
    assert cache.samples(midi) == first


def test_the_cache_keeps_within_its_limit(music, monkeypatch):
    monkeypatch.setattr(cache, "MAX_BYTES", 150_000)
    for pitch in range(60, 65):
        cache.samples(write_tune(music / "air.mid", pitch).read_bytes())
    assert len(list(cache.folder().iterdir())) == 2
