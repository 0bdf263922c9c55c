"""Finds lines that YAML can read but that are indented to the wrong depth, by where the format expects each key."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, get_origin

from rebellion.loader.clean import shorten
from rebellion.loader.nodes import List, Map, Node, Scalar, is_blank
from rebellion.loader.shapes import shape_of
from rebellion.loader.spelling import nearest
from rebellion.loader.vocabulary import keys_of, member_of
from rebellion.story.story import Story
from rebellion.story.text import Line


class Misplaced(NamedTuple):
    key: Scalar
    message: str
    fix: str


class _Level(NamedTuple):
    """A mapping that a key could be moved into."""

    kind: Any
    column: int
    owner: str
    keys: Mapping[str, object]


def misplaced(document: Node) -> Iterator[Misplaced]:
    return _walk(document, Story, "", ())


def _walk(node: Node, kind: Any, owner: str, outer: tuple[_Level, ...]) -> Iterator[Misplaced]:
    if isinstance(node, List) and not node.flow:
        yield from _stray_dashes(node, member_of(kind))
        for item in node.items:
            yield from _walk(item, member_of(kind), owner, outer)
    elif isinstance(node, Map) and not node.flow:
        level = _level(node, kind, owner)
        inner: list[_Level] = []
        for name, value in node.values.items():
            key = node.keys[name]
            if _is_foreign(level, name, value):
                if home := _home(name, value, level, [*inner, *reversed(outer)]):
                    yield _move(key, home)
                    return
            elif child := keys_of(level.kind).get(name) or member_of(level.kind):
                yield from _walk(value, child, name, (*outer, level))
                inner = _open_levels(key, value, child)


def _level(node: Map, kind: Any, owner: str) -> _Level:
    is_lone_entry = get_origin(kind) is not Mapping and keys_of(member_of(kind))
    return _Level(member_of(kind) if is_lone_entry else kind, node.start.column, owner, node.keys)


def _open_levels(key: Scalar, node: Node, kind: Any) -> list[_Level]:
    """The mappings that were still open where this value ends, outermost first."""
    if is_blank(node):
        return [_Level(kind, key.start.column + 2, key.value, {})]
    if isinstance(node, List) and not node.flow and not is_blank(node.items[-1]):
        return _open_levels(key, node.items[-1], member_of(kind))
    if not isinstance(node, Map) or node.flow:
        return []
    level, last = _level(node, kind, key.value), next(reversed(node.values))
    return [level, *_open_levels(node.keys[last], node.values[last], keys_of(level.kind).get(last) or member_of(kind))]


def _is_entry(kind: Any, value: Node) -> bool:
    """Whether a value looks like a whole entry of a mapping of this type."""
    keys = keys_of(member_of(kind)) if get_origin(kind) is Mapping else {}
    return isinstance(value, Map) and bool(keys) and value.keys.keys() <= keys.keys()


def _is_foreign(level: _Level, name: str, value: Node) -> bool:
    if get_origin(level.kind) is Mapping:
        member = member_of(level.kind)
        if not keys_of(member) or is_blank(value):
            return False
        if isinstance(value, Map):
            return name in keys_of(Story) and not value.keys.keys() & keys_of(member).keys()
        return not shape_of(member).short
    keys = keys_of(level.kind)
    takes_any = level.kind is Line or any(get_origin(keys[key]) is Mapping for key in keys if _is_short(level, key))
    return bool(keys) and name not in keys and not takes_any


def _is_short(level: _Level, key: str) -> bool:
    return shape_of(level.kind).short == key


def _home(name: str, value: Node, here: _Level, levels: list[_Level]) -> _Level | None:
    if nearest(name, keys_of(here.kind)) and not any(name in keys_of(level.kind) for level in levels):
        return None
    for level in levels:
        if name not in level.keys and (name in keys_of(level.kind) or _is_entry(level.kind, value)):
            # A key that is too deep is plainly so only if nothing of its present level comes after it.
            later = list(here.keys)[list(here.keys).index(name) + 1 :]
            if level.column > here.column or not any(key in keys_of(here.kind) for key in later):
                return level
    return None


def _move(key: Scalar, home: _Level) -> Misplaced:
    where = f"under `{shorten(home.owner)}`" if home.owner else "at the left margin"
    message = f"`{shorten(key.value)}` does not belong at this depth. It goes {where}, with the lines that follow it."
    return Misplaced(key, message, " " * home.column + key.line[key.start.column :])


def _stray_dashes(node: List, kind: Any) -> Iterator[Misplaced]:
    needed = {name for name, field in shape_of(kind).fields.items() if field.required} if keys_of(kind) else set()
    for before, item in zip(node.items, node.items[1:], strict=False):
        if isinstance(before, Map) and isinstance(item, Map) and not before.flow and not item.flow:
            keys = item.keys.keys()
            if needed and not needed & keys and keys <= keys_of(kind).keys() - before.keys.keys():
                key = next(iter(item.keys.values()))
                message = f"A dash starts a new entry, but `{key.value}` belongs to the one above. Take the dash away."
                yield Misplaced(key, message, key.line.replace("-", " ", 1))
