"""The endings that have been found, and whose the others are."""

from rebellion.play import endings
from rebellion.tui.screens.texts import TextPage
from rebellion.tui.typeset import BLANK, Line, Span, heading, wrap


class EndingsScreen(TextPage):
    def heading(self) -> tuple[str, str]:
        return "Endings", f"{endings.tally(endings.findings(self.session))} found"

    def text(self, width: int) -> list[Line]:
        lines: list[Line] = []
        for who, theirs in endings.by_hero(self.session).items():
            lines += [*[BLANK] * bool(lines), heading(f"{who}: {endings.tally(theirs)}", width)]
            for each in theirs:
                words: Span = (each.ending.title, "strong") if each.found else ("not yet found", "faint")
                lines += wrap([words], width, [(" ✓ ", "gain") if each.found else (" · ", "old")])
        return lines
