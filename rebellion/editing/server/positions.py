"""Turns places in the loader's text into an editor's positions and back."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from pathlib import Path

from lsprotocol import types
from pygls.workspace import PositionCodec

from rebellion.editing.typed_text import Edit, Span, TypedText

_LINE_END = re.compile("\r\n|[\r\n]")
"""The protocol's. pygls ends lines at other characters too, so its own conversions are not used."""


class Editor:
    """What is known of the editor at the other end."""

    def __init__(self) -> None:
        self.codec = PositionCodec()
        self.uris: dict[Path, str] = {}
        """By path, as the editor itself spells them."""
        self._last: tuple[TypedText, list[int]] | None = None

    def uri(self, text: TypedText) -> str:
        return self.uri_of(text.path)

    def uri_of(self, file: Path) -> str:
        return self.uris.get(file) or file.as_uri()

    def _starts(self, text: TypedText) -> list[int]:
        if not self._last or self._last[0] is not text:
            self._last = text, [0, *(end.end() for end in _LINE_END.finditer(text.typed))]
        return self._last[1]

    def _position(self, text: TypedText, offset: int) -> types.Position:
        starts = self._starts(text)
        line = bisect_right(starts, offset) - 1
        return types.Position(line, self.codec.client_num_units(text.typed[starts[line] : offset]))

    def range(self, text: TypedText, span: Span, until: Span | None = None) -> types.Range:
        start, end = text.offsets(span)[0], text.offsets(until or span)[1]
        return types.Range(self._position(text, start), self._position(text, max(start, end)))

    def location(self, text: TypedText, span: Span) -> types.Location:
        return types.Location(self.uri(text), self.range(text, span))

    def edits(self, text: TypedText, edits: Iterable[Edit]) -> list[types.TextEdit]:
        return [
            types.TextEdit(types.Range(self._position(text, start), self._position(text, end)), new)
            for start, end, new in text.changes(edits)
        ]

    def place(self, text: TypedText, position: types.Position) -> tuple[int, int]:
        """The loader's line and column. A position past an end stands for that end."""
        starts = self._starts(text)
        if position.line >= len(starts):
            return text.place(len(text.typed))
        offset, units = starts[position.line], 0
        while units < position.character and text.typed[offset : offset + 1] not in ("", "\r", "\n"):
            units += self.codec.client_num_units(text.typed[offset])
            offset += 1
        return text.place(offset)
