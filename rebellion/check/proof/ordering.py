"""The order of a state's bits in the decision diagrams, on which their size depends."""

from rebellion.check.model.layout import Slot, cells_in, inputs_of
from rebellion.check.model.model import Model
from rebellion.check.model.moves import HERO, Cell
from rebellion.story.logic import Compare, subexpressions

_WRITERS_OF_A_COUNTER = 4


def bit_order(model: Model) -> list[int]:
    """The hero, then counters that the whole story feeds, then the rest as the story comes to them.

    Numbers that meet in a sum or a comparison have their bits interleaved, or adding them would take a node a value.
    """
    layout = model.layout
    groups = {cell: [slot] for cell, slot in layout.slots.items()}

    def join(cells: list[Cell]) -> None:
        wide = [cell for cell in cells if layout.slots[cell].width > 1]
        for cell in wide[1:]:
            if (other := groups[cell]) is not (group := groups[wide[0]]):
                group += other
                groups.update({slot.cell: group for slot in other})

    for edge in (*model.graph.edges, *model.uses):
        for put in edge.puts:
            join([put.cell, *inputs_of(put)])
    for expr in model.contents.expressions():
        for part in subexpressions(expr):
            if isinstance(part, Compare):
                join(list(cells_in(part)))

    def is_counter(slot: Slot) -> bool:
        return slot.width > 2 and layout.writers.get(slot.cell, 0) >= _WRITERS_OF_A_COUNTER

    distinct = list({id(group): group for group in groups.values()}.values())
    distinct.sort(key=lambda group: (group[0].cell != HERO, not any(map(is_counter, group))))
    return [
        slot.offset + place
        for group in distinct
        for place in reversed(range(max(slot.width for slot in group)))
        for slot in group
        if place < slot.width
    ]
