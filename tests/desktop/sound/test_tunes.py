import random

import pytest

from rebellion.music import midi, tunes
from tests.support.sound import write_tune


def test_a_story_can_name_bundled_tunes_and_its_own(music):
    write_tune(music / "Église air.mid", 60)
    assert [tunes.problem(music, name) for name in ("Église air", "Église air.mid", "tavern")] == [None] * 3
    assert tunes.problem(music / "absent", "tavern") is None


def test_a_story_tune_replaces_the_bundled_one(music):
    own = write_tune(music / "title.mid", 60).read_bytes()
    assert tunes.midi(tunes.find(music, "title")) == own != tunes.midi(tunes.find(None, "title"))


def test_a_missing_tune_lists_the_bundled_ones(music):
    assert tunes.problem(music, "jig").startswith("music/jig.mid is missing. The bundled tunes are autumn, battle,")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: path.write_bytes(b""), "is not a MIDI file"),
        (lambda path: path.write_bytes(b"ID3 a renamed song"), "is not a MIDI file"),
        (lambda path: path.write_bytes(tunes.midi(tunes.find(None, "title"))[:900]), "is damaged or cut short"),
        (lambda path: path.write_bytes(tunes.midi(tunes.find(None, "title"))[:22] + b"\xff" * 150_000), "is damaged"),
        (lambda path: path.write_bytes(b"MThd" + bytes(3_000_000)), "is larger than the limit of 200 KB"),
        (lambda path: write_tune(path), "has no notes"),
        (lambda path: write_tune(path, 60, seconds=0.1), "is too short to loop"),
        (lambda path: write_tune(path, 60, seconds=301), "is longer than the limit of 5 minutes"),
        (lambda path: write_tune(path, *[60] * 20_001, seconds=0.01), "has more than the limit of 20,000 notes"),
        (lambda path: write_tune(path, tuple(range(40, 80)), seconds=200), "is too dense"),
        (lambda path: path.mkdir(), "is not an ordinary file"),
    ],
)
def test_a_bad_file_is_reported_with_its_name_and_cause(music, make, cause):
    make(music / "bad.mid")
    assert tunes.problem(music, "bad").startswith(f"music/bad.mid {cause}")


@pytest.mark.parametrize("name", ["../air", "..\\air", "/air", "C:air", "", "a\0b", "\x1b[2Jair", "a" * 5000])
def test_a_name_is_never_a_path(music, name):
    write_tune(music.parent / "air.mid", 60)
    report = tunes.problem(music, name)
    assert "is not a plain file name" in report
    assert report.isprintable() and len(report) < 250


def test_links_may_not_lead_out_of_the_folder(music, tmp_path):
    outside = write_tune(tmp_path / "outside" / "air.mid", 60)
    (music / "air.mid").symlink_to(outside)
    assert "leads outside" in tunes.problem(music, "air")
    linked = tmp_path / "music"
    linked.symlink_to(outside.parent, target_is_directory=True)
    assert "leads outside" in tunes.problem(linked, "air")
    (music / "alias.mid").symlink_to(write_tune(music / "jig.mid", 60))
    assert tunes.problem(music, "alias") is None


def test_random_damage_is_either_harmless_or_reported(music):
    whole = write_tune(music / "air.mid", 60, (62, 65), 64).read_bytes()
    chance, reports = random.Random(1), []
    for _ in range(600):
        damaged = bytearray(whole)
        damaged[chance.randrange(len(whole))] = chance.randrange(256)
        (music / "air.mid").write_bytes(damaged)
        reports.append(tunes.problem(music, "air"))
    assert None in reports and any(reports)
    assert all(report.startswith("music/air.mid ") for report in reports if report)


def test_notes_are_timed_in_seconds(music):
    tune = midi.parse(write_tune(music / "air.mid", 60, 67, seconds=0.75).read_bytes())
    assert [note[:3] for note in tune.notes] == [(0, 0.75, 60), (0.75, 0.75, 67)]
    assert tune.seconds == 1.5
