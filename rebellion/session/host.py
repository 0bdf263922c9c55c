"""What a session is given: storage, sound and a way of running games. The defaults need nothing from the system."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from rebellion.session.prompts.model import GamePrompt
from rebellion.session.prompts.replies import GameEnded
from rebellion.session.saves.recovery import Prover
from rebellion.session.saves.save_folder import SaveFolder
from rebellion.session.saves.storage import ImmediateWrites, MemoryStorage, Storage, WriteQueue
from rebellion.story.story import Story


class Speakers(Protocol):
    """No method blocks or raises."""

    def music(self, name: str | None) -> None: ...
    def effect(self, name: str) -> None: ...
    def volumes(self, music: float, effects: float) -> None: ...
    def close(self) -> None: ...


class Silence:
    def music(self, name: str | None) -> None:
        pass

    def effect(self, name: str) -> None:
        pass

    def volumes(self, music: float, effects: float) -> None:
        pass

    def close(self) -> None:
        pass


class GameLauncher(Protocol):
    def prepare(self) -> None:
        """A game is on offer."""

    def dismiss(self) -> None:
        """None is on offer."""

    def start(self, game: GamePrompt, send: Callable[[GameEnded], object]) -> None:
        """Run the game, and `send` how it ended, at once or later."""


class BotLauncher:
    """A bot plays each game, unseen and at once."""

    def prepare(self) -> None:
        pass

    def dismiss(self) -> None:
        pass

    def start(self, game: GamePrompt, send: Callable[[GameEnded], object]) -> None:
        send(played_by_bot(game))


def played_by_bot(game: GamePrompt, note: str = "") -> GameEnded:
    from rebellion.games.pilots import play_by_bots

    return GameEnded(play_by_bots(game.setup), note)


def _saves_in_memory() -> Callable[[Story, str], SaveFolder]:
    storage = MemoryStorage()
    return lambda story, _: SaveFolder(storage, [story.about.id])


@dataclass(kw_only=True)
class Host:
    saves_for: Callable[[Story, str], SaveFolder] = field(default_factory=_saves_in_memory)
    """Given a story and its edition."""
    settings_storage: Storage = field(default_factory=MemoryStorage)
    writes: WriteQueue = field(default_factory=ImmediateWrites)
    sound: Speakers = field(default_factory=Silence)
    games: GameLauncher = field(default_factory=BotLauncher)
    new_prover: Callable[[], Prover | None] = lambda: None
    """For each load of a save whose story has been edited."""
