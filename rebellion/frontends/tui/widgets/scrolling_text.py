"""A long text that scrolls."""

from collections.abc import Callable, Sequence

from textual import events

from rebellion.frontends.tui.text_layout import BLANK, Line, spread
from rebellion.frontends.tui.widgets.line_view import LineView


class ScrollingText(LineView, can_focus=True):
    def __init__(self, set_text: Callable[[int], Sequence[Line]], id: str | None = None) -> None:
        super().__init__(id=id)
        self._set_text = set_text
        self._top = 0

    def draw(self, width: int, height: int) -> Sequence[Line]:
        lines = self._set_text(width)
        if not height or len(lines) <= height:
            return lines
        room = height - 1
        self._top = max(0, min(self._top, len(lines) - room))
        more = " ▲ more " * (self._top > 0) + " ▼ more " * (self._top + room < len(lines))
        return [*lines[self._top : self._top + room], spread(BLANK, [(more, "key")], width, ("─", "rule"))]

    def roll(self, lines: int) -> None:
        self.roll_to(self._top + lines)

    def roll_to(self, line: int) -> None:
        self._top = line
        self.redraw()

    def on_key(self, event: events.Key) -> None:
        page = self.size.height - 2
        steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, "space": page, "home": -9999, "end": 9999}
        if event.key in steps:
            event.stop()
            self.roll(steps[event.key])

    def on_click(self, event: events.Click) -> None:
        self.roll((self.size.height - 2) * (1 if event.y > self.size.height // 2 else -1))

    def on_mouse_scroll_down(self) -> None:
        self.roll(2)

    def on_mouse_scroll_up(self) -> None:
        self.roll(-2)
