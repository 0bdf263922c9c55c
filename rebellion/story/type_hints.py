"""The model's annotations. `Story` names the games' classes without importing them, so that no start pays for them."""

from typing import Any, get_type_hints

from rebellion.rules.cards.card import WarCard
from rebellion.rules.cards.card_player import CardPlayer
from rebellion.rules.cards.pack import House
from rebellion.rules.siege.siege_map import SiegeMap
from rebellion.rules.tourney.ground import Ground

_OF_GAMES = {kind.__name__: kind for kind in (CardPlayer, Ground, House, SiegeMap, WarCard)}


def hints_of(kind: type) -> dict[str, Any]:
    """By field, with their `Key`s."""
    return get_type_hints(kind, localns=_OF_GAMES, include_extras=True)
