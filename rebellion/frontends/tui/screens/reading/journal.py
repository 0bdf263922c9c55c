"""The journal screen."""

from collections.abc import Sequence
from functools import cached_property, partial

from rebellion.frontends.tui.screens.reading.base import TextScreen
from rebellion.frontends.tui.text_layout import BLANK, Line, Span, heading, paragraph, wrap
from rebellion.frontends.tui.widgets.key_bar import Shortcut
from rebellion.session.views import journal


class JournalScreen(TextScreen):
    HEADING = "Journal"
    OPENED_BY = "j"

    @cached_property
    def _pages(self) -> dict[str, list[journal.JournalNote]]:
        return self.session.view.journal

    def shortcuts(self) -> Sequence[Shortcut]:
        jumps = [
            Shortcut(number, title.partition(",")[0][:10], partial(self._turn_to, title))
            for number, title in zip("123456", self._pages, strict=False)
        ]
        return [*super().shortcuts(), *jumps]

    def _turn_to(self, title: str) -> None:
        width = self.reading.size.width
        self.reading.roll_to(self.text(width).index(heading(title, width)))

    def text(self, width: int) -> list[Line]:
        lines: list[Line] = []
        for title, notes in self._pages.items():
            lines += [*[BLANK] * bool(lines), heading(title, width)]
            for note in notes:
                name: Span = (f"{note.name}{'. ' if note.text else ''}" if note.name else "", "strong")
                mark: Span = ("✓ ", "gain") if note.done else ("• ", "key")
                lines += wrap([name, (note.text, "old" if note.done else "text")], width, [mark])
        return lines or paragraph("Nothing is written here yet.", width, "faint")
