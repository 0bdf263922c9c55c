"""Screens that are only read: the journal and help."""

from collections.abc import Sequence
from functools import cached_property, partial

from textual.app import ComposeResult

from rebellion.frontends.tui.screens.base import BaseScreen
from rebellion.frontends.tui.text_layout import BLANK, Line, Span, fit, heading, paragraph, wrap
from rebellion.frontends.tui.widgets.key_bar import Shortcut
from rebellion.frontends.tui.widgets.scrolling_text import ScrollingText
from rebellion.session.settings import CONTROLS
from rebellion.session.views import journal

_MENU_KEYS = (
    ("↑ ↓ Enter", "Move through a menu and choose. So does a number, or a click."),
    ("Space", "Read on, as Enter does. PgUp, PgDn and the wheel scroll the story."),
    ("← →", "Change a quantity or a setting. In a shop you can type the number."),
    ("I  J  M", "Pack (eat, arm, pick cards), journal, and map (travel)."),
    ("K", "Skip text that you have read before, until you press K again."),
    ("S", "Save or load. The game also saves itself at every scene."),
    ("Esc", "Go back, or open the menu: settings, title and quit."),
    ("Ctrl+C", "Quit at any time. Your place is kept."),
)
_ADVICE = (
    "Talk to people: they know the way to each boss, and the way round most fights. A choice marked × is locked, and "
    "says why. Strength raises the damage you deal and lowers what you take; speed quickens feet and hands; accuracy "
    "straightens shots and brings critical hits; defence lowers damage. Your level follows from the four."
)


class TextScreen(BaseScreen):
    def body(self) -> ComposeResult:
        self.reading = ScrollingText(self.text, id="text")
        yield self.reading

    def text(self, width: int) -> list[Line]:
        raise NotImplementedError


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


class HelpScreen(TextScreen):
    HEADING = "Help"
    OPENED_BY = "question_mark"

    def text(self, width: int) -> list[Line]:
        keys = self.session.settings.keys
        moves, cards = ("left", "right", "up", "down"), ("card1", "card2", "card3")
        groups = {"Move": moves, "Tactics cards": cards} | {
            label: (name,) for name, label in CONTROLS.items() if name not in (*moves, *cards)
        }
        lines = [heading("Menus", width)]
        for key, meaning in _MENU_KEYS:
            lines += wrap([(meaning, "text")], width, [(fit(key, 11), "key")])
        fighting: list[Span] = []
        for label, names in groups.items():
            bound = " ".join(keys[name].capitalize() for name in names)
            fighting += [(f"{label}:\u00a0", "text"), (bound.replace(" ", "\u00a0") + "  ", "key")]
        fighting.append(("The mouse and a gamepad work too.", "text"))
        lines += [BLANK, heading("Fights", width), *wrap(fighting, width)]
        return [*lines, BLANK, heading("Getting on", width), *paragraph(_ADVICE, width)]
