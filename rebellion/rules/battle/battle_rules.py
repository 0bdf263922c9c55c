"""The rules of battle that have changed since the first release, as values, so that old recordings still replay."""

from dataclasses import dataclass, field, fields
from typing import TypeVar

Value = TypeVar("Value", bool, int, float)


def changed(now: Value, *, was: Value) -> Value:
    """A rule's value today, and its value in every recording that does not name it."""
    return field(default=now, metadata={"was": was})


@dataclass(frozen=True, slots=True, kw_only=True)
class BattleRules:
    straggler_seconds: float = changed(10.0, was=0.0)
    """How long the last few of a wave stay before they have charged or fled; 0 for ever."""
    feats_pay: bool = changed(True, was=False)
    """Chains, close calls and escorts felled before their leader are counted, and earn stamina."""
    chain_seconds: float = changed(3.0, was=0.0)
    prize_share: float = changed(0.25, was=0.0)
    """The part of an encounter's loot that only those feats earn."""
    companions_in_contests: bool = changed(False, was=True)
    companion_blows: float = changed(0.5, was=1.0)
    companion_boss_blows: float = changed(0.4, was=1.0)
    """Both multiply a companion's damage; the second only against a boss."""
    companion_reel_seconds: float = changed(1.0, was=0.0)
    """How long shots pass a companion who has been hit. With none, one wound pays for a whole volley."""
    easy_force: float = changed(0.7, was=1.0)
    """Multiplies the enemy's damage on easy."""


def former_rules() -> dict[str, object]:
    return {rule.name: rule.metadata["was"] for rule in fields(BattleRules)}
