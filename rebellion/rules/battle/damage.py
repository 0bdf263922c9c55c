"""What attributes and weapons come to in a fight."""

from math import ceil

from rebellion.rules.attributes import Attributes
from rebellion.rules.battle.battle_setup import Fighter
from rebellion.rules.enemies.encounter import Encounter, Enemy

CRITICAL_BLOW = 2.0


def dealt(fighter: Fighter) -> float:
    """Damage of one ordinary hit."""
    return fighter.weapon.damage * (0.7 + 0.06 * fighter.attributes.strength)


def share_taken(attributes: Attributes) -> float:
    """How much of an enemy's damage gets through: all of it at 5 strength and 5 defence."""
    return 20 / (12.5 + attributes.defence + attributes.strength / 2)


def attacks_a_second(fighter: Fighter) -> float:
    return fighter.weapon.rate * (0.9 + 0.02 * fighter.attributes.speed)


def pixels_a_second(attributes: Attributes) -> float:
    return 60 + 170 * attributes.speed / (attributes.speed + 17)


def critical_chance(fighter: Fighter) -> float:
    return min(1.0, (fighter.weapon.critical + 1.5 * fighter.attributes.accuracy) / 100)


def scatter(attributes: Attributes) -> float:
    """The most degrees by which a shot strays."""
    return 26 / (attributes.accuracy + 2)


def stamina_a_second(level: int) -> float:
    return 6.5 + 0.5 * level


def force_against(fighter: Fighter, encounter: Encounter) -> float:
    return encounter.tuning.force * encounter.tuning.against.get(fighter.id, 1.0)


def hits_to_fell(fighter: Fighter, enemy: Enemy, encounter: Encounter | None = None) -> int:
    return ceil(enemy.health * (encounter.tuning.toughness if encounter else 1) / dealt(fighter))


def hits_survived(fighter: Fighter, enemy: Enemy, encounter: Encounter | None = None) -> int:
    """How many of this enemy's hits the hero can take and still stand, up to 999."""
    hit = enemy.damage * share_taken(fighter.attributes) * (force_against(fighter, encounter) if encounter else 1)
    return min(999, ceil(fighter.health / hit) - 1) if hit else 999
