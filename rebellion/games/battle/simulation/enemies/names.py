"""Gives enemies the names that the scene, and then their own entry, have for them."""

from rebellion.games.battle.simulation.actors import EnemyActor
from rebellion.games.battle.simulation.field import Field


def christen(field: Field, foe: EnemyActor) -> None:
    """Each name is given once, so nobody who has fallen is seen again."""
    known = field.setup.names.get(foe.kind, ())
    if not known and not foe.enemy.names:
        return
    taken = [member.name for member in known]
    members = [*known, *[member for member in foe.enemy.names if member.name not in taken]]
    given = field.names_given.get(foe.kind, 0)
    if given < len(members):
        field.names_given[foe.kind] = given + 1
        foe.label = members[given].name
        foe.known = given < len(known)
        foe.sprite = members[given].sprite or foe.sprite
