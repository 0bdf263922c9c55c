"""Finds the parts of a story by walking its dataclasses, so that a new key needs no change here."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from functools import cache
from typing import Annotated, Any, assert_never, get_args, get_origin, get_type_hints

from rebellion.rules.yaml_keys import NOWHERE, Key, Position
from rebellion.story.logic import Assign, Condition, Effect, Expr, Give, Take
from rebellion.story.story import Story
from rebellion.story.text import HeroName, Insert, Text


@dataclass
class Contents:
    read: list[Expr] = field(default_factory=list)
    """Every condition, and every value that is put into text."""
    effects: list[Effect] = field(default_factory=list)
    named: dict[str, dict[str, Position]] = field(default_factory=dict)
    """By section, each id that a key refers to, and where it first does."""

    def expressions(self) -> Iterator[Expr]:
        yield from self.read
        for effect in self.effects:
            match change := effect.change:
                case Assign():
                    yield change.value
                case Give() | Take():
                    pass
                case _:
                    assert_never(change)


def _read_by(text: Text) -> Iterator[Expr]:
    for part in text.parts:
        match part:
            case Insert():
                yield part.expr
            case str() | HeroName():
                pass
            case _:
                assert_never(part)


@cache
def _references(kind: type) -> list[tuple[str, str | None]]:
    """The fields of a dataclass, each with the section that it refers to."""
    if not is_dataclass(kind):
        return []
    hints = get_type_hints(kind, include_extras=True)
    keys = {name: get_args(hint)[1] for name, hint in hints.items() if get_origin(hint) is Annotated}
    return [
        (f.name, key.ref if isinstance(key := keys.get(f.name), Key) else None) for f in fields(kind) if f.name != "at"
    ]


def contents_of(story: Story) -> Contents:
    found = Contents()

    def walk(part: Any, at: Position, section: str | None) -> None:
        kind: type = type(part)
        if kind is str:
            if section:
                found.named.setdefault(section, {}).setdefault(part, at)
        elif kind is tuple:
            for item in part:
                walk(item, at, section)
        elif kind is Text:
            found.read += _read_by(part)
        elif kind is Condition:
            found.read.append(part.expr)
        elif kind is Effect:
            found.effects.append(part)
        elif references := _references(kind):
            own = getattr(part, "at", NOWHERE)
            for name, refers_to in references:
                # A stage or a build only says how strong heroes are: it puts nothing into the game.
                if (inner := getattr(part, name)) and not (part is story and name in ("stages", "builds")):
                    walk(inner, own if own.line else at, refers_to)
        elif isinstance(part, Mapping):
            for name, inner in part.items():
                walk(name, at, section)
                walk(inner, at, None)

    walk(story, NOWHERE, None)
    return found
