"""An app that holds one battle and nothing else."""

from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType

from rebellion.rules.setup import BattleResult
from rebellion.tui.arena.screen import ArenaScreen


class ArenaApp(App[BattleResult | None]):
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(self, arena: ArenaScreen) -> None:
        super().__init__()
        self.arena = arena

    def on_mount(self) -> None:
        self.push_screen(self.arena, self.exit)
