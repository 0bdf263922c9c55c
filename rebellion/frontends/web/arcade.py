"""Describes the arcade's page."""

from dataclasses import asdict
from functools import partial

from rebellion.arcade.from_session import open_arcade
from rebellion.arcade.launcher import Ended, Showing
from rebellion.frontends.web.games.launcher import PageLauncher
from rebellion.frontends.web.navigation import Deed, Json, Navigation


class ArcadeScreen:
    has_screen = True

    def __init__(self, nav: Navigation, games: PageLauncher) -> None:
        self._nav, self._games = nav, games
        self._menus = open_arcade(nav.session, self)
        self._settings = nav.session.settings

    def describe(self) -> Json:
        nav, menus = self._nav, self._menus
        if self._settings is not nav.session.settings:
            self._settings = nav.session.settings
            menus.refresh()
        page = menus.page
        nav.session.output.notices.extend(menus.take_notices())
        back = partial(self._do, page.back) if page.back else partial(setattr, nav, "in_arcade", False)
        return {
            "kind": "arcade",
            "title": page.title,
            "standing": page.standing,
            "card": asdict(page.card),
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
        self._games.show(showing.setup, showing.options, showing.pilot, lambda _, recording: ended(recording, ""))

    def _do(self, deed: Deed) -> None:
        self._nav.session.sound.effect("select")
        self._menus.do(deed)
