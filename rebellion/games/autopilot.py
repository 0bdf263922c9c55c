"""Lets a bot or a recording play in the player's place."""

from collections.abc import Callable, Sequence

from rebellion.games.battle import Battle, Controls

Pilot = str | Sequence[Controls] | None
"""A bot's name, or the controls of each step."""


def steering(pilot: str | Sequence[Controls], battle: Battle) -> Callable[[], Controls | None]:
    """Gives each step's controls, and None when a recording has run out."""
    if isinstance(pilot, str):
        from rebellion.games.battle.bots import Bot

        bot = Bot(pilot, battle.setup.seed)
        return lambda: bot.controls(battle)
    script = iter(pilot)
    return lambda: next(script, None)
