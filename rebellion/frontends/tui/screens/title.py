"""The title screen. It is painted before the story has been read, and its menu follows."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Center

from rebellion.frontends.tui.pictures import lettering, picture, thumbnail
from rebellion.frontends.tui.screens.base import BaseScreen
from rebellion.frontends.tui.text_layout import BLANK, Line, centred, length, paragraph
from rebellion.frontends.tui.widgets.key_bar import Shortcut
from rebellion.frontends.tui.widgets.line_view import LineView
from rebellion.frontends.tui.widgets.menu import MenuWidget, Row
from rebellion.lobby.offers import CAMPAIGN_ID, OFFERS

_USUAL_ROWS = 4
"""The room that the style sheet keeps for the menu, so that the picture does not jump when it appears."""
_CAMPAIGN_ROWS = 3 + len(OFFERS)
_LEAST_SHARE = 0.75
"""A picture that was shrunk any further would be hard to make out."""


class TitleScreen(BaseScreen):
    def __init__(self) -> None:
        super().__init__()
        self.menu = MenuWidget()

    def body(self) -> ComposeResult:
        if self.game.about.id == CAMPAIGN_ID and not self.menu.rows:
            self._make_room(_CAMPAIGN_ROWS)
        yield LineView(self._draw, id="cover")
        yield Center(self.menu)

    def heading(self) -> tuple[str, str]:
        return "", self.game.about.author

    def shortcuts(self) -> Sequence[Shortcut]:
        if not self.menu.rows:
            return []
        return [
            Shortcut("question_mark", "Help", self.opening("help")),
            Shortcut("o", "Settings", self.opening("settings")),
            Shortcut("q", "Quit", self.app.exit),
        ]

    def fill(self, rows: Sequence[Row], notices: str) -> None:
        self._make_room(len(rows))
        self.menu.show(rows)
        self.say(notices or self.game.load_errors.partition("\n")[0])

    def _make_room(self, rows: int) -> None:
        if rows > _USUAL_ROWS:
            self.menu.styles.height = self.menu.styles.max_height = rows

    def _draw(self, width: int, height: int) -> list[Line]:
        self.game.painted()
        about = self.game.about
        sprite = self.game.gallery.get(about.picture)
        subtitle = paragraph(about.subtitle, width, "faint")
        name = paragraph(about.title.upper(), width, "title")
        art = picture(sprite, width, height - len(name) - len(subtitle))
        if sprite and not art and len(name) == len(subtitle) == 1:
            # A long menu on a small screen need not cost the picture.
            joined: Line = [*name[0], (" · ", "faint"), *subtitle[0]]
            if length(joined) <= width and sprite.width <= width and 2 * (height - 1) >= _LEAST_SHARE * sprite.height:
                art, name, subtitle = thumbnail(sprite, width, height - 1), [joined], []
        spare = height - len(art) - len(subtitle)
        if spare >= 6 and (letters := lettering(about.title, width)):
            name = [BLANK, *letters]
        lines = centred([*art, *name, *subtitle], width)
        return [*[BLANK] * ((height - len(lines)) // 2), *lines]
