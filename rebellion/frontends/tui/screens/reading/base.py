"""What the screens that are only read share: one scrolling text."""

from textual.app import ComposeResult

from rebellion.frontends.tui.screens.base import BaseScreen
from rebellion.frontends.tui.text_layout import Line
from rebellion.frontends.tui.widgets.scrolling_text import ScrollingText


class TextScreen(BaseScreen):
    def body(self) -> ComposeResult:
        self.reading = ScrollingText(self.text, id="text")
        yield self.reading

    def text(self, width: int) -> list[Line]:
        raise NotImplementedError
