"""The story with its menu beneath. They are one widget so that a new scene needs no new layout, which is slow."""

from collections.abc import Callable, Iterable, Sequence

from textual import events
from textual.timer import Timer

from rebellion.frontends.tui.text_layout import Line
from rebellion.frontends.tui.widgets.menu import MenuWidget
from rebellion.frontends.tui.widgets.transcript import Transcript
from rebellion.graphics.sprite import Sprite
from rebellion.session.narration import Entry

LETTERS_A_TICK = {"fast": 12, "slow": 3}
_TICK_SECONDS = 1 / 20


class StoryPane(MenuWidget):
    def __init__(self, sprite: Callable[[str], Sprite | None]) -> None:
        super().__init__(id="column")
        self.transcript = Transcript(sprite)
        self.familiar = False
        """Whether the latest passage has been read before, so that a choice need not wait for its end."""
        self._typing: Timer | None = None

    def tell(self, entries: Iterable[Entry], speed: str) -> None:
        if self.transcript.add(entries):
            self._stop_typing()
            if speed in LETTERS_A_TICK and self.is_running:
                self.transcript.letters = 0
                self._typing = self.set_interval(_TICK_SECONDS, lambda: self._tick(LETTERS_A_TICK[speed]))

    def read_on(self) -> None:
        self.transcript.read_on()
        self._stop_typing()
        self.redraw()

    def roll(self, lines: int) -> None:
        self.transcript.roll(lines)
        self.redraw()

    @property
    def _waiting(self) -> bool:
        return not self.familiar and self.transcript.never_shown

    def take(self, index: int) -> None:
        if self._waiting:
            self.read_on()
        else:
            super().take(index)

    def draw(self, width: int, height: int) -> Sequence[Line]:
        rows = super().draw(width, max(2, height // 2))
        # A typed answer's field is at the foot of the screen, and the menu stays by it.
        text = self.transcript.draw(width, height - len(rows), fill=not self.numbered)
        if self._waiting:
            rows = [[("".join(text for text, _ in line).replace("▸", " ", 1), "old")] for line in rows]
        self.first_line = len(text)
        return [*text, *rows]

    def obey(self, key: str) -> bool:
        # Enter reads on while text is waiting, so that nobody chooses by accident what they have not read.
        if key in ("enter", "space") and self.transcript.unread:
            self.read_on()
            return True
        return super().obey(key)

    def on_click(self, event: events.Click) -> None:
        if event.y < self.first_line:
            self.read_on()

    def wheel(self, by: int, y: int) -> None:
        if y < self.first_line:
            self.roll(2 * by)
        else:
            super().wheel(by, y)

    def _tick(self, letters: int) -> None:
        self.transcript.type_out(letters)
        if self.transcript.letters is None:
            self._stop_typing()
        self.redraw()

    def _stop_typing(self) -> None:
        if self._typing:
            self._typing.stop()
        self._typing = self.transcript.letters = None
