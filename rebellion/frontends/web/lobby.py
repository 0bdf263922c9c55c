"""Describes a lobby's page."""

from dataclasses import asdict
from functools import partial
from typing import TYPE_CHECKING

from rebellion.frontends.web.games.launcher import PageLauncher
from rebellion.frontends.web.navigation import Deed, Json, Navigation
from rebellion.lobby.launcher import Ended, Showing
from rebellion.lobby.offers import Opening, open_lobby
from rebellion.lobby.page import Entry

if TYPE_CHECKING:
    from rebellion.games.recording import Recording


class LobbyScreen:
    has_screen = True

    def __init__(self, nav: Navigation, games: PageLauncher, opening: Opening) -> None:
        self._nav, self._games = nav, games
        self._menus = open_lobby(opening, nav.session, self, offer_file=nav.offer_file)
        self._settings = nav.session.settings
        self._picture = next(iter(self._menus.page.card.pictures), nav.session.about.picture)
        """It heads each page that has nothing of its own to show."""

    def describe(self) -> Json:
        nav, menus = self._nav, self._menus
        if self._settings is not nav.session.settings:
            self._settings = nav.session.settings
            menus.refresh()
        page = menus.page
        nav.session.output.notices.extend(menus.take_notices())
        back = partial(self._do, page.back) if page.back else partial(setattr, nav, "lobby", None)
        return {
            "kind": "lobby",
            "title": page.title,
            "standing": page.standing,
            "picture": self._picture,
            "card": asdict(page.card),
            "field": page.entry and self._field(page.entry),
            "choices": [
                nav.choice(each.label, partial(self._do, each.do), each.note)
                | {"card": each.card and asdict(each.card)}
                for each in page.choices
            ],
            "tools": [
                nav.choice("Back", back, page.back_note) | {"key": "Escape"},
                nav.choice("Settings", nav.opening("settings")) | {"key": "o"},
            ],
        }

    def start(self, showing: Showing, ended: Ended) -> None:
        def finished(_: object, recording: "Recording") -> None:
            self._menus.do(partial(ended, recording, ""))

        self._games.show(showing, finished)

    def _field(self, entry: Entry) -> Json:
        act = self._nav.taking(lambda typed: self._do(entry.given(typed or entry.value)))
        return {"label": entry.label, "longest": entry.longest, "default": entry.value, "act": act, "button": "Done"}

    def _do(self, deed: Deed) -> None:
        self._nav.session.sound.effect("select")
        self._menus.do(deed)
