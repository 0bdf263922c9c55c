"""How the time and memory of loading grow with a story's size, and how soon an oversized one is refused."""

import re
import subprocess
import sys
import tempfile
import time
import tracemalloc
from contextlib import suppress
from pathlib import Path

import yaml

from benchmarks.figure import Figure
from rebellion.loader import StoryError, limits, load_story, story_files
from rebellion.paths import CAMPAIGN

ROUNDS = 5
SMALL_STORY = "heroes: {a: {start: s}}\nvars: {x: false}\nscenes:\n  s: {ending: End}\n"
OVERSIZED = {
    "file size": "#" * (limits.FILE_BYTES + 1),
    "values": "a: [" + "1," * (limits.VALUES + 1) + "]",
    "nesting": "a: " + "[" * 1_000_000,
    "aliases": "a: &a [x, x]\n" + "".join(f"k{n}: &k{n} [*a, *a]\n" for n in range(99)),
    "expression": SMALL_STORY + "  t: {do: x = " + "x or " * 1_000_000 + "x, goto: s}",
    "number": SMALL_STORY + "  t: {do: gold = " + "9" * 4_000 + ", goto: s}",
    "slips": SMALL_STORY + "".join(f"  t{n}:\n    text: He said: run\n" for n in range(30_000)),
    "unknown names": SMALL_STORY + "".join(f"  scene_{n}: {{goto: scene_{n}x}}\n" for n in range(20_000)),
}


def copies_of_campaign(folder: Path, copies: int) -> Path:
    """One story that holds the campaign several times over, each copy with ids of its own."""
    story = load_story(CAMPAIGN)
    folder.mkdir()
    for number, file in enumerate(story_files(CAMPAIGN)):
        text = file.read_text(encoding="utf-8")
        (folder / f"0_{number}.yaml").write_text(text, encoding="utf-8")
        text = re.sub(r"(?m)^(story|renamed):.*(\n(?!\w).*)*", "", text)
        # A copy's links lead into the first copy, which costs the loader the same.
        for copy in range(1, copies):
            renamed = re.sub(r"(?ms)^(?!extend)\w+:$.*?(?=^\w|\Z)", lambda m, n=copy: _suffixed(m[0], n), text)
            renamed = re.sub(r"\bid: (\w+)", rf"id: \1_{copy}", renamed)
            (folder / f"{copy}_{number}.yaml").write_text(renamed, encoding="utf-8")
    assert len(load_story(folder).scenes) == copies * len(story.scenes)
    return folder


def _suffixed(section: str, copy: int) -> str:
    # Each further stop would be added to every travel menu of its region, so that the story grew more than tenfold.
    if section.startswith("places:"):
        section = re.sub(r"\bregion: (\w+)", rf"region: \1_{copy}", section)
    return re.sub(r"(?m)^  (\w+):", rf"  \1_{copy}:", section)


def seconds(work, *arguments, rounds: int = ROUNDS) -> float:
    times = []
    for _ in range(rounds):
        start = time.process_time()
        with suppress(StoryError):
            work(*arguments)
        times.append(time.process_time() - start)
    return min(times)


def peak_megabytes(path: Path) -> float:
    tracemalloc.start()
    load_story(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def cold_seconds() -> float:
    """In a new process, imports and all."""
    code = (
        "import time; start = time.process_time()\n"
        "from rebellion.loader import load_story; from rebellion.paths import CAMPAIGN\n"
        "load_story(CAMPAIGN); print(time.process_time() - start)"
    )
    return min(float(subprocess.check_output([sys.executable, "-c", code])) for _ in range(ROUNDS))


def measure() -> list[Figure]:
    texts = [file.read_text(encoding="utf-8") for file in story_files(CAMPAIGN)]
    size = f"{len(load_story(CAMPAIGN).scenes):,} scenes, {sum(map(len, texts)) // 1000} KB"
    bare = seconds(lambda: [yaml.load(text, yaml.CSafeLoader) for text in texts])
    with tempfile.TemporaryDirectory() as scratch:
        one, ten = (copies_of_campaign(Path(scratch) / str(copies), copies) for copies in (1, 10))
        times = seconds(load_story, one), seconds(load_story, ten)
        peaks = peak_megabytes(one), peak_megabytes(ten)
        refusals = {}
        for name, text in OVERSIZED.items():
            (file := Path(scratch) / "oversized.yaml").write_text(text, encoding="utf-8")
            refusals[name] = seconds(load_story, file, rounds=1)
    slowest = max(refusals, key=refusals.__getitem__)
    figures = [
        Figure(
            f"Load the campaign ({size})",
            f"{times[0]:.3f} s; {cold_seconds():.3f} s with imports",
            "none",
            True,
            f"{bare:.3f} s for PyYAML's C loader, which checks nothing",
        ),
        Figure(
            f"Refuse the slowest of {len(refusals)} oversized or broken stories ({slowest})",
            f"{refusals[slowest]:.2f} s",
            "under 2 s",
            refusals[slowest] < 2,
        ),
    ]
    for what, (small, large), unit in (("time", times, "s"), ("peak memory", peaks, "MB")):
        measured = f"{large:.2f} {unit}, {large / small:.1f} times"
        work = f"Load ten times the campaign: {what}"
        figures.append(Figure(work, measured, "at most 12 times", large <= 12 * small, f"{small:.2f} {unit}"))
    return figures
