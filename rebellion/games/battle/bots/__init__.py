"""Bots that play by a player's controls, from what the screen showed a moment ago."""

from rebellion.games.battle.bots.bot import Bot

__all__ = ["Bot"]
