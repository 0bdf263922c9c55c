"""One run of a story, as far as it has got."""

import os
from dataclasses import dataclass, field, replace

from rebellion.engine import State
from rebellion.engine.actions import Action
from rebellion.session.narration import Entry
from rebellion.session.progress.history import Deed, deed
from rebellion.session.progress.snapshot import Glossary, Leftovers, Snapshot, snapshot
from rebellion.story.scenes import Match, Menu
from rebellion.story.story import Story

PAGE_LENGTH = 40


@dataclass(frozen=True, slots=True)
class Checkpoint:
    """An earlier menu, to go back to after a death or an edit to the story."""

    step: int
    state: Snapshot


def new_id() -> str:
    return os.urandom(6).hex()


@dataclass(frozen=True, slots=True)
class Game:
    state: State
    id: str = field(default_factory=new_id)
    history: tuple[Deed, ...] = ()
    checkpoints: tuple[Checkpoint, ...] = ()
    page: tuple[Entry, ...] = ()
    """The latest text, shown again on loading."""
    played: bool = False
    """Whether the player has done anything in it."""
    leftovers: Leftovers = field(default_factory=Leftovers)
    glossary: Glossary = field(default_factory=Glossary, compare=False)

    def after(self, story: Story, action: Action, state: State) -> "Game":
        checkpoints, way = self.checkpoints, story.scenes[self.state.scene].exit
        if state.scene != self.state.scene and isinstance(way, Menu):
            newest = Checkpoint(len(self.history), snapshot(story, self.state, self.leftovers))
            checkpoints = _thinned(checkpoints, newest)
        done = deed(action, way.KEY if isinstance(way, Match) else "")
        return replace(self, state=state, history=(*self.history, done), checkpoints=checkpoints)

    def showing(self, entries: list[Entry]) -> "Game":
        return replace(self, page=(*self.page, *entries)[-max(PAGE_LENGTH, len(entries)) :])


def _thinned(earlier: tuple[Checkpoint, ...], newest: Checkpoint) -> tuple[Checkpoint, ...]:
    """Gaps may grow with age, so a long game keeps a dozen or so: the first, several recent ones, and a few between."""
    kept = list(earlier[:1])
    for middle, following in zip(earlier[1:], (*earlier[2:], newest), strict=False):
        if following.step - kept[-1].step > 2 * (newest.step - following.step) + 1:
            kept.append(middle)
    return (*kept, newest)
