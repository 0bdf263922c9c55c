"""Reading a score, whose notes are spelt much as in ABC. docs/sound.md describes the format."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parent
PROGRAMS = {
    "bell": 14,
    "psaltery": 15,
    "organ": 19,
    "lute": 24,
    "viol": 41,
    "harp": 46,
    "sackbut": 57,
    "shawm": 68,
    "recorder": 74,
    "drone": 109,
    "tabor": 0,
}
_LETTERS = dict(zip("CDEFGAB", (0, 2, 4, 5, 7, 9, 11), strict=True))
_MODES = ("ionian", "dorian", "phrygian", "lydian", "mixolydian", "aeolian")
_DRUMS = {"O": 36, "x": 38, "j": 54}
_ACCIDENTALS = {"^": 1, "=": 0, "_": -1}
_NOTE = re.compile(r"([_=^]?)([A-Ga-gzOxj])([,']*)([1-9]\d*)?")


class ScoreError(Exception):
    pass


class Note(NamedTuple):
    """Times are in quavers from the start of the section."""

    start: int
    length: int
    pitch: int


class Voice(NamedTuple):
    instrument: str
    octave: int
    volume: int
    pan: int


class Turn(NamedTuple):
    """One playing of a section: who takes over the first voice, if anyone, and which voices rest."""

    section: str
    lead: str
    resting: list[str]


@dataclass
class Score:
    tempo: int = 100
    bar: int = 8
    beat: int = 2
    final: int = 0
    scale: dict[str, int] = field(default_factory=_LETTERS.copy)
    form: list[Turn] = field(default_factory=list)
    voices: dict[str, Voice] = field(default_factory=dict)
    sections: dict[str, dict[str, list[Note]]] = field(default_factory=dict)
    lengths: dict[str, int] = field(default_factory=dict)

    @property
    def stress(self) -> int:
        """Quavers from one strong beat to the next."""
        return self.bar // 2 if self.bar // self.beat % 2 == 0 else self.bar


def read(text: str) -> Score:
    score = Score()
    for number, line in enumerate(text.splitlines(), 1):
        try:
            _read_line(score, line.partition("#")[0].split())
        except KeyError as error:
            raise ScoreError(f"line {number}: {error} is not known here") from error
        except ValueError as error:
            raise ScoreError(f"line {number}: {error}") from error
    for turn in score.form:
        if turn.section not in score.lengths or not set(turn.resting) <= set(score.voices):
            raise ScoreError(f"the form's {turn.section} names a section or voice that is not in the score")
    return score


def _read_line(score: Score, words: list[str]) -> None:
    match words:
        case []:
            pass
        case ["mode", final, mode] if mode in _MODES:
            score.final, score.scale = _LETTERS[final], _scale(final, mode)
        case ["time", "2/4" | "3/4" | "4/4" | "6/8" | "9/8" | "12/8" as time, "at", tempo]:
            count, unit = map(int, time.split("/"))
            score.bar, score.beat, score.tempo = count * 8 // unit, 3 if unit == 8 else 2, int(tempo)
        case ["voice", name, instrument, "octave", octave, "volume", volume, "pan", pan] if instrument in PROGRAMS:
            score.voices[name] = Voice(instrument, int(octave), int(volume), int(pan))
        case ["form", *turns]:
            score.form = [_turn(turn) for turn in turns]
        case ["section", name]:
            score.sections[name] = {}
        case [name, *music] if name in score.voices and score.sections:
            _read_part(score, name, "".join(music).split("|"))
        case _:
            raise ValueError(f"cannot read '{' '.join(words)}'")


def _scale(final: str, mode: str) -> dict[str, int]:
    letters, steps = list(_LETTERS), list(_LETTERS.values())
    first, turn = letters.index(final), _MODES.index(mode)
    scale = {}
    for degree in range(7):
        letter = letters[(first + degree) % 7]
        pitch = _LETTERS[final] + steps[(turn + degree) % 7] - steps[turn]
        scale[letter] = _LETTERS[letter] + (pitch - _LETTERS[letter] + 6) % 12 - 6
    return scale


def _turn(text: str) -> Turn:
    head, *resting = text.split("-")
    section, _, lead = head.partition("/")
    if lead and lead not in PROGRAMS:
        raise KeyError(lead)
    return Turn(section, lead, resting)


def _read_part(score: Score, name: str, bars: list[str]) -> None:
    """The first part of a section sets its length, and a shorter part repeats to fill it."""
    section = list(score.sections)[-1]
    repeats, left_over = divmod(score.lengths.setdefault(section, len(bars) * score.bar), len(bars) * score.bar)
    if left_over:
        raise ValueError(f"{len(bars)} bars do not fill the section")
    notes, now = [], 0
    for number, bar in enumerate(bars * repeats, 1):
        if stray := _NOTE.sub("", bar):
            raise ValueError(f"'{stray}' in bar {number} is not a note")
        for accidental, letter, marks, count in _NOTE.findall(bar):
            length = int(count or 1)
            if letter != "z":
                notes.append(Note(now, length, _pitch(score, score.voices[name], accidental, letter, marks)))
            now += length
        if now != number * score.bar:
            raise ValueError(f"bar {number} does not hold {score.bar} quavers")
    score.sections[section][name] = notes


def _pitch(score: Score, voice: Voice, accidental: str, letter: str, marks: str) -> int:
    if voice.instrument == "tabor":
        return _DRUMS[letter]
    step = _LETTERS[letter.upper()] + _ACCIDENTALS[accidental] if accidental else score.scale[letter.upper()]
    return 60 + step + 12 * (voice.octave + letter.islower() + marks.count("'") - marks.count(","))
