"""Asks whether games can lose, or keep, the hope of some endings."""

from collections.abc import Collection, Iterator
from functools import cached_property

from rebellion.check.endings.hopeless_states import HopelessStates
from rebellion.check.endings.stages import Stages
from rebellion.check.model.traces import Trace
from rebellion.check.proof.backward_search import Goal
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.check.proof.soft_locks.destination import Destination
from rebellion.check.proof.soft_locks.point_of_no_return import SoftLock, traced
from rebellion.check.proof.soft_locks.search import every_lock


class Hope:
    """Of reaching any one of the endings. Every question raises OutOfBudget."""

    def __init__(
        self, search: ReachabilitySearch, endings: Collection[str], stages: Stages | None = None, is_brief: bool = False
    ) -> None:
        """A brief search does without stages, which would cost more than all the rest of it."""
        self._search, self._stages, self.destination = search, stages, Destination(search, endings)
        self._wants_stages = search.model.is_long and not is_brief

    @cached_property
    def hopeless(self) -> HopelessStates:
        stages = self._stages or (Stages(self._search) if self._wants_stages else None)
        return HopelessStates(self._search, self.destination, stages)

    def is_linked(self, node: int) -> bool:
        return self._search.model.nodes[node].component in self.destination.linked

    def some_losses(self) -> Iterator[SoftLock]:
        """If there are none, every game has hope wherever links lead to the endings. Far cheaper than `where_lost`."""
        return every_lock(self._search, self.destination)

    def where_lost(self, places: Goal) -> Goal:
        states = {node: wanted & self.hopeless.at(node) for node, wanted in places.states.items()}
        states = {node: wanted for node, wanted in states.items() if wanted.satisfiable()}
        return Goal(states, places.cells | self.hopeless.cells_at(states))

    def loss_in(self, trail: Trace) -> SoftLock:
        """The point of no return of a game that has no hope."""
        answer = self._search.reach(self.destination.goal, trail)
        assert answer.impossible
        return traced(self._search, self.destination, trail, answer.cells)

    def kept_at(self, places: Goal, source: Trace | None = None) -> tuple[Trace, Trace] | None:
        """A game that has hope in one of the places, and the same game at its ending. None is a proof."""
        search, goal, tracked = self._search, self.destination.goal, 0
        if source is None and (known := self._known_at(places)):
            return known
        while places.states and (trail := search.reach(places, source).trail):
            answer = search.reach(goal, trail, tracked)
            if answer.trail:
                return trail, answer.trail
            everything = search.model.layout.every_cell
            tracked = tracked | answer.cells if answer.cells & ~tracked else everything
            guide = search.guide(goal, tracked, search.origin(None), None)
            guide.cover(min(search.model.nodes[node].component for node in places.states))
            left = {node: states & guide.states_at(node) for node, states in places.states.items()}
            places = Goal(
                {node: each for node, each in left.items() if each.satisfiable()}, places.cells | guide.tracked
            )
        return None

    def _known_at(self, places: Goal) -> tuple[Trace, Trace] | None:
        """A game that has come to an ending already saves a search, which may have been a hard one."""
        search = self._search
        for node in self.destination.goal.states:
            for end in search.witnesses.kept[search.model.nodes[node].component][:1]:
                steps = end.steps()
                search.budget.spend(len(steps) // 4)
                for step in (step for step in steps if step.node in places.states):
                    search.budget.spend()
                    if places.states[step.node].eval(search.sets.point(step.state, places.cells)):
                        return step, end
        return None
