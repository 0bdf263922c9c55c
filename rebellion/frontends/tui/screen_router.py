"""Shows whichever screen the session's mode calls for, with any splashes first."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from rebellion.engine import EndlessJumps, IllegalAction
from rebellion.engine.actions import Action
from rebellion.frontends.tui.screens.base import BaseScreen
from rebellion.frontends.tui.screens.endings import EndingsScreen
from rebellion.frontends.tui.screens.heroes import HeroScreen
from rebellion.frontends.tui.screens.journal_and_help import HelpScreen, JournalScreen
from rebellion.frontends.tui.screens.map import MapScreen
from rebellion.frontends.tui.screens.pack import PackScreen
from rebellion.frontends.tui.screens.question import QuestionScreen
from rebellion.frontends.tui.screens.saves import SavesScreen
from rebellion.frontends.tui.screens.settings import SettingsScreen
from rebellion.frontends.tui.screens.splash import SplashScreen
from rebellion.frontends.tui.screens.story import StoryScreen
from rebellion.frontends.tui.screens.title import TitleScreen
from rebellion.frontends.tui.screens.trade.base import GREETING_LINES, greeting
from rebellion.frontends.tui.screens.trade.hire import HireScreen
from rebellion.frontends.tui.screens.trade.shop import ShopScreen
from rebellion.frontends.tui.skipping import skip
from rebellion.frontends.tui.widgets.transcript import Block
from rebellion.rules.battle_options import BattleOptions
from rebellion.rules.battle_setup import BattleResult, BattleSetup
from rebellion.session import battles, splashes
from rebellion.session.modes import Mode
from rebellion.session.narration import Entry
from rebellion.session.saves.recovery import ways_on
from rebellion.session.saves.save_file import Save
from rebellion.session.session import Session
from rebellion.session.splashes import Splash
from rebellion.stored_json import StorageError

if TYPE_CHECKING:
    from rebellion.frontends.tui.app import RebellionApp


_FORMS = {Mode.SHOP: ShopScreen, Mode.HIRE: HireScreen}


class ScreenRouter:
    def __init__(self, app: "RebellionApp", session: Session) -> None:
        self.app, self.session = app, session
        self.story_screen = StoryScreen()
        app.install_screen(self.story_screen, "story")
        self.skipping = False
        self.busy = False
        """A fight or a load is under way, and will call `follow` when it is done."""

    def do(self, deed: Callable[..., object], *arguments: object) -> None:
        """Do something to the session and show the result, or else why it cannot be done."""
        try:
            deed(*arguments)
        except (IllegalAction, EndlessJumps, StorageError) as refusal:
            self.session.sound.effect("refuse")
            self._complain(str(refusal))
        else:
            self.session.sound.effect("select")
            self.follow(clear=True)

    def act(self, action: Action) -> None:
        def act_and_skip() -> None:
            before = self.session.state
            self.session.act(action)
            if self.skipping:
                skip(self.session, self.story_screen.menu.transcript, before)

        self.do(act_and_skip)

    def toggle_skipping(self) -> None:
        self.skipping = not self.skipping
        if self.skipping:
            self.session.notices.append("Text that you have read before is skipped, until you press K again.")
            self.do(skip, self.session, self.story_screen.menu.transcript, self.session.state)
        else:
            self.story_screen.show()

    def follow(self, clear: bool = False) -> None:
        """`clear` closes whatever has been opened over the mode's own screen."""
        session, app = self.session, self.app
        if len(app.screen_stack) > 2 and not clear:
            return
        if session.splashes:
            self.splash(session.splashes.popleft(), partial(self.follow, clear=True))
        elif session.mode is Mode.TITLE:
            self.skipping = False
            title = app.only(TitleScreen)
            title.fill()
            title.say(self.take_notices() or app.load_errors.partition("\n")[0])
        elif session.mode is Mode.HERO_CHOICE:
            app.only(HeroScreen).say(self.take_notices())
        else:
            arrived = any(entry.kind != "note" for entry in session.entries) or clear
            app.only(StoryScreen, self.story_screen).show()
            passage = self.story_screen.menu.transcript.passage
            # Longer talk is left to be read first.
            if arrived and session.mode in _FORMS and len(greeting(passage, app.size.width - 4)) <= GREETING_LINES:
                self.form(passage)

    def take_notices(self) -> str:
        notices = self.session.notices
        return " ".join(notices.popleft() for _ in range(len(notices)))

    def take_entries(self) -> list[Entry]:
        entries = self.session.entries
        taken = [entries.popleft() for _ in range(len(entries))]
        return [*taken, Entry("note", notices)] if (notices := self.take_notices()) else taken

    def splash(self, splash: Splash, then: Callable[[], object] | None) -> None:
        self.app.push_screen(SplashScreen(splash, then))

    def form(self, passage: list[Block] | None = None) -> None:
        if form := _FORMS.get(self.session.mode):
            self.app.push_screen(form(passage or []))

    def help(self) -> None:
        if not isinstance(self.app.screen, HelpScreen):
            self.app.push_screen(HelpScreen())

    def pack(self) -> None:
        self.app.push_screen(PackScreen())

    def journal(self) -> None:
        self.app.push_screen(JournalScreen())

    def map(self) -> None:
        self.app.push_screen(MapScreen())

    def saves(self) -> None:
        self.app.push_screen(SavesScreen())

    def settings(self) -> None:
        self.app.push_screen(SettingsScreen())

    def endings(self) -> None:
        self.app.push_screen(EndingsScreen())

    def pause(self) -> None:
        answers: list[tuple[str, Callable[[], object]]] = [
            ("Back to the game", self.follow),
            ("Pack", self.pack),
            ("Journal", self.journal),
            *([("Map", self.map)] if self.session.story.places else []),
            ("Save or load", self.saves),
            ("Settings", self.settings),
            ("Help", self.help),
            ("Title screen", partial(self.do, self.session.to_title)),
            ("Quit", self.app.exit),
        ]
        self.app.push_screen(QuestionScreen("Menu", "The game saves itself at every scene.", answers))

    def finish(self) -> None:
        self.do(self.session.to_title)

    def step_back(self) -> None:
        self.do(self.session.step_back)

    def load(self, save: Save) -> None:
        try:
            self.session.require_loadable(save)
        except IllegalAction as refusal:
            self._complain(str(refusal))
            return
        # The splash goes up before the worker starts, or a second key could begin a second load.
        self.busy = True
        self.splash(Splash("Loading", lines=(save.summary,)), None)
        self.app.run_worker(self._load(save))

    def to_arms(self) -> None:
        self.splash(splashes.to_arms(battles.setup_for(self.session)), self.fight)

    def fight(self, by_bot: bool = False) -> None:
        place = "bot" if by_bot else self.session.settings.battles
        where = {"bot": "A bot is fighting for you.", "window": "The fight is in the battle window."}.get(place, "")
        self.busy = True
        self.splash(Splash("Battle", "splash_battle", (where,)), None)
        self.app.run_worker(self._fight(by_bot))

    async def _fight(self, by_bot: bool) -> None:
        try:
            await battles.fight(self.session, self._in_terminal, by_bot)
        except (IllegalAction, EndlessJumps) as refusal:
            self.session.notices.append(str(refusal))
        self.busy = False
        if not by_bot:
            self.app.held_keys.guard(self.session.settings.keys.values())
        self.follow(clear=True)

    async def _in_terminal(self, setup: BattleSetup, options: BattleOptions) -> BattleResult | None:
        from rebellion.frontends.tui.battle import BattleScreen

        if notices := self.take_notices():
            told = asyncio.Event()
            self.splash(Splash("No window", "splash_battle", (notices,)), told.set)
            await told.wait()
        return await self.app.push_screen_wait(BattleScreen(setup, options, self.session.sound.effect))

    async def _load(self, save: Save) -> None:
        session = self.session
        opened = await asyncio.to_thread(session.open, save)
        self.app.pop_screen()
        self.busy = False
        if opened.note:
            session.notices.append(opened.note)
        if opened.game and not opened.trouble:
            self.do(session.resume, opened.game)
            return
        ways = [(label, partial(self.do, session.resume, game)) for label, game in ways_on(session.story, opened)]
        words = f"{opened.trouble} The save is left as it is.{'' if opened.earlier else ' No earlier point works.'}"
        self.app.push_screen(QuestionScreen("The story has changed", words, [*ways, ("Do not load it", self.follow)]))

    def _complain(self, message: str) -> None:
        screen = self.app.screen
        if isinstance(screen, BaseScreen) and screen is not self.story_screen:
            screen.say(message, "loss")
        else:
            self.session.notices.append(message)
            self.follow()
