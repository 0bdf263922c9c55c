"""Runs the session's games from the TUI: in a window, in the terminal, or by a bot."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from textual.app import App

from rebellion.desktop.window_prelaunch import WindowPrelaunch
from rebellion.frontends.tui.screens.splash import SplashScreen
from rebellion.session.host import played_by_bot
from rebellion.session.output.splashes import Splash
from rebellion.session.prompts.model import GamePrompt
from rebellion.session.prompts.replies import REFUSALS, GameEnded
from rebellion.session.session import Session

if TYPE_CHECKING:
    from rebellion.games.pilots import Pilot


class TuiGameLauncher:
    def __init__(self, app: App[Any], session: Session, finished: Callable[[GamePrompt], None]) -> None:
        self._app, self._session, self._finished = app, session, finished
        self._prelaunch = WindowPrelaunch()

    def prepare(self) -> None:
        if self._session.settings.battles == "window":
            self._prelaunch.prepare()
        else:
            self.dismiss()

    def dismiss(self) -> None:
        self._prelaunch.dismiss()

    def start(self, game: GamePrompt, send: Callable[[GameEnded], object]) -> None:
        self.announce(game)
        self._app.run_worker(self._run(game, send))

    def announce(self, game: GamePrompt) -> None:
        windowed = self._session.settings.battles == "window"
        kind = game.setup.KIND
        where = kind.bot_is_playing if game.by_bot else f"The {kind.noun} is in the {kind.window}." * windowed
        self._app.push_screen(SplashScreen(Splash(kind.title, kind.picture, (where,)), None))

    async def run_game(self, game: GamePrompt, pilots: Sequence["Pilot"] = ()) -> GameEnded:
        show = self._in_window if self._session.settings.battles == "window" else self._in_terminal
        return await show(game, pilots)

    async def run_recorded(self, game: GamePrompt, pilots: Sequence["Pilot"] = ()) -> tuple[GameEnded, bytes]:
        """The game may be another process, so its recording comes back through a file."""
        from pathlib import Path
        from tempfile import TemporaryDirectory

        from rebellion.frontends.tui.growing_recording import passing_on

        try:
            with TemporaryDirectory(prefix="rebellion-", ignore_cleanup_errors=True) as folder:
                draft = Path(folder, "game.rec")
                options = replace(game.preferences, record_to=str(draft), record_often=True)
                with passing_on(draft, game.so_far):
                    ended = await self.run_game(replace(game, preferences=options), pilots)
                return ended, draft.read_bytes() if draft.exists() else b""
        except OSError as error:
            reason = f"There is nowhere to record the {game.setup.KIND.noun}: {error.strerror or error}."
            return GameEnded(None, reason), b""

    async def _run(self, game: GamePrompt, send: Callable[[GameEnded], object]) -> None:
        if game.by_bot:
            ended = await asyncio.to_thread(played_by_bot, game, game.setup.KIND.bot_played)
        elif game.so_far:
            ended, _ = await self.run_recorded(game)
        else:
            ended = await self.run_game(game)
        try:
            send(ended)
        except REFUSALS as refusal:
            self._session.output.notices.append(str(refusal))
        self._finished(game)

    async def _in_window(self, game: GamePrompt, pilots: Sequence["Pilot"]) -> GameEnded:
        from rebellion.desktop.window_process import Interrupted, NoDisplay, play_in_window

        result = await play_in_window(game.setup, game.preferences, pilots, waiting=self._prelaunch.take())
        if isinstance(result, NoDisplay):
            told, kind = asyncio.Event(), game.setup.KIND
            splash = Splash("No window", kind.picture, (f"{result.reason} The {kind.noun} is played in the terminal.",))
            self._app.push_screen(SplashScreen(splash, told.set))
            await told.wait()
            return await self._in_terminal(game, pilots)
        return GameEnded(None, result.reason) if isinstance(result, Interrupted) else GameEnded(result)

    async def _in_terminal(self, game: GamePrompt, pilots: Sequence["Pilot"]) -> GameEnded:
        from rebellion.frontends.tui.games.screen import RunnerScreen

        screen = RunnerScreen(game.setup, game.preferences, self._session.sound.effect, pilots)
        result = await self._app.push_screen_wait(screen)
        # The screen would keep it only once it has been taken down, which is later.
        screen.runner.keep_recording()
        return GameEnded(result, "" if result else f"The {game.setup.KIND.noun} was broken off.")
