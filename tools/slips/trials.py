"""Checks a story with one slip after another, and judges the first finding of each."""

import re
import shutil
import tempfile
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

import click

from rebellion.check import Finding, Report, check_story
from rebellion.check.report.state_phrases import the_item
from rebellion.loader import Reloader, StoryError
from rebellion.story.scenes import rows_of
from rebellion.story.story import Story
from tools.slips.planting import Planter, Slip


class UnsoundStory(click.ClickException):
    """Its own findings would be taken for those of every slip."""


@dataclass
class Trial:
    number: int
    slip: Slip
    report: Report
    named: str
    """What the first finding names of the slip: `line`, `name`, `scene`, or nothing."""

    @property
    def causes(self) -> int:
        return sum(finding.follows_from is None for finding in self.report.findings)

    @property
    def stands_at_the_line(self) -> bool:
        """Whether the line that the first finding shows is the edited one."""
        return any(
            (first.at.file, first.at.line) == (self.slip.file, self.slip.line) for first in self.report.findings[:1]
        )


def trials(
    source: Path, seed: int, budget: float = 60, only: str = "", numbers: Collection[int] = ()
) -> Iterator[Trial]:
    """`source` is the folder of a story without findings. Slips that stop it from loading are passed over.

    `numbers` come from an earlier run, which has checked the story itself.
    """
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary) / "story"
        shutil.copytree(source, folder)
        reloader = Reloader(folder)
        sound = reloader.load()
        if not numbers and (findings := check_story(sound, budget).findings):
            raise UnsoundStory(f"The story has findings before any slip is planted: {findings[0].message}")
        texts = {
            file.relative_to(folder).as_posix(): file.read_text("utf-8") for file in sorted(folder.rglob("*.yaml"))
        }
        for number, slip in enumerate(Planter(sound, texts, seed).slips(), 1):
            if only not in slip.kind or (numbers and number not in numbers):
                continue
            (folder / slip.file).write_text(slip.applied_to(texts[slip.file]), "utf-8")
            try:
                report = check_story(reloader.load(), budget)
            except StoryError:
                continue
            finally:
                (folder / slip.file).write_text(texts[slip.file], "utf-8")
            named = what_is_named(sound, slip, report.findings[0]) if report.findings else ""
            yield Trial(number, slip, report, named)


def what_is_named(story: Story, slip: Slip, finding: Finding) -> str:
    """A choice that is written over several lines is named by its first."""
    scenes = [scene for scene in story.scenes.values() if scene.at.file == slip.file and scene.at.line <= slip.line]
    scene = max((scene for scene in scenes if not scene.origin), key=lambda scene: scene.at, default=None)
    rows = [row.at.line for row in rows_of(scene.exit) if row.at.file == slip.file] if scene else []
    lines = {slip.line, max((line for line in rows if line <= slip.line), default=slip.line)}
    said = f"{finding.at} {finding.message}"
    if any(re.search(rf"{re.escape(slip.file)}:{line}\b", said) for line in lines):
        return "line"
    quoted = {word for code in re.findall(r"`(.+?)`", said) for word in re.findall(r"\w+", code)}
    quoted |= {"gold"} if "the purse" in said else set()
    if any(name in quoted or (name in story.items and the_item(story, name) in said) for name in slip.names):
        return "name"
    return "scene" if scene and scene.id in quoted else ""
