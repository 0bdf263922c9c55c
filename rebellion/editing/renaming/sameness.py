"""Compares a story with itself after a renaming, in which nothing but that name may differ."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import fields, is_dataclass
from typing import Any

from rebellion.rules.yaml_keys import Position
from rebellion.story.story import Story
from rebellion.story.text import Alternatives

_NOT_COMPARED = {"at", "source", "renamed", "alternatives"}


def first_difference(before: Story, after: Story, old: str, new: str, picture: str = "") -> Position | None:
    """Where the story has come to mean something else, if anywhere. A `picture` may have been spelt out."""
    if len(before.scenes) != len(after.scenes):
        return Position()
    scenes = dict(zip(before.scenes, after.scenes, strict=True))
    return _Comparison(old, new, {**scenes, "": picture}).difference(before, after, Position())


class _Comparison:
    def __init__(self, old: str, new: str, allowed: Mapping[str, str]) -> None:
        self._allowed = allowed
        # A variable's label on the side bar is made from its id, with spaces and a capital.
        self._old, self._new = (re.escape(name).replace("_", "[_ ]") for name in (old, new))

    def difference(self, one: Any, other: Any, at: Position) -> Position | None:
        if one is other:
            return None
        if type(one) is not type(other):
            return at
        pairs: Iterable[tuple[Any, Any]]
        if isinstance(one, str):
            return None if self._alike(one, other) else at
        if is_dataclass(one):
            at = place if (place := getattr(one, "at", at)).line else at
            skipped = _NOT_COMPARED | {"key"} if isinstance(one, Alternatives) else _NOT_COMPARED
            pairs = (
                (getattr(one, each.name), getattr(other, each.name)) for each in fields(one) if each.name not in skipped
            )
        elif not isinstance(one, Mapping | tuple | list):
            return None if one == other else at
        elif len(one) != len(other):
            return at
        else:
            pairs = zip(*(each.items() if isinstance(each, Mapping) else each for each in (one, other)), strict=True)
        return next(filter(None, (self.difference(mine, theirs, at) for mine, theirs in pairs)), None)

    def _alike(self, one: str, other: str) -> bool:
        if one == other or self._allowed.get(one) == other:
            return True
        pieces = re.split(self._old, one, flags=re.IGNORECASE)
        return bool(re.fullmatch(f"(?i:{self._old}|{self._new})".join(map(re.escape, pieces)), other))
