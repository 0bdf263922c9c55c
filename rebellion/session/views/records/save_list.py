"""The list of saves, grouped by game so that it stays readable as it grows."""

import re
from collections.abc import Container, Iterable
from dataclasses import dataclass

from rebellion.emphasis import bare
from rebellion.session.progress.game import Game
from rebellion.session.saves.save_file import Save
from rebellion.session.saves.save_folder import UnreadableSave
from rebellion.session.views.features import Features
from rebellion.session.views.status import name_of
from rebellion.story.story import Story

_ALWAYS_SHOWN = 3
_OPENING_LETTERS = 28
SHUT = "died in Classic play"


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


def grouped(listing: Iterable[Save | UnreadableSave], shut: Container[str]) -> list[SaveGroup]:
    """The game played last comes first. `shut` holds the games that cannot be loaded because their heroes died."""
    games: dict[str, list[Save]] = {}
    unreadable = []
    for save in listing:
        if isinstance(save, Save):
            games.setdefault(save.game, []).append(save)
        else:
            unreadable.append(save)
    groups = [SaveGroup(_heading(saves[0], game in shut), tuple(saves)) for game, saves in games.items()]
    return [*groups, *[SaveGroup("Cannot be loaded", tuple(unreadable))] * bool(unreadable)]


def summary(story: Story, game: Game, features: Features) -> str:
    """Who and where, as far as the story has either."""
    state = game.state
    where = story.places[state.place].name if state.place else story.scenes[state.scene].heading or _last_read(game)
    level = f"level {state.level}" * ("level" in features.stats)
    return bare(", ".join(filter(None, (name_of(story.heroes[state.hero], features), level, where))))


def _last_read(game: Game) -> str:
    """The opening of the latest paragraph, as far as a comma, which would be taken to end the hero's name."""
    text = next((bare(entry.text) for entry in reversed(game.page) if entry.kind in ("story", "speech")), "")
    clause = re.split(r"[,.;:!?]\s|[.\n]$|\n", text)[0].strip(' "“”')
    if len(clause) > _OPENING_LETTERS:
        clause = clause[: _OPENING_LETTERS + 1].rsplit(" ", 1)[0]
    return f"“{clause}…”" if clause else "the start"


def _heading(newest: Save, is_shut: bool) -> str:
    who, more, _ = newest.summary.partition(", level" if ", level" in newest.summary else ", ")
    return f"{who if more else 'A game'}, {f'{SHUT}, ' * is_shut}last played {newest.date}"
