"""`rebellion check` as a user runs it, in processor time and peak memory, loading included."""

import json
import subprocess
import sys
import tempfile
import time
from itertools import product
from pathlib import Path
from statistics import median

from benchmarks.figure import Figure
from benchmarks.first_release import first_release
from benchmarks.stories.hard_shapes import hard_stories
from benchmarks.stories.parishes import KINDS, Parishes
from benchmarks.stories.shapes import SHAPES
from benchmarks.stories.simulations import simulations
from benchmarks.stories.towns import Towns
from rebellion.check import check_story
from rebellion.check.budget import Budget
from rebellion.cli.reports.closed_endings import closings_of
from rebellion.loader import load_story
from rebellion.paths import CAMPAIGN, ROOT

_SECONDS_A_SHAPE = 30
_MEASURED_RUN = """
import sys, time
from rebellion.cli import main
try:
    main(["check", "--json", "--budget", "600", *sys.argv[1:]])
finally:
    # `getrusage` would report the parent's peak, if that is higher.
    try:
        peak = int(open("/proc/self/status").read().partition("VmHWM:")[2].split()[0]) >> 10
    except OSError:
        peak = 0
    print(time.process_time(), peak, file=sys.stderr)
"""


def _check(path: Path, *options: str, tree: Path = ROOT) -> tuple[str, float, int]:
    """The verdict, the seconds and the megabytes, by the program in that tree."""
    call = [sys.executable, "-c", _MEASURED_RUN, str(path), *options]
    done = subprocess.run(call, cwd=tree, capture_output=True, text=True)
    seconds, peak = done.stderr.split()[-2:]
    return json.loads(done.stdout)["verdict"], float(seconds), int(peak)


def _figure(work: str, run: tuple[str, float, int], expected: str, limit: float) -> Figure:
    verdict, seconds, peak = run
    met = verdict == expected and seconds <= limit and peak <= 1024
    return Figure(work, f"{verdict} in {seconds:.1f} s, {peak or '?'} MB", f"{expected} in {limit:.0f} s, 1 GB", met)


def _generated(text: str) -> tuple[str, float, int]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "story.yaml"
        path.write_text(text, encoding="utf-8")
        return _check(path)


def _parishes() -> list[Figure]:
    runs = {kind: _generated(Parishes(6, kind).text()) for kind in KINDS}
    figures = [
        _figure(f"Check 6 generated parishes: {kind}", run, "ok" if kind == "sound" else "faults", 10)
        for kind, run in runs.items()
    ]
    verdict, seconds, peak = _generated(Parishes(60).text())
    ratio = seconds / runs["sound"][1]
    measured = f"{verdict} in {seconds:.1f} s, {peak or '?'} MB: {ratio:.1f} times"
    return [*figures, Figure("Check 60 parishes against 6", measured, "ok, 12 times", verdict == "ok" and ratio <= 12)]


def _shapes() -> Figure:
    """In this process, since starting one for each would take longer than most of them do."""
    seconds, right = {}, 0
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "story.yaml"
        for (name, shape), lock in product(SHAPES.items(), (False, True)):
            path.write_text(json.dumps(shape(lock)), encoding="utf-8")
            start = time.process_time()
            report = check_story(load_story(path), _SECONDS_A_SHAPE)
            seconds[name, lock] = time.process_time() - start
            right += not report.open and report.verdict == ("faults" if lock else "ok")
    slowest = max(seconds, key=seconds.__getitem__)
    measured = (
        f"{right} of {len(seconds)} right; median {median(seconds.values()):.1f} s,"
        f" slowest {seconds[slowest]:.1f} s ({slowest[0]})"
    )
    met = right == len(seconds) and seconds[slowest] <= 10
    return Figure("Check stories of other shapes, sound and locked", measured, "all right, each in 10 s", met)


def _first_campaign() -> list[Figure]:
    """The two programs take turns, and each has the best of three."""
    with first_release() as old:
        rounds = [(_check(old / "story"), _check(old / "story", tree=old)) for _ in range(3)]
        (verdict, now, peak), (_, then, _) = map(min, zip(*rounds, strict=True))
        street = old / "story" / "chequer" / "street.yaml"
        street.write_text(
            street.read_text("utf-8").replace("her., if: gold >= 12,", "her., if: gold >= 1200,"), "utf-8"
        )
        mistyped = _check(old / "story")
    measured, met = f"{verdict} in {now:.1f} s, {peak or '?'} MB: {now / then:.2f} times", now <= then / 2
    return [
        Figure("Check the first release's campaign", measured, "half", met, f"the first release, {then:.1f} s"),
        _figure("The same, with a price mistyped as 1200", mistyped, "faults", 30),
    ]


def _endings() -> Figure:
    """With all the time that it needs, so that a miss has a figure too. Writing the walkthroughs is left out."""
    story, start = load_story(CAMPAIGN), time.process_time()
    closings = closings_of(story, Budget(600), with_walkthroughs=False).values()
    seconds, complete = time.process_time() - start, sum(closing["complete"] for closing in closings)
    measured = f"{complete} of {len(closings)} lists complete in {seconds:.0f} s"
    met = complete == len(closings) and seconds <= 180
    return Figure("`check --endings` on the campaign", measured, "all in its budget of 180 s", met)


def measure() -> list[Figure]:
    slowest = max(_check(path)[1] for path in (ROOT / "tests" / "check" / "stories").glob("*.yaml"))
    figures = [
        _figure("Check the campaign, strictly", _check(CAMPAIGN, "--strict"), "ok", 10),
        *_first_campaign(),
        _endings(),
        Figure("Check the slowest of the small test stories", f"{slowest:.2f} s", "1 s", slowest <= 1),
        *(
            _figure(f"Check {name}", _generated(text), "faults" if errors else "ok", 5)
            for name, (text, errors) in simulations().items()
        ),
        *_parishes(),
        _shapes(),
        *(
            _figure(f"Check {name}", _generated(json.dumps(parts)), "faults" if errors else "ok", 10)
            for name, (parts, errors) in hard_stories().items()
        ),
    ]
    for kind, way_back, expected in (("sound", True, "ok"), ("vow", False, "faults"), ("toll", False, "faults")):
        run = _generated(Towns(6, kind, way_back=way_back).text())
        work = f"Check 6 generated towns, 3 heroes: {kind}{', with ways back' * way_back}"
        figures.append(_figure(work, run, expected, 30))
    return figures
