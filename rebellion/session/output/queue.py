"""Queues what a front end is to show of each step."""

from collections import deque

from rebellion.emphasis import bare
from rebellion.engine import Engine, IllegalAction, State
from rebellion.engine.events import Awarded, Ended, Event, Said, StatChanged
from rebellion.session.narration import Entry, narrate
from rebellion.session.output.splashes import Splash
from rebellion.session.saves.profile import Profile
from rebellion.session.views import journal
from rebellion.session.views.features import Features
from rebellion.session.views.records.achievements import earned_ids
from rebellion.session.views.status import Reading, readings
from rebellion.story.scenes import Riddle

_NEVER_SKIPPED = ("gain", "loss", "note")


class OutputQueue:
    def __init__(self) -> None:
        self.entries: deque[Entry] = deque()
        self.splashes: deque[Splash] = deque()
        self.notices: deque[str] = deque()
        """News of the program, and not of the story."""
        self.speaker: str | None = None
        """Whoever spoke in the latest passage."""
        self.read_before = False
        """Whether the latest passage was met in this or any earlier game."""
        self.hints_given = 0
        self._leads: set[str] = set()
        self._readings: tuple[Reading, ...] | None = None

    def take_entries(self) -> list[Entry]:
        return [self.entries.popleft() for _ in range(len(self.entries))]

    def take_notices(self) -> list[str]:
        return [self.notices.popleft() for _ in range(len(self.notices))]

    def take_splash(self) -> Splash | None:
        return self.splashes.popleft() if self.splashes else None

    def drop_place_splashes(self) -> None:
        for splash in [each for each in self.splashes if each.of_place]:
            self.splashes.remove(splash)

    def pass_over(self) -> None:
        """The text so far goes to the scrollback. What it gave or took is kept for the passage at which play stops."""
        entries = self.take_entries()
        self.entries.extend(entry for entry in entries if entry.kind not in _NEVER_SKIPPED)
        self.entries.append(Entry("skipped", ""))
        self.entries.extend(entry for entry in entries if entry.kind in _NEVER_SKIPPED)

    def drop_earlier_passages(self) -> None:
        """Leave only what followed the last choice."""
        for entry in self.take_entries():
            if entry.kind == "choice":
                self.entries.clear()
            self.entries.append(entry)

    def turn_page(self, engine: Engine, state: State | None) -> None:
        """What follows belongs to another game, which starts from this state if it is not new."""
        self.speaker = self._readings = None
        self.entries.clear()
        self.entries.append(Entry("page", ""))
        self.splashes.clear()
        self._leads = journal.open_entries(engine, state) if state else set()

    def tell(
        self, engine: Engine, state: State, happened: list[Event], profile: Profile, uses: Features
    ) -> list[Entry]:
        """Gives back the entries that it has queued."""
        leads = journal.open_entries(engine, state)
        news = [event for event in happened if _is_news(engine, event, profile, uses)]
        ending = [news.pop()] if news and isinstance(news[-1], Ended) else []
        entries = narrate(engine.story, news) + journal.news(engine, state, leads - self._leads)
        before, self._readings = self._readings, readings(engine, state)
        if before is not None and (changed := [each for each in self._readings if each not in before]):
            earlier = {each.label: each for each in before}
            changes = (each.change_from(earlier.get(each.label)) for each in changed)
            entries.append(Entry("reading", f"{'. '.join(changes)}."))
        entries += narrate(engine.story, ending)
        self._leads, self.hints_given = leads, 0
        self.entries.extend(entries)
        if said := [event for event in happened if isinstance(event, Said)]:
            self.speaker = next((event.speaker for event in reversed(said) if event.speaker), None)
            self.read_before = profile.remember(bare(event.text) for event in said)
        return entries

    def hint(self, engine: Engine, state: State) -> None:
        riddle = engine.exit(state)
        if not isinstance(riddle, Riddle) or not riddle.hints:
            raise IllegalAction("There is no hint to be had here.")
        number = self.hints_given % len(riddle.hints)
        words = engine.reader.fill(riddle.hints[number], state)
        self.entries.append(Entry("note", f"Hint {number + 1} of {len(riddle.hints)}: {words}"))
        self.hints_given += 1


def _is_news(engine: Engine, event: Event, profile: Profile, uses: Features) -> bool:
    """An achievement is announced, and recorded, only the first time."""
    if isinstance(event, Awarded):
        is_new = event.achievement not in earned_ids(engine.story, profile.record)
        profile.earned(event.achievement)
        return is_new
    return not (isinstance(event, StatChanged) and event.name == "level" and "level" not in uses.stats)
