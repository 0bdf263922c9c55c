"""The list of saves, grouped by game so that it stays readable as it grows."""

from collections.abc import Iterable
from dataclasses import dataclass

from rebellion.emphasis import bare
from rebellion.engine import State
from rebellion.session.saves.save_file import Save
from rebellion.session.saves.save_folder import UnreadableSave
from rebellion.session.views.features import Features
from rebellion.session.views.status import name_of
from rebellion.story.story import Story

_ALWAYS_SHOWN = 3


@dataclass(frozen=True, slots=True)
class SaveGroup:
    heading: str
    saves: tuple[Save | UnreadableSave, ...]
    """Newest first."""

    @property
    def foremost(self) -> tuple[Save | UnreadableSave, ...]:
        """For a list that folds: the newest few, and the one that has got furthest."""
        furthest = max(self.saves, key=lambda save: save.steps if isinstance(save, Save) else 0)
        if len(self.saves) <= _ALWAYS_SHOWN + 2:
            return self.saves
        return tuple(save for index, save in enumerate(self.saves) if index < _ALWAYS_SHOWN or save is furthest)


def grouped(listing: Iterable[Save | UnreadableSave]) -> list[SaveGroup]:
    """The game played last comes first."""
    games: dict[str, list[Save]] = {}
    unreadable = []
    for save in listing:
        if isinstance(save, Save):
            games.setdefault(save.game, []).append(save)
        else:
            unreadable.append(save)
    groups = [SaveGroup(_heading(saves[0]), tuple(saves)) for saves in games.values()]
    return [*groups, *[SaveGroup("Cannot be loaded", tuple(unreadable))] * bool(unreadable)]


def summary(story: Story, state: State, features: Features) -> str:
    """Who and where, as far as the story has either."""
    where = story.places[state.place].name if state.place else state.scene.partition(".")[0].replace("_", " ")
    level = f"level {state.level}" * ("level" in features.stats)
    return bare(", ".join(filter(None, (name_of(story.heroes[state.hero], features), level, where))))


def _heading(newest: Save) -> str:
    who, more, _ = newest.summary.partition(", level" if ", level" in newest.summary else ", ")
    return f"{who if more else 'A game'}, last played {newest.date}"
