"""An app that holds one battle and nothing else."""

import gc

from rebellion.rules.setup import BattleResult
from rebellion.tui.arena.screen import ArenaScreen
from rebellion.tui.base_app import BaseApp


class ArenaApp(BaseApp[BattleResult | None]):
    def __init__(self, arena: ArenaScreen) -> None:
        super().__init__()
        self.arena = arena

    def on_mount(self) -> None:
        # A full collection over all that has been loaded would take longer than a frame.
        gc.freeze()
        self.push_screen(self.arena, self.exit)
