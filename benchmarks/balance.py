"""The processor time of `rebellion balance`, against the first release's for the same call."""

import os
import subprocess
import sys
from pathlib import Path

from benchmarks.figure import Figure
from benchmarks.first_release import first_release
from rebellion.paths import ROOT

CALL = (sys.executable, "-m", "rebellion", "balance", "--runs", "1", "--jobs", "1", "--hero", "yeoman")


def seconds_side_by_side(trees: list[Path], *options: str) -> list[float]:
    """Run at once, so that a drift in the machine's speed falls on all alike."""
    children = [
        subprocess.Popen(
            [*CALL, *options], cwd=tree, env=os.environ | {"PYTHONPATH": str(tree)}, stdout=subprocess.DEVNULL
        )
        for tree in trees
    ]
    seconds = []
    for child in children:
        before = os.times()
        if child.wait():
            raise subprocess.CalledProcessError(child.returncode, child.args)
        after = os.times()
        seconds.append(after.children_user + after.children_system - before.children_user - before.children_system)
    return seconds


def measure() -> list[Figure]:
    with first_release() as old:
        times = {
            "its own campaign": seconds_side_by_side([ROOT, old]),
            "the first release's campaign": seconds_side_by_side([ROOT, old], "--story", str(old / "story")),
        }
    return [
        Figure(
            f"`balance`, one hero and one run, on {story}",
            f"{now:.1f} s, {now / then:.2f} times",
            "a third",
            now <= then / 3,
            f"the first release, {then:.1f} s",
        )
        for story, (now, then) in times.items()
    ]
