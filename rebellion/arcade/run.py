"""A run of fights, as it is played and as it is stored."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from typing import TypeVar

from rebellion.games.battle.scoring import Score
from rebellion.session.progress.former_ids import FormerIds
from rebellion.stored_json import digest

T = TypeVar("T")

FULL = 100
GRADES = ((96, "S"), (86, "A"), (72, "B"), (55, "C"), (1, "D"))
"""The least merit that earns each."""


class Mode(StrEnum):
    CLIMB = "climb"
    DAILY = "daily"
    RUSH = "rush"
    REMATCH = "rematch"


@dataclass(frozen=True, slots=True, kw_only=True)
class Floor:
    """A fight that has been fought to its end."""

    name: str
    won: bool
    score: Score
    recording: str
    """The digest of its recording."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Run:
    id: str
    mode: Mode
    subject: str = ""
    """The day of a daily run, or the encounter of a rematch."""
    seed: int
    begun: datetime
    hero: str
    hero_name: str
    build: str = ""
    bosses: tuple[str, ...] = ()
    """The encounters with a boss that it may show."""
    health: int = FULL
    """Percent."""
    talents: tuple[str, ...] = ()
    weapon: str = ""
    training: tuple[str, ...] = ()
    floors: tuple[Floor, ...] = ()
    picking: bool = False
    """A reward is waiting to be picked."""
    assists: tuple[str, ...] = ()
    over: bool = False

    @property
    def number(self) -> int:
        """Of the next floor, from 1."""
        return len(self.floors) + 1

    @property
    def points(self) -> int:
        return sum(floor.score.points for floor in self.floors)

    @property
    def wins(self) -> int:
        return sum(floor.won for floor in self.floors)

    @property
    def grade(self) -> str:
        """Of the fights won, since every climb ends in a defeat."""
        return grade_of(sum(floor.score.merit for floor in self.floors) // max(1, self.wins))

    def as_today(self, ids: FormerIds) -> "Run":
        return replace(
            self,
            subject=ids.today("encounters", self.subject) if self.mode is Mode.REMATCH else self.subject,
            hero=ids.today("heroes", self.hero),
            bosses=tuple(ids.today("encounters", name) for name in self.bosses),
            talents=tuple(ids.today("talents", name) for name in self.talents),
            weapon=ids.today("items", self.weapon),
        )

    def shuffled(self, purpose: str, things: Iterable[T]) -> list[T]:
        """In an order that depends only on the seed, the floor and the purpose, on any machine."""
        return sorted(things, key=lambda thing: self.draw(f"{purpose} {thing}"))

    def draw(self, purpose: str) -> int:
        return int(digest(f"{self.seed} {self.number} {purpose}".encode(errors="replace")), 16)


def grade_of(merit: int) -> str:
    return next((grade for least, grade in GRADES if merit >= least), "-")
