"""Says what each key and value of a story file is for, by the model's own declarations. Nothing is checked."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal, NamedTuple, get_args, get_origin

from rebellion.editing.index.ids import VARS, Id, Scope, words_of
from rebellion.loader.model.dataclass_shapes import not_none, shape_of
from rebellion.loader.model.known_keys import ConditionalEffect, is_outcome, is_short, keys_of
from rebellion.loader.model.node_reader import NO_KEY
from rebellion.loader.model.variables import Declaration
from rebellion.loader.values.prose import is_bracketed_text
from rebellion.loader.yaml.nodes import List, Map, Node, Scalar
from rebellion.rules.yaml_keys import Key
from rebellion.story.logic import Condition, Effect, Rolling
from rebellion.story.scenes import Choice, PassOrFail, Return, Scene
from rebellion.story.story import Renamed, Story
from rebellion.story.text import Line, Text
from rebellion.story.world import Variable

Role = Literal["declares", "names", "sets", "was", "condition", "effect", "text", "key", "one of", "outcome"]
"""`was` is an old id under `renamed`, and `outcome` is a walkthrough's, of a game that only its scene tells."""


class Spot(NamedTuple):
    node: Node
    role: Role
    entry: Id = ()
    """The entry that it stands in."""
    scope: Scope = ()
    """Of the id that it declares or names."""
    about: Any = None
    """The node that it declares; for a key, the class and the mapping; the words that it may be; an outcome's step."""

    @property
    def words(self) -> str:
        return self.node.value if isinstance(self.node, Scalar) else self.node.typed


def story_spots(root: Node) -> list[Spot]:
    walk = _Walk()
    if isinstance(root, Map):
        for name, body in root.values.items():
            walk.entry = ()
            walk.add(root.keys[name], "key", about=(Story, root))
            walk.section(name, body)
    return walk.spots


def pairs(node: Node | None) -> Iterator[tuple[Scalar, Node]]:
    return ((node.keys[name], value) for name, value in node.values.items()) if isinstance(node, Map) else iter(())


def members(node: Node) -> list[Node]:
    """A lone value counts as a list of one."""
    return node.items if isinstance(node, List) else [node]


def value_at(node: Node | None, key: str) -> str:
    found = node.values.get(key) if isinstance(node, Map) else None
    return found.value if isinstance(found, Scalar) else ""


def _is_short(kind: type, node: Map) -> bool:
    """`{formation: wings}` is no count of an enemy, but a wave that is half typed."""
    return is_short(kind, node) and all(value_at(node, key).isdecimal() for key in node.keys.keys() & keys_of(kind))


