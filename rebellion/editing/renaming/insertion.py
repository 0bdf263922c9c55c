"""Adds a key to a mapping in the style that it was typed in, and leaves all else where it is."""

from collections.abc import Sequence

from rebellion.editing.typed_text import Edit, Span
from rebellion.loader.repair.indentation_fixes import is_content
from rebellion.loader.yaml.nodes import List, Map, Node, Scalar, indent_of, is_blank

_STEP = 2


def added(holder: Map, path: Sequence[str], value: str) -> Edit:
    """Sets the last key of the path, and makes those before it that are missing."""
    if path[0] not in holder.values:
        return _after_last(holder, path, value)
    key, inner = holder.keys[path[0]], holder.values[path[0]]
    if isinstance(inner, Map):
        return added(inner, path[1:], value)
    if is_blank(inner) and not holder.flow:
        return _below(key, key.end.line, _lines(path[1:], value, key.start.column + _step(holder)))
    if is_blank(inner):
        colon = key.source.line(key.end.line)[key.end.column :].lstrip().startswith(":")
        at = inner.start if colon else key.end
        return Edit(Span(at.line, at.column, at.column), f"{':' * (not colon)} {{{_in_braces(path[1:], value)}}}")
    return Edit(Span(inner.start.line, inner.start.column, inner.end.column), f"{{{_in_braces(path[1:], value)}}}")


def added_after(holder: Map, key: str, lines: Sequence[str]) -> Edit:
    """A new entry of a mapping without braces, straight after another. `lines` are indented in steps of two."""
    margin, step = holder.keys[key].start.column, _step(holder)
    indented = [" " * (margin + indent_of(line) // _STEP * step) + line.lstrip() for line in lines]
    return _below(holder, _last_line(holder.values[key], margin), ["", *indented])


def _after_last(holder: Map, path: Sequence[str], value: str) -> Edit:
    if not holder.flow:
        margin = holder.start.column
        lines = _lines(path, value, margin, _step(holder))
        return _below(holder, _last_line(holder, margin), lines if margin else ["", *lines])
    if not holder.values:
        column = holder.start.column + 1
        return Edit(Span(holder.start.line, column, column), _in_braces(path, value))
    name, last = list(holder.values.items())[-1]
    end = holder.keys[name].end if is_blank(last) and ":" not in last.line[: last.end.column][-2:] else last.end
    return Edit(Span(end.line, end.column, end.column), f"{' ' * is_blank(last)}, {_in_braces(path, value)}")


def _step(holder: Map) -> int:
    """How far this file indents."""
    inner = (value for value in holder.values.values() if isinstance(value, Map) and not value.flow)
    return next((value.start.column - holder.start.column for value in inner), _STEP)


def _lines(path: Sequence[str], value: str, margin: int, step: int = _STEP) -> list[str]:
    lines = [f"{' ' * (margin + depth * step)}{key}:" for depth, key in enumerate(path)]
    return [*lines[:-1], f"{lines[-1]} {value}"]


def _in_braces(path: Sequence[str], value: str) -> str:
    return f"{path[0]}: {{{_in_braces(path[1:], value)}}}" if path[1:] else f"{path[0]}: {value}"


def _below(node: Node, line: int, lines: Sequence[str]) -> Edit:
    end = len(node.source.line(line))
    return Edit(Span(line, end, end), "".join(f"\n{each}" for each in lines))


def _last_line(node: Node, margin: int) -> int:
    """With any comments after it that are indented further than the margin."""
    while isinstance(node, Map | List) and not node.flow:
        node = node.items[-1] if isinstance(node, List) else list(node.values.values())[-1]
    lines, last = node.source.lines, node.end.line
    if isinstance(node, Scalar) and last > node.start.line and not lines[last][: node.end.column].strip():
        last -= 1  # Text under `|` ends where the next thing starts.
        while not lines[last].strip():
            last -= 1
    while last + 1 < len(lines) and not is_content(lines[last + 1]) and indent_of(lines[last + 1].rstrip()) > margin:
        last += 1
    return last
