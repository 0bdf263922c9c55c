"""The last few of a wave charge at once, and any who are then left run away, so that no wave peters out."""

from typing import Final

from rebellion.games.battle.simulation import hits
from rebellion.games.battle.simulation.actors import EnemyActor
from rebellion.games.battle.simulation.enemies import dives
from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.geometry import steps

RUNNING_STEPS: Final = 90
CHARGE_STEPS: Final = 40
STOUT: Final = 4.0
"""One who can take this many seconds of the hero's blows is no straggler, and goes on charging."""


def hurry(field: Field) -> None:
    if not field.wild or not 0 < field.standing * 2 <= field.mustered or field.harmless:
        field.straggling = 0
        return
    field.straggling += 1
    if field.straggling % CHARGE_STEPS:
        return
    late = field.straggling >= steps(field.setup.rules.straggler_seconds) - RUNNING_STEPS
    for foe in field.foes:
        if foe.gone or foe.apart or not foe.hostile or foe.state == "leaving" or foe.role == "target":
            continue
        if late and (foe.role == "banner" or foe.health <= STOUT * field.hero.power):
            _flee(field, foe)
        elif foe.disguised:
            foe.patience = min(foe.patience, 150)
        elif foe.state == "formed" and foe.role != "banner" and not foe.stunned:
            foe.attack = None
            dives.warn(field, foe)


def _flee(field: Field, foe: EnemyActor) -> None:
    field.tell("yield", foe.x, foe.y, target="foe", text="Flees")
    if foe.enemy.yields:
        hits.send_home(field, foe)
    else:
        hits.calm(foe)
        foe.begin("leaving")
        field.count("escaped", foe.kind)
