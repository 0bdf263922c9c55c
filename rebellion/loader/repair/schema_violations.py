"""Where a parsed file departs from the story format. The fix that leaves fewest violations is best."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, get_origin

from rebellion.loader.diagnostics import Code
from rebellion.loader.model.dataclass_shapes import shape_of
from rebellion.loader.model.known_keys import ConditionalEffect, every_key, is_outcome, is_short, keys_of, member_of
from rebellion.loader.model.variables import Declaration
from rebellion.loader.quoting import shorten
from rebellion.loader.values.prose import is_bracketed_text
from rebellion.loader.values.scalars import FLAGS
from rebellion.loader.yaml.documents import given_twice
from rebellion.loader.yaml.nodes import List, Map, Node, Scalar, is_blank
from rebellion.loader.yaml.parsing import Parsed
from rebellion.story.logic import Effect
from rebellion.story.scenes import EXITS, Choice, PassOrFail, Scene
from rebellion.story.story import Story
from rebellion.story.text import Line
from rebellion.story.world import Variable


class SchemaViolation(NamedTuple):
    line: int
    certain: bool = True
    """False for what is allowed but unlikely, such as a place whose id is `price`."""
    weight: int = 1
    code: Code = "syntax"
    cause: str = ""


def violations(parsed: Parsed) -> list[SchemaViolation]:
    found = [violation for root in parsed.documents for violation in _walk(root, Story, root)]
    for again, first in parsed.repeats:
        found.append(SchemaViolation(again.start.line, code="duplicate-key", cause=given_twice(again, first)))
    return sorted(found)


def _unread(node: Node, line: int, certain: bool = True) -> SchemaViolation:
    """It weighs as much as it holds, or a mend could win by hiding a block's faults."""
    return SchemaViolation(line, certain, 1 + node.end.line - node.start.line)


def _walk(node: Node, kind: Any, owner: Node) -> Iterator[SchemaViolation]:
    origin, line = get_origin(kind), node.start.line
    if kind is Variable:
        if isinstance(node, Map):
            yield from _record(node, Declaration, owner)
        elif isinstance(node, List):
            yield from _walk(node, tuple[str, ...], owner)
        elif isinstance(node, Scalar) and not (node.value.lower() in FLAGS or node.value.lstrip("-").isdecimal()):
            yield SchemaViolation(line)
    elif kind is Effect and isinstance(node, Map) and "if" in node.keys and len(node.keys) > 1:
        yield from _record(node, ConditionalEffect, owner)
    elif origin is tuple:
        for item in node.items if isinstance(node, List) else [node]:
            yield from _walk(item, member_of(kind), item)
    elif origin is Mapping:
        yield from _entries(node, member_of(kind))
    elif keys_of(kind):
        yield from _record(node, kind, owner)
    elif is_blank(node) or not (isinstance(node, Scalar) or is_bracketed_text(node)):
        yield _unread(node, owner.start.line)
    elif node.end.line > line and re.search(r" - |\w:", node.value if isinstance(node, Scalar) else ""):
        yield SchemaViolation(line, certain=False)


def _entries(node: Node, kind: Any) -> Iterator[SchemaViolation]:
    if not isinstance(node, Map):
        yield _unread(node, node.start.line, certain=not is_blank(node))
        return
    for name, value in node.values.items():
        key = node.keys[name]
        if not re.fullmatch(r"\w+|-\d+", name):
            yield SchemaViolation(key.start.line)
        elif name in every_key():
            yield SchemaViolation(key.start.line, certain=False)
        yield from _walk(value, kind, key)


def _kind_of(value: Node, owner: Any, key: str) -> Any:
    """A few keys take a mapping in place of their usual value."""
    field = shape_of(owner).fields.get(key)
    if field and isinstance(value, Map) and not is_bracketed_text(value):
        if owner is Choice and key in ("pass", "fail") and is_outcome(value):
            return PassOrFail
        if field.type is str and field.key.ref == "scenes":
            return Scene
        if owner is Declaration and key in ("words", "names"):
            return Mapping[str, str]
    return keys_of(owner)[key]


def _record(node: Node, kind: Any, owner: Node) -> Iterator[SchemaViolation]:
    shape, keys = shape_of(kind), keys_of(kind)
    given = node.keys if isinstance(node, Map) else {}
    if shape.short and (not (given and isinstance(node, Map)) or is_short(kind, node) or is_bracketed_text(node)):
        yield from _walk(node, _kind_of(node, kind, shape.short), owner)
        return
    if not isinstance(node, Map):
        yield _unread(node, node.start.line, certain=not is_blank(node) or kind is Scene)
        return
    for name, value in node.values.items():
        if name in keys:
            yield from _walk(value, _kind_of(value, kind, name), given[name])
        elif kind is Line and "text" not in given and re.fullmatch(r"\w+", name) and name not in every_key():
            yield from _walk(value, str, given[name])
        else:
            cause = f"This {shape.noun} has no key `{shorten(name)}`."
            yield _unread(value, given[name].start.line)._replace(code="unknown-key", cause=cause)
    lacks = kind is not Story and any(field.required and name not in given for name, field in shape.fields.items())
    if lacks or (kind is Scene and len(given.keys() & EXITS) != 1) or (kind is Line and given.keys() == {"if"}):
        yield SchemaViolation(owner.start.line)
