"""Where a parsed file departs from the shape of the format. Of several mends, the one that leaves fewest is best."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, get_origin

from rebellion.loader.clean import shorten
from rebellion.loader.diagnostics import Code
from rebellion.loader.documents import given_twice
from rebellion.loader.nodes import List, Map, Node, Scalar, is_blank
from rebellion.loader.parsing import Parsed
from rebellion.loader.prose import is_bracketed_text
from rebellion.loader.scalars import FLAGS
from rebellion.loader.shapes import shape_of
from rebellion.loader.variables import Declaration
from rebellion.loader.vocabulary import every_key, keys_of, member_of
from rebellion.story.scenes import EXITS, Scene
from rebellion.story.story import Story
from rebellion.story.text import Line
from rebellion.story.world import Variable


class Misfit(NamedTuple):
    line: int
    certain: bool = True
    """False for what is allowed but unlikely, such as a place whose id is `price`."""
    weight: int = 1
    code: Code = "syntax"
    cause: str = ""


def misfits(parsed: Parsed) -> list[Misfit]:
    found = [misfit for root in parsed.documents for misfit in _walk(root, Story, root)]
    for again, first in parsed.repeats:
        found.append(Misfit(again.start.line, code="duplicate-key", cause=given_twice(again, first)))
    return sorted(found)


def _unread(node: Node, line: int, certain: bool = True) -> Misfit:
    """It weighs as much as it holds, or a mend could win by hiding a block's faults."""
    return Misfit(line, certain, 1 + node.end.line - node.start.line)


def _walk(node: Node, kind: Any, owner: Node) -> Iterator[Misfit]:
    origin, line = get_origin(kind), node.start.line
    if kind is Variable:
        if isinstance(node, Map):
            yield from _record(node, Declaration, owner)
        elif isinstance(node, Scalar) and not (node.value.lower() in FLAGS or node.value.lstrip("-").isdecimal()):
            yield Misfit(line)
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
        yield Misfit(line, certain=False)


def _entries(node: Node, kind: Any) -> Iterator[Misfit]:
    if not isinstance(node, Map):
        yield _unread(node, node.start.line, certain=not is_blank(node))
        return
    for name, value in node.values.items():
        key = node.keys[name]
        if not re.fullmatch(r"\w+", name):
            yield Misfit(key.start.line)
        elif name in every_key():
            yield Misfit(key.start.line, certain=False)
        yield from _walk(value, kind, key)


def _record(node: Node, kind: Any, owner: Node) -> Iterator[Misfit]:
    shape, keys = shape_of(kind), keys_of(kind)
    given = node.keys if isinstance(node, Map) else {}
    if shape.short and shape.short not in given and (not given or len(keys) == 1 or is_bracketed_text(node)):
        yield from _walk(node, keys[shape.short], owner)
        return
    if not isinstance(node, Map):
        yield _unread(node, node.start.line, certain=not is_blank(node) or kind is Scene)
        return
    for name, value in node.values.items():
        if name in keys:
            yield from _walk(value, keys[name], given[name])
        elif kind is Line and "text" not in given and re.fullmatch(r"\w+", name) and name not in every_key():
            yield from _walk(value, str, given[name])
        else:
            cause = f"This {shape.noun} has no key `{shorten(name)}`."
            yield _unread(value, given[name].start.line)._replace(code="unknown-key", cause=cause)
    lacks = kind is not Story and any(field.required and name not in given for name, field in shape.fields.items())
    if lacks or (kind is Scene and len(given.keys() & EXITS) != 1) or (kind is Line and given.keys() == {"if"}):
        yield Misfit(owner.start.line)
