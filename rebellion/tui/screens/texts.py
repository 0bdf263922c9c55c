"""Screens that are only read: the journal, the endings found, and help."""

from textual.app import ComposeResult

from rebellion.play import journal
from rebellion.play.settings import CONTROLS
from rebellion.tui.screens.page import Page
from rebellion.tui.typeset import BLANK, Line, Span, fit, heading, paragraph, wrap
from rebellion.tui.widgets.reading import Reading

_MENU_KEYS = (
    ("↑ ↓ Enter", "Move through a menu and choose. A number or a click chooses at once."),
    ("Space", "Read on, as Enter does. PgUp, PgDn and the wheel scroll the story."),
    ("← →", "Change a quantity or a setting. In a shop you can type the number."),
    ("I  J  M", "Pack (eat, arm, pick cards), journal, and map (travel)."),
    ("S", "Save or load. The game also saves itself at every scene."),
    ("Esc", "Go back, or open the menu: settings, title and quit."),
    ("Ctrl+C", "Quit at any time. Your place is kept."),
)
_ADVICE = (
    "Talk to people: they know the way to each boss, and the way round most fights. A choice marked × is locked, and "
    "says why. Strength raises the damage you deal and lowers what you take; speed quickens feet and hands; accuracy "
    "straightens shots and brings critical hits; defence lowers damage. Your level follows from the four."
)


class TextPage(Page):
    def body(self) -> ComposeResult:
        yield Reading(self.text, id="text")

    def text(self, width: int) -> list[Line]:
        raise NotImplementedError


class JournalScreen(TextPage):
    HEADING = "Journal"

    def text(self, width: int) -> list[Line]:
        lines: list[Line] = []
        for title, notes in journal.pages(self.session.engine, self.session.state).items():
            lines += [*[BLANK] * bool(lines), heading(title, width)]
            for note in notes:
                name: Span = (f"{note.name}{'. ' if note.text else ''}" if note.name else "", "strong")
                mark: Span = ("✓ ", "gain") if note.done else ("• ", "key")
                lines += wrap([name, (note.text, "old" if note.done else "text")], width, [mark])
        return lines or paragraph("Nothing is written here yet.", width, "faint")


class EndingsScreen(TextPage):
    HEADING = "Endings"

    def text(self, width: int) -> list[Line]:
        lines: list[Line] = []
        for number, (title, found) in enumerate(self.session.endings(), 1):
            words: Span = (title, "title") if found else ("not yet found", "faint")
            lines += wrap([words], width, [(f"{number:3} {'✓' if found else ' '} ", "key")])
        return lines


class HelpScreen(TextPage):
    HEADING = "Help"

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
        lines += [heading("Fights", width), *wrap([*fighting, ("The mouse and a gamepad work too.", "text")], width)]
        return [*lines, heading("Getting on", width), *paragraph(_ADVICE, width)]
