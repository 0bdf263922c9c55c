"""Turns nodes into the model's dataclasses, as their declarations direct."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import Any, Literal, get_args, get_origin

from rebellion.loader.diagnostics import Code
from rebellion.loader.model.advice import Advice
from rebellion.loader.model.dataclass_shapes import not_none
from rebellion.loader.model.labels import LabelFinder
from rebellion.loader.model.record_reader import FAILED, Read, RecordReader
from rebellion.loader.quoting import shorten
from rebellion.loader.values import commas, scalars
from rebellion.loader.values.names import AlreadyReported, BadValue, Names, noun
from rebellion.loader.values.placeholders import parse_text
from rebellion.loader.values.prose import is_bracketed_text, prose
from rebellion.loader.yaml.documents import Documents
from rebellion.loader.yaml.nodes import List, Map, Node, Scalar, is_blank
from rebellion.rules.yaml_keys import Key
from rebellion.story.scenes import Scene
from rebellion.story.text import Text

Form = Callable[["NodeReader", Node, Scalar | None], Any]

NO_KEY = Key("")


class NodeReader:
    def __init__(self, documents: Documents, names: Names, forms: Mapping[Any, Form], advice: Advice) -> None:
        self.documents = documents
        self.advice = advice
        self.names = names
        self.labels = LabelFinder(names)
        self.in_place: dict[str, tuple[Scene, Map]] = {}
        """The scenes written in place, under ids that serve until `in_place_scenes` names them."""
        self.holding_scenes: set[str] = set()
        """The `section.id` of each entry that they are written in."""
        self._forms = forms
        self._records: dict[type, RecordReader] = {}
        self.cached: Callable[[Any], Read] = cache(self.reading)

    def close(self) -> None:
        """Its ways of reading refer to it. Left so, they would keep every node for a slow garbage collection."""
        for record in self._records.values():
            record.close()
        del self._records, self.cached

    def report(self, code: Code, message: str, node: Node, fix: str = "") -> None:
        self.documents.report(code, message, node, fix)

    def attempt(self, read: Read, node: Node, name: Scalar | None = None) -> Any:
        """The value, or FAILED once the reason has been reported."""
        try:
            return read(node, name)
        except (BadValue, AlreadyReported) as error:
            return self.failed(error, node)

    def failed(self, error: BadValue | AlreadyReported, node: Node) -> Any:
        if isinstance(error, BadValue):
            node = error.within or node
            fix = node.respelt(error.wrong, error.right) if error.right else error.fix
            self.report(error.code, error.message, node, fix)
        return FAILED

    def record(self, cls: type) -> RecordReader:
        if cls not in self._records:
            self._records[cls] = RecordReader(self, cls)
        return self._records[cls]

    def reading(self, kind: Any, key: Key = NO_KEY) -> Read:
        """How to read a value of this type."""
        kind = not_none(kind)
        origin, inner = get_origin(kind), get_args(kind)
        if form := self._forms.get(kind):
            return partial(form, self)
        if origin is tuple:
            member = self._reference(key) if inner[0] is str else None
            return self._list_of(
                member or self.reading(inner[0], key), key, of_prose=inner[0] in (str, Text) and key.ref is None
            )
        if origin is Mapping:
            return self._mapping_of(self.reading(inner[1], Key("", key.low, key.high)), key)
        if origin is Literal:
            return lambda node, _: scalars.one_of(node, inner)
        if kind is Text:
            return lambda node, _: parse_text(prose(node, key.wording == "sentences"), self.names)
        if kind is bool:
            return lambda node, _: scalars.flag(node)
        if kind in (int, float):
            return lambda node, _: scalars.number(node, key, whole=kind is int)
        if kind is str:
            if key.ref is None:
                return lambda node, _: (
                    self.labels.read(prose(node), key.wording != "synonyms") if key.shown else prose(node)
                )
            if key.ref == "scenes":
                return self._scene_or_id
            return self._reference(key) or (lambda node, _: scalars.single(node, "a name"))
        return self.record(kind).read

    def _scene_or_id(self, node: Node, _: Scalar | None) -> str:
        if type(node) is not Map or is_bracketed_text(node):
            return self.names.require("scenes", scalars.single(node, "the id of one scene"))
        scene = self._forms[Scene](self, node, None)
        self.in_place[name := f"#{id(node)}"] = scene, node
        self.holding_scenes.add(self.names.owner)
        return name

    def _reference(self, key: Key) -> Read | None:
        """How to read an id of the section that the key refers to, if it refers to one."""
        section = key.ref or ""
        if section not in self.names.ids:
            return None
        wanted, require = f"the id of one {noun(section)}", self.names.require
        return lambda node, _: require(section, scalars.single(node, wanted))

    def _list_of(self, read: Read, key: Key, of_prose: bool) -> Read:
        def read_list(node: Node, _: Scalar | None) -> tuple[Any, ...]:
            if type(node) is List:
                _check_length(len(node.items), key)
                if of_prose:
                    commas.check_list(node, key.wording == "sentences", distinct=key.wording != "synonyms")
            elif is_blank(node):
                raise BadValue("bad-value", "Nothing follows this key. Indent its entries under it, or remove it.")
            return self.items(node, read)

        return read_list

    def items(self, node: Node, read: Read) -> tuple[Any, ...]:
        """A lone value counts as a list of one."""
        if type(node) is not List:
            return (read(node, None),)
        values, sound = [], True
        for item in node.items:
            try:
                values.append(read(item, None))
            except (BadValue, AlreadyReported) as error:
                self.failed(error, item)
                sound = False
        if not sound:
            raise AlreadyReported
        return tuple(values)

    def _mapping_of(self, read: Read, key: Key) -> Read:
        def read_mapping(node: Node, _: Scalar | None) -> dict[str, Any]:
            if is_blank(node) or (isinstance(node, List) and not node.items):
                return {}
            if not isinstance(node, Map):
                listed = node.items if isinstance(node, List) else [node]
                names = [shorten(each.value) for each in listed[:3] if isinstance(each, Scalar)]
                counted = key.ref and key.high is not None and names
                example = ", ".join(f"{name}: 1" for name in names) if counted else "name: 1, other: 2"
                raise BadValue("bad-value", f"Expected pairs here, as in `{{{example}}}`. {key.help}")
            values = self.entries(node, read, key)
            if len(values) < len(node.values):
                raise AlreadyReported
            return values

        return read_mapping

    def entries(self, node: Map, read: Read, key: Key = NO_KEY) -> dict[str, Any]:
        """Those that can be read."""
        _check_length(len(node.values), key)
        read_id = self._reference(key) or (lambda node, _: scalars.new_id(node))
        if key.ref is None and self.attempt(lambda *_: commas.check_names(node), node) is FAILED:
            return {}
        values = {}
        for name, entry in node.values.items():
            named = self.attempt(read_id, node.keys[name])
            value = self.attempt(read, entry, node.keys[name])
            if value is not FAILED and named is not FAILED:
                values[name] = value
        return values


def _check_length(length: int, key: Key) -> None:
    if key.longest is not None and length > key.longest:
        raise BadValue("limit", f"This has {length:,} entries, and may have at most {key.longest:,}.")
