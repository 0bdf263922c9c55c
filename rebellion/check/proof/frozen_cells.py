"""Finds the cells that nothing can change any more in one game: most of them, in a game that is stuck."""

from rebellion.check.model.graph import STAY, Edge
from rebellion.check.model.traces import Trace
from rebellion.check.proof.playouts.stepper import Stepper
from rebellion.story.logic import Const


def changeable_after(walker: Stepper, start: Trace) -> int:
    """Errs toward too many: a cell that can change at all is taken to be able to hold anything."""
    model, state = walker.model, start.state
    changeable, seen = 0, {start.node}
    waiting = [*model.nodes[start.node].edges, *model.uses]
    shut: dict[int, list[Edge]] = {}
    """By the offset of a cell whose value keeps them shut."""
    while waiting:
        edge = waiting.pop()
        if edge.allows and not edge.allows(state):
            bar = next((reads for reads, gap in walker.parts(edge) if not reads & changeable and gap(state)), None)
            if bar is not None:
                for slot in model.layout.slots_in(bar):
                    shut.setdefault(slot.offset, []).append(edge)
                continue
        for put in edge.puts if edge.writes & ~changeable else ():
            slot, value = model.layout.slots[put.cell], put.least
            idle = isinstance(value, Const) and value == put.most and slot.bits(value.value) == state & slot.mask
            if not (idle or slot.mask & changeable):
                changeable |= slot.mask
                waiting += shut.pop(slot.offset, ())
        if edge.target != STAY and edge.target not in seen:
            seen.add(edge.target)
            waiting += model.nodes[edge.target].edges
    return changeable
