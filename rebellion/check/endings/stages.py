"""Divides each component into stages, by the cell that says how far its story has got.

A town before its battle and the same town after it are one component, but hope hangs on quite other things in each.
Apart, each needs only its own cells, and none is burdened with states that mix the two.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from heapq import heappop, heappush
from typing import NamedTuple

from rebellion.check.endings.cell_values import CellValues, Values
from rebellion.check.endings.tallies import Tallies
from rebellion.check.model.components import strong_components
from rebellion.check.model.graph import ROOT, STAY, Edge
from rebellion.check.model.moves import HEALTH
from rebellion.check.model.state_packing import BitField
from rebellion.check.model.traces import Trace
from rebellion.check.proof.bdd.arithmetic import States
from rebellion.check.proof.bdd.state_sets import StateSets
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.story.logic import Const

_FEWEST_READERS = 8
_MOST_PHASES = 8
_SPOTS_OF_A_LARGE_STAGE = 20
_AN_EDGE = 4
"""In work."""


@dataclass(slots=True, eq=False)
class Spot:
    """A node in one phase of its component."""

    node: int
    dividers: int
    phase: int
    """The cells that divide the component, and their bits."""
    values: Values = 0
    links: list["Link"] = field(default_factory=list)


class Link(NamedTuple):
    edge: Edge
    target: Spot


@dataclass(frozen=True, eq=False)
class Stage:
    """Spots that can all lead to each other."""

    spots: list[Spot]
    has_loops: bool

    @property
    def is_large(self) -> bool:
        return len(self.spots) >= _SPOTS_OF_A_LARGE_STAGE

    @cached_property
    def links(self) -> int:
        return sum(link.edge.target != STAY for spot in self.spots for link in spot.links) + len(self.spots)


class Stages:
    def __init__(self, search: ReachabilitySearch) -> None:
        """Raises OutOfBudget."""
        self._model = model = search.model
        self.values, self.tallies = CellValues(model), Tallies(search)
        self.dividers = [self._dividers(index) for index in range(len(model.components))]
        """By component, the cells that make its phases."""
        self.spots: list[dict[int, Spot]] = [{} for _ in model.nodes]
        """By node and phase. No game comes to any other."""
        for phase, values in self.values.split(self.values.start, self.dividers_at(ROOT)):
            self.spots[ROOT][phase] = Spot(ROOT, self.dividers_at(ROOT), phase, values)
        self.of = [self._divided(index) for index in range(len(model.components))]
        """By component, each after all those that it leads to."""
        self.orders: dict[Stage, tuple[StateSets, int]] = {}
        """The order of bits that was last found for a stage, and the size that it brought a set down to."""
        self.stage_of = {spot: stage for stages in self.of for stage in stages for spot in stage.spots}

    def dividers_at(self, node: int) -> int:
        return self.dividers[self._model.nodes[node].component]

    def spot_of(self, step: Trace) -> Spot:
        return self.spots[step.node][step.state & self.dividers_at(step.node)]

    def possible(self, sets: StateSets, spot: Spot, cells: int) -> States:
        """It holds every game at the spot, as far as these cells show."""
        return self.values.states(sets, spot.values, cells) & self.tallies.possible(sets, [spot.node], cells)

    def _dividers(self, index: int) -> int:
        """Of the cells that the component sets and never counts with, the one that it asks about most often, if any."""
        layout, inner = self._model.layout, self._model.components[index].inner
        written, counted = 0, layout.slots[HEALTH].mask
        for edge in (*inner, *self._model.uses) if inner else ():
            written |= edge.writes
            counted |= layout.mask(p.cell for p in edge.puts if p.least != p.most or not isinstance(p.least, Const))
        readers = Counter[BitField]()
        for reads in {edge.move: edge.reads for edge in inner}.values():
            readers.update(layout.slots_in(reads & written & ~counted))
        few = (slot for slot, count in readers.most_common() if count >= _FEWEST_READERS)
        return next((slot.mask for slot in few if slot.high - slot.low < _MOST_PHASES), 0)

    def _divided(self, index: int) -> list[Stage]:
        nodes = self._model.components[index].nodes
        self._spread(nodes)
        spots = [spot for node in nodes for spot in self.spots[node].values()]
        parts = parts_of({spot: [link.target for link in spot.links] for spot in spots})
        return [Stage(part, len(part) > 1 or any(to is part[0] for _, to in part[0].links)) for part in parts]

    def _spread(self, nodes: list[int]) -> None:
        """Carry the values through a component and over its exits, in sweeps through the nodes."""
        model, inside = self._model, set(nodes)
        waiting = {(node, phase) for node in nodes for phase in self.spots[node]}
        heap = sorted((0, *key) for key in waiting)
        while heap:
            sweep, node, phase = heappop(heap)
            waiting.remove((node, phase))
            spot, here = self.spots[node][phase], model.nodes[node]
            edges = here.edges + model.uses if here.is_menu else here.edges
            model.budget.spend(_AN_EDGE * len(edges))
            spot.links = []
            for edge in edges:
                target = node if edge.target == STAY else edge.target
                for bits, values in self._beyond(spot, edge, target, target in inside):
                    if (there := self.spots[target].get(bits)) is None:
                        there = self.spots[target][bits] = Spot(target, self.dividers_at(target), bits)
                    spot.links.append(Link(edge, there))
                    if values & ~there.values:
                        there.values |= values
                        if target in inside and (target, bits) not in waiting:
                            waiting.add((target, bits))
                            heappush(heap, (sweep + (target <= node), target, bits))

    def _beyond(self, spot: Spot, edge: Edge, target: int, is_inside: bool) -> list[tuple[int, Values]]:
        values = self.values.after(edge, spot.values, is_inside) if edge.reads or edge.writes else spot.values
        dividers = self.dividers_at(target)
        if values and is_inside and not edge.writes & dividers:
            return [(spot.phase, values)]
        return self.values.split(values, dividers) if values else []


def parts_of(onward: Mapping[Spot, Iterable[Spot]]) -> list[list[Spot]]:
    """The strongly connected ones, each after all that it leads to. Ways to other spots are left out."""
    spots = list(onward)
    number = {spot: place for place, spot in enumerate(spots)}
    numbered = {place: [number[to] for to in onward[spot] if to in number] for spot, place in number.items()}
    return [[spots[place] for place in members] for members in strong_components(numbered)]
