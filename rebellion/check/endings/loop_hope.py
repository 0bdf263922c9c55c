"""Spreads hope back through a stage with loops, until no more can be had.

It is spread only along moves whose conditions are tracked. When that gives no more, the cheapest conditions that would
give some are tracked too. So a costly way, such as selling everything, is only looked into where no other serves.
"""

from collections.abc import Mapping
from functools import reduce
from operator import or_

from rebellion.check.endings.errands import Errand, Round, Way, rounds_of
from rebellion.check.endings.known_set import KnownSet
from rebellion.check.endings.stages import Spot, Stage, Stages, parts_of
from rebellion.check.model.graph import Edge
from rebellion.check.model.model import Model
from rebellion.check.model.state_packing import inputs_of
from rebellion.check.proof.bdd.arithmetic import States
from rebellion.check.proof.bdd.sifting import Sifter, cells_read
from rebellion.check.proof.bdd.state_sets import StateSets
from rebellion.check.proof.diagram_work import DiagramWork

_NARROWEST_RANGED = 5
_ERRANDS_OF_A_HUB = 5


def with_inputs_of(model: Model, edge: Edge, cells: int) -> int:
    """These cells, and those from which this edge works them out."""
    for put in reversed(edge.puts) if edge.writes & cells else ():
        if model.layout.slots[put.cell].mask & cells:
            cells |= model.layout.mask(inputs_of(put))
    return cells


