"""Sends the waves round and round, for a fight that ends some other way."""

from typing import Final

from rebellion.games.battle.simulation.enemies import formation
from rebellion.games.battle.simulation.field import Field

SHORTEST_WAIT: Final = 150
LONGEST_WAIT: Final = 900
CROWDED: Final = 16


def relay(field: Field) -> None:
    """The next wave joins what is left of the last when most of that is down, or has lingered."""
    field.lull += 1
    if field.wave and field.lull < SHORTEST_WAIT:
        return
    thin = field.standing * 3 <= field.mustered
    stale = field.standing <= CROWDED and field.lull >= LONGEST_WAIT
    if not field.wave or (not field.reserves and (thin or stale)):
        field.lull = 0
        field.wave += 1
        formation.send_wave(field, (field.wave - 1) % len(field.companies))
