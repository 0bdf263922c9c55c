"""`rebellion check` as a user runs it, in processor time and peak memory, loading included."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.figure import Figure
from benchmarks.towns import Towns
from rebellion.paths import CAMPAIGN, ROOT

_MEASURED_RUN = """
import sys, time
from rebellion.cli import main
try:
    main(["check", "--json", "--budget", "600", *sys.argv[1:]])
finally:
    try:
        from resource import RUSAGE_SELF, getrusage
        peak = getrusage(RUSAGE_SELF).ru_maxrss >> (20 if sys.platform == "darwin" else 10)
    except ImportError:
        peak = 0
    print(time.process_time(), peak, file=sys.stderr)
"""


def _check(path: Path, *options: str) -> tuple[str, float, int]:
    """The verdict, the seconds and the megabytes."""
    done = subprocess.run([sys.executable, "-c", _MEASURED_RUN, str(path), *options], capture_output=True, text=True)
    seconds, peak = done.stderr.split()[-2:]
    return json.loads(done.stdout)["verdict"], float(seconds), int(peak)


def _figure(work: str, run: tuple[str, float, int], expected: str, limit: float) -> Figure:
    verdict, seconds, peak = run
    met = verdict == expected and seconds <= limit and peak <= 1024
    return Figure(work, f"{verdict} in {seconds:.1f} s, {peak or '?'} MB", f"{expected} in {limit:.0f} s, 1 GB", met)


def _towns(towns: int, kind: str) -> tuple[str, float, int]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "towns.yaml"
        path.write_text(Towns(towns, kind).text(), encoding="utf-8")
        return _check(path)


def measure() -> list[Figure]:
    slowest = max(_check(path)[1] for path in (ROOT / "tests" / "check" / "stories").glob("*.yaml"))
    figures = [
        _figure("Check the campaign, strictly", _check(CAMPAIGN, "--strict"), "ok", 30),
        Figure("Check the slowest of the small test stories", f"{slowest:.2f} s", "1 s", slowest <= 1),
    ]
    for kind, expected in (("sound", "ok"), ("vow", "faults"), ("toll", "faults")):
        figures.append(_figure(f"Check 6 generated towns, 3 heroes: {kind}", _towns(6, kind), expected, 30))
    return figures
