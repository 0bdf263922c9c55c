"""What the story hands to any game, and the bounded result that it gets back."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Protocol


@dataclass(frozen=True, slots=True, kw_only=True)
class GameKind:
    """What a launcher can say of a game without importing it."""

    name: str
    """Its key in the registry and in recordings."""
    title: str
    picture: str = ""
    noun: str = "game"
    bot_is_playing: str = "A bot is playing for you."
    bot_played: str = "A bot plays in your place."
    in_turns: bool = False
    """It can be played in typed lines, and is kept when it is left unfinished."""

    @property
    def window(self) -> str:
        return f"{self.title.lower()} window"


@dataclass(frozen=True, slots=True)
class Bounds:
    """Every way in which a game can end, which is all that a story or a proof need know of it."""

    verdicts: tuple[str, ...]
    outcomes: Mapping[str, int]
    """The most of each. The least is 0."""


class GameSetup(Protocol):
    """A frozen dataclass. With the players' inputs, it decides the whole game."""

    KIND: ClassVar[GameKind]

    @property
    def seed(self) -> int: ...
    @property
    def bounds(self) -> Bounds: ...


class GameResult(Protocol):
    @property
    def verdict(self) -> str:
        """From the first player's side."""

    @property
    def outcomes(self) -> Mapping[str, int]: ...


def require_within(bounds: Bounds, result: GameResult) -> None:
    """A result beyond its bounds is a fault in the game."""
    if result.verdict not in bounds.verdicts:
        raise ValueError(f"The verdict {result.verdict!r} is not among {bounds.verdicts}.")
    for name, count in result.outcomes.items():
        if not 0 <= count <= bounds.outcomes.get(name, -1):
            raise ValueError(f"The outcome {name!r} cannot be {count}.")
