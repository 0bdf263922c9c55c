"""Finds where a piece of a value was typed, through quotes, escapes and folded lines."""

import re
from collections.abc import Iterator
from itertools import islice

from rebellion.editing.typed_text import Span
from rebellion.loader.yaml.nodes import Node, Scalar
from rebellion.safe_text import without_controls

_UNITS = {'"': re.compile(r"\\(?:x..|u.{4}|U.{8}|.?)|\S"), "'": re.compile(r"''|\S")}
_LETTER = re.compile(r"\S")


def span_of(node: Node, start: int, end: int) -> Span:
    """Of `value[start:end]`, which holds no space unless the node stands on one line as typed."""
    line, column = node.start.line, node.start.column
    if not isinstance(node, Scalar) or node.typed == node.value:
        return Span(line, column + start, column + end)
    if node.typed[1:-1] == node.value:
        return Span(line, column + 1 + start, column + 1 + end)
    # Folding changes only white space, so the other characters can be counted off.
    before, count = (len("".join(piece.split())) for piece in (node.value[:start], node.value[start:end]))
    found = list(islice(_letters(node), before, before + count))
    if not found:
        return Span(line, column, column)
    return found[0]._replace(end=max(each.end for each in found if each.line == found[0].line))


def _letters(node: Scalar) -> Iterator[Span]:
    style = "" if node.plain else node.line[node.start.column : node.start.column + 1]
    for index in range(node.start.line + (style in ("|", ">")), node.end.line + 1):
        first = node.start.column + bool(style) if index == node.start.line else 0
        for unit in _UNITS.get(style, _LETTER).finditer(node.source.line(index), first):
            if style != '"' or unit[0][0] != "\\" or _escapes_a_letter(unit[0]):
                yield Span(index, unit.start(), unit.end())


def _escapes_a_letter(escape: str) -> bool:
    if re.fullmatch(r"\\[xuU][0-9a-fA-F]+", escape) and (code := int(escape[2:], 16)) <= 0x10FFFF:
        return bool(without_controls(chr(code)).strip())
    return escape[1:] in ('"', "\\", "/")
