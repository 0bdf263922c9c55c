"""A list worked by arrows, number keys and the mouse. Rows with a `turn` make it a form."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from rich.cells import cell_len
from textual import events

from rebellion.frontends.tui.text_layout import BLANK, Line, Span, fit, heading, length, spread, wrap
from rebellion.frontends.tui.widgets.line_view import LineView

LESS, MORE = "◄", "►"
_NUMBER_KEYS = "1234567890"


@dataclass(frozen=True)
class Row:
    label: str | Callable[[int], Line]
    """Text to wrap, or a function that sets one line to a width."""
    do: Callable[[], object] | None = None
    turn: Callable[[int], object] | None = None
    """Given -1 or 1 for the left and right arrows, and for clicks on LESS and MORE."""
    typed: Callable[[str], object] | None = None
    """Given each digit, or "" for a backspace."""
    note: str = ""
    about: object = None
    """For the screen's own use. A row that has it can be highlighted even if it does nothing."""
    is_heading: bool = False
    option: object = None
    """The option of the session's prompt that it stands for."""

    def doing(self, do: Callable[[], object]) -> "Row":
        return replace(self, do=do)

    @property
    def live(self) -> bool:
        return bool(self.do or self.turn or self.about is not None)


class MenuWidget(LineView, can_focus=True):
    def __init__(
        self, numbered: bool = True, moved: Callable[[], object] = lambda: None, id: str | None = "menu"
    ) -> None:
        super().__init__(id=id)
        self.rows: Sequence[Row] = ()
        self.index = 0
        self.numbered, self._moved = numbered, moved
        self._top = 0
        self._row_at: dict[int, int | None] = {}
        """By line: the row drawn there, or None for the line that says there is more."""
        self.first_line = 0

    @property
    def row(self) -> Row | None:
        return self.rows[self.index] if self.index < len(self.rows) and self.rows[self.index].live else None

    def show(self, rows: Sequence[Row], index: int = 0) -> None:
        self.put(rows, index)
        self.redraw()
        self._moved()

    def put(self, rows: Sequence[Row], index: int) -> None:
        """For a screen that is about to redraw everything."""
        self.rows = rows
        live = self._live()
        self.index = next((each for each in live if each >= index), live[-1] if live else 0)

    def move(self, by: int, wrap_round: bool = False) -> None:
        if live := self._live():
            place = (live.index(self.index) if self.index in live else 0) + by
            self._point_at(live[place % len(live) if wrap_round else max(0, min(len(live) - 1, place))])

    def draw(self, width: int, height: int) -> Sequence[Line]:
        numbers = dict(zip(self._live(), _NUMBER_KEYS, strict=False)) if self.numbered else {}
        marked = [
            (index, line)
            for index, row in enumerate(self.rows)
            for line in self._set(row, numbers.get(index, ""), index == self.index, width)
        ]
        if not height:
            return [line for _, line in marked]
        shown: list[tuple[int | None, Line]] = list(marked)
        if len(marked) > height > 1:
            room = height - 1
            own = [y for y, (index, _) in enumerate(marked) if index == self.index]
            last = len(marked) - 1 if self.index in self._live()[-1:] else own[-1] + 1
            self._top = max(0, min(max(self._top, last - room + 1), own[0] - (room > 4), len(marked) - room))
            more = " ▲ more " * (self._top > 0) + " ▼ more " * (self._top + room < len(marked))
            shown = [*shown[self._top : self._top + room], (None, spread(BLANK, [(more, "key")], width))]
        self._row_at = {y: index for y, (index, _) in enumerate(shown)}
        return [line for _, line in shown]

    def _set(self, row: Row, number: str, pointed_at: bool, width: int) -> list[Line]:
        if row.is_heading and isinstance(row.label, str):
            return [heading(row.label, width)]
        picked = pointed_at and row.live and self.has_focus
        lead: list[Span] = [("▸" if picked else " ", "key")]
        if self.numbered:
            lead.append((f"{number or ('·' if row.live else '×')} ", "key" if row.live else "old"))
        if isinstance(row.label, str):
            lines = _wrapped((row.label, "text" if row.live else "old"), row.note, width, tuple(lead))
        else:
            lines = [[*lead, *row.label(width - length(lead))]]
        return [[(fit("".join(text for text, _ in line), width), "picked")] for line in lines] if picked else lines

    def _live(self) -> list[int]:
        return [index for index, row in enumerate(self.rows) if row.live]

    def _point_at(self, index: int) -> None:
        if index != self.index:
            self.index = index
            self.redraw()
            self._moved()

    def on_key(self, event: events.Key) -> None:
        # A key may have been queued before another screen came up.
        if self.screen.is_active and self.obey(event.key):
            event.stop()

    def obey(self, key: str) -> bool:
        row, live = self.row, self._live()
        if key in ("up", "down"):
            self.move(-1 if key == "up" else 1, wrap_round=True)
        elif key in ("home", "end"):
            self.move(len(live) * (-1 if key == "home" else 1))
        elif row and row.turn and key in ("left", "right", "minus", "plus"):
            row.turn(-1 if key in ("left", "minus") else 1)
        elif row and row.typed and key in (*_NUMBER_KEYS, "backspace", "delete"):
            row.typed(key if key.isdigit() else "")
        elif self.numbered and key in tuple(_NUMBER_KEYS[: len(live)]):
            self.take(live[_NUMBER_KEYS.index(key)])
        elif key == "enter" and row and row.do:
            row.do()
        else:
            return False
        return True

    def take(self, index: int) -> None:
        self._point_at(index)
        if do := self.rows[index].do:
            do()

    def _under(self, event: events.MouseEvent) -> int | None:
        index = self._row_at.get(event.y - self.first_line)
        return index if index is not None and index < len(self.rows) and self.rows[index].live else None

    def on_mouse_move(self, event: events.MouseMove) -> None:
        # Not in a list that scrolls, which would slide away under the pointer.
        if None not in self._row_at.values() and (index := self._under(event)) is not None:
            self._point_at(index)

    def on_click(self, event: events.Click) -> None:
        index = self._under(event)
        if not self.screen.is_active:
            return
        if index is None:
            if self._row_at.get(event.y - self.first_line, 0) is None:
                self.move(max(1, len(self._row_at) - 3), wrap_round=self.index in self._live()[-1:])
        elif turn := self.rows[index].turn:
            text = "".join(text for text, _ in self.lines(*self.size)[event.y])
            self._point_at(index)
            for sign, by in ((LESS, -1), (MORE, 1)):
                if sign in text and abs(cell_len(text[: text.rindex(sign)]) - event.x) <= 1:
                    turn(by)
        else:
            self.take(index)

    def wheel(self, by: int, y: int) -> None:
        self.move(by)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.wheel(1, event.y)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.wheel(-1, event.y)

    def watch_has_focus(self, _has_focus: bool) -> None:
        self.redraw()


@lru_cache(maxsize=256)
def _wrapped(label: Span, note: str, width: int, lead: tuple[Span, ...]) -> list[Line]:
    return wrap([label, (f" ({note})" if note else "", "faint")], width, lead)


def stepper(value: str, width: int) -> Line:
    value = value.center(width - cell_len(value) + len(value))
    return [(f"{LESS} ", "key"), (value, "strong"), (f" {MORE}", "key")]
