"""Narrows a component to the edges that could be part of a round trip which is made for ever, and pays."""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from rebellion.check.model.components import strong_components
from rebellion.check.model.graph import STAY, Edge
from rebellion.check.model.moves import GOLD, HEALTH, ONE, ZERO, Cell, CellWrite
from rebellion.check.model.state_packing import BitField, inputs_of, step_of
from rebellion.check.money.value_graph import Outcome, ValueGraph
from rebellion.check.proof.playouts.stepper import Stepper
from rebellion.engine.actions import Fought, Hire, Played, Trade
from rebellion.story.logic import Const, Count, Sum
from rebellion.story.scenes import Shop

_MOST_VALUES = 7
_FEW_GAINS = 12
_FEW_WRITERS = 12
"""Up to this many edges that write a cell are tried one by one, and more in one pass over the whole circuit."""


class Circuit(NamedTuple):
    edges: list[Edge]
    gains: list[Edge]
    """Those that could be the source of a profit."""


def is_wealth(cell: Cell) -> bool:
    return cell == GOLD or isinstance(cell, Count)


def may_change(put: CellWrite, sign: int) -> bool:
    """Whether it can move its cell up (1) or down (-1)."""
    value = put.most if sign > 0 else put.least
    if isinstance(value, Sum) and value.op in ("+", "-") and value.left == put.cell:
        # An amount that the story works out is taken to be what its sign says: a gain after `+`, a loss after `-`.
        low, high = (value.right.value,) * 2 if isinstance(value.right, Const) else (0, 1)
        return (high if (value.op == "+") == (sign > 0) else -low) > 0
    if isinstance(value, Sum) and value.op == "/" and value.left == put.cell and is_wealth(put.cell) and sign > 0:
        return False
    return value != put.cell and not (sign > 0 and value == ZERO)


def circuits(walker: Stepper, component: int) -> Iterator[Circuit]:
    model = walker.model
    inner, uses = model.components[component].inner, model.uses
    for edges, gains in _circuits_among(walker, [edge for edge in (*inner, *uses) if _is_unremarked(walker, edge)]):
        if len(gains) > _FEW_GAINS or any(_may_recur(walker, gain, edges) for gain in gains):
            yield Circuit(edges, gains)


def _circuits_among(walker: Stepper, edges: list[Edge], only: Edge | None = None) -> Iterator[Circuit]:
    waiting = [edges]
    while waiting:
        walker.budget.spend(10 * len(edges := waiting.pop()))
        if not (gains := [edge for edge in edges if edge is only] if only else _gains(walker, edges)):
            continue
        fewer = _without_dead_ends(walker, Circuit(edges, gains)) if len(_parts(edges)) == 1 else edges
        parts = _parts(fewer)
        if len(parts) == 1 and len(parts[0]) + sum(edge.target == STAY for edge in fewer) == len(edges):
            yield Circuit(edges, gains)
        else:
            waiting += ([*part, *(edge for edge in fewer if edge.target == STAY)] for part in reversed(parts))


def _may_recur(walker: Stepper, gain: Edge, edges: list[Edge]) -> bool:
    """A value that the gain asks for, and that nothing could bring back, must hold for the whole round trip."""
    layout, pattern = walker.model.layout, walker.model.runner.pattern
    kept, bits, _ = pattern(gain.move.guard) if gain.move.guard else (0, 0, [])
    for put in (put for edge in edges if edge.writes & kept for put in edge.puts):
        slot, value = layout.slots[put.cell], put.least
        if not isinstance(value, Const) or value != put.most or slot.bits(value.value) == bits & slot.mask:
            kept &= ~slot.mask
    kept &= ~layout.slots[HEALTH].mask

    def fits(edge: Edge) -> bool:
        asked, values, _ = pattern(edge.move.guard) if edge.move.guard and edge.reads & kept else (0, 0, [])
        return not (edge.writes | asked & (values ^ bits)) & kept

    fewer = list(filter(fits, edges))
    return len(fewer) == len(edges) or gain.target == STAY or any(_circuits_among(walker, fewer, gain))


def _is_unremarked(walker: Stepper, edge: Edge) -> bool:
    """A fight is work, and what the writer has marked is meant."""
    move, model = edge.move, walker.model
    if isinstance(move.action, Trade):
        shop = model.story.scenes[model.nodes[edge.source].scene].exit
        return not (move.incidental or (isinstance(shop, Shop) and shop.endless))
    return not (edge.once or isinstance(move.action, Fought | Played | Hire) or (move.choice and move.choice.endless))


def _gains(walker: Stepper, edges: Sequence[Edge]) -> list[Edge]:
    """Whatever may add to wealth but for a purchase, and sales at more than some purchase costs."""
    purchases = {edge: prices for edge in edges if (prices := _prices_paid(walker, edge))}
    cheapest: dict[str, float] = {}
    for item, price in (each for prices in purchases.values() for each in prices.items()):
        cheapest[item] = min(cheapest.get(item, price), price)

    def gains(edge: Edge) -> bool:
        if isinstance(order := edge.move.action, Trade) and order.sell:
            return any(item in cheapest and cheapest[item] < _takings(edge) for item in order.sell)
        return edge not in purchases and any(is_wealth(put.cell) and may_change(put, 1) for put in edge.puts)

    return list(filter(gains, edges))


