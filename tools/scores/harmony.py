"""Finding discords that a composer is unlikely to have meant."""

from collections.abc import Iterator
from itertools import combinations

from tools.scores.notation import Score

_DISCORDS = {1: "semitone", 2: "second", 6: "tritone", 10: "seventh", 11: "major seventh"}
_HARSH = {1, 6, 11}


def clashes(score: Score) -> Iterator[str]:
    """Any discord on a strong beat, and a harsh one on any beat. Notes between the beats may pass freely."""
    for section, parts in score.sections.items():
        for time in range(0, score.lengths[section], score.beat):
            sounding = sorted(
                (note.pitch, name)
                for name, notes in parts.items()
                for note in notes
                if score.voices[name].instrument != "tabor" and note.start <= time < note.start + note.length
            )
            for (low, lower), (high, upper) in combinations(sounding, 2):
                interval = (high - low) % 12
                if interval in (_HARSH if time % score.stress else _DISCORDS):
                    bar, quaver = divmod(time, score.bar)
                    where = f"section {section}, bar {bar + 1}, beat {quaver // score.beat + 1}"
                    yield f"{where}: a {_DISCORDS[interval]} between {lower} and {upper}"
