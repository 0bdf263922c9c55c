"""What a player has read, and how much of it no other hero could be shown."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from rebellion.engine.actions import Action, Choose, Continue, Roll
from rebellion.engine.engine import Step
from rebellion.engine.events import Event, Said
from rebellion.engine.expressions.evaluation import Evaluator, TextFacts
from rebellion.story.scenes import Menu
from rebellion.story.story import Story
from rebellion.story.text import Line
from rebellion.writer.hero_reachability import HeroReach


class Paragraph(NamedTuple):
    words: int
    region: str | None
    """Where it was first read."""


class Reading(Evaluator):
    """Counts each paragraph once, however often it is shown. Menus, hints and the journal are not counted."""

    def __init__(self, story: Story) -> None:
        super().__init__(story)
        self._read: dict[tuple[int, int], tuple[Line, str]] = {}
        self._sources: list[str] = []
        self._regions: list[str | None] = []

    def told(self, lines: Iterable[Line], facts: TextFacts, times: int) -> list[Event]:
        lines = list(lines)
        for line in lines:
            text = line.variant(times)
            if text and (id(line), id(text)) not in self._read and (words := self.words(line, facts, times)):
                self._read[id(line), id(text)] = line, words
                self._sources.append(text.source)
        return super().told(lines, facts, times)

    def note_region(self, region: str | None) -> None:
        """Call this after each step."""
        self._regions += [region] * (len(self._read) - len(self._regions))

    def paragraphs(self) -> dict[str, Paragraph]:
        """By their source, which is the same in every process, however its braces were filled."""
        return {
            source: Paragraph(len(words.split()), region)
            for source, (_, words), region in zip(self._sources, self._read.values(), self._regions, strict=True)
        }

    def total(self) -> int:
        return sum(len(words.split()) for _, words in self._read.values())

    def special_to(self, hero: str) -> int:
        shared = set().union(*(_lines_for(self.story, other) for other in self.story.heroes if other != hero))
        return sum(len(words.split()) for line, words in self._read.values() if id(line) not in shared)


def page_length(happened: Iterable[Event]) -> int:
    """The words that one step shows: all that there is to read before the next key is pressed."""
    return sum(len(event.text.split()) for event in happened if isinstance(event, Said))


@dataclass(frozen=True)
class Stretch:
    """What is read between one decision and the next. Turning a page and a throw of the dice decide nothing."""

    last_scene: str
    words: int


def stretches(taken: Sequence[Action], steps: Sequence[Step]) -> list[Stretch]:
    """Those before the game's last choice, after which comes the ending. The steps begin with the game's start."""
    last_choice = max((index for index, action in enumerate(taken) if isinstance(action, Choose)), default=0)
    found: list[Stretch] = []
    for action, (state, happened) in zip((None, *taken[:last_choice]), steps, strict=False):
        so_far = found.pop().words if isinstance(action, Continue | Roll) else 0
        found.append(Stretch(state.scene, so_far + page_length(happened)))
    return [stretch for stretch in found if stretch.words]


@cache
def _lines_for(story: Story, hero: str) -> set[int]:
    """Every line that the hero may be shown. It errs towards too many, so a special share is never overstated."""
    road, lines = HeroReach(story, hero), list[Line]()
    for scene in map(story.scenes.__getitem__, road.follow()):
        lines += scene.text
        if isinstance(scene.exit, Menu):
            lines += [line for choice in scene.exit.choices if road.may_hold(choice.when) for line in choice.reply]
    return {id(line) for line in lines if road.may_hold(line.when)}
