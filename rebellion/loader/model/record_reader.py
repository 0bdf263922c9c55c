"""Reads one dataclass from its keys."""

import re
from collections.abc import Callable
from typing import Any, Protocol

from rebellion.loader.diagnostics import Code
from rebellion.loader.model.advice import Advice
from rebellion.loader.model.dataclass_shapes import shape_of
from rebellion.loader.model.known_keys import is_short, keys_of
from rebellion.loader.quoting import shorten
from rebellion.loader.spelling import listed
from rebellion.loader.values.names import AlreadyReported, BadValue
from rebellion.loader.yaml.nodes import List, Map, Node, Scalar, has_no_colon, is_blank, quoted
from rebellion.rules.yaml_keys import Key

Read = Callable[[Node, Scalar | None], Any]
"""Takes a node, and its id if it is an entry of a mapping. Raises BadValue or AlreadyReported."""
FAILED: Any = object()


class ValueReader(Protocol):
    """What a record needs of the reader that made it."""

    advice: Advice

    def reading(self, kind: Any, key: Key) -> Read: ...
    def report(self, code: Code, message: str, node: Node) -> None: ...
    def failed(self, error: BadValue | AlreadyReported, node: Node) -> Any: ...


class RecordReader:
    """Its fields are looked into on first use, so classes may refer to themselves."""

    def __init__(self, reader: ValueReader, cls: type) -> None:
        self.reader = reader
        self.cls = cls
        self.shape = shape_of(cls)
        self._required = [name for name, field in self.shape.fields.items() if field.required]
        self._named = "name" in self.shape.fields and self.shape.fields["name"].default == ""
        self._has_problems = hasattr(cls, "problems")
        self._reads: dict[str, tuple[str, Read]] = {}

    def close(self) -> None:
        self._reads.clear()

    def read(self, node: Node, name: Scalar | None) -> Any:
        node = self.as_map(node)
        return self.build(self.values(node, name), node, name)

    def as_map(self, node: Node) -> Map:
        short, fields = self.shape.short, self.shape.fields
        if type(node) is Map and (short is None or not is_short(self.cls, node)):
            return node
        whole = Map(node.source, node.start, False)
        if short and (fields[short].required or not is_blank(node)):
            whole.put(node.as_key(short), node)
        elif not is_blank(node):
            raise self._needs_keys(node)
        return whole

    def _needs_keys(self, node: Node) -> BadValue:
        keys = self._required or list(self.shape.fields)[:3]
        if not isinstance(node, Scalar):
            return BadValue("bad-value", f"This {self.shape.noun} is made of `key: value` pairs, without dashes.")
        if (joined := re.match(r"(\w+)(?::| ?= ?| (?=\w+$))", node.value)) and joined[1] in keys_of(self.cls):
            message = f"`{joined[1]}` needs a colon and a space after it."
            return BadValue("syntax", message, joined[0], f"{joined[1]}: ")
        fix = node.retyped(f"{{{keys[0]}: {quoted(node.value)}}}") if len(self._required) == 1 else ""
        message = f"This {self.shape.noun} needs keys, such as {listed(keys, 'and')}, not just `{shorten(node.value)}`."
        return BadValue("bad-value", message, fix=fix)

    def values(self, node: Map, name: Scalar | None) -> dict[str, Any]:
        """By attribute. Keys that the class takes but does not declare, a scene's ways out, are left to the caller."""
        values, sound, strays = {}, True, False
        for key, value in node.values.items():
            if known := self._reads.get(key) or self._prepare(key):
                try:
                    values[known[0]] = known[1](value, None)
                    continue
                except (BadValue, AlreadyReported) as error:
                    sound = False
                    if not has_no_colon(node, key):
                        self.reader.failed(error, value)
                        continue
            elif key in keys_of(self.cls):
                continue
            # A text split at its commas leaves a stray key for each, and one message covers them.
            if not (strays and has_no_colon(node, key)):
                mistake = self.reader.advice.stray(node, key, self.shape.noun, keys_of(self.cls))
                self.reader.failed(mistake, node.keys[key])
            strays = True
        for key in self._required:
            # A stray key may well be the missing one, misspelt.
            if key not in node.values and not strays:
                message = f"This {self.shape.noun} needs `{key}`. {self.shape.fields[key].key.help}"
                self.reader.report("missing-key", message, name or node)
                sound = False
        if strays or not sound:
            raise AlreadyReported
        return values

    def _prepare(self, key: str) -> tuple[str, Read] | None:
        if field := self.shape.fields.get(key):
            self._reads[key] = (field.attribute, self.reader.reading(field.type, field.key))
        return self._reads.get(key)

    def build(self, values: dict[str, Any], node: Map, name: Scalar | None) -> Any:
        if "at" in self.shape.others:
            values["at"] = (name or node).at
        if "id" in self.shape.others:
            values["id"] = name.value if name else ""
        if name and self._named and not values.get("name"):
            values["name"] = name.value
        made = self.cls(**values)
        if self._has_problems and (problems := list(made.problems())):
            for key, cause in problems:
                self.reader.report("conflict", cause, _key_at(node, key) or name or node)
            raise AlreadyReported
        return made


def _key_at(node: Node, path: str) -> Node | None:
    """The deepest key or entry that was written along a path such as `relief.0.to`."""
    found: Node | None = None
    for step in path.split("."):
        if isinstance(node, Map) and step in node.keys:
            found, node = node.keys[step], node.values[step]
        elif isinstance(node, List) and step.isdecimal() and int(step) < len(node.items):
            found = node = node.items[int(step)]
    return found
