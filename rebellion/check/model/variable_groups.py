"""Groups small variables that change together, such as a key, the choice that gives it and its door."""

from rebellion.check.model.model import Model

_WIDEST = 3
_MOST_WRITERS = 4
_LARGEST = 8


def variable_groups(model: Model) -> dict[int, int]:
    """By a cell's mask, the mask of its whole family. Cells that have none are left out."""
    layout = model.layout
    small = sum(
        slot.mask
        for slot in layout.slots.values()
        if slot.width <= _WIDEST and layout.writers.get(slot.cell, 0) <= _MOST_WRITERS
    )
    small &= ~model.hero_mask
    kin: dict[int, int] = {}
    for edge in model.graph.edges:
        family = edge.writes & small if edge.source else 0
        for slot in layout.slots_in(family):
            family |= kin.get(slot.mask, 0)
        if 1 < len(members := layout.slots_in(family)) <= _LARGEST:
            kin.update({slot.mask: family for slot in members})
    return kin
