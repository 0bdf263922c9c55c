"""Finds the numbers that only ever move one way within a component, as a calendar's days do."""

from rebellion.check.model.graph import Edge
from rebellion.check.model.model import Model
from rebellion.check.model.moves import HEALTH, Hidden
from rebellion.check.model.state_packing import BitField, step_of

_NARROWEST = 3
"""In bits."""


def clock_of(model: Model, component: int) -> tuple[BitField, dict[Edge, int]] | None:
    """The likeliest to be a calendar, and by how much each edge moves it. It is the one that decides when to leave."""
    part, steps = model.components[component], dict[BitField, dict[Edge, int | None]]()
    for edge in (*part.inner, *model.uses):
        for put in edge.puts:
            if (step := step_of(put.cell, put.least) if put.least == put.most else None) != 0:
                moves = steps.setdefault(model.layout.slots[put.cell], {})
                moves[edge] = None if edge in moves else step
    found = []
    for slot, moves in steps.items():
        known = {edge: step for edge, step in moves.items() if step}
        one_way = len(known) == len(moves) and len({step > 0 for step in known.values()}) == 1
        if one_way and slot.width >= _NARROWEST and slot.cell != HEALTH and not isinstance(slot.cell, Hidden):
            found.append((slot, known))

    def likelihood(clock: tuple[BitField, dict[Edge, int]]) -> tuple[bool, bool, int]:
        slot, moves = clock
        return any(edge.reads & slot.mask for edge in part.exits), 1 in map(abs, moves.values()), slot.width

    return max(found, key=likelihood, default=None)
