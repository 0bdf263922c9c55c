"""Which keys belong where, for explaining a story that does not load and for describing the format."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, get_args, get_origin

from rebellion.loader.model.dataclass_shapes import not_none, shape_of
from rebellion.loader.spelling import nearest
from rebellion.loader.values.prose import is_bracketed_text
from rebellion.loader.yaml.nodes import Map, Node
from rebellion.rules.tourney.plan import Plan
from rebellion.rules.yaml_keys import Key
from rebellion.story.logic import Condition, Effect, Rolling
from rebellion.story.scenes import EXITS, Choice, Return, Scene
from rebellion.story.story import Story
from rebellion.story.text import Text
from rebellion.story.world import Variable


@dataclass(frozen=True, slots=True, kw_only=True)
class ConditionalEffect:
    """The keys of an effect that is written as `{if, do, else}`."""

    when: Annotated[Rolling, Key("Decides between `do` and `else`.", name="if")]
    do: Annotated[tuple[Effect, ...], Key("Effects, run if it holds.")]
    otherwise: Annotated[tuple[Effect, ...], Key("Effects, run if it does not.", name="else")] = ()


_EXTRA: Mapping[Any, Mapping[str, Any]] = {Scene: EXITS, Story: {"extend": Mapping[str, tuple[Choice, ...]]}}
_OTHER_WORDS = {
    "goto": ("next", "to", "go", "target", "jump", "link"),
    "if": ("when", "condition", "requires", "require"),
    "when": ("if", "condition"),
    "pass": ("success", "win"),
    "fail": ("failure", "lose"),
    "colours": ("colors", "theme"),
    "else": ("otherwise",),
    "do": ("then", "effect", "effects", "set", "action"),
    "text": ("description", "label", "say", "body", "reply"),
    "then": ("goto", "next"),
    "choices": ("options", "menu"),
    "ending": ("end", "finish"),
    "battle": ("fight", "combat"),
    "gold": ("money", "coins"),
    "health": ("hp", "life"),
    "price": ("cost",),
    "vars": ("variables", "flags"),
    "heroes": ("characters", "players"),
    "title": ("name",),
    "name": ("title", "label"),
    "description": ("text", "desc"),
    "picture": ("image",),
    "place": ("location",),
    "story": ("about", "meta"),
}


@cache
def keys_of(kind: Any) -> Mapping[str, Any]:
    """The type of each key that this type takes; empty if it is not written as keys."""
    if not hasattr(kind, "__dataclass_fields__") or kind in (Condition, Effect, Text, Return, Variable, Plan):
        return {}
    return {**{name: field.type for name, field in shape_of(kind).fields.items()}, **_EXTRA.get(kind, {})}


def goes_beside_effects(key: str) -> bool:
    return key in keys_of(Choice) or key in keys_of(Scene)


def member_of(kind: Any) -> Any:
    """The type of a list's or mapping's entries, also where a class stands for its list; otherwise None."""
    if len(keys_of(kind)) == 1 and (short := shape_of(kind).short):
        kind = keys_of(kind)[short]
    origin = get_origin(kind)
    return not_none(get_args(kind)[origin is Mapping]) if origin in (tuple, Mapping) else None


def is_short(kind: type, node: Map) -> bool:
    """Whether the mapping is just the value of the class's `SHORT` key, as `{crow: 20}` is of a wave's `enemies`."""
    shape = shape_of(kind)
    if shape.short is None:
        return False
    if get_origin(shape.fields[shape.short].type) is Mapping:
        return not isinstance(node.values.get(shape.short), Map)
    return len(shape.fields) == 1 and shape.short not in node.values


@cache
def every_key() -> frozenset[str]:
    keys, seen = {"min", "words", "help", "else", "pronouns", "show", "show_if"}, set()
    waiting: list[Any] = [Story]
    while waiting:
        if (kind := waiting.pop()) not in seen:
            seen.add(kind)
            keys.update(keys_of(kind))
            waiting += [*keys_of(kind).values(), member_of(kind)]
    return frozenset(keys)


def meant_key(name: str, known: Mapping[str, Any]) -> str | None:
    same_meaning = (key for key, words in _OTHER_WORDS.items() if key in known and name.lower() in words)
    return name.lower() if name.lower() in known else next(same_meaning, None) or nearest(name, known)


def is_outcome(node: Node) -> bool:
    """Whether a `pass` or `fail` is no scene, which has a way out, be it misspelt."""
    if type(node) is not Map or not node.values or is_bracketed_text(node):
        return False
    return not any(key in EXITS or meant_key(key, keys_of(Scene)) in EXITS for key in node.values)
