"""The story so far. Only what is on screen is set, so a long scrollback costs nothing."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import islice

from rich.cells import cell_len

from rebellion.frontends.tui.pictures import picture, thumbnail
from rebellion.frontends.tui.text_layout import BLANK, Line, Span, centred, heading, spread, wrap
from rebellion.frontends.tui.themes import Role
from rebellion.graphics.sprite import Sprite
from rebellion.session.narration import Entry

Block = tuple[Entry, ...]

_TALLEST_PICTURE = 16
_CHANGES: dict[str, Span] = {"gain": ("▲", "gain"), "loss": ("▼", "loss")}


@lru_cache(maxsize=2048)
def set_block(block: Block, width: int, old: bool = False) -> list[Line]:
    def ink(role: Role) -> Role:
        return "old" if old else role

    kind, text, speaker = block[0]
    match kind:
        case "speech":
            bar: Line = [("┃ ", "rule" if old else "money")]
            words = "\n\n".join(entry.text for entry in block)
            return wrap([(f"{speaker.upper()}  ", ink("speaker")), (words, ink("text"))], width, bar, bar)
        case "choice":
            return wrap([(text, "faint" if old else "own")], width, [("» ", ink("own"))])
        case "heading":
            return [heading(text, width)] if cell_len(text) < width - 4 else wrap([(text, "title")], width)
        case "chapter":
            rule: Line = [("─" * min(width, cell_len(text) + 6), "rule")]
            return centred([rule, *wrap([(text, "old" if old else "title")], width), rule], width)
        case "picture":
            return []
        case "reading":
            return wrap([(text, "old" if old else "faint")], width)
        case "note":
            return wrap([(text, "faint" if old else "own")], width, [("¶ ", ink("key"))])
        case "gain" | "loss":
            return wrap([_change(entry, old) for entry in block], width)
    return wrap([(text, ink("text"))], width)


def _change(entry: Entry, old: bool) -> Span:
    sign, role = _CHANGES[entry.kind]
    # Unbreakable spaces keep each change on one line.
    return f"{sign} {entry.text}".replace(" ", "\u00a0") + "  ", "old" if old else role


def _run_together(first: Entry, later: Entry) -> bool:
    if first.kind == later.kind == "speech":
        return first.speaker == later.speaker
    return first.kind in _CHANGES and later.kind in _CHANGES


class Transcript:
    def __init__(self, sprite: Callable[[str], Sprite | None] = lambda name: None) -> None:
        self._sprite = sprite
        self._blocks: list[Block] = []
        self._fresh = 0
        """Where the latest passage starts."""
        self._above_end: int | None = None
        """How many lines are hidden below; None keeps the start of the latest passage in view."""
        self.letters: int | None = None
        """How much of the latest passage has appeared, while it is being typed out."""
        self.width = self.room = 0
        self._end_shown = True

    @property
    def passage(self) -> list[Block]:
        return self._blocks[self._fresh :]

    @property
    def unread(self) -> bool:
        return self.letters is not None or self._hidden_below() > 0

    @property
    def never_shown(self) -> bool:
        """Unlike `unread`, it does not come back on scrolling up."""
        return not self._end_shown and self.unread

    def add(self, entries: Iterable[Entry]) -> bool:
        """Tell whether a new passage has begun. Mere changes and notes join the one before."""
        start, anew = len(self._blocks), False
        for entry in entries:
            if entry.kind == "page":
                self._blocks, start, anew = [], 0, True
            elif entry.kind == "picture" and not self._sprite(entry.text):
                continue
            elif entry.kind == "skipped":
                start, anew = len(self._blocks), True
            elif len(self._blocks) > start and _run_together(self._blocks[-1][0], entry):
                self._blocks[-1] += (entry,)
            else:
                start = len(self._blocks) if entry.kind == "choice" and anew else start
                self._blocks.append((entry,))
        if anew or any(block[0].kind not in (*_CHANGES, "note", "reading") for block in self._blocks[start:]):
            self._fresh, self._above_end, self._end_shown = start, None, False
            return True
        if start < len(self._blocks) and self._above_end is not None:
            self._above_end = 0
        return False

    def type_out(self, letters: int) -> None:
        shown = (self.letters or 0) + letters
        whole = sum(len(entry.text) + len(entry.speaker) + 8 for block in self.passage for entry in block)
        self.letters = shown if shown < whole else None

    def read_on(self) -> None:
        if self.letters is None:
            self.roll(self.page)
        self.letters = None

    @property
    def page(self) -> int:
        return max(1, self.room - 2)

    def roll(self, lines: int) -> None:
        wanted = max(0, self._hidden_below() - lines)
        there_are = sum(1 for _ in islice(self._backwards(), wanted + self.room))
        self._above_end = max(0, min(wanted, there_are - self.room))

    def draw(self, width: int, height: int, fill: bool) -> list[Line]:
        self.width, self.room = width, max(0, height - 1)
        below = self._hidden_below()
        self._end_shown |= not self.unread
        lines = list(islice(self._backwards(), below, below + self.room))[::-1]
        if self.letters is not None:
            start = max(0, len(lines) - (self._passage_height() - below))
            lines[start:] = _first_letters(lines[start:], self.letters)
        gap = self.room - len(lines) if fill else min(1, self.room - len(lines))
        more: Line = [(" ▼ more: Enter ", "picked"), ("──", "rule")] if below else BLANK
        return [*lines, *[BLANK] * gap, spread(BLANK, more, width, ("─", "rule"))]

    def _set(self, block: Block, old: bool) -> list[Line]:
        if block[0].kind != "picture":
            return set_block(block, self.width, old)
        sprite, height = self._sprite(block[0].text), max(4, min(_TALLEST_PICTURE, self.room - 4))
        return centred(
            picture(sprite, self.width, height, largest=2) or thumbnail(sprite, self.width, height), self.width
        )

    def _backwards(self) -> Iterator[Line]:
        for index in reversed(range(len(self._blocks))):
            yield from reversed(self._set(self._blocks[index], index < self._fresh))
            if index:
                yield BLANK

    def _passage_height(self) -> int:
        return sum(len(self._set(block, False)) + 1 for block in self.passage) - 1

    def _hidden_below(self) -> int:
        if self._above_end is not None:
            return self._above_end
        return max(0, self._passage_height() - self.room) if self.room else 0


def _first_letters(lines: Iterable[Line], letters: int) -> Iterator[Line]:
    for line in lines:
        cut: list[Span] = []
        for text, role in line:
            cut.append((text[: max(0, letters)], role))
            letters -= len(text)
        yield cut
