"""A file just as it was typed, and how places in it answer to places in the tidied text that the loader reads."""

import codecs
import json
import re
from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from rebellion.loader.diagnostics import Errors, StoryError
from rebellion.loader.files import tidied
from rebellion.loader.yaml.nodes import Source
from rebellion.safe_text import without_controls
from rebellion.walkthrough.typography import with_plain_spaces

_LINE_END = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}


class Span(NamedTuple):
    """Part of a line of the tidied text, counted from 0."""

    line: int
    start: int
    end: int


class Edit(NamedTuple):
    span: Span
    text: str


def is_walkthrough(path: Path) -> bool:
    return path.name.lower().endswith((".walk.yaml", ".walk.yml"))


class TypedText:
    def __init__(self, path: Path, name: str, typed: str, stored: bytes | None = None) -> None:
        """`stored` is what it was decoded from, unless it came from an editor. Raises StoryError past a limit."""
        self.path, self.name, self.typed, self.stored = path, name, typed, stored
        self.is_walkthrough = is_walkthrough(path)
        self.source = Source(name, self._tidied(typed))

    def _tidied(self, typed: str) -> str:
        text = tidied(typed, self.name, Errors())
        return with_plain_spaces(text) if self.is_walkthrough else text

    @cached_property
    def _lines(self) -> list[tuple[int, int]]:
        """Where each starts and ends."""
        ends = list(_LINE_END.finditer(self.typed))
        starts = [0, *(end.end() for end in ends)]
        return list(zip(starts, [*(end.start() for end in ends), len(self.typed)], strict=True))

    def offsets(self, span: Span) -> tuple[int, int]:
        """Into the typed text."""
        start, end = self._offset(span.line, span.start), self._offset(span.line, span.end)
        while end > start and not without_controls(self.typed[end - 1]):
            end -= 1
        return start, end

    def _offset(self, line: int, column: int) -> int:
        if line >= len(self._lines):
            return len(self.typed)
        start, end = self._lines[line]
        typed = self.typed[start:end]
        if typed == self.source.line(line):
            return min(start + column, end)
        return start + bisect_right(range(len(typed) + 1), column, key=lambda cut: self._width(typed[:cut])) - 1

    def _width(self, typed: str) -> int:
        try:
            return len(self._tidied(typed))
        except StoryError:
            return len(typed)

    def place(self, offset: int) -> tuple[int, int]:
        """The line and column in the tidied text."""
        line = bisect_right(self._lines, offset, key=lambda each: each[0]) - 1
        start, end = self._lines[line]
        return line, self._width(self.typed[start : min(offset, end)])

    def changes(self, edits: Iterable[Edit]) -> list[tuple[int, int, str]]:
        """As offsets and new text, in order, with this file's line ends."""
        line_end = found[0] if (found := re.search("\r\n|[\r\n]", self.typed)) else "\n"
        return sorted((*self.offsets(edit.span), edit.text.replace("\n", line_end)) for edit in edits)

    def edited(self, edits: Iterable[Edit]) -> "TypedText":
        pieces, done = [], 0
        for start, end, text in self.changes(edits):
            pieces += [self.typed[done:start], text]
            done = end
        typed = "".join([*pieces, self.typed[done:]])
        return TypedText(self.path, self.name, typed, self._encoded(typed))

    def _encoded(self, typed: str) -> bytes | None:
        if self.stored is None:
            return None
        mark = next((mark for mark in _MARKS if self.stored.startswith(mark)), b"")
        return mark + typed.encode(_MARKS[mark] if mark else json.detect_encoding(self.stored))
