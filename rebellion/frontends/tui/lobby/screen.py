"""Shows a lobby's page, and runs its games in a window or in the terminal."""

import asyncio
import contextlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial

from textual.app import ComposeResult

from rebellion.desktop.yaml_reader import read_yaml
from rebellion.frontends.tui.game_launcher import TuiGameLauncher
from rebellion.frontends.tui.lobby.card_layout import card_lines
from rebellion.frontends.tui.lobby.entry_screen import EntryScreen
from rebellion.frontends.tui.screens.base import BaseScreen
from rebellion.frontends.tui.text_layout import BLANK, Line
from rebellion.frontends.tui.widgets.key_bar import Shortcut
from rebellion.frontends.tui.widgets.menu import MenuWidget, Row
from rebellion.frontends.tui.widgets.scrolling_text import ScrollingText
from rebellion.games.recording import Recording, RecordingError
from rebellion.lobby.launcher import Ended, Showing, recorded_by_bot
from rebellion.lobby.menus import Menus
from rebellion.lobby.offers import Opening, open_lobby
from rebellion.lobby.page import Card
from rebellion.session.prompts.model import GamePrompt


class LobbyScreen(BaseScreen):
    def __init__(self, opening: Opening) -> None:
        super().__init__()
        self._opening = opening
        self._waiting: list[tuple[Showing, Ended]] = []
        self.menu = MenuWidget(moved=self._moved)
        self.card = ScrollingText(self._cards, id="card")
        self.card.can_focus = False
        self._playing = False
        self._places: dict[str, int] = {}
        """By a page's title, the row from which a deeper page was opened."""

    @cached_property
    def menus(self) -> Menus:
        return open_lobby(self._opening, self.session, self, read_yaml)

    @cached_property
    def _games(self) -> TuiGameLauncher:
        return TuiGameLauncher(self.app, self.session, lambda _: None)

    def body(self) -> ComposeResult:
        yield self.menu
        yield self.card

    def heading(self) -> tuple[str, str]:
        return self.menus.page.title, self.menus.page.standing

    def shortcuts(self) -> Sequence[Shortcut]:
        return [Shortcut("escape", "Back", self._back), Shortcut("o", "Settings", self.opening("settings"))]

    def use_shortcut(self, key: str) -> bool:
        if way := {"pageup": -1, "pagedown": 1}.get(key):
            self.card.roll(way * (self.card.size.height - 2))
        return bool(way) or super().use_shortcut(key)

    def _moved(self) -> None:
        self.card.roll_to(0)
        self.redraw()

    def on_screen_resume(self) -> None:
        if not self._playing:
            self.menus.refresh()
            self._fill(self.menu.index)

    def on_unmount(self) -> None:
        self._games.dismiss()

    def _back(self) -> None:
        if back := self.menus.page.back:
            self._do(back, returning=True)
        else:
            self.close()

    def _do(self, deed: Callable[[], object], returning: bool = False) -> None:
        if self._playing:
            return
        left = self.menus.page.title
        self._places[left] = self.menu.index
        self.session.sound.effect("select")
        self.say("")
        self.menus.do(deed)
        if not self._playing:
            title = self.menus.page.title
            self._fill(self._places.get(title, 0) if returning or title == left else 0)
            if entry := self.menus.page.entry:
                self.app.push_screen(EntryScreen(entry, self._typed))

    def _typed(self, text: str | None) -> None:
        page = self.menus.page
        if page.entry and text is not None:
            self.menus.do(page.entry.given(text))
        if page.back and self.menus.page.entry:
            self.menus.do(page.back)

    def _fill(self, index: int) -> None:
        page = self.menus.page
        rows = [Row(each.label, partial(self._do, each.do), note=each.note, about=each.card) for each in page.choices]
        self.menu.show([*rows, Row("Back", self._back, note=page.back_note)], index)
        if notices := self.menus.take_notices():
            self.say(" ".join(notices))
        (self._games.prepare if page.before_fight else self._games.dismiss)()

    def _cards(self, width: int) -> list[Line]:
        lines: list[Line] = []
        height = self.card.size.height
        for card in (self.menus.page.card, self.menu.row.about if self.menu.row else None):
            if isinstance(card, Card) and (more := card_lines(card, self.game.gallery, width, height - len(lines))):
                lines += [*more, BLANK]
        return lines[:-1]

    # The rest is the lobby's launcher.

    has_screen = True

    def start(self, showing: Showing, ended: Ended) -> None:
        """One game's end, which is on a thread, may ask for the next."""
        self._waiting.append((showing, ended))
        if not self._playing:
            self._playing = True
            self.run_worker(self._run())

    async def _run(self) -> None:
        title, by_hand = self.menus.page.title, False
        while self._waiting:
            showing, ended = self._waiting.pop(0)
            await self._play(showing, ended)
            by_hand = by_hand or showing.pilot is None
        self._playing = False
        self._fill(self.menu.index if self.menus.page.title == title and not by_hand else 0)
        while self.app.screen is not self:
            self.app.pop_screen()

    async def _play(self, showing: Showing, ended: Ended) -> None:
        recording, note = None, ""
        game = GamePrompt(showing.setup, showing.options, isinstance(showing.pilot, str))
        self._games.announce(game)
        if isinstance(showing.pilot, str):
            recording = await asyncio.to_thread(recorded_by_bot, showing.setup, showing.pilot, showing.rivals)
        elif showing.pilot is None:
            recording, note = await self._recorded(replace(game, so_far=showing.so_far), showing)
        else:
            await self._games.run_game(game, [showing.pilot, *showing.rivals])
        # Scoring replays the whole game.
        await asyncio.to_thread(self.menus.do, partial(ended, recording, note))
        if not game.by_bot:
            self.game.held_keys.guard(self.session.settings.keys.values())

    async def _recorded(self, game: GamePrompt, showing: Showing) -> tuple[Recording | None, str]:
        ended, data = await self._games.run_recorded(game, [None, *showing.rivals])
        with contextlib.suppress(RecordingError):
            return Recording.decode(data, "The recording"), ended.note
        return None, ended.note or f"The {game.setup.KIND.noun} could not be recorded, so it cannot be scored."
