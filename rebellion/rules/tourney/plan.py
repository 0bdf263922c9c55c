"""A tourney's ground, drawn in letters."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from rebellion.rules.yaml_keys import Key

WALLS = {"#": "a castle wall", "T": "a tower", "S": "a stone house", "H": "a timber house"}
OPEN = {".": "grass", ",": "cobbles", "_": "a floor indoors", "D": "a door"}
LOW = {"W": "a window", "c": "a crate", "h": "hay", "f": "a low wall", "t": "a table"}
"""These can be jumped."""
TALL = {"Y": "a tree", "P": "a pavilion", "O": "a well", "i": "a brazier", "b": "barrels"}
LETTERS = WALLS | OPEN | LOW | TALL

SMALLEST = 8
WIDEST = 32
TALLEST = 22
LEAST_ROOM = 40


@dataclass(frozen=True, slots=True)
class Plan:
    rows: Annotated[tuple[str, ...], Key("From north to south.", longest=TALLEST)]

    def problems(self) -> Iterator[tuple[str, str]]:
        return (("rows", cause) for _, _, cause in self.faults())

    def faults(self) -> Iterator[tuple[int, int, str]]:
        """Each with its row and column, counted from 0. Those that may follow from others are held back."""
        for check in (self._size, self._letters, self._fence, self._room):
            if found := list(check()):
                yield from found
                return

    def _size(self) -> Iterator[tuple[int, int, str]]:
        widths = [len(row) for row in self.rows]
        if not SMALLEST <= len(widths) <= TALLEST:
            yield 0, 0, f"A plan has {SMALLEST} to {TALLEST} rows, and this has {len(widths)}."
            return
        usual = max(widths, key=widths.count)
        if not SMALLEST <= usual <= WIDEST:
            yield 0, 0, f"A plan's rows have {SMALLEST} to {WIDEST} letters, and these have {usual}."
            return
        for y, width in enumerate(widths):
            if width != usual:
                yield y, 0, f"This row has {width} letters, but most have {usual}."

    def _letters(self) -> Iterator[tuple[int, int, str]]:
        known = ", ".join(f"`{letter}` {meaning}" for letter, meaning in LETTERS.items())
        strangers = {letter: (y, x) for y, x, letter in reversed(list(self._cells())) if letter not in LETTERS}
        for letter, (y, x) in strangers.items():
            shown = f"`{letter}`" if letter.isprintable() and letter != " " else "A space or an unseen character"
            yield y, x, f"{shown} means nothing in a plan. Use {known}."

    def _fence(self) -> Iterator[tuple[int, int, str]]:
        for y, x, letter in self._cells():
            if letter not in WALLS and (y in (0, len(self.rows) - 1) or x in (0, len(self.rows[0]) - 1)):
                yield y, x, f"The edge of a plan must be wall, but this is {LETTERS[letter]}. Use `#`."
                return

    def _room(self) -> Iterator[tuple[int, int, str]]:
        if (room := sum(letter in OPEN for _, _, letter in self._cells())) < LEAST_ROOM:
            yield 0, 0, f"Two companies need {LEAST_ROOM} open squares, and this plan has {room}."
            return
        left = {(y, x) for y, x, letter in self._cells() if letter in OPEN or letter in LOW}
        parts = []
        while left:
            part = [min(left)]
            left.remove(part[0])
            for y, x in part:
                beside = left & {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)}
                left -= beside
                part += beside
            parts.append(part)
        for (y, x), *_ in sorted(parts, key=len)[:-1]:
            yield (
                y,
                x,
                f"Square {x + 1} of this row is walled off from the rest. Give it a door (`D`) or a window (`W`).",
            )

    def _cells(self) -> Iterator[tuple[int, int, str]]:
        return ((y, x, letter) for y, row in enumerate(self.rows) for x, letter in enumerate(row))
