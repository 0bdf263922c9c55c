"""The story so far. Only what is on screen is set, so a long scrollback costs nothing."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice

from textual import events
from textual.timer import Timer

from rebellion.play.narration import Entry
from rebellion.tui.inks import Role
from rebellion.tui.typeset import BLANK, Line, Span, heading, spread, wrap
from rebellion.tui.widgets.sheet import Sheet

Block = tuple[Entry, ...]

LETTERS_A_TICK = {"fast": 12, "slow": 3}
_TICK_SECONDS = 1 / 20
_CHANGES = ("gain", "loss")


@lru_cache(maxsize=2048)
def set_block(block: Block, width: int, old: bool = False) -> list[Line]:
    def ink(role: Role) -> Role:
        return "old" if old else role

    kind, text, speaker = block[0]
    match kind:
        case "speech":
            bar: Line = [("┃ ", "rule" if old else "money")]
            return wrap([(f"{speaker.upper()}  ", ink("speaker")), (text, ink("text"))], width, bar, bar)
        case "choice":
            return wrap([(text, "faint" if old else "own")], width, [("» ", ink("own"))])
        case "heading":
            return [heading(text, width)] if len(text) < width - 4 else wrap([(text, "title")], width)
        case "note":
            return wrap([(text, "faint" if old else "own")], width, [("¶ ", ink("key"))])
        case "gain" | "loss":
            return wrap([_change(entry, old) for entry in block], width)
    return wrap([(text, ink("text"))], width)


def _change(entry: Entry, old: bool) -> Span:
    sign, role = ("▲", "gain") if entry.kind == "gain" else ("▼", "loss")
    # Unbreakable spaces keep each change on one line.
    return f"{sign} {entry.text}".replace(" ", "\u00a0") + "  ", "old" if old else "gain" if role == "gain" else "loss"


class Transcript(Sheet):
    def __init__(self) -> None:
        super().__init__(id="transcript")
        self._blocks: list[Block] = []
        self._fresh = 0
        """Where the latest passage starts."""
        self._above_end: int | None = None
        """How many lines are hidden below; None keeps the start of the latest passage in view."""
        self._letters: int | None = None
        self._typing: Timer | None = None

    @property
    def passage(self) -> list[Block]:
        return self._blocks[self._fresh :]

    @property
    def unread(self) -> bool:
        return self._letters is not None or self._hidden_below(*self.size) > 0

    def add(self, entries: Iterable[Entry], speed: str = "instant") -> None:
        """A passage starts with words. Mere changes and notes join the one before."""
        start, anew = len(self._blocks), False
        for entry in entries:
            if entry.kind == "page":
                self._blocks, start, anew = [], 0, True
            elif entry.kind in _CHANGES and len(self._blocks) > start and self._blocks[-1][0].kind in _CHANGES:
                self._blocks[-1] += (entry,)
            else:
                start = len(self._blocks) if entry.kind == "choice" and anew else start
                self._blocks.append((entry,))
        if anew or any(block[0].kind not in (*_CHANGES, "note") for block in self._blocks[start:]):
            self._fresh, self._above_end = start, None
            self._type_out(speed)
        elif start < len(self._blocks):
            self._above_end = 0
        self.redraw()

    def read_on(self) -> None:
        if self._letters is None:
            self.roll(self.size.height - 3)
        else:
            self._type_out("instant")
            self.redraw()

    def roll(self, lines: int) -> None:
        width, height = self.size
        wanted = max(0, self._hidden_below(width, height) - lines)
        there_are = sum(1 for _ in islice(self._backwards(width), wanted + height))
        self._above_end = max(0, min(wanted, there_are - (height - 1)))
        self.redraw()

    def draw(self, width: int, height: int) -> Sequence[Line]:
        room, below = max(0, height - 1), self._hidden_below(width, height)
        lines = list(islice(self._backwards(width), below, below + room))[::-1]
        if self._letters is not None:
            start = max(0, len(lines) - (self._passage_height(width) - below))
            lines[start:] = _first_letters(lines[start:], self._letters)
        more: Line = [(" ▼ more: Space ", "picked"), ("──", "rule")] if below else BLANK
        return [*lines, *[BLANK] * (room - len(lines)), spread(BLANK, more, width, ("─", "rule"))]

    def _backwards(self, width: int) -> Iterator[Line]:
        for index in reversed(range(len(self._blocks))):
            yield from reversed(set_block(self._blocks[index], width, index < self._fresh))
            if index:
                yield BLANK

    def _passage_height(self, width: int) -> int:
        return sum(len(set_block(block, width, False)) + 1 for block in self.passage) - 1

    def _hidden_below(self, width: int, height: int) -> int:
        if self._above_end is not None:
            return self._above_end
        return max(0, self._passage_height(width) - (height - 1)) if height else 0

    def _type_out(self, speed: str) -> None:
        if self._typing:
            self._typing.stop()
        self._typing = self._letters = None
        if speed in LETTERS_A_TICK and self.is_running:
            self._letters = 0
            self._typing = self.set_interval(_TICK_SECONDS, lambda: self._tick(LETTERS_A_TICK[speed]))

    def _tick(self, letters: int) -> None:
        self._letters = (self._letters or 0) + letters
        if self._letters > sum(len(entry.text) + len(entry.speaker) + 8 for block in self.passage for entry in block):
            self._type_out("instant")
        self.redraw()

    def on_click(self, event: events.Click) -> None:
        self.read_on()

    def on_mouse_scroll_down(self) -> None:
        self.roll(2)

    def on_mouse_scroll_up(self) -> None:
        self.roll(-2)


def _first_letters(lines: Iterable[Line], letters: int) -> Iterator[Line]:
    for line in lines:
        cut: list[Span] = []
        for text, role in line:
            cut.append((text[: max(0, letters)], role))
            letters -= len(text)
        yield cut
