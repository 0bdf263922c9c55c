"""The help screen, which speaks only of what the story uses."""

from collections.abc import Iterator, Mapping

from rebellion.frontends.tui.screens.reading.base import TextScreen
from rebellion.frontends.tui.text_layout import BLANK, Line, Span, fit, heading, paragraph, wrap
from rebellion.session.settings import CONTROLS
from rebellion.session.views.features import Features

_LOCKS = "A choice marked × is locked, and says why."
_ADVICE = (
    f"Talk to people: they know the way to each boss, and the way round most fights. {_LOCKS} "
    "Strength raises the damage you deal and lowers what you take; speed quickens feet and hands; accuracy "
    "straightens shots and brings critical hits; defence lowers damage. Your level follows from the four."
)


class HelpScreen(TextScreen):
    HEADING = "Help"
    OPENED_BY = "question_mark"

    def text(self, width: int) -> list[Line]:
        uses, lines = self.session.features, [heading("Menus", width)]
        for key, meaning in _menu_keys(uses):
            lines += wrap([(meaning, "text")], width, [(fit(key, 11), "key")])
        if not uses.fights:
            return [*lines, BLANK, *paragraph(_LOCKS, width)]
        lines += [BLANK, heading("Fights", width), *wrap(_fight_keys(self.session.settings.keys), width)]
        return [*lines, BLANK, heading("Getting on", width), *paragraph(_ADVICE, width)]


def _menu_keys(uses: Features) -> Iterator[tuple[str, str]]:
    yield "↑ ↓ Enter", "Move through a menu and choose. So does a number, or a click."
    yield "Space", "Read on, as Enter does. PgUp, PgDn and the wheel scroll the story."
    yield (
        "← →",
        "Change a quantity or a setting. In a shop you can type the number." if uses.shops else "Change a setting.",
    )
    pack = "pack (eat, arm, pick cards)" if uses.fights else "pack"
    pages = {"I": pack * uses.pack, "J": "journal" * uses.journal, "M": "map (travel)" * uses.map}
    if used := {key: page for key, page in pages.items() if page}:
        *most, last = used.values()
        listed = f"{', '.join(most)}{',' * (len(most) > 1)} and {last}" if most else last
        yield "  ".join(used), f"{listed.capitalize()}."
    if uses.undo:
        yield "U", "Take back your last choice, unless Classic is on. The dice stay as they fell."
    yield "K", "Skip text that you have read before, until you press K again."
    yield "S", "Save or load. The game also saves itself at every scene."
    yield "Esc", "Go back, or open the menu: settings, title and quit."
    yield "Ctrl+C", "Quit at any time. Your place is kept."


def _fight_keys(keys: Mapping[str, str]) -> Iterator[Span]:
    moves, cards = ("left", "right", "up", "down"), ("card1", "card2", "card3")
    groups = {"Move": moves, "Tactics cards": cards} | {
        label: (name,) for name, label in CONTROLS.items() if name not in (*moves, *cards)
    }
    for label, names in groups.items():
        yield f"{label}:\u00a0", "text"
        yield "\u00a0".join(keys[name].capitalize() for name in names) + "  ", "key"
    yield "The mouse and a gamepad work too.", "text"
