"""The endings that have been found, and whose the others are."""

from rebellion.frontends.tui.screens.reading.base import TextScreen
from rebellion.frontends.tui.text_layout import BLANK, Line, Span, heading, wrap
from rebellion.session.views.records import endings


class EndingsScreen(TextScreen):
    def heading(self) -> tuple[str, str]:
        return "Endings", f"{endings.tally(*self.session.endings().values())} found"

    def text(self, width: int) -> list[Line]:
        lines: list[Line] = []
        for who, theirs in self.session.endings().items():
            lines += [*[BLANK] * bool(lines), heading(f"{who}: {endings.tally(theirs)}", width)]
            for each in theirs:
                words: Span = (each.title, "strong") if each.found else ("not yet found", "faint")
                lines += wrap([words], width, [(" ✓ ", "gain") if each.found else (" · ", "old")])
        return lines
