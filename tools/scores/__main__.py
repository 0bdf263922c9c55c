"""`python -m tools.scores` checks the harmony of every score and rebuilds story/music."""

import sys

from rebellion.music.tunes import BUNDLED
from tools.scores.harmony import clashes
from tools.scores.midi import to_midi
from tools.scores.notation import FOLDER, ScoreError, read


def main() -> int:
    faults = []
    for path in sorted(FOLDER.glob("*.score")):
        try:
            score = read(path.read_text(encoding="utf-8"))
        except ScoreError as error:
            faults.append(f"{path.name}: {error}")
            continue
        faults += [f"{path.name}: {clash}" for clash in clashes(score)]
        (BUNDLED / f"{path.stem}.mid").write_bytes(to_midi(score))
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
