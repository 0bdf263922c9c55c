"""A few words and a short menu."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult

from rebellion.tui.screens.page import Page
from rebellion.tui.typeset import BLANK, paragraph
from rebellion.tui.widgets.menu import Menu, Row
from rebellion.tui.widgets.sheet import Sheet


class Question(Page):
    def __init__(self, title: str, words: str, answers: Sequence[tuple[str, Callable[[], object]]]) -> None:
        super().__init__()
        self._question, self._words = title, words
        self.menu = Menu()
        self.menu.rows = [Row(label, partial(self._answer, do)) for label, do in answers]

    def heading(self) -> tuple[str, str]:
        return self._question, ""

    def body(self) -> ComposeResult:
        yield Sheet(lambda width, _: [*paragraph(self._words, width), BLANK], id="greeting")
        yield self.menu

    def _answer(self, do: Callable[[], object]) -> None:
        self.app.pop_screen()
        do()
