"""OGG and WAV files, sound and faulty, as tunes and as effects."""

import os

import pytest
from click.testing import CliRunner

from rebellion.cli import main
from rebellion.desktop.sound.synthesis.effects import EFFECTS
from rebellion.music import own_effects, tunes
from tests.support.sound import write_recording, write_tune


def cut(path):
    data = write_recording(path, seconds=8).read_bytes()
    path.write_bytes(data[: len(data) * 4 // 5])


@pytest.mark.parametrize(
    ("name", "subtype"),
    [("a.ogg", "VORBIS"), ("a.ogg", "OPUS"), *(("a.wav", kind) for kind in ("PCM_U8", "PCM_16", "PCM_24", "FLOAT"))],
)
def test_each_usual_encoding_gives_the_same_sound(tmp_path, name, subtype):
    frames, rate = tunes.recording(write_recording(tmp_path / name, rate=48_000, subtype=subtype))
    assert (len(frames), rate) == (48_000, 48_000)
    assert frames.std() == pytest.approx(0.9 * 32767 / 2**0.5, rel=0.05)


def test_a_wav_written_to_a_pipe_plays(tmp_path):
    data = write_recording(tmp_path / "a.wav").read_bytes()
    (tmp_path / "a.wav").write_bytes(data[:4] + b"\xff" * 4 + data[8:40] + b"\xff" * 4 + data[44:])
    assert len(tunes.recording(tmp_path / "a.wav").frames) == 44_100


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("a.ogg", cut, "is damaged or cut short"),
        ("a.wav", cut, "is damaged or cut short"),
        ("a.ogg", lambda path: path.write_bytes(b"ID3 an MP3, renamed"), "is damaged"),
        ("a.wav", lambda path: path.touch(), "is damaged"),
        ("a.wav", lambda path: write_recording(path, seconds=0), "has no sound"),
        ("a.wav", lambda path: write_recording(path, seconds=0.1), "is too short"),
        ("a.wav", lambda path: write_recording(path, seconds=301, rate=8000), "is longer than the limit of 300"),
        ("a.wav", lambda path: write_recording(path, channels=6), "has 6 channels"),
        ("a.wav", lambda path: write_recording(path, rate=100), "has a sample rate of 100 Hz"),
        ("a.wav", lambda path: (path.touch(), os.truncate(path, 10**8 + 1)), "is larger than the limit of 100 MB"),
        ("a.ogg", lambda path: path.mkdir(), "is not an ordinary file"),
    ],
)
def test_a_faulty_tune_is_named_with_its_cause(tmp_path, name, make, cause):
    make(tmp_path / name)
    assert tunes.problem(tmp_path, "a").startswith(f"music/{name} {cause}")


def test_which_file_a_name_means(tmp_path):
    ogg = write_recording(tmp_path / "title.ogg")
    assert tunes.find(tmp_path, "title") == ogg
    wav = write_recording(tmp_path / "title.wav")
    assert "could be title.ogg or title.wav" in tunes.problem(tmp_path, "title")
    assert tunes.find(tmp_path, "title.wav") == wav
    midi = write_tune(tmp_path / "title.mid", 60)
    assert tunes.find(tmp_path, "title") == midi
    assert tunes.problem(tmp_path, "tavern.ogg").startswith("music/tavern.ogg is missing")
    (tmp_path / "jig.mp3").touch()
    assert all("export jig.mp3 as OGG or WAV" in tunes.problem(tmp_path, name) for name in ("jig", "jig.mp3"))


def test_every_built_in_effect_can_be_replaced():
    assert set(own_effects.NAMES) == set(EFFECTS)


def test_check_names_the_effects_that_will_not_be_heard(tmp_path):
    (tmp_path / "story.yaml").write_text("heroes: {a: {start: s}}\nscenes: {s: {text: Hello., ending: End}}\n")
    for name, seconds in (("coin.ogg", 0.05), ("Hitt.wav", 1), ("hurt.wav", 11)):
        write_recording(tmp_path / "sounds" / name, seconds=seconds)
    for name in ("swing.mp3", "credits.txt", "._coin.ogg"):
        (tmp_path / "sounds" / name).touch()
    assert dict(own_effects.problems(tmp_path)) == {
        "sounds/Hitt.wav": "sounds/Hitt.wav is named after no effect. Rename it hit.wav.",
        "sounds/hurt.wav": "sounds/hurt.wav is longer than the limit of 10 seconds.",
        "sounds/swing.mp3": "sounds/swing.mp3 cannot be played: export it as OGG or WAV.",
    }
    assert "sounds/hurt.wav is longer" in CliRunner().invoke(main, ["check", str(tmp_path)]).output
