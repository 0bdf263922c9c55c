"""The order of a state's bits in the decision diagrams, on which their size depends."""

from rebellion.check.model.model import Model
from rebellion.check.model.moves import HERO, Cell
from rebellion.check.model.state_packing import BitField, cells_in, inputs_of
from rebellion.check.model.variable_groups import variable_groups
from rebellion.story.logic import Compare, subexpressions

_WRITERS_OF_A_COUNTER = 4
_FEW_NUMBERS = 12
"""With no more than these, every number is taken for a counter."""
_WIDEST_SMALL_COUNTER = 7


def bit_order(model: Model) -> list[int]:
    """The hero, then counters that the whole story feeds, then the rest as the story comes to them, kin together.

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
            if layout.slots[put.cell].width > 1:
                join([put.cell, *inputs_of(put)])
    rolled = [edge.move for edge in model.graph.edges if edge.move.cause]
    decided = [*(move.guard for move in rolled), *(put.least for move in rolled for put in move.puts)]
    for expr in (*model.contents.expressions(), *filter(None, decided)):
        for part in subexpressions(expr):
            if isinstance(part, Compare):
                join(list(cells_in(part)))

    few = sum(slot.width > 2 for slot in layout.slots.values()) <= _FEW_NUMBERS

    def is_counter(slot: BitField) -> bool:
        return slot.width > 2 and (few or layout.writers.get(slot.cell, 0) >= _WRITERS_OF_A_COUNTER)

    distinct = list({id(group): group for group in groups.values()}.values())
    kin = variable_groups(model)

    def place_of(group: list[BitField]) -> tuple[int, int]:
        if group[0].cell == HERO:
            return 0, 0
        if any(map(is_counter, group)):
            # A great sum is mostly compared with a limit that the smaller ones set, such as days left and goods held.
            width = max(slot.width for slot in group)
            return 1 if width <= _WIDEST_SMALL_COUNTER else 2, -width
        family = kin.get(group[0].mask, group[0].mask)
        return 3, (family & -family).bit_length()

    distinct.sort(key=place_of)
    return [
        slot.offset + place
        for group in distinct
        for place in reversed(range(max(slot.width for slot in group)))
        for slot in group
        if place < slot.width
    ]
