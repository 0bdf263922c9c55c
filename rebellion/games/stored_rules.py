"""A setup as JSON, so that a recording outlives changes to its story. Reading holds it to the bounds of its Keys."""

from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from functools import cache, partial
from types import GenericAlias
from typing import TYPE_CHECKING, Annotated, Any, Literal, get_args, get_origin, get_type_hints

from rebellion.rules.attributes import Attributes
from rebellion.rules.yaml_keys import Key
from rebellion.safe_text import one_line
from rebellion.stored_json import WrongValue, converter

if TYPE_CHECKING:
    from cattrs import Converter

Hook = Callable[[Any, Any], Any]

_LARGEST = 2**64
_LONGEST = 9999
_ANY_COUNT = Key("")
_SEED = Key("", -_LARGEST)
_WITH_GEAR = Key("", 0, 9999)
"""Gear can lift attributes past the most that one line of a story may give."""


def to_stored(value: Any) -> object:
    if is_dataclass(value):
        return {part.name: to_stored(getattr(value, part.name)) for part in fields(value) if part.name != "at"}
    if isinstance(value, Mapping):
        # As pairs, because their order matters to a game, and JSON tools sort an object's.
        return [[name, to_stored(entry)] for name, entry in value.items()]
    return [to_stored(entry) for entry in value] if isinstance(value, tuple) else value


@cache
def rules_converter() -> "Converter":
    made = converter().copy()
    made.register_structure_hook(str, lambda value, _: one_line(converter().structure(value, str)))
    made.register_structure_hook_func(partial(_is_a, Literal), _choice)
    made.register_structure_hook_func(partial(_is_a, Mapping), partial(_pairs, made))
    made.register_structure_hook_factory(is_dataclass, lambda shape: _entry_hook(made, shape))
    return made


def _is_a(origin: object, shape: object) -> bool:
    return bool(get_origin(shape) == origin)


def _choice(value: object, shape: object) -> object:
    if value not in get_args(shape):
        raise WrongValue(f"cannot be {value!r:.40}")
    return value


def _pairs(made: "Converter", value: Any, shape: object) -> object:
    table: Any = GenericAlias(dict, get_args(shape))
    return made.structure(dict(value), table)


def _entry_hook(made: "Converter", shape: Any) -> Hook:
    from cattrs.gen import make_dict_structure_fn, override

    hints, hooks = get_type_hints(shape, include_extras=True), dict[str, Any]()
    for name in (part.name for part in fields(shape)):
        inner, key = get_args(hints[name]) if get_origin(hints[name]) is Annotated else (hints[name], _ANY_COUNT)
        key = _WITH_GEAR if shape is Attributes else _SEED if name == "seed" else key
        hooks[name] = override(struct_hook=partial(_bounded, made, inner, key))
    structure = make_dict_structure_fn(shape, made, _cattrs_forbid_extra_keys=True, **hooks)

    def hook(value: object, _: object) -> object:
        if not isinstance(value, dict):
            raise WrongValue(f"cannot be {value!r:.40}")
        entry = structure(value, shape)
        for name, _ in getattr(entry, "problems", tuple)():
            raise WrongValue(f"has a key, {name}, that does not fit the rest")
        return entry

    return hook


def _bounded(made: "Converter", shape: Any, key: Key, value: object, _: object) -> object:
    if get_origin(shape) in (tuple, Mapping):
        if not isinstance(value, list):
            raise WrongValue("should be a list")
        if len(value) > (key.longest or _LONGEST):
            raise WrongValue("is too long")
    read = made.structure(value, shape)
    for each in read.values() if isinstance(read, dict) else read if isinstance(read, tuple) else (read,):
        if type(each) in (int, float) and not (key.low or 0) <= each <= (key.high or _LARGEST):
            raise WrongValue(f"cannot be {each}")
    return read
