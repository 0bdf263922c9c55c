"""What a story needs to know of a match: any game but a battle, in which nobody is hurt."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, Protocol

from rebellion.rules.attributes import Attributes
from rebellion.rules.battle.battle_options import Difficulty
from rebellion.rules.game_setup import Bounds, GameSetup

MatchVerdict = Literal["win", "lose", "draw"]
VERDICTS: tuple[MatchVerdict, ...] = ("win", "lose", "draw")


@dataclass(frozen=True, slots=True, kw_only=True)
class Entrant:
    """What the story brings to a match."""

    name: str
    attributes: Attributes
    items: Mapping[str, int]
    twists: tuple[str, ...]
    seed: int
    difficulty: Difficulty = "normal"


@dataclass(frozen=True, slots=True)
class MatchResult:
    verdict: MatchVerdict
    outcomes: Mapping[str, int] = field(default_factory=dict)


class Noted(Protocol):
    @property
    def note(self) -> str: ...


class MatchTerms(Protocol):
    """A match as its writer describes it, such as a siege's map."""

    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def hint(self) -> str: ...
    @property
    def tune(self) -> str: ...
    @property
    def twists(self) -> Mapping[str, Noted]: ...
    @property
    def bounds(self) -> Bounds:
        """Whatever twists apply."""

    def setup(self, entrant: Entrant) -> GameSetup: ...
