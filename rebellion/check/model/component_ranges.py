"""Bounds a number in each component, as a calendar is bounded that is set on arriving and then only falls."""

from collections.abc import Iterable, Mapping

from rebellion.check.model.graph import ROOT, Edge
from rebellion.check.model.model import Model
from rebellion.check.model.moves import HEALTH
from rebellion.check.model.state_packing import BitField
from rebellion.story.logic import Count, Expr, Sum, Var, Visits
from rebellion.story.ranges import Range, combined_range, range_of


def component_ranges(model: Model, slot: BitField) -> list[Range]:
    """Conditions are ignored, so no move at all leads out of these."""
    if slot.cell == HEALTH:
        return [(slot.low, slot.high)] * len(model.components)
    found: list[Range] = []
    for component in model.components:
        first = slot.get(model.layout.start)
        ways_in = [range_after(model, slot, e, found[model.nodes[e.source].component]) for e in component.entries]
        held = (first, first) if ROOT in component.nodes else _hull(ways_in)
        writers = [edge for edge in (*component.inner, *model.uses) if edge.writes & slot.mask]
        # A bound that moves twice is taken to move without end.
        wider = _hull([held, *(range_after(model, slot, edge, held) for edge in writers)])
        while wider != held:
            held, (low, high) = wider, _hull([wider, *(range_after(model, slot, edge, wider) for edge in writers)])
            wider = slot.low if low < held[0] else low, slot.high if high > held[1] else high
        found.append(held)
    return found


def _hull(ranges: Iterable[Range]) -> Range:
    values = [value for each in ranges for value in each]
    return min(values), max(values)


def range_in_use(model: Model, expr: Expr, known: Mapping[BitField, Range] = {}) -> Range:
    """Tighter than the declared one, since it goes by what the story's effects can do to each cell."""
    if isinstance(expr, Sum):
        return combined_range(range_in_use(model, expr.left, known), expr.op, range_in_use(model, expr.right, known))
    if isinstance(expr, Var | Count | Visits):
        slot = model.layout.slots[expr]
        return known.get(slot, (slot.low, slot.high))
    return range_of(expr, model.story.bounds)


def range_after(model: Model, slot: BitField, edge: Edge, held: Range) -> Range:
    for put in edge.puts if edge.writes & slot.mask else ():
        if put.cell == slot.cell:
            low, high = _hull(range_in_use(model, value, {slot: held}) for value in (put.least, put.most))
            held = max(slot.low, min(slot.high, low)), max(slot.low, min(slot.high, high))
    return held
