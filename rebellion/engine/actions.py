"""What a player, or the dice, can do."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rebellion.rules.battle.battle_setup import BattleResult
from rebellion.rules.match import MatchResult
from rebellion.rules.party.hiring import Ranks


@dataclass(frozen=True, slots=True)
class Choose:
    index: int
    """Among all the scene's choices, offered or not."""


@dataclass(frozen=True, slots=True)
class Continue:
    """Move on from a `goto`, `call` or `return` scene that showed text."""


@dataclass(frozen=True, slots=True)
class Roll:
    """Settle a chance scene: from the game's seed, or on the given row."""

    row: int | None = None


@dataclass(frozen=True, slots=True)
class Use:
    item: str


@dataclass(frozen=True, slots=True)
class Trade:
    """Sell, then buy: all of it or none."""

    buy: Mapping[str, int] = field(default_factory=dict)
    sell: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Leave:
    """Walk away from a shop, a hiring form, or a riddle that has `leave`."""


@dataclass(frozen=True, slots=True)
class Answer:
    """To a riddle or an `ask`."""

    text: str


@dataclass(frozen=True, slots=True)
class Settle:
    """Pass or fail a riddle without an answer."""

    right: bool


@dataclass(frozen=True, slots=True)
class Hire:
    companion: str
    ranks: Ranks


@dataclass(frozen=True, slots=True)
class Fought:
    result: BattleResult


@dataclass(frozen=True, slots=True)
class Played:
    result: MatchResult


@dataclass(frozen=True, slots=True)
class Equip:
    """Wear a piece of gear, or put a tactics card first in the hand."""

    item: str


@dataclass(frozen=True, slots=True)
class PickTalent:
    """Take one of the two that a level offers."""

    talent: str


@dataclass(frozen=True, slots=True)
class ReadySkill:
    """Begin fights with this skill in hand."""

    skill: str


Preparation = Equip | PickTalent | ReadySkill
"""These are legal in any scene, and change nothing that a condition can read."""

Unforced = Choose | Continue | Roll | Use | Trade | Leave | Answer | Settle | Hire | Fought | Played | Preparation


@dataclass(frozen=True, slots=True)
class Forced:
    """An action, with how the dice fall during its step."""

    action: Unforced
    dice: tuple[int, ...] = ()
    """What each `random()` gives, in the order of rolling. Any further ones come from the seed."""
    passes: bool | None = None
    """How the choice's `test` goes. Its dice are then not rolled, and take nothing from `dice`."""


Action = Unforced | Forced
