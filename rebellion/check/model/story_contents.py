"""Finds the parts of a story by walking its dataclasses, so that a new key needs no change here."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from functools import cache
from typing import Annotated, Any, assert_never, get_args, get_origin

from rebellion.rules.yaml_keys import NOWHERE, Key, Position
from rebellion.story.logic import (
    Assign,
    Award,
    Condition,
    Conditional,
    Effect,
    Expr,
    Give,
    SetText,
    Sum,
    Take,
    every_effect,
)
from rebellion.story.story import Story
from rebellion.story.text import Either, Insert, Text, TextVariable, every_part
from rebellion.story.type_hints import hints_of


@dataclass
class Contents:
    read: list[Expr] = field(default_factory=list)
    """Every condition."""
    inserted: list[Expr] = field(default_factory=list)
    """The values that are put into text."""
    texts_shown: set[str] = field(default_factory=set)
    """The text variables that are."""
    effects: list[Effect] = field(default_factory=list)
    """With those inside conditional ones."""
    named: dict[str, dict[str, Position]] = field(default_factory=dict)
    """By section, each id that a key refers to, and where it first does."""

    def expressions(self) -> Iterator[Expr]:
        """All that play can depend on."""
        yield from self.read
        yield from (effect.change.value for effect in self.effects if isinstance(effect.change, Assign))
        # What is only shown matters if it may divide by zero.
        yield from (expr for expr in self.inserted if isinstance(expr, Sum))

    def add_text(self, text: Text) -> None:
        for part in every_part(text.parts):
            if isinstance(part, Insert):
                self.inserted.append(part.expr)
            elif isinstance(part, Either):
                self.read.append(part.when.expr)
            elif isinstance(part, TextVariable):
                self.texts_shown.add(part.name)

    def add_effect(self, outermost: Effect) -> None:
        for effect in every_effect([outermost]):
            self.effects.append(effect)
            match change := effect.change:
                case Conditional():
                    self.read.append(change.when.expr)
                case Assign() | Give() | Take() | Award() | SetText():
                    pass
                case _:
                    assert_never(change)


@cache
def _references(kind: type) -> list[tuple[str, str | None]]:
    """The fields of a dataclass, each with the section that it refers to."""
    if not is_dataclass(kind):
        return []
    hints = hints_of(kind)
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
            found.add_text(part)
        elif kind is Condition:
            found.read.append(part.expr)
        elif kind is Effect:
            found.add_effect(part)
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
