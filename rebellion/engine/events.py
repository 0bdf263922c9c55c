"""What a step reports, in order, so that no front end has to compare states."""

from dataclasses import dataclass

from rebellion.rules.battle.battle_setup import BattleResult
from rebellion.rules.match import MatchResult
from rebellion.rules.party.equipment import Skill
from rebellion.story.scenes import Match


@dataclass(slots=True)
class Entered:
    scene: str


@dataclass(slots=True)
class Arrived:
    place: str
    first: bool
    new_region: bool


@dataclass(slots=True)
class Said:
    text: str
    speaker: str | None = None


@dataclass(slots=True)
class Heading:
    text: str


@dataclass(slots=True)
class Pictured:
    """The picture of a scene, or of the paragraph that follows."""

    picture: str


@dataclass(slots=True)
class Rolled:
    """One `random()`. It is for testers: the player is not told."""

    low: int
    high: int
    value: int


@dataclass(slots=True)
class Tested:
    what: str
    passed: bool


@dataclass(slots=True)
class Fired:
    trigger: str


@dataclass(slots=True)
class Awarded:
    """Reported each time, since only the session knows what earlier games have earned."""

    achievement: str


@dataclass(slots=True)
class Chose:
    """The player's own words: a choice or an answer."""

    text: str


@dataclass(slots=True)
class StatChanged:
    """One of STATS, or `level`."""

    name: str
    old: int
    new: int


@dataclass(slots=True)
class ItemChanged:
    item: str
    by: int


@dataclass(slots=True)
class Hired:
    companion: str


@dataclass(slots=True)
class WentHome:
    """A hired companion has turned back at the border of this region."""

    companion: str
    region: str


@dataclass(slots=True)
class Learnt:
    skill: Skill


@dataclass(slots=True)
class Picked:
    talent: str


@dataclass(slots=True)
class SecretFound:
    name: str


@dataclass(slots=True)
class BattleOver:
    encounter: str
    result: BattleResult


@dataclass(slots=True)
class MatchOver:
    match: Match
    result: MatchResult


@dataclass(slots=True)
class Died:
    pass


@dataclass(slots=True)
class Ended:
    scene: str
    title: str


Event = (
    Entered
    | Arrived
    | Said
    | Chose
    | StatChanged
    | ItemChanged
    | Hired
    | WentHome
    | Learnt
    | Picked
    | SecretFound
    | BattleOver
    | MatchOver
    | Died
    | Ended
    | Heading
    | Pictured
    | Rolled
    | Tested
    | Fired
    | Awarded
)
