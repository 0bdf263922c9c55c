"""A JSON Schema of the story format, made from the model, for completion and help in an editor."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Literal, get_args, get_origin

from rebellion.loader.model.dataclass_shapes import not_none, shape_of
from rebellion.loader.model.known_keys import ConditionalEffect, keys_of
from rebellion.loader.model.node_reader import NO_KEY
from rebellion.loader.model.variables import Declaration, Word
from rebellion.loader.values.scalars import FLAGS
from rebellion.rules.hex_colours import Colour
from rebellion.rules.tourney.plan import Plan
from rebellion.rules.yaml_keys import Key
from rebellion.story.logic import Condition, Effect, Rolling
from rebellion.story.scenes import EXITS, Choice, PassOrFail, Return, Scene
from rebellion.story.story import Story
from rebellion.story.text import Line, Text
from rebellion.story.world import Variable

SCHEMA_FILE = "story.schema.json"
Schema = dict[str, Any]

# An editor guesses that `0451` is a number and `null` is nothing, where the loader reads both as typed.
_AS_TYPED: Schema = {"type": ["string", "number", "boolean", "null"]}
_UNDECLARED_HELP = {
    "choices": "A menu of the choices whose `if` holds.",
    "goto": "The scene that follows once the text is read.",
    "branch": "Play moves to the first row whose `if` holds. The last row has none.",
    "chance": "Play moves to one row, drawn by `weight`.",
    "shop": "The hero buys and sells, then leaves.",
    "riddle": "A typed or picked answer leads to `right` or `wrong`.",
    "ask": "The player types text, which is kept in a variable.",
    "battle": "A fight, which leads to `win`, `flee` or `lose`.",
    "cards": "A game of cards.",
    "siege": "A siege for the player to command.",
    "tourney": "A tourney, in which the player hires a company and leads it.",
    "hire": "The hero may hire a companion, then leaves.",
    "call": "Plays a scene as far as a `return`, then enters `then`.",
    "return": "`true`: goes back to wherever the `call` said.",
    "ending": "The game is over. The value is the ending's title.",
    "extend": "Choices to add to menus that are written elsewhere, by scene.",
}


def schema_text() -> str:
    return json.dumps(story_schema(), indent=1) + "\n"


def story_schema() -> Schema:
    """Of one file, which need not hold any given section."""
    builder = _Builder()
    whole = builder.keyed(Story)
    del whole["required"]
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A Rebellion story",
        **whole,
        "type": ["object", "null"],
        "definitions": builder.definitions,
    }


def help_for(cls: type, key: str) -> str:
    field = shape_of(cls).fields.get(key)
    return field.key.help if field else _UNDECLARED_HELP[key]


class _Builder:
    def __init__(self) -> None:
        self.definitions: dict[str, Schema] = {}

    def of(self, kind: Any, key: Key = NO_KEY) -> Schema:
        kind = not_none(kind)
        origin, inner = get_origin(kind), get_args(kind)
        if kind is str and key.ref == "scenes":
            return {"anyOf": [_AS_TYPED, self.of(Scene)]}
        if kind is Effect:
            return {"anyOf": [_AS_TYPED, self.of(ConditionalEffect)]}
        if kind in (str, Word, Condition, Rolling, Colour, Plan):
            return _AS_TYPED
        if kind is Text:
            # `[Lie]` and `{gold}` are text too.
            gap = {"type": "object", "additionalProperties": {"type": "null"}}
            return {"anyOf": [_AS_TYPED, {"type": "array", "maxItems": 1, "items": _AS_TYPED}, gap]}
        if kind is bool:
            return {"enum": [True, False, *(word for word in FLAGS if word not in ("true", "false"))]}
        if kind is Return:
            return {"const": True}
        if kind in (int, float):
            return _given(type="integer" if kind is int else "number", minimum=key.low, maximum=key.high)
        if kind is Variable:
            return {"anyOf": [self.of(Declaration), {"type": "array", "items": _AS_TYPED}]}
        if origin is Literal:
            return {"enum": list(inner)}
        if origin is tuple:
            member = self.of(inner[0], replace(key, ref=None))
            return {"anyOf": [_given(type="array", items=member, maxItems=key.longest), member]}
        if origin is Mapping:
            member = self.of(inner[1], Key("", key.low, key.high))
            return _given(type=["object", "null"], additionalProperties=member, maxProperties=key.longest)
        if kind.__name__ not in self.definitions:
            self.definitions[kind.__name__] = {}  # Taken, for a class that refers to itself.
            self.definitions[kind.__name__] = self._record(kind)
        return {"$ref": f"#/definitions/{kind.__name__}"}

    def _record(self, cls: type) -> Schema:
        shape, keyed = shape_of(cls), self.keyed(cls)
        if cls is Scene:
            keyed["oneOf"] = [{"required": [way]} for way in EXITS]
        if cls is Choice:
            for way in ("pass", "fail"):
                keyed["properties"][way]["anyOf"].append(self.of(PassOrFail))
        if cls is Declaration:
            keyed["properties"]["names"]["anyOf"].append(self.of(Mapping[str, Text]))
            keyed["properties"]["words"]["anyOf"].append(self.of(Mapping[str, Text]))
        if cls is Line:
            keyed["additionalProperties"] = {**self.of(Text), "description": "A speaker's id, and what they say."}
        if not shape.short:
            return keyed
        field = shape.fields[shape.short]
        return {"anyOf": [keyed, self.of(field.type, field.key)]}

    def keyed(self, cls: type) -> Schema:
        fields, properties = shape_of(cls).fields, {}
        for name, kind in keys_of(cls).items():
            field = fields.get(name)
            value = self.of(kind, field.key if field else NO_KEY)
            # Draft 7 ignores whatever stands beside a `$ref`.
            properties[name] = {
                **({"allOf": [value]} if "$ref" in value else value),
                "description": help_for(cls, name),
            }
            if field and isinstance(field.default, int | float | str) and field.default != "":
                properties[name]["default"] = field.default
        required = [name for name, field in fields.items() if field.required]
        shape = "object" if required or cls is Scene else ["object", "null"]
        keyed = {"type": shape, "properties": properties, "required": required, "additionalProperties": False}
        # Between braces an editor takes the end of `random(1, 6)` for a key, where the loader joins it up again.
        return keyed | {"patternProperties": {"[()]": {"type": "null"}}}


def _given(**keywords: Any) -> Schema:
    return {keyword: value for keyword, value in keywords.items() if value is not None}
