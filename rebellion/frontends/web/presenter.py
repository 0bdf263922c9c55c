"""Does what the page asks, and gives it the next frame: a screen, new text, and any dialog over them."""

import base64
import json
from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from rebellion.browser.packed_sprites import PackedLibrary
from rebellion.frontends.web.dialogs import belongings, reading, saves
from rebellion.frontends.web.dialogs.menu import menu
from rebellion.frontends.web.dialogs.settings import settings
from rebellion.frontends.web.games.launcher import PageLauncher
from rebellion.frontends.web.navigation import Deed, Json, Navigation, Overlay, nothing
from rebellion.frontends.web.screens import screen
from rebellion.frontends.web.standing import standing
from rebellion.session.narration import Entry
from rebellion.session.output.splashes import Splash
from rebellion.session.prompts import replies
from rebellion.session.prompts.replies import REFUSALS
from rebellion.session.session import Session
from rebellion.session.views.own_look import has_own_look

if TYPE_CHECKING:
    from rebellion.frontends.web.lobby import LobbyScreen

_DIALOGS: Mapping[Overlay, Callable[[Navigation], Json]] = {
    "menu": menu,
    "standing": lambda nav: {"title": "Your standing", "standing": standing(nav.session)},
    "help": reading.help_pages,
    "pack": belongings.pack,
    "journal": belongings.journal,
    "map": belongings.region_map,
    "saves": saves.saves,
    "settings": settings,
    "endings": reading.endings,
    "achievements": reading.achievements,
    "debug": reading.debug,
}


class Presenter:
    """What it takes from the page and gives back is JSON."""

    def __init__(self, session: Session, gallery: PackedLibrary, debugging: bool = False) -> None:
        self.nav, self.games = Navigation(session), PageLauncher(session.sound, gallery)
        self._session, self._debugging = session, debugging
        self._lobby: LobbyScreen | None = None
        self._position: object = None
        session.launch_games_with(self.games)

    def act(self, number: int, value: str = "null") -> str:
        if deed := self.nav.deeds.get(number):
            self.attempt(partial(deed, json.loads(value)))
        return self.frame()

    def ask(self, number: int, value: str) -> str:
        """For a deed that only answers."""
        return json.dumps(self.nav.deeds[number](json.loads(value)))

    def attempt(self, deed: Deed) -> None:
        try:
            deed()
        except REFUSALS as refusal:
            self._session.sound.effect("refuse")
            self.nav.say(str(refusal), "loss")

    def end_game(self) -> str:
        self.attempt(self.games.finish)
        return self.frame()

    def picture(self, name: str) -> str:
        found = self.games.gallery.packed.get(name)
        return json.dumps(found and {"width": found.width, "pixels": base64.b64encode(found.frames[0]).decode()})

    def frame(self) -> str:
        nav, session = self.nav, self._session
        nav.deeds = {}
        shown = self._screen()
        in_story, dialog = shown["kind"] == "story", None if self.games.current else self._dialog()
        entries = session.output.take_entries() if in_story else []
        if shown["kind"] != "game" and (notices := " ".join(session.output.take_notices())):
            if in_story and not (nav.overlay or nav.question):
                entries.append(Entry("note", notices))
            elif nav.message:
                nav.message["text"] += f" {notices}"
            else:
                nav.say(notices)
        frame = {
            "screen": shown,
            "dialog": dialog,
            "entries": [self._entry(entry) for entry in entries],
            "moved": session.position is not self._position,
            "message": nav.message,
            "download": nav.download,
            "trouble": self._trouble(),
            "theme": session.settings.theme,
            "text_speed": session.settings.text_speed,
        }
        self._position, nav.message, nav.download = session.position, None, None
        return json.dumps(frame)

    def _screen(self) -> Json:
        nav = self.nav
        if self.games.current:
            return {"kind": "game", **self.games.current.describe()}
        if nav.lobby:
            from rebellion.frontends.web.lobby import LobbyScreen  # It brings in the games.

            self._lobby = self._lobby or LobbyScreen(nav, self.games, nav.lobby)
            return self._lobby.describe()
        self._lobby = None
        shown = screen(nav)
        if self._debugging and shown["kind"] == "story":
            shown["tools"] += [
                nav.choice("Debug", nav.opening("debug")) | {"key": "F2"},
                nav.choice("Step back", nav.sending(replies.StepBack())) | {"key": "F3"},
            ]
        return shown

    def _dialog(self) -> Json | None:
        nav = self.nav
        if not nav.splash and (due := self._session.output.take_splash()):
            nav.splash = due, nothing
        if nav.splash:
            splash, then = nav.splash
            words = {"title": splash.title, "lines": splash.lines, "picture": self._picture_for(splash)}
            return {"kind": "splash", **words, "close": nav.doing(partial(self._dismiss, then))}
        if nav.question:
            title, text, answers = nav.question
            choices = [nav.choice(label, partial(self._dismiss, deed)) for label, deed in answers]
            return {"kind": "question", "title": title, "words": text, "choices": choices, "close": choices[0]["act"]}
        if nav.overlay:
            return {"kind": nav.overlay, **_DIALOGS[nav.overlay](nav), "close": nav.doing(nav.opening(None))}
        return None

    def _dismiss(self, then: Deed) -> None:
        self.nav.splash = self.nav.question = None
        then()

    def _picture_for(self, splash: Splash) -> str:
        about = self._session.about
        medieval = splash.picture.startswith("splash_") and self.games.gallery.is_bundled(splash.picture)
        return about.picture if medieval and has_own_look(about) else splash.picture

    def _entry(self, entry: Entry) -> Json:
        portrait = self._session.view.portrait_of(entry.speaker) if entry.speaker else ""
        return {**entry._asdict(), "portrait": portrait}

    def _trouble(self) -> Json | None:
        """It stays on the page for as long as the game cannot save itself."""
        if not (why := self._session.autosave_trouble):
            return None
        keep = self.nav.doing(partial(saves.download, self.nav, None)) if self._session.can_save else None
        return {"text": f"Your game is not being saved. {why}", "download": keep}
