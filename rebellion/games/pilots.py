"""Lets a bot or a recording play in a player's place."""

from collections.abc import Callable, Sequence
from typing import Any

from rebellion.games.interface import AnyGame
from rebellion.games.registry import game_of
from rebellion.rules.game_setup import GameResult, GameSetup, require_within

Pilot = str | Sequence[Any] | None
"""A bot's name, the player's recorded inputs, or None for a person."""


def input_source(game: AnyGame, setup: GameSetup, player: int, pilot: str | Sequence[Any]) -> Callable[[Any], Any]:
    """Gives the player's input for a state, and None when a recording has run out."""
    if isinstance(pilot, str):
        return game.bot(pilot, setup, player)
    script = iter(pilot)
    return lambda _: next(script, None)


def seated(game: AnyGame, setup: GameSetup, pilots: Sequence[Pilot]) -> dict[int, Callable[[Any], Any]]:
    """By player, for all but the people. A pilot takes the place of a bot that the setup names."""
    given = {**game.seated_bots(setup), **{at: pilot for at, pilot in enumerate(pilots) if pilot is not None}}
    return {at: input_source(game, setup, at, pilot) for at, pilot in given.items()}


def bots_for(game: AnyGame, setup: GameSetup, first: str, rivals: Sequence[Pilot]) -> list[Callable[[Any], Any]]:
    """One for each player. The first's takes any place that names none."""
    named = seated(game, setup, [first, *(each if isinstance(each, str) else None for each in rivals)])
    return [named.get(player) or game.bot(first, setup, player) for player in range(game.players(setup))]


def play_by_bots(setup: GameSetup, *names: str) -> GameResult:
    """Unseen and at once. The game's strongest bot takes each place that is not named, here or by the setup."""
    game = game_of(setup)
    named = seated(game, setup, names)
    bots = [named.get(player) or game.bot(game.bots[-1], setup, player) for player in range(game.players(setup))]
    state = game.start(setup)
    while (result := game.result(state)) is None:
        game.step(state, {player: bots[player](state) for player in game.to_move(state)})
    require_within(setup.bounds, result)
    return result
