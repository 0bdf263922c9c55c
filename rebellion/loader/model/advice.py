"""The hooks by which reading a story asks `repair` to explain a mistake, without importing it."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from rebellion.loader.values.names import BadValue, Names
from rebellion.loader.yaml.nodes import Map


class Advice(NamedTuple):
    condition: Callable[[str, Names, BadValue, bool], BadValue]
    """Given a source, why it does not parse and whether it may roll dice, the best account of it."""
    effect: Callable[[str, Names, BadValue], BadValue]
    stray: Callable[[Map, str, str, Mapping[str, Any]], BadValue]
    """Given a mapping, a key that it does not take, what it is called and the keys that it does take."""
