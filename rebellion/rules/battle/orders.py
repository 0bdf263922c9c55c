"""What a player tells the bot that fights for them: whom to spare, and what to protect."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rebellion.rules.enemies.encounter import Encounter, Outcome
from rebellion.rules.enemies.enemy import Enemy

PROPERTY = {"blasts": "blasts", "wrecked": "wrecked", "blows": "wrecked"}
"""Counts of harm to things or wards, each with the worst that it comes to."""


@dataclass(frozen=True, slots=True)
class Orders:
    """Everyone is spared and everything protected, but for what is named here."""

    harm: tuple[str, ...] = ()
    """The ids of the questions answered with `harm`."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Question:
    id: str
    """That of the outcome which the answer settles."""
    ask: str
    spare: str
    harm: str
    kinds: tuple[str, ...]
    """Who it is about; nobody if it is about property."""


def at_mercy(enemy: Enemy) -> bool:
    """Whether a fight can be won with this one unharmed."""
    return enemy.role == "bystander" or enemy.yields > 0 or enemy.spare


def questions(encounter: Encounter, enemies: Mapping[str, Enemy]) -> list[Question]:
    """One for each outcome that turns on mercy or care, unless an earlier one has asked the same."""
    found: list[Question] = []
    asked: set[str] = set()
    things: set[str] = set()
    for name, outcome in encounter.outcomes.items():
        kinds: tuple[str, ...] = ()
        if outcome.counts in ("felled", "spared"):
            counted = dict.fromkeys(outcome.of or _cast(encounter, enemies))
            kinds = tuple(kind for kind in counted if kind in enemies and at_mercy(enemies[kind]) and kind not in asked)
        if kinds or (outcome.counts in PROPERTY and PROPERTY[outcome.counts] not in things):
            asked.update(kinds)
            things.add(PROPERTY.get(outcome.counts, ""))
            ask, spare, harm = _usual_words(outcome, [_named(kind, enemies[kind]) for kind in kinds])
            own = outcome.order
            found.append(
                Question(id=name, ask=own.ask or ask, spare=own.spare or spare, harm=own.harm or harm, kinds=kinds)
            )
    return found


def _cast(encounter: Encounter, enemies: Mapping[str, Enemy]) -> Iterator[str]:
    for wave in encounter.waves:
        yield from wave.enemies
    for twist in encounter.twists.values():
        yield from twist.more
    if encounter.principal:
        yield encounter.principal
    if encounter.principal:
        yield encounter.principal
    if encounter.boss:
        yield encounter.boss
        for phase in enemies[encounter.boss].phases:
            yield from phase.guard


def _named(kind: str, enemy: Enemy) -> str:
    name = enemy.name or kind.replace("_", " ")
    if enemy.spare:
        return name if enemy.name else f"the {name}"
    return f"every {name}"


def _usual_words(outcome: Outcome, names: list[str]) -> tuple[str, str, str]:
    if names:
        return f"Will you spare {' and '.join(names)}?", "Show mercy.", "Show none."
    if outcome.counts == "blasts":
        return "Will you keep the fire from spreading?", "Keep it down.", "Let it burn."
    return "Will you protect all that is in your care?", "Protect it all.", "Save only what I must."
