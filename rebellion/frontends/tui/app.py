"""The Textual application: start-up, the stack of screens, and the ways of stopping."""

import asyncio
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from textual import events
from textual.app import App
from textual.widgets import Input

from rebellion.emphasis import bare
from rebellion.frontends.tui.base_app import BaseApp
from rebellion.frontends.tui.held_keys import HeldKeys
from rebellion.frontends.tui.screens.base import BaseScreen
from rebellion.frontends.tui.screens.title import TitleScreen
from rebellion.frontends.tui.text_fields import edit
from rebellion.frontends.tui.themes import themes_for
from rebellion.graphics.sprite_library import SpriteLibrary
from rebellion.lobby.offers import Opening
from rebellion.story.about import About

if TYPE_CHECKING:
    from rebellion.desktop.story_reload import StoryReloader
    from rebellion.frontends.tui.screen_router import ScreenRouter
    from rebellion.session.session import Session


class RebellionApp(BaseApp[None]):
    CSS_PATH = "layout.tcss"
    ALLOW_SELECT = False

    def __init__(
        self,
        about: About,
        folder: Path,
        open_session: Callable[[], "Session"],
        *,
        theme: str = "dark",
        reloader: "StoryReloader | None" = None,
        debugging: bool = False,
        started: Callable[[], object] = lambda: None,
        opening: Opening | None = None,
    ) -> None:
        """`open_session` is called once the title has been painted, and `started` once it has its menu."""
        super().__init__()
        self.about, self.gallery = about, SpriteLibrary(folder)
        self._folder, self._open_session, self._reloader = folder, open_session, reloader
        self.debugging = debugging or reloader is not None
        self.held_keys = HeldKeys()
        self.load_errors = ""
        self._started, self._opening = started, opening
        self._painted = self._begun = False
        self._event_loop: asyncio.AbstractEventLoop | None = None
        self.failure: BaseException | None = None
        self._register_themes()
        # Assigning the theme would have all the styles parsed and applied a second time.
        self.set_reactive(App.theme, theme)
        self.stylesheet.set_variables(self.get_css_variables())

    def _register_themes(self) -> None:
        self.role_styles = themes_for(self.about.colours, self.about.map)
        for each in self.role_styles.values():
            self.register_theme(each.theme)

    @cached_property
    def session(self) -> "Session":
        return self._open_session()

    @cached_property
    def router(self) -> "ScreenRouter":
        from rebellion.frontends.tui.screen_router import ScreenRouter

        return ScreenRouter(self, self.session, self.held_keys)

    def on_load(self) -> None:
        self._event_loop = asyncio.get_running_loop()

    def on_mount(self) -> None:
        self.title = bare(self.about.title)
        self.push_screen(TitleScreen())

    def painted(self) -> None:
        """Called as the first screen is drawn."""
        if not self._painted:
            self._painted = True
            # The pause lets the thread that writes to the terminal finish before the story is read.
            self.set_timer(0.005, self._begin)

    def _begin(self) -> None:
        if self._begun:
            return
        self._begun = True
        self.about = self.session.about
        self.router.follow()
        if self._opening:
            self.router.visit(self._opening)
        self._started()
        if self._reloader:
            self.run_worker(self._watch(self._reloader))

    def stop_soon(self) -> None:
        """Safe to call from a signal handler."""
        if self._event_loop and not self._event_loop.is_closed():
            self._event_loop.call_soon_threadsafe(self.exit)
        else:
            self.exit()

    @property
    def typing(self) -> bool:
        return super().typing or (isinstance(self.screen, BaseScreen) and self.screen.typing)

    async def take_input(self, event: events.Key | events.Paste) -> bool:
        # A key may be typed ahead of the menu.
        self._begin()
        screen = self.screen
        if screen.has_class("-small") or (isinstance(event, events.Key) and self.held_keys.swallows(event.key)):
            return True
        if isinstance(screen, BaseScreen) and await screen.take_input(event):
            return True
        return isinstance(self.focused, Input) and await edit(self.focused, event)

    async def _watch(self, reloader: "StoryReloader") -> None:
        from rebellion.desktop.file_watcher import edits
        from rebellion.loader import StoryError

        # Not waited for here, or a file saved in the meantime would go unseen.
        prepared = asyncio.create_task(asyncio.to_thread(reloader.prepare))
        async for _ in edits(reloader.path):
            await prepared
            try:
                revision, self.load_errors = await asyncio.to_thread(reloader.revision, self.session.edition), ""
            except StoryError as error:
                revision, self.load_errors = None, str(error)
            while self.router.busy:
                await asyncio.sleep(0.2)
            self.gallery = SpriteLibrary(self._folder)
            if revision:
                self.router.send(revision)
                self.about, styles = self.session.about, self.role_styles
                self._register_themes()
                if self.role_styles is not styles:
                    self.refresh_css()
            else:
                self.router.follow(clear=True)

    def _handle_exception(self, error: Exception) -> None:
        self.failure = self.failure or getattr(error, "error", error)
        super()._handle_exception(error)

    def _print_error_renderables(self) -> None:
        """Textual would print a traceback with local variables. The command writes a log instead."""
