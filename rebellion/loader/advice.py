"""What the reading of a story asks of the layer that explains slips, which it never imports."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from rebellion.loader.names import Mistake, Names
from rebellion.loader.nodes import Map


class Advice(NamedTuple):
    condition: Callable[[str, Names, Mistake], Mistake]
    """Given a source and why it does not parse, the best account of it."""
    effect: Callable[[str, Names, Mistake], Mistake]
    stray: Callable[[Map, str, str, Mapping[str, Any]], Mistake]
    """Given a mapping, a key that it does not take, what it is called and the keys that it does take."""
