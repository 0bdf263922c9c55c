"""The line of keys at the foot of a screen. Each can be clicked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from textual import events

from rebellion.frontends.tui.text_layout import Line, Span, length
from rebellion.frontends.tui.widgets.line_view import LineView

_SHOWN_AS = {"escape": "Esc", "enter": "Enter", "question_mark": "?"}


@dataclass(frozen=True)
class Shortcut:
    key: str
    label: str
    do: Callable[[], object]

    @property
    def spans(self) -> list[Span]:
        return [(f" {_SHOWN_AS.get(self.key, self.key.upper())} ", "key"), (f"{self.label} ", "text")]


class KeyBar(LineView):
    def __init__(self, shortcuts: Callable[[], Sequence[Shortcut]]) -> None:
        super().__init__(id="keys")
        self._shortcuts = shortcuts

    def draw(self, width: int, height: int) -> Sequence[Line]:
        return [[span for shortcut in self._shortcuts() for span in shortcut.spans]]

    def on_click(self, event: events.Click) -> None:
        x = event.x
        for shortcut in self._shortcuts() if self.screen.is_active else ():
            x -= length(shortcut.spans)
            if x < 0:
                shortcut.do()
                return
