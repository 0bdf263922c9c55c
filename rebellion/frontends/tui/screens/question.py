"""A dialog: a question and a short menu of answers."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult

from rebellion.frontends.tui.screens.base import BaseScreen
from rebellion.frontends.tui.text_layout import BLANK, paragraph
from rebellion.frontends.tui.widgets.line_view import LineView
from rebellion.frontends.tui.widgets.menu import MenuWidget, Row


class QuestionScreen(BaseScreen):
    def __init__(
        self,
        title: str,
        words: str,
        answers: Sequence[tuple[str, Callable[[], object]]],
        declined: Callable[[], object] | None = None,
    ) -> None:
        """`declined` is called on Esc."""
        super().__init__()
        self._question, self._words, self._declined = title, words, declined
        self.menu = MenuWidget()
        self.menu.rows = [Row(label, partial(self._answer, do)) for label, do in answers]

    def heading(self) -> tuple[str, str]:
        return self._question, ""

    def body(self) -> ComposeResult:
        yield LineView(lambda width, _: [*paragraph(self._words, width), BLANK], id="greeting")
        yield self.menu

    def close(self) -> None:
        if self._declined and self.is_active:
            self._answer(self._declined)
        else:
            super().close()

    def _answer(self, do: Callable[[], object]) -> None:
        self.app.pop_screen()
        do()
