"""What a game is: rules that turn a setup and each player's inputs into a result, and a view of them.

Players are numbered from 0. Real time and turns differ only in the view: one always has an input ready, and the other
has none until the player has chosen.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from rebellion.games.controls import ControlScheme
from rebellion.games.input_state import InputState
from rebellion.games.typed_view import TypedView
from rebellion.graphics.panels import Drawing, Notice
from rebellion.rules.game_options import GameOptions
from rebellion.rules.game_setup import GameResult, GameSetup

Setup = TypeVar("Setup", bound=GameSetup)
State = TypeVar("State")
Input = TypeVar("Input")


class View(ABC, Generic[State, Input]):
    """Draws a game, and turns presses into inputs. It never changes the state."""

    def __init__(self, state: State, options: GameOptions, input_state: InputState) -> None:
        self.state, self.options, self.input_state = state, options, input_state
        self.now = 0.0
        """Seconds of play, kept by the runner."""
        self.frozen_until = -1.0
        """No step is taken before then, so that what has happened can be seen."""
        self.sounds: list[str] = []
        """Effects for the runner to play."""

    @property
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def drawing(self, player: int | None) -> Drawing:
        """What that player may see. None is an onlooker, who sees no secrets."""

    @abstractmethod
    def press(self, player: int, control: str) -> None:
        """`player` is whom the screen is showing. The pointer's place is in `input_state`."""

    @abstractmethod
    def take_input(self, player: int) -> Input | None:
        """A legal input for the next step, or None to keep the game waiting."""

    @abstractmethod
    def closing(self) -> Notice:
        """The banner for the result."""

    @property
    def telling(self) -> bool:
        """It is still showing the last step. Until it has done, the game neither goes on nor closes."""
        return False

    def release(self, player: int, control: str) -> None:
        pass

    def back_out(self) -> bool:
        """The pause key was pressed. Whether it closed something, in place of pausing."""
        return False

    def resume(self, control: str) -> bool:
        """Play begins or goes on. Whether the control that began it should also count as a press."""
        return False

    def stepped(self, inputs: Mapping[int, Input]) -> None:
        pass

    def advance(self, seconds: float) -> None:
        pass

    def briefing(self, player: int) -> Sequence[str]:
        """The lines of the ready page."""
        return ()

    def reminder(self) -> Sequence[str]:
        """The lines of the pause page."""
        return ()

    def control_table(self) -> Sequence[tuple[str, str, str]]:
        """For both pages: what each control does, its keys, and the mouse's way."""
        return ()

    def question(self, control: str) -> Notice | None:
        """What to ask before one of the scheme's `confirmed` controls takes effect. None refuses it."""
        return None


class Game(ABC, Generic[Setup, State, Input]):
    """It keeps nothing itself, and takes no chance except from the setup's seed."""

    setup_type: type[Setup]
    controls: ControlScheme
    bots: Sequence[str]
    """From the weakest to the strongest."""
    most_steps: int
    steps_a_second = 60
    closing_seconds = 2.6
    """How long the end is shown. Too short a time shows no banner."""
    has_secrets = False
    """People who share a screen are asked to change places between their turns."""

    @abstractmethod
    def start(self, setup: Setup) -> State: ...

    @abstractmethod
    def step(self, state: State, inputs: Mapping[int, Input]) -> None:
        """Takes an input from each player who is `to_move`. Raises ValueError for an illegal one."""

    @abstractmethod
    def result(self, state: State) -> GameResult | None: ...

    @abstractmethod
    def bot(self, name: str, setup: Setup, player: int) -> Callable[[State], Input]: ...

    @abstractmethod
    def view(self, state: State, options: GameOptions, input_state: InputState) -> View[State, Input]: ...

    @abstractmethod
    def checksum(self, state: State) -> int: ...

    @abstractmethod
    def encode(self, given: Input) -> int | str:
        """An input as a recording keeps it: a number, or the game's notation."""

    @abstractmethod
    def decode(self, code: int | str) -> Input:
        """Raises ValueError."""

    def players(self, setup: Setup) -> int:
        return 1

    def begins_at_once(self, setup: Setup) -> bool:
        """Without the ready page."""
        return False

    def seated_bots(self, setup: Setup) -> Mapping[int, str]:
        """The places that the setup itself gives to bots."""
        return {}

    def typed_view(self, state: State, teach: bool) -> TypedView[State, Input]:
        """For a game whose kind is `in_turns`."""
        raise NotImplementedError

    def to_move(self, state: State) -> Sequence[int]:
        """Whose inputs the next step needs: at least one player's."""
        return (0,)

    def moment(self, step: int) -> str:
        return f"step {step}"

    def trimmed(self, setup: Setup) -> Setup:
        """Without what a recording does not need."""
        return setup

    def migrated(self, stored: Any) -> Any:
        """A recording's setup, still as JSON, in today's shape."""
        return stored

    def check_setup(self, setup: Setup) -> None:
        """Raises ValueError if the parts of a recorded setup do not fit together."""


AnyGame = Game[Any, Any, Any]
