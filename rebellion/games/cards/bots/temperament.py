"""The ways of playing."""

from typing import NamedTuple

from rebellion.rules.cards.setup import Style


class Temperament(NamedTuple):
    odds: float = 1.15
    """How much stronger it likes to be before it attacks."""
    hall: float = 1
    towns: float = 1
    """How much it wants each."""
    workers: int = 2
    archers: float = 0.4
    """Their share of the army."""
    spite: float = 1
    """How much it likes a card that is played on the enemy."""
    lapses: float = 0
    """How often it overlooks a card or an army."""


TEMPERAMENTS: dict[Style, Temperament] = {
    "steady": Temperament(),
    "bold": Temperament(odds=0.95, hall=1.7, towns=0.8, workers=1, archers=0.25),
    "wary": Temperament(odds=1.45, hall=0.8, archers=0.55),
    "greedy": Temperament(hall=0.7, towns=1.4, workers=3),
    "sly": Temperament(odds=1.25, hall=1.3, spite=1.5, archers=0.5),
}


def careless(temperament: Temperament) -> Temperament:
    return temperament._replace(odds=temperament.odds * 0.7, hall=temperament.hall * 0.6, workers=0, lapses=0.55)
