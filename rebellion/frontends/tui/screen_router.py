"""Shows whichever screen the session's prompt calls for, with any splashes first.

The screens that the title can do without are imported as they are wanted.
"""

import asyncio
from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, TypeVar, assert_never

from textual.app import App

from rebellion.frontends.tui.game_launcher import TuiGameLauncher
from rebellion.frontends.tui.held_keys import HeldKeys
from rebellion.frontends.tui.menu_rows import rows_for
from rebellion.frontends.tui.navigation import Overlay
from rebellion.frontends.tui.screens.base import BaseScreen
from rebellion.frontends.tui.screens.heroes import HeroScreen
from rebellion.frontends.tui.screens.question import QuestionScreen
from rebellion.frontends.tui.screens.splash import SplashScreen
from rebellion.frontends.tui.screens.title import TitleScreen
from rebellion.lobby.offers import Opening
from rebellion.session.output.splashes import Splash
from rebellion.session.prompts import model, replies
from rebellion.session.prompts.replies import REFUSALS, Reply
from rebellion.session.saves.save_file import Save
from rebellion.session.session import Session

if TYPE_CHECKING:
    from rebellion.frontends.tui.screens.story import StoryScreen
    from rebellion.frontends.tui.widgets.transcript import Block

AnyScreen = TypeVar("AnyScreen", bound=BaseScreen)


