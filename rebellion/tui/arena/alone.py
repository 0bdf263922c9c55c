"""An app that holds one battle and nothing else."""

import gc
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
        # A full collection over all that has been loaded would take longer than a frame.
        gc.freeze()
        self.push_screen(self.arena, self.exit)
