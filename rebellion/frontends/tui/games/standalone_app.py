"""An app that holds one game and nothing else."""

from rebellion import gc_pause
from rebellion.frontends.tui.base_app import BaseApp
from rebellion.frontends.tui.games.screen import RunnerScreen
from rebellion.rules.game_setup import GameResult


class RunnerApp(BaseApp[GameResult | None]):
    def __init__(self, runner_screen: RunnerScreen) -> None:
        super().__init__()
        self.runner_screen = runner_screen

    def on_mount(self) -> None:
        # A full collection over all that has been loaded would take longer than a frame.
        gc_pause.resume()
        self.push_screen(self.runner_screen, self.exit)
