"""A dialog: a question and a short menu of answers."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult

from rebellion.frontends.tui.screens.base import BaseScreen
from rebellion.frontends.tui.text_layout import BLANK, paragraph
from rebellion.frontends.tui.widgets.line_view import LineView
from rebellion.frontends.tui.widgets.menu import MenuWidget, Row


class QuestionScreen(BaseScreen):
    def __init__(self, title: str, words: str, answers: Sequence[tuple[str, Callable[[], object]]]) -> None:
        super().__init__()
        self._question, self._words = title, words
        self.menu = MenuWidget()
        self.menu.rows = [Row(label, partial(self._answer, do)) for label, do in answers]

    def heading(self) -> tuple[str, str]:
        return self._question, ""

    def body(self) -> ComposeResult:
        yield LineView(lambda width, _: [*paragraph(self._words, width), BLANK], id="greeting")
        yield self.menu

    def _answer(self, do: Callable[[], object]) -> None:
        self.app.pop_screen()
        do()
