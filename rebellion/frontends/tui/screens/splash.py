"""A picture and a few words, until any key."""

from collections.abc import Callable, Sequence

from textual import events
from textual.app import ComposeResult

from rebellion.frontends.tui.pictures import picture
from rebellion.frontends.tui.screens.base import BaseScreen
from rebellion.frontends.tui.text_layout import BLANK, Line, centred, paragraph
from rebellion.frontends.tui.widgets.key_bar import Shortcut
from rebellion.frontends.tui.widgets.line_view import LineView
from rebellion.graphics.sprite import Sprite
from rebellion.session.output.splashes import Splash
from rebellion.session.views.own_look import has_own_look

_LINE_LENGTH = 74


class SplashScreen(BaseScreen):
    def __init__(self, splash: Splash, then: Callable[[], object] | None) -> None:
        """With no `then`, it stays until it is taken away."""
        super().__init__()
        self.splash, self._then = splash, then

    def body(self) -> ComposeResult:
        yield LineView(self._draw, id="cover")

    def shortcuts(self) -> Sequence[Shortcut]:
        return []

    async def take_input(self, event: events.Key | events.Paste) -> bool:
        self.on_click()
        return True

    def on_click(self) -> None:
        if self.is_active and self._then:
            self.app.pop_screen()
            self._then()

    def _sprite(self) -> Sprite | None:
        """The bundled pictures round a fight are medieval, so a story with its own look has its title's instead."""
        name, gallery, about = self.splash.picture, self.game.gallery, self.game.about
        if has_own_look(about) and name.startswith("splash_") and gallery.is_bundled(name):
            name = about.picture
        return gallery.get(name)

    def _draw(self, width: int, height: int) -> list[Line]:
        room = min(width, _LINE_LENGTH)
        words = paragraph(self.splash.title.upper(), room, "title")
        words += [line for text in self.splash.lines for line in paragraph(text, room)]
        prompt = paragraph("Press any key" if self._then else "", room, "faint")
        spare = height - len(words) - len(prompt)
        art = picture(self._sprite(), width, spare, largest=2)
        gap = [BLANK] * (spare - len(art) >= 2)
        lines = centred([*art, *gap, *words, *gap, *prompt], width)
        return [*[BLANK] * ((height - len(lines)) // 2), *lines]
