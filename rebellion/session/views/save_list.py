"""The list of saves, grouped by game so that it stays readable as it grows."""

from collections.abc import Iterable
from dataclasses import dataclass

from rebellion.session.saves.save_file import Save
from rebellion.session.saves.save_folder import UnreadableSave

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
    groups = [
        SaveGroup(f"{saves[0].summary.partition(', level')[0]}, last played {saves[0].date}", tuple(saves))
        for saves in games.values()
    ]
    return [*groups, *[SaveGroup("Cannot be loaded", tuple(unreadable))] * bool(unreadable)]
