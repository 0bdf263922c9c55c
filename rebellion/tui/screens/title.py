"""The title screen. It is painted before the story has been read, and its menu follows."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Center

from rebellion.tui.pictures import lettering, picture
from rebellion.tui.screens.page import Page
from rebellion.tui.typeset import BLANK, Line, centred, paragraph
from rebellion.tui.widgets.key_bar import Shortcut
from rebellion.tui.widgets.menu import Menu, Row
from rebellion.tui.widgets.sheet import Sheet


class TitleScreen(Page):
    def __init__(self) -> None:
        super().__init__()
        self.menu = Menu()

    def body(self) -> ComposeResult:
        yield Sheet(self._draw, id="cover")
        yield Center(self.menu)

    def heading(self) -> tuple[str, str]:
        return "", self.game.about.author

    def shortcuts(self) -> Sequence[Shortcut]:
        if not self.menu.rows:
            return []
        director = self.game.director
        return [
            Shortcut("question_mark", "Help", director.help),
            Shortcut("o", "Settings", director.settings),
            Shortcut("q", "Quit", self.app.exit),
        ]

    def fill(self) -> None:
        from rebellion.play import endings

        session, director = self.session, self.game.director
        rows = [
            Row("New game", partial(director.do, session.pick_hero)),
            Row("Load a save", director.saves),
            Row("Endings", director.endings, note=f"{endings.tally(endings.findings(session))} found"),
        ]
        if latest := session.latest_save():
            rows.insert(0, Row("Continue", partial(director.load, latest), note=latest.summary))
        self.menu.show(rows)
        self.redraw()

    def _draw(self, width: int, height: int) -> list[Line]:
        self.game.painted()
        about = self.game.about
        sprite = self.game.gallery.get(about.picture)
        subtitle = paragraph(about.subtitle, width, "faint")
        name = paragraph(about.title.upper(), width, "title")
        art = picture(sprite, width, height - len(name) - len(subtitle))
        spare = height - len(art) - len(subtitle)
        if spare >= 6 and (letters := lettering(about.title, width)):
            name = [BLANK, *letters]
        lines = centred([*art, *name, *subtitle], width)
        return [*[BLANK] * ((height - len(lines)) // 2), *lines]
