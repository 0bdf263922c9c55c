"""Turns nodes into the model's dataclasses, as their declarations direct."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, get_args, get_origin

from rebellion.loader import scalars
from rebellion.loader.clean import shorten
from rebellion.loader.documents import Documents
from rebellion.loader.names import Mistake, Names, Unreadable, noun
from rebellion.loader.nodes import List, Map, Node, Scalar, is_blank
from rebellion.loader.shapes import Shape, not_none, shape_of
from rebellion.loader.spelling import listed, nearest
from rebellion.rules.keys import Key

Read = Callable[[Node, Scalar | None], Any]
"""Takes a node, and its id if it is an entry of a mapping. Raises Mistake or Unreadable."""
Form = Callable[["Reader", Node, Scalar | None], Any]

NO_KEY = Key("")
FAILED: Any = object()


class Reader:
    def __init__(self, documents: Documents, names: Names, forms: Mapping[Any, Form]) -> None:
        self.documents = documents
        self.report = documents.report
        self.names = names
        self._forms = forms
        self._records: dict[type, Record] = {}

    def attempt(self, read: Read, node: Node, name: Scalar | None = None) -> Any:
        """The value, or FAILED once the reason has been reported."""
        try:
            return read(node, name)
        except (Mistake, Unreadable) as error:
            return self.failed(error, node)

    def failed(self, error: Mistake | Unreadable, node: Node) -> Any:
        if isinstance(error, Mistake):
            fix = node.respelt(error.wrong, error.right) if error.right else ""
            self.report(error.code, error.message, node, fix)
        return FAILED

    def record(self, cls: type) -> "Record":
        if cls not in self._records:
            self._records[cls] = Record(self, cls)
        return self._records[cls]

    def reading(self, kind: Any, key: Key = NO_KEY) -> Read:
        """How to read a value of this type."""
        kind = not_none(kind)
        origin, inner = get_origin(kind), get_args(kind)
        if form := self._forms.get(kind):
            return lambda node, name: form(self, node, name)
        if origin is tuple:
            return self.list_of(self.reading(inner[0], key), key)
        if origin is Mapping:
            return self._mapping_of(self.reading(inner[1], Key("", key.low, key.high)), key)
        if origin is Literal:
            return lambda node, _: scalars.one_of(node, inner)
        if kind is bool:
            return lambda node, _: scalars.flag(node)
        if kind in (int, float):
            return lambda node, _: scalars.number(node, key, whole=kind is int)
        if kind is str:
            return self._reference(key.ref) if key.ref in self.names.ids else lambda node, _: scalars.prose(node)
        return self.record(kind).read

    def _reference(self, section: str) -> Read:
        wanted, require = f"the id of one {noun(section)}", self.names.require
        return lambda node, _: require(section, scalars.single(node, wanted))

    def list_of(self, read: Read, key: Key = NO_KEY) -> Read:
        attempt = self.attempt

        def read_list(node: Node, _: Scalar | None) -> tuple[Any, ...]:
            if type(node) is not List:
                if is_blank(node):
                    raise Mistake("bad-value", "Nothing follows this key. Indent its entries under it, or remove it.")
                return (read(node, None),)
            _check_length(len(node.items), key)
            values = tuple([attempt(read, item) for item in node.items])
            for value in values:
                if value is FAILED:
                    raise Unreadable
            return values

        return read_list

    def _mapping_of(self, read: Read, key: Key) -> Read:
        def read_mapping(node: Node, _: Scalar | None) -> dict[str, Any]:
            if is_blank(node) or (isinstance(node, List) and not node.items):
                return {}
            if not isinstance(node, Map):
                raise Mistake("bad-value", f"Expected `name: value` pairs here, without dashes. {key.help}")
            values = self.entries(node, read, key)
            if len(values) < len(node.values):
                raise Unreadable
            return values

        return read_mapping

    def entries(self, node: Map, read: Read, key: Key = NO_KEY) -> dict[str, Any]:
        """Those that can be read."""
        _check_length(len(node.values), key)
        read_id = self._reference(key.ref) if key.ref in self.names.ids else lambda node, _: scalars.new_id(node)
        values = {}
        for name, entry in node.values.items():
            named = self.attempt(read_id, node.keys[name])
            value = self.attempt(read, entry, node.keys[name])
            if value is not FAILED and named is not FAILED:
                values[name] = value
        return values


def _check_length(length: int, key: Key) -> None:
    if key.longest is not None and length > key.longest:
        raise Mistake("limit", f"This has {length:,} entries, and may have at most {key.longest:,}.")


class Record:
    """Reads one dataclass. Its fields are looked into on first use, so classes may refer to themselves."""

    def __init__(self, reader: Reader, cls: type) -> None:
        self.reader = reader
        self.cls = cls
        self.shape: Shape = shape_of(cls)
        self._required = [name for name, field in self.shape.fields.items() if field.required]
        self._named = "name" in self.shape.fields and self.shape.fields["name"].default == ""
        self._reads: dict[str, tuple[str, Read]] = {}

    def read(self, node: Node, name: Scalar | None) -> Any:
        node = self.as_map(node)
        return self.build(self.values(node, name), node, name)

    def as_map(self, node: Node) -> Map:
        short, fields = self.shape.short, self.shape.fields
        if type(node) is Map and (short is None or not self._is_short(node, short)):
            return node
        whole = Map(node.source, node.start, False)
        if short and (fields[short].required or not is_blank(node)):
            whole.put(Scalar(node.source, node.start, node.start, short, True), node)
        elif not is_blank(node):
            found = f"`{shorten(node.value)}`" if isinstance(node, Scalar) else "a list"
            keys = listed(self._required or list(fields)[:3], "and")
            raise Mistake("bad-value", f"This {self.shape.noun} needs keys, such as {keys}, but here is {found}.")
        return whole

    def _is_short(self, node: Map, short: str) -> bool:
        if get_origin(self.shape.fields[short].type) is Mapping:
            return not isinstance(node.values.get(short), Map)
        return len(self.shape.fields) == 1 and short not in node.values

    def values(self, node: Map, name: Scalar | None, also: Mapping[str, Any] | None = None) -> dict[str, Any]:
        """By attribute. `also` holds keys that the caller reads itself."""
        values, sound, meant = {}, True, []
        for key, value in node.values.items():
            if key not in self._reads:
                if also and key in also:
                    continue
                if key not in self.shape.fields:
                    meant.append(self.unknown_key(node, key, [*self.shape.fields, *(also or ())]))
                    continue
                field = self.shape.fields[key]
                self._reads[key] = (field.attribute, self.reader.reading(field.type, field.key))
            attribute, read = self._reads[key]
            try:
                values[attribute] = read(value, None)
            except (Mistake, Unreadable) as error:
                self.reader.failed(error, value)
                sound = False
        for key in self._required:
            if key not in node.values and not meant:
                message = f"This {self.shape.noun} needs `{key}`: {_lower_first(self.shape.fields[key].key.help)}"
                self.reader.report("missing-key", message, name or node)
                sound = False
        if meant or not sound:
            raise Unreadable
        return values

    def build(self, values: dict[str, Any], node: Map, name: Scalar | None) -> Any:
        if "at" in self.shape.others:
            values["at"] = (name or node).at
        if "id" in self.shape.others:
            values["id"] = name.value if name else ""
        if name and self._named and not values.get("name"):
            values["name"] = name.value
        made = self.cls(**values)
        if hasattr(made, "problems") and (problems := list(made.problems())):
            for key, cause in problems:
                self.reader.report("conflict", cause, node.keys.get(key) or name or node)
            raise Unreadable
        return made

    def unknown_key(self, node: Map, key: str, known: list[str]) -> str | None:
        guess = nearest(key, known)
        advice = f"Did you mean `{guess}`?" if guess else f"It may have {listed(known, 'and')}."
        message = f"This {self.shape.noun} has no key `{shorten(key)}`. {advice}"
        self.reader.report("unknown-key", message, node.keys[key], node.keys[key].respelt(key, guess) if guess else "")
        return guess


def _lower_first(sentence: str) -> str:
    return sentence[:1].lower() + sentence[1:]
