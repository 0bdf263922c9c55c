"""What the model's dataclasses declare about their YAML: see `rebellion.rules.yaml_keys`."""

import dataclasses
import re
from collections.abc import Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin

from rebellion.rules.yaml_keys import Key
from rebellion.story.type_hints import hints_of

_NOUNS = {
    "About": "`story` section",
    "Renamed": "`renamed` section",
    "Story": "file",
    "Fight": "battle",
    "Hiring": "`hire`",
    "Line": "paragraph",
    "PassOrFail": "`pass` or `fail`",
    "Ware": "entry of `sells` or `buys`",
    "Declaration": "variable",
    "Attributes": "`bonus` or `gained`",
    "Build": "hero under `stages`",
    "NamedBuild": "build",
    "TalentEffects": "talent's `do`",
    "WarCard": "card",
    "Effects": "card's `does`",
    "Talk": "card player's `says`",
    "CardsTwist": "twist",
    "SiegeTwist": "twist",
    "GroundTwist": "twist",
    "TalentOffer": "entry of a hero's `talents`",
}
"""Where a class's name is not the writer's word for it."""


class FieldShape(NamedTuple):
    attribute: str
    type: Any
    """Without any `| None`."""
    key: Key
    default: Any

    @property
    def required(self) -> bool:
        return self.default is dataclasses.MISSING


class Shape(NamedTuple):
    noun: str
    fields: Mapping[str, FieldShape]
    """By their YAML spelling."""
    short: str | None
    others: frozenset[str]
    """The attributes that are not keys, such as `id` and `at`."""


@cache
def shape_of(cls: type) -> Shape:
    hints = hints_of(cls)
    fields, others, short = {}, set(), None
    for field in dataclasses.fields(cls):
        if get_origin(hints[field.name]) is not Annotated:
            others.add(field.name)
            continue
        kind, key = get_args(hints[field.name])[:2]
        default = field.default if field.default_factory is dataclasses.MISSING else field.default_factory
        fields[key.name or field.name] = FieldShape(field.name, not_none(kind), key, default)
        if field.name == getattr(cls, "SHORT", None):
            short = key.name or field.name
    noun = _NOUNS.get(cls.__name__) or re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cls.__name__).lower()
    return Shape(noun, fields, short, frozenset(others))


def not_none(kind: Any) -> Any:
    if get_origin(kind) in (Union, UnionType):
        (kind,) = (member for member in get_args(kind) if member is not NoneType)
    return kind
