"""Remembers what guards and assignments come to, since playouts ask the same few things of them again and again."""

from collections.abc import Callable

from rebellion.check.model.compiler import Reading
from rebellion.check.model.graph import Edge
from rebellion.check.model.model import Model
from rebellion.check.model.state_packing import inputs_of

_MOST_KEPT = 512
"""For each function."""


def remembered(reading: Reading, cells: int) -> Reading:
    """The same function, which must read only these cells."""
    known: dict[int, int] = {}

    def recall(state: int) -> int:
        found = known.get(key := state & cells)
        if found is None:
            if len(known) >= _MOST_KEPT:
                known.clear()
            found = known[key] = reading(key)
        return found

    return recall


def _remembered_change(apply: Callable[[int], int], cells: int) -> Callable[[int], int]:
    known: dict[int, int] = {}

    def recall(state: int) -> int:
        flips = known.get(key := state & cells)
        if flips is None:
            if len(known) >= _MOST_KEPT:
                known.clear()
            flips = known[key] = key ^ apply(key)
        return state ^ flips

    return recall


def remember_edges(model: Model) -> dict[Edge, int]:
    """Gives, by edge, the cells that it reads, writes or works values out from."""
    touched = {}
    for edge in (*model.graph.edges, *model.uses):
        changing = edge.writes | model.layout.mask(cell for put in edge.puts for cell in inputs_of(put))
        touched[edge] = changing | edge.reads
        if edge.allows:
            edge.allows = remembered(edge.allows, edge.reads)
        if edge.apply:
            edge.apply = _remembered_change(edge.apply, changing)
    return touched