class LoopHope:
    """It can be interrupted by the budget and taken up again."""

    def __init__(
        self, model: Model, stages: Stages, stage: Stage, ways_out: Mapping[Spot, KnownSet], ignored: int
    ) -> None:
        """All the ways out are of the same `StateSets`."""
        self._model, self._sets, self._stages = model, ways_out[stage.spots[0]].sets, stages
        self._work = DiagramWork(model.budget)
        self._held = reduce(or_, (spot.values for spot in stage.spots))
        self._head = {spot: spot for spot in stage.spots}
        """Spots that free moves join both ways have the same hope, which is kept under one of them."""
        self._hope = {spot: ways_out[spot].states for spot in stage.spots}
        sizes = [states.node_count() for states in self._hope.values()]
        self._stage, self._sifter = stage, Sifter(model, max(*sizes, stages.orders.get(stage, (0, 0))[1]))
        self._ways: list[Way] = []
        links = [(spot, *link) for spot in stage.spots for link in spot.links if link.target in self._hope]
        model.budget.spend(10 * len(links))
        state, constants = stages.values.constants(self._held, reduce(or_, (edge.reads for _, edge, _ in links)))
        for spot, edge, target in links:
            guard, reads = stages.values.guard(self._sets, edge, spot.values, ignored)
            guard = self._sets.given(guard, state, reads & constants)
            reads = 0 if guard.valid() else reads & ~constants
            if guard.satisfiable():
                self._ways.append(Way(spot, edge, target, guard, reads, self._sets.none))
        self._writers = [edge for edge in dict.fromkeys(edge for _, edge, _ in links) if edge.writes]
        self._tracked = self._lacking = self._bounded = 0
        self._within = self._sets.all
        self.is_whole = False
        self.work = 0
        """That its callers have given it."""
        self._rounds: list[Round] = []
        self._worked_back: dict[object, tuple[States, States]] = {}
        """For each move, the last set and what it made of it. A scene that is called from many places asks alike."""
        self._track(reduce(or_, (each.cells for each in ways_out.values())))

    def spread(self) -> None:
        """As far as the next conditions allow. Raises OutOfBudget."""
        if self._lacking:
            self._track(self._lacking)
            self._lacking = 0
        for each in self._rounds:
            self._go_round(each, len(each.errands) > _ERRANDS_OF_A_HUB)
        lacking = [way.reads & ~self._tracked for way in self._ways if self._would_give_more(way)]
        dearest = min(map(int.bit_count, lacking), default=0) + 1
        self._lacking = reduce(or_, (cells for cells in lacking if cells.bit_count() <= dearest), 0)
        self.is_whole = not self._lacking

    def found(self) -> dict[Spot, KnownSet]:
        """So far."""
        return {spot: KnownSet(self._at(spot), self._tracked, self._sets) for spot in self._head}

    def _at(self, spot: Spot) -> States:
        return self._hope[self._head[spot]]

    def _track(self, cells: int) -> None:
        tracked, before = self._tracked | cells, -1
        while tracked != before:
            before = tracked
            for edge in self._writers:
                tracked = with_inputs_of(self._model, edge, tracked)
        self._model.budget.spend(10 * len(self._ways))
        # Or a loop that spends a day would be worked back through days that were never to be had here.
        numbers = sum(slot.mask for slot in self._model.layout.slots_in(tracked) if slot.width >= _NARROWEST_RANGED)
        within = self._stages.values.states(self._sets, self._held, numbers)
        within &= self._stages.tallies.possible(self._sets, [spot.node for spot in self._head], tracked)
        bounded = cells_read(self._model, self._sets, within)
        ways = [way for way in self._ways if not way.reads & ~tracked]
        free: dict[Spot, list[Spot]] = {spot: [] for spot in self._head}
        for way in ways:
            if not (way.reads or way.edge.writes & tracked):
                free[way.source].append(way.target)
        parts = parts_of(free)
        self._hope = {part[0]: reduce(or_, dict.fromkeys(map(self._at, part))) & within for part in parts}
        self._head = {spot: part[0] for part in parts for spot in part}
        ways = [way for way in ways if way.edge.writes & tracked or self._head[way.source] != self._head[way.target]]
        self._tracked, self._within, self._rounds = tracked, within, rounds_of(ways, self._head)
        self._worked_back.clear()
        self._bounded = bounded

    def _go_round(self, round_: Round, is_hub: bool = False) -> None:
        """An errand that gave nothing waits until the others give nothing either."""
        if round_.is_done and all(way.last == self._at(way.target) for way in round_.ways_out):
            return
        round_.is_done, errands = False, round_.errands
        while True:
            self._model.budget.spend(5 * len(errands))
            fruitful = [errand for errand in errands if self._run(errand, is_hub)]
            if not fruitful and errands is round_.errands:
                round_.is_done = True
                return
            errands = fruitful or round_.errands

    def _run(self, errand: Errand, is_hub: bool) -> bool:
        for each in errand.rounds:
            self._go_round(each)
        way, head = errand.way, self._head[errand.way.source]
        if (ahead := self._at(way.target)) == way.last:
            return False
        old, self._hope[head], way.last = self._hope[head], self._with(way), ahead
        if old == self._hope[head]:
            return False
        if is_hub and (sets := self._sifter.suited(self._sets, self._hope[head])) is not self._sets:
            self._change_to(sets)
            self._stages.orders[self._stage] = sets, self._hope[head].node_count()
        return True

    def _change_to(self, sets: StateSets) -> None:
        every = (self._within, *self._hope.values(), *(way.guard for way in self._ways))
        new = {states: sets.translated(states, self._sets) for states in dict.fromkeys(every)}
        self._sets, self._within = sets, new[self._within]
        self._hope = {spot: new[states] for spot, states in self._hope.items()}
        self._worked_back.clear()
        for way in self._ways:
            way.guard, way.last = new[way.guard], new.get(way.last, sets.none)

    def _would_give_more(self, way: Way) -> bool:
        return bool(way.reads & ~self._tracked) and self._with(way) != self._at(way.source)

    def _with(self, way: Way) -> States:
        """The hope where it starts, with what it adds."""
        here, ahead, edge = self._at(way.source), self._at(way.target), way.edge
        if not edge.writes & self._tracked:
            if ahead != here and way.reads:
                self._work.step(ahead)
            return here | way.guard & ahead if ahead != here else here
        last, found = self._worked_back.get(key := (edge.move, edge.enters, way.guard), (None, here))
        if last != ahead:
            self._work.step(ahead)
            self._sets.tidy()
            guard = way.guard & self._within if edge.writes & self._bounded else way.guard
            found = self._sets.before(edge, ahead, self._tracked) & guard
            self._worked_back[key] = ahead, found
        return here | found
