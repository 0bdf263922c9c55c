"""YAML as it was typed: every scalar a string, and every part with its place."""

from functools import cached_property
from typing import NamedTuple, Protocol

from rebellion.rules.yaml_keys import Position


class Mark(Protocol):
    """A place as the parser gives it, counted from 0."""

    line: int
    column: int


class Source:
    def __init__(self, name: str, text: str) -> None:
        self.name = name
        self.text = text

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def risky_lines(self) -> frozenset[int]:
        """Those where a comment or a backslash may have taken something from the text."""
        if " #" not in self.text and "\\" not in self.text:
            return frozenset()
        return frozenset(index for index, line in enumerate(self.lines) if " #" in line or "\\" in line)

    def line(self, index: int) -> str:
        return self.lines[index] if 0 <= index < len(self.lines) else ""


class Fix(NamedTuple):
    """A change to a source that YAML cannot read."""

    lines: dict[int, str]
    """New lines by index."""
    column: int
    cause: str
    sure: bool = True
    """Whether the mended file can be taken as what was meant."""
    alike: bool = False
    """Whether the first line shows what to do with them all."""


class Node:
    __slots__ = ("end", "source", "start")
    source: Source
    start: Mark
    end: Mark

    @property
    def at(self) -> Position:
        return Position(self.source.name, self.start.line + 1, self.start.column + 1)

    @property
    def line(self) -> str:
        return self.source.line(self.start.line)

    @property
    def typed(self) -> str:
        """The node as it stands in the file; empty if it runs over several lines."""
        return self.line[self.start.column : self.end.column] if self.start.line == self.end.line else ""

    def as_key(self, name: str) -> "Scalar":
        """A key that was not typed, because this node is its short form."""
        return Scalar(self.source, self.start, self.start, name, True)

    def retyped(self, new: str) -> str:
        """Its line with `new` in its place; empty if it runs over several lines."""
        if self.start.line != self.end.line:
            return ""
        return self.line[: self.start.column] + new + self.line[self.end.column :]

    def respelt(self, old: str, new: str) -> str:
        """Its first line, with the first `old` from the node onwards changed."""
        before, rest = self.line[: self.start.column], self.line[self.start.column :]
        return before + rest.replace(old, new, 1) if old and old in rest else ""


class Scalar(Node):
    __slots__ = ("plain", "value")

    def __init__(self, source: Source, start: Mark, end: Mark, value: str, plain: bool) -> None:
        self.source = source
        self.start = start
        self.end = end
        self.value = value
        self.plain = plain


class List(Node):
    __slots__ = ("flow", "items")

    def __init__(self, source: Source, start: Mark, flow: bool) -> None:
        self.source = source
        self.start = self.end = start
        self.flow = flow
        self.items: list[Node] = []


class Map(Node):
    __slots__ = ("flow", "keys", "values")

    def __init__(self, source: Source, start: Mark, flow: bool) -> None:
        self.source = source
        self.start = self.end = start
        self.flow = flow
        self.keys: dict[str, Scalar] = {}
        self.values: dict[str, Node] = {}

    def put(self, key: Scalar, value: Node) -> None:
        self.keys[key.value] = key
        self.values[key.value] = value

    def without(self, *names: str) -> "Map":
        rest = Map(self.source, self.start, self.flow)
        rest.end = self.end
        for name, value in self.values.items():
            if name not in names:
                rest.put(self.keys[name], value)
        return rest


def is_blank(node: Node) -> bool:
    """Whether nothing at all was typed there."""
    return isinstance(node, Scalar) and node.plain and not node.value


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def quoted(text: str) -> str:
    """`text` in the quotes that need the least escaping."""
    if '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'


def has_no_colon(node: Map, name: str) -> bool:
    """Whether a key between braces stands alone, as `sir` does in `{text: Yes, sir}`."""
    key = node.keys[name]
    if not node.flow or not is_blank(node.values[name]):
        return False
    return not key.source.line(key.end.line)[key.end.column :].lstrip().startswith(":")