class ScreenRouter:
    def __init__(self, app: App[Any], session: Session, held_keys: HeldKeys) -> None:
        self.app, self.session, self._held_keys = app, session, held_keys
        self._loading = False
        session.launch_games_with(TuiGameLauncher(app, session, self._game_finished))

    @cached_property
    def story_screen(self) -> "StoryScreen":
        from rebellion.frontends.tui.screens.story import StoryScreen

        self.app.install_screen(screen := StoryScreen(), "story")
        return screen

    @property
    def busy(self) -> bool:
        """A game or a load is under way, and will call `follow` when it is done."""
        return self._loading or isinstance(self.session.prompt, model.GamePrompt)

    def send(self, reply: Reply) -> None:
        try:
            self.session.reply(reply)
        except REFUSALS as refusal:
            self.session.sound.effect("refuse")
            self._complain(str(refusal))
        else:
            self.session.sound.effect("select")
            self.follow(clear=True)

    def follow(self, clear: bool = False) -> None:
        session = self.session
        if len(self.app.screen_stack) > 2 and not clear:
            return
        if splash := session.output.take_splash():
            self.splash(splash, partial(self.follow, clear=True))
            return
        match prompt := session.prompt:
            case model.TitlePrompt():
                title = self._only(TitleScreen)
                title.fill(rows_for(session, self), self._notices())
            case model.HeroPrompt():
                heroes = self._only(HeroScreen)
                heroes.fill(prompt, rows_for(session, self))
                heroes.say(self._notices())
            case model.TroubledSavePrompt():
                answers = [(str(row.label), row.do) for row in rows_for(session, self) if row.do]
                words = f"{self._notices()} {prompt.words}".strip()
                self.app.push_screen(QuestionScreen("The story has changed", words, answers, answers[-1][1]))
            case model.OrdersPrompt():
                answers = [(str(row.label), row.do) for row in rows_for(session, self) if row.do]
                back = partial(self.send, replies.Dismiss())
                self.app.push_screen(QuestionScreen(prompt.title, prompt.question, answers, back))
            case model.GamePrompt():
                pass
            case model.ShopPrompt() | model.HirePrompt():
                from rebellion.frontends.tui.screens.trade.base import GREETING_LINES, greeting

                arrived = clear or any(entry.kind != "note" for entry in session.output.entries)
                passage = self._show_story()
                # Longer talk is left to be read first.
                if arrived and len(greeting(passage, self.app.size.width - 4)) <= GREETING_LINES:
                    self._form(passage)
            case (
                model.PagePrompt()
                | model.MenuPrompt()
                | model.RiddlePrompt()
                | model.TextPrompt()
                | model.TalentPrompt()
                | model.GameOfferPrompt()
                | model.MatchOfferPrompt()
                | model.DeathPrompt()
                | model.EndingPrompt()
            ):
                self._show_story()
            case _:
                assert_never(prompt)

    def open(self, overlay: Overlay) -> None:
        if overlay == "form":
            self._form([])
        elif overlay == "pause":
            self._pause()
        else:
            from rebellion.frontends.tui.screens.overlays import OVERLAYS

            if not (overlay == "help" and isinstance(self.app.screen, OVERLAYS["help"])):
                self.app.push_screen(OVERLAYS[overlay]())

    def visit(self, opening: Opening) -> None:
        from rebellion.frontends.tui.lobby.screen import LobbyScreen  # It brings in the games.

        self.app.push_screen(LobbyScreen(opening))

    def splash(self, splash: Splash, then: Callable[[], object] | None) -> None:
        self.app.push_screen(SplashScreen(splash, then))

    def load(self, save: Save) -> None:
        try:
            self.session.require_loadable(save)
        except REFUSALS as refusal:
            self._complain(str(refusal))
            return
        # The splash goes up before the worker starts, or a second key could begin a second load.
        self._loading = True
        self.splash(Splash("Loading", lines=(save.summary,)), None)
        self.app.run_worker(self._load(save))

    async def _load(self, save: Save) -> None:
        opened = await asyncio.to_thread(self.session.open, save)
        self.app.pop_screen()
        self._loading = False
        self.send(replies.Load(save, opened))

    def _game_finished(self, game: model.GamePrompt) -> None:
        if not game.by_bot:
            self._held_keys.guard(self.session.settings.keys.values())
        self.follow(clear=True)

    def _show_story(self) -> list["Block"]:
        self._only(type(self.story_screen), self.story_screen).show()
        return self.story_screen.menu.transcript.passage

    def _form(self, passage: list["Block"]) -> None:
        from rebellion.frontends.tui.screens.trade.hire import HireScreen
        from rebellion.frontends.tui.screens.trade.shop import ShopScreen

        prompt = self.session.prompt
        if isinstance(prompt, model.ShopPrompt):
            self.app.push_screen(ShopScreen(prompt, passage))
        elif isinstance(prompt, model.HirePrompt):
            self.app.push_screen(HireScreen(prompt, passage))

    def _pause(self) -> None:
        uses = self.session.features
        answers: list[tuple[str, Callable[[], object]]] = [
            ("Back to the game", self.follow),
            *[("Take back your last choice", partial(self.send, replies.Undo()))] * self.session.can_undo,
            *[("Pack", partial(self.open, "pack"))] * uses.pack,
            *[("Journal", partial(self.open, "journal"))] * uses.journal,
            *[("Map", partial(self.open, "map"))] * uses.map,
            *[("Achievements", partial(self.open, "achievements"))] * uses.achievements,
            ("Save or load", partial(self.open, "saves")),
            ("Settings", partial(self.open, "settings")),
            ("Help", partial(self.open, "help")),
            ("Title screen", partial(self.send, replies.ToTitle())),
            ("Quit", self.app.exit),
        ]
        self.app.push_screen(QuestionScreen("Menu", "The game saves itself at every scene.", answers))

    def _only(self, kind: type[AnyScreen], screen: AnyScreen | None = None) -> AnyScreen:
        """Make a screen of this kind the only one, keeping the present one if it is."""
        app = self.app
        while len(app.screen_stack) > 2:
            app.pop_screen()
        if isinstance(app.screen, kind):
            return app.screen
        screen = screen or kind()
        app.pop_screen()
        app.push_screen(screen)
        return screen

    def _notices(self) -> str:
        return " ".join(self.session.output.take_notices())

    def _complain(self, message: str) -> None:
        screen = self.app.screen
        if isinstance(screen, BaseScreen) and screen is not self.story_screen:
            screen.say(message, "loss")
        else:
            self.session.output.notices.append(message)
            self.follow()
