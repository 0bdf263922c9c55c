"""What a player has read, and how much of it no other hero could be shown."""

from collections.abc import Iterable

from rebellion.engine.events import Event, Said
from rebellion.engine.reader import Facts, Reader
from rebellion.story.scenes import Menu
from rebellion.story.story import Story
from rebellion.story.text import Line
from rebellion.writer.reach import Road


class Reading(Reader):
    """Counts each paragraph once, however often it is shown. Menus, hints and the journal are not counted."""

    def __init__(self, story: Story) -> None:
        super().__init__(story)
        self.shown: dict[tuple[int, int], tuple[Line, str]] = {}

    def words(self, line: Line, facts: Facts, times: int = 1) -> str:
        if words := super().words(line, facts, times):
            self.shown.setdefault((id(line), id(line.variant(times))), (line, words))
        return words

    def total(self) -> int:
        return sum(len(words.split()) for _, words in self.shown.values())

    def special_to(self, hero: str) -> int:
        shared = set().union(*(_lines_for(self.story, other) for other in self.story.heroes if other != hero))
        return sum(len(words.split()) for line, words in self.shown.values() if id(line) not in shared)


def page_length(happened: Iterable[Event]) -> int:
    """The words that one step shows: all that there is to read before the next key is pressed."""
    return sum(len(event.text.split()) for event in happened if isinstance(event, Said))


def _lines_for(story: Story, hero: str) -> set[int]:
    """Every line that the hero may be shown. It errs towards too many, so a special share is never overstated."""
    road, lines = Road(story, hero), []
    for scene in map(story.scenes.__getitem__, road.follow()):
        lines += scene.text
        if isinstance(scene.exit, Menu):
            lines += [line for choice in scene.exit.choices if road.may_hold(choice.when) for line in choice.reply]
    return {id(line) for line in lines if road.may_hold(line.when)}
