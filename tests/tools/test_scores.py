import pytest

from rebellion.music.midi import parse
from rebellion.music.tunes import BUNDLED
from tools.scores.harmony import clashes
from tools.scores.midi import to_midi
from tools.scores.notation import FOLDER, ScoreError, read

SCORES = sorted(FOLDER.glob("*.score"))
DUET = """
mode G dorian
time 3/4 at 60
voice high recorder octave 0 volume 100 pan 64
voice low viol octave -1 volume 100 pan 64
form A A-low
section A
high {}
low G6
"""


def test_every_tune_has_a_score():
    assert len(SCORES) >= 16
    assert [path.stem for path in SCORES] == sorted(path.stem for path in BUNDLED.glob("*.mid"))


@pytest.mark.parametrize("path", SCORES, ids=lambda path: path.stem)
def test_a_tune_matches_its_score_and_is_soundly_made(path):
    score = read(path.read_text(encoding="utf-8"))
    tune = parse((BUNDLED / f"{path.stem}.mid").read_bytes())
    assert tune == parse(to_midi(score)), "run python -m tools.scores"
    assert 40 <= tune.seconds <= 90
    assert sum(voice.instrument != "tabor" for voice in score.voices.values()) >= 3
    assert len({turn.section for turn in score.form}) >= 2
    assert list(clashes(score)) == []


def test_the_mode_accidentals_octaves_and_form_decide_the_notes():
    tune = parse(to_midi(read(DUET.format("B2 =B e' ^F,2"))))
    high = [(0, 70), (1, 71), (1.5, 88), (2, 54)]
    expected = sorted([(0, 55), *high, *((start + 3, pitch) for start, pitch in high)])
    assert sorted((note.start, note.pitch) for note in tune.notes) == expected


def test_discords_are_found_on_beats_and_allowed_in_passing():
    assert list(clashes(read(DUET.format("GA A2 B2")))) == []
    assert list(clashes(read(DUET.format("G6 | A2 ^c2 d2")))) == [
        "section A, bar 2, beat 1: a second between low and high",
        "section A, bar 2, beat 2: a tritone between low and high",
    ]


@pytest.mark.parametrize(("music", "cause"), [("G6 | G5", "bar 2 does not hold 6"), ("G5 H", "'H' in bar 1")])
def test_a_slip_is_reported_with_its_line(music, cause):
    with pytest.raises(ScoreError, match=f"line 8: {cause}"):
        read(DUET.format(music))
