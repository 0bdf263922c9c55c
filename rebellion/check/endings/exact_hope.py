"""Works out which states can still reach a goal, a stage at a time from the last.

No set is ever made of the whole story: each stage takes from the next only the cells that matter on the way out.
"""

from collections.abc import Iterator, Mapping
from functools import reduce
from operator import or_

from rebellion.check.endings.known_set import KnownSet
from rebellion.check.endings.loop_hope import LoopHope, with_inputs_of
from rebellion.check.endings.stages import Link, Spot, Stage, Stages
from rebellion.check.model.model import Model
from rebellion.check.model.traces import Trace
from rebellion.check.proof.bdd.arithmetic import States
from rebellion.check.proof.bdd.sifting import cells_read
from rebellion.check.proof.bdd.state_sets import StateSets
from rebellion.check.proof.reachability import ReachabilitySearch

_FIRST_TURN = 500_000


def arriving(model: Model, spot: Spot, link: Link, ahead: KnownSet) -> KnownSet:
    """The states from which the link's puts lead into a set at its target."""
    (edge, target), (states, cells, sets) = link, ahead
    # An edge into a component has a link for each phase that it may come in with.
    if target.dividers and sum(each.edge is edge for each in spot.links) > 1:
        states, cells = states & sets.equal_to(target.phase, target.dividers), cells | target.dividers
    cells = with_inputs_of(model, edge, cells)
    return KnownSet(sets.before(edge, states, cells), cells, sets)


class ExactHope:
    """The sets are right about every state that a game can have. It can be interrupted and taken up again."""

    def __init__(
        self, search: ReachabilitySearch, stages: Stages, goals: Mapping[Spot, KnownSet], ignored: int = 0
    ) -> None:
        """Any condition on an `ignored` cell is taken to be met, and then the sets may hold too much."""
        self.ignored = ignored
        self._model, self.stages, self.goals = search.model, stages, goals
        self._nothing = KnownSet(search.sets.none, 0, search.sets)
        self.cells = 0
        """All that any of the sets depend on."""
        self.found: dict[Spot, KnownSet] = {}
        self._loops: dict[Spot, LoopHope] = {}
        """Those that are not finished, by the first spot of their stage."""

    def at(self, spot: Spot) -> KnownSet:
        return self.found.get(spot, self._nothing)

    def is_kept_by(self, step: Trace) -> bool:
        return self.at(self.stages.spot_of(step)).holds(step.state)

    def take(self, node: int, known: KnownSet) -> None:
        """Hope that was worked out in some other way."""
        self._keep(dict.fromkeys(self.stages.spots[node].values(), known))

    def lacking_at(self, node: int, sets: StateSets) -> States:
        """The states without hope, in all the node's phases."""
        found = sets.none
        for spot in self.stages.spots[node].values():
            found |= self.lacking(spot).within(sets) & sets.equal_to(spot.phase, spot.dividers)
        return found

    def lacking(self, spot: Spot) -> KnownSet:
        states, cells, sets = self.at(spot)
        return self._trimmed(spot, KnownSet(~states, cells, sets))

    def cells_in(self, component: int) -> int:
        cells = (self.at(spot).cells for stage in self.stages.of[component] for spot in stage.spots)
        return reduce(or_, cells, self.stages.dividers[component])

    def solve(self, component: int) -> None:
        """After all those that lie between it and the goals. Raises OutOfBudget."""
        for _ in self.solving(component):
            pass

    def solving(self, component: int) -> Iterator[Stage]:
        """Names each stage when its sets are whole, and now and then before."""
        budget = self._model.budget
        for stage in self.stages.of[component]:
            if (first := stage.spots[0]) not in self.found and first not in self._loops:
                ways_out = self._ways_out(stage)
                if stage.has_loops and any(each.states.satisfiable() for each in ways_out.values()):
                    self._loops[first] = LoopHope(self._model, self.stages, stage, ways_out, self.ignored)
                else:
                    self._keep(ways_out)
                    yield stage
            while loop := self._loops.get(first):
                before, turn = budget.work, max(_FIRST_TURN, loop.work)
                with budget.at_most(turn):
                    while not loop.is_whole:
                        loop.spread()
                loop.work += budget.work - before
                budget.spend(0)
                self._keep(loop.found())
                if loop.is_whole:
                    del self._loops[first]
                yield stage

    def _keep(self, found: Mapping[Spot, KnownSet]) -> None:
        self.found |= found
        self.cells = reduce(or_, (known.cells for known in found.values()), self.cells)

    def _ways_out(self, stage: Stage) -> dict[Spot, KnownSet]:
        """The states that are in a goal, or have hope by a move that leaves the stage."""
        model, values, found = self._model, self.stages.values, {}
        model.budget.spend(5 * len(stage.spots))
        exits = {
            spot: [link for link in spot.links if self.at(link.target).states.satisfiable()] for spot in stage.spots
        }
        known = [self.goals[spot] for spot in exits if spot in self.goals]
        known += [self.at(link.target) for links in exits.values() for link in links]
        sets = max(known, key=lambda each: each.cells.bit_count(), default=self._nothing).sets
        sets = self.stages.orders[stage][0] if stage in self.stages.orders else sets
        for spot, links in exits.items():
            states, cells = sets.none, 0
            for link in links:
                ahead = self.at(link.target)
                before, needed, _ = arriving(model, spot, link, KnownSet(ahead.within(sets), ahead.cells, sets))
                guard, reads = values.guard(sets, link.edge, spot.values, self.ignored)
                model.budget.spend(10 + (before.node_count() if reads or link.edge.writes & needed else 0))
                states, cells = states | guard & before, cells | needed | reads
            if len(stage.spots) > 1 and cells:
                states, cells, _ = self._trimmed(spot, KnownSet(states, cells, sets))
            goal = self.goals.get(spot, self._nothing)
            found[spot] = KnownSet(states | goal.within(sets), cells | goal.cells, sets)
        return found

    def _trimmed(self, spot: Spot, known: KnownSet) -> KnownSet:
        """Without the cells that matter only in states that no game has, each of which would bring in more."""
        model, (states, cells, sets) = self._model, known
        model.budget.spend(3 * states.node_count())
        states = self.stages.values.simplified(sets, states, spot.values, cells)
        possible = self.stages.tallies.possible(sets, [spot.node], cells)
        states, outside = possible & states, possible & ~states
        for slot in model.layout.slots_in(cells_read(model, sets, possible)):
            model.budget.spend(states.node_count() // 2)
            if not ((more := sets.forget(states, slot.mask)) & outside).satisfiable():
                states = more
        return KnownSet(states, cells_read(model, sets, states), sets)