class _Walk:
    def __init__(self) -> None:
        self.spots: list[Spot] = []
        self.entry: Id = ()

    def add(self, node: Node, role: Role, scope: Scope = (), about: Any = None) -> None:
        if type(node) is Scalar or (role == "text" and is_bracketed_text(node)):
            self.spots.append(Spot(node, role, self.entry, scope, about))

    def section(self, name: str, body: Node) -> None:
        kind = keys_of(Story).get(name)
        if kind is Renamed:
            self._renamed(body)
        elif get_origin(kind) is Mapping:
            for key, entry in pairs(body):
                self.entry = ("scenes" if name == "extend" else name, key.value)
                self.add(key, "names" if name == "extend" else "declares", self.entry[:1], entry)
                self._value(entry, get_args(kind)[1])
        elif kind:
            self._value(body, kind)

    def _renamed(self, body: Node) -> None:
        for heading, table in pairs(body):
            self.add(heading, "key", about=(Renamed, body))
            if heading.value != "words":
                self._rows(table, (heading.value,))
                continue
            for variable, rows in pairs(table):
                self.add(variable, "names", VARS)
                self._rows(rows, words_of(variable.value))

    def _rows(self, table: Node, scope: Scope) -> None:
        for old, new in pairs(table):
            self.add(old, "was", scope, new)
            self.add(new, "names", scope)

    def _value(self, node: Node, kind: Any, key: Key = NO_KEY, scope: Scope = ()) -> None:
        """`scope` is that of the ids that the key names, if it names any."""
        origin, has_keys = get_origin(kind), type(node) is Map and not is_bracketed_text(node)
        if origin is tuple:
            for member in members(node):
                self._value(member, not_none(get_args(kind)[0]), key, scope)
        elif origin is Mapping:
            for name, value in pairs(node):
                self.add(name, "names", scope) if scope else None
                if key.values:
                    self.add(value, "sets", (key.values,))
                else:
                    self._value(value, not_none(get_args(kind)[1]))
        elif kind is str and scope:
            if has_keys and key.ref == "scenes":
                self._record(node, Scene)
            else:
                self.add(node, "sets" if scope == VARS and self.entry[:1] != ("revisions",) else "names", scope)
        elif kind is Text or (kind is str and key.shown) or (kind is Line and not has_keys):
            self.add(node, "text")
        elif kind is Condition or kind is Rolling:
            self.add(node, "condition", about=kind is Rolling)
        elif kind is Effect:
            self._record(node, ConditionalEffect) if has_keys else self.add(node, "effect")
        elif kind is Variable:
            self._variable(node)
        elif origin is Literal or kind is bool or kind is Return:
            self.add(node, "one of", about=get_args(kind) or (("true", "false") if kind is bool else ("true",)))
        elif keys_of(kind):
            self._record(node, kind)

    def _record(self, node: Node, kind: type) -> None:
        shape, known = shape_of(kind), keys_of(kind)
        if shape.short and (not isinstance(node, Map) or _is_short(kind, node)):
            self._field(node, node, kind, shape.short)
            for key, _ in pairs(node) if len(known) > 1 else ():
                self.add(key, "key", about=(kind, node))  # It may yet grow into the long form.
            return
        if not isinstance(node, Map):
            return
        spoken = kind is Line and node.keys.keys().isdisjoint(("speaker", "text"))
        for name, value in node.values.items():
            self.add(node.keys[name], "key", about=(kind, node))
            if kind is Choice and name in ("pass", "fail") and is_outcome(value):
                # One with a scene's keys is a scene whose way out is still to be typed.
                self._record(value, Scene if value_at(value, "text") else PassOrFail)
            elif name in known:
                self._field(node, value, kind, name)
            elif spoken:
                self.add(node.keys[name], "names", ("speakers",))
                self.add(value, "text")

    def _field(self, record: Node, node: Node, kind: type, name: str) -> None:
        field = shape_of(kind).fields.get(name)
        if field is None:
            self._value(node, keys_of(kind)[name])
            return
        key = field.key
        scope = (*self._subject(record, kind), key.part) if key.part else (key.ref,) if key.ref else ()
        if not scope and self._declares_parts(kind, field.type):
            for part, body in pairs(node):
                self.add(part, "declares", (*self.entry, name), body)
        if kind is Choice and name == "id":
            self.add(node, "declares", (*self.entry, "choices"), record)
        self._value(node, field.type, key, scope)

    def _declares_parts(self, kind: type, field_type: Any) -> bool:
        of_records = get_origin(field_type) is Mapping and keys_of(not_none(get_args(field_type)[1]))
        return bool(of_records and self.entry and get_args(keys_of(Story)[self.entry[0]])[1] is kind)

    def _subject(self, record: Node, kind: type) -> Id:
        """The entry whose parts the record names, as a battle names its encounter's twists."""
        for name, field in shape_of(kind).fields.items():
            if field.required and field.type is str and field.key.ref not in (None, "scenes"):
                return (field.key.ref or "", value_at(record, name))
        return self.entry

    def _variable(self, node: Node) -> None:
        scope = words_of(self.entry[1])
        if isinstance(node, List):
            for word in node.items:
                self.add(word, "declares", scope, word)
        for key, value in pairs(node):
            self.add(key, "key", about=(Declaration, node))
            if key.value in ("words", "names") and isinstance(value, Map):
                for word, shown in pairs(value):
                    self.add(word, "declares", scope, shown) if key.value == "words" else None
                    self.add(shown, "text")
            elif key.value == "words":
                for member in members(value):
                    self.add(member, "declares", scope, member)
            elif key.value == "start" and isinstance(node, Map) and node.keys.keys() & {"words", "pronouns"}:
                self.add(value, "names", scope)
            elif key.value in keys_of(Declaration):
                self._field(node, value, Declaration, key.value)
