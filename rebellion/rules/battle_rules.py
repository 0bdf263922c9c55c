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


def former_rules() -> dict[str, object]:
    return {rule.name: rule.metadata["was"] for rule in fields(BattleRules)}
