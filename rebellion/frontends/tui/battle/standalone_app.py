"""An app that holds one battle and nothing else."""

from rebellion import collector
from rebellion.frontends.tui.base_app import BaseApp
from rebellion.frontends.tui.battle.screen import BattleScreen
from rebellion.rules.battle_setup import BattleResult


class BattleApp(BaseApp[BattleResult | None]):
    def __init__(self, arena: BattleScreen) -> None:
        super().__init__()
        self.arena = arena

    def on_mount(self) -> None:
        # A full collection over all that has been loaded would take longer than a frame.
        collector.resume()
        self.push_screen(self.arena, self.exit)
