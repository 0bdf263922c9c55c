"""The achievements that have been earned, and those that are left."""

from rebellion.frontends.tui.screens.reading.base import TextScreen
from rebellion.frontends.tui.text_layout import BLANK, Line, Span, wrap
from rebellion.session.views.records.achievements import tally


class AchievementsScreen(TextScreen):
    def heading(self) -> tuple[str, str]:
        return "Achievements", f"{tally(self.session.achievements())} earned"

    def text(self, width: int) -> list[Line]:
        lines: list[Line] = []
        for each in self.session.achievements():
            mark: Span = (" ✓ ", "gain") if each.earned else (" · ", "old")
            lines += wrap([(each.name, "strong" if each.earned else "old")], width, [mark])
            lines += wrap([(each.description, "faint")], width, [("   ", "text")]) if each.description else []
            lines.append(BLANK)
        return lines
