"""Tells automatic fire when a bystander is in the way."""

from typing import Final

from rebellion.games.battle.simulation.field import Field

STRAY: Final = 0.07
"""How far a shot may go sideways for each pixel forward."""


def innocent_in_line(field: Field) -> bool:
    """Whether an attack now might hit someone who looks harmless before it met an enemy."""
    hero = field.hero
    innocent = enemy = hero.reach + 12
    for foe in field.foes:
        ahead, aside = hero.y - foe.y, abs(foe.x - hero.x)
        if ahead < -foe.radius or (foe.state == "leaving" and not foe.carrying):
            continue
        if foe.hostile and not foe.spare and (field.modifiers.reveal or not foe.disguised):
            if aside < foe.radius - STRAY * ahead:
                enemy = min(enemy, ahead)
        elif aside < foe.radius + 3 * hero.weapon.count + STRAY * ahead:
            innocent = min(innocent, ahead)
    return innocent < enemy
