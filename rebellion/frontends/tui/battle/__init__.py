"""A battle played inside the terminal, in half-block graphics."""

from rebellion.frontends.tui.battle.screen import BattleScreen

__all__ = ["BattleScreen"]
