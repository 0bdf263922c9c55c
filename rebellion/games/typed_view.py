"""How a game of turns is played in lines of text."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

State = TypeVar("State")
Input = TypeVar("Input")


class TypedView(ABC, Generic[State, Input]):
    """Describes a game, and turns typed lines into inputs. It never changes the state."""

    def __init__(self, state: State, teach: bool) -> None:
        self.state, self.teach = state, teach

    @abstractmethod
    def opening(self) -> Sequence[str]: ...

    @abstractmethod
    def name(self, player: int) -> str: ...

    @abstractmethod
    def position(self, player: int) -> Sequence[str]:
        """What that player may see, as their turn begins. A line that starts with a space is not wrapped."""

    @abstractmethod
    def answer(self, player: int, line: str) -> Sequence[str]:
        """Acts on a line. Raises ValueError, with the reason for the player."""

    @abstractmethod
    def take_input(self, player: int) -> Input | None:
        """None until the player has finished."""

    @abstractmethod
    def stepped(self) -> Sequence[str]:
        """What has just happened, which every player may read."""

    def seconds(self) -> int:
        """How long each player has for a turn. 0 is no limit."""
        return 0

    def time_up(self, player: int) -> None:
        """After this, `take_input` must give one."""
