"""The list of games. Each is imported when it is first wanted."""

from importlib import import_module

from rebellion.games.interface import AnyGame
from rebellion.rules.game_setup import GameSetup

GAMES = {
    "battle": "rebellion.games.battle.game",
    "siege": "rebellion.games.siege.game",
    "siege_designer": "rebellion.games.siege_designer.game",
    "tourney": "rebellion.games.tourney.game",
    "cards": "rebellion.games.cards.game",
}
"""By the name of its setup's KIND, the module whose GAME it is. The commonest comes first."""


def game_named(name: str) -> AnyGame:
    game: AnyGame = import_module(GAMES[name]).GAME
    return game


def game_of(setup: GameSetup) -> AnyGame:
    return game_named(setup.KIND.name)
