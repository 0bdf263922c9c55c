"""A battle played inside the terminal, in half-block graphics."""

from rebellion.tui.arena.screen import ArenaScreen

__all__ = ["ArenaScreen"]