def _prices_paid(walker: Stepper, edge: Edge) -> dict[str, float]:
    """By item, where the edge hands over fixed numbers of goods for a sum that the hero must have."""
    steps = [(put.cell, step_of(put.cell, put.most)) for put in edge.puts if is_wealth(put.cell)]
    goods = [(cell.item, step) for cell, step in steps if isinstance(cell, Count) and step and step > 0]
    if not goods or any(step is None for _, step in steps) or (cost := -_takings(edge)) <= 0:
        return {}
    gold = walker.model.layout.slots[GOLD]
    is_checked = _is_shut(walker, edge, gold.mask, gold.bits(cost - 1))
    return {item: cost / sum(step for _, step in goods) for item, _ in goods} if is_checked else {}


def _takings(edge: Edge) -> int:
    return sum(step_of(GOLD, put.most) or 0 for put in edge.puts if put.cell == GOLD)


def _on_cycles(edges: Sequence[Edge]) -> list[Edge]:
    kept = {edge for part in _parts(edges) for edge in part}
    return [edge for edge in edges if edge in kept or edge.target == STAY]


def _parts(edges: Sequence[Edge]) -> list[list[Edge]]:
    return _cycles([(edge.source, edge, edge.target) for edge in edges if edge.target != STAY])


def _cycles(links: Sequence[tuple[int, Edge, int]]) -> list[list[Edge]]:
    """The edges of each strongly connected part."""
    onward: dict[int, list[int]] = {}
    for source, _, target in links:
        onward.setdefault(source, []).append(target)
        onward.setdefault(target, [])
    part = {node: index for index, nodes in enumerate(strong_components(onward)) for node in nodes}
    found: dict[int, list[Edge]] = {}
    for source, edge, target in links:
        if part[source] == part[target]:
            found.setdefault(part[source], []).append(edge)
    return list(found.values())


def _without_dead_ends(walker: Stepper, circuit: Circuit) -> list[Edge]:
    """Less the edges that change some cell so that, judging by it alone, they can never be taken again."""
    model, edges = walker.model, circuit.edges
    read, nearest = reduce(or_, (edge.reads for edge in edges)), reduce(or_, (edge.writes for edge in circuit.gains))
    writers: dict[Cell, dict[Edge, list[CellWrite]]] = {}
    for edge in edges:
        for put in edge.puts:
            writers.setdefault(put.cell, {}).setdefault(edge, []).append(put)
    graph, slots = ValueGraph(edges, walker.budget), model.layout.slots_in
    for slot in (*slots(read & nearest), *slots(read & ~nearest)):
        puts = {edge: own for edge, own in writers.get(slot.cell, {}).items() if edge not in graph.dropped}
        values = _values_in_the_end(slot, [put for own in puts.values() for put in own])
        # An item is used in any menu, which links do not show.
        if not values or any(edge.target == STAY for edge in puts):
            continue
        outcome = _outcome(walker, slot, puts)
        if len(puts) <= _FEW_WRITERS:
            graph.dropped |= {edge for edge in puts if not graph.comes_round(edge, slot.mask, values, outcome)}
        else:
            walker.budget.spend(2 * len(edges) * len(values))
            size, kept = len(model.nodes), [edge for edge in edges if edge not in graph.dropped]
            links = [
                (edge.source + bits * size, edge, edge.target + after * size)
                for bits in values
                for edge in kept
                if (after := outcome(edge, bits)) is not None
            ]
            graph.dropped |= puts.keys() - {edge for part in _cycles(links) for edge in part}
        if graph.dropped.issuperset(circuit.gains):
            return []
    return _on_cycles([edge for edge in edges if edge not in graph.dropped])


def _outcome(walker: Stepper, slot: BitField, puts: dict[Edge, list[CellWrite]]) -> Outcome:
    changes = {edge: walker.model.runner.apply(own) for edge, own in puts.items()}
    mask = slot.mask

    def outcome(edge: Edge, bits: int) -> int | None:
        if edge.reads & mask and _is_shut(walker, edge, mask, bits):
            return None
        return change(bits) if (change := changes.get(edge)) else bits

    return outcome


def _values_in_the_end(slot: BitField, puts: Sequence[CellWrite]) -> list[int]:
    """As bits, all that a cell can hold in a round trip that writes it for ever; none if they are many or unknown."""
    if not puts or any(put.least != put.most or set(inputs_of(put)) - {slot.cell} for put in puts):
        return []
    if slot.high - slot.low == 1 and {put.least for put in puts} in ({ZERO}, {ONE}) and slot.low == 0:
        return [slot.bits(int(puts[0].least == ONE))]
    if slot.high - slot.low <= (1 if is_wealth(slot.cell) else _MOST_VALUES):
        return [slot.bits(value) for value in range(slot.low, slot.high + 1)]
    steps = [step_of(slot.cell, put.least) or 0 for put in puts]
    if min(steps) > 0 and not is_wealth(slot.cell):
        return [slot.bits(slot.high)]
    return [slot.bits(slot.low)] if max(steps) < 0 else []


def _is_shut(walker: Stepper, edge: Edge, mask: int, bits: int) -> bool:
    return bool(edge.reads & mask) and any(reads == mask and gap(bits) for reads, gap in walker.parts(edge))
