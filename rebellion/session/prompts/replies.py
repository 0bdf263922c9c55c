"""Everything that a front end can send to a session."""

from dataclasses import dataclass

from rebellion.engine import EndlessJumps, IllegalAction
from rebellion.engine.actions import Action
from rebellion.rules.game_setup import GameResult
from rebellion.session.progress.game import Game
from rebellion.session.saves.recovery import OpenedSave
from rebellion.session.saves.save_file import Save
from rebellion.session.saves.save_folder import UnreadableSave
from rebellion.session.settings import Settings
from rebellion.stored_json import StorageError
from rebellion.story.story import Story

REFUSALS = (IllegalAction, EndlessJumps, StorageError)
"""What a reply can raise, having changed nothing. Each has a message fit for the player."""


@dataclass(frozen=True, slots=True)
class ToTitle:
    pass


@dataclass(frozen=True, slots=True)
class NewGame:
    """Go to the choice of hero, or begin at once if there is only one."""


@dataclass(frozen=True, slots=True)
class Begin:
    hero: str
    seed: int | None = None
    actions: tuple[Action, ...] = ()
    """Those that have already been taken, for a game that starts part of the way through."""
    dice: tuple[int, ...] = ()
    """How the first scene's dice fell in that game."""


@dataclass(frozen=True, slots=True)
class ReadOn:
    """Move on until there is something to decide."""


@dataclass(frozen=True, slots=True)
class Hint:
    pass


@dataclass(frozen=True, slots=True)
class ToggleSkipping:
    pass


@dataclass(frozen=True, slots=True)
class StartGame:
    by_bot: bool = False
    spares: tuple[bool, ...] = ()
    """The answers so far to what a bot must be told first, in the order of asking."""


@dataclass(frozen=True, slots=True)
class RunAway:
    pass


@dataclass(frozen=True, slots=True)
class GameEnded:
    """From the host's runner. With no result the game was broken off, and is on offer again."""

    result: GameResult | None
    note: str = ""


@dataclass(frozen=True, slots=True)
class SaveAs:
    name: str


@dataclass(frozen=True, slots=True)
class DeleteSave:
    save: Save | UnreadableSave


@dataclass(frozen=True, slots=True)
class Load:
    save: Save
    opened: OpenedSave | None = None
    """From `Session.open`, for a front end that would rather wait for that on another thread."""


@dataclass(frozen=True, slots=True)
class Resume:
    """Take up one of the games that a death or a troubled save offers."""

    game: Game


@dataclass(frozen=True, slots=True)
class Dismiss:
    """Decline what a troubled save offers, or to give a bot its orders."""


@dataclass(frozen=True, slots=True)
class Undo:
    """Take back the last choice, where the story allows it."""


@dataclass(frozen=True, slots=True)
class StepBack:
    """For writers: go back one step, whatever the story allows."""


@dataclass(frozen=True, slots=True)
class ChangeSettings:
    settings: Settings


@dataclass(frozen=True, slots=True)
class Revise:
    """Go on with an edited story, from the same place or the nearest that is left."""

    story: Story
    edition: str


Reply = (
    Action
    | ToTitle
    | NewGame
    | Begin
    | ReadOn
    | Hint
    | ToggleSkipping
    | StartGame
    | RunAway
    | GameEnded
    | SaveAs
    | DeleteSave
    | Load
    | Resume
    | Dismiss
    | Undo
    | StepBack
    | ChangeSettings
    | Revise
)
