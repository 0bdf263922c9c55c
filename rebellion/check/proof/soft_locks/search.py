"""Finds the soft-locks in one component."""

from collections import Counter
from collections.abc import Iterator

from rebellion.check.model.traces import Trace
from rebellion.check.proof.backward_search import BackwardSearch
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.check.proof.soft_locks.escape_proof import EscapeProof
from rebellion.check.proof.soft_locks.point_of_no_return import SoftLock, traced

_DEAD_ENDS_A_HERO = 2
_WORK_FOR_MORE_CAUSES = 1_000_000
_MOST_CELLS_TO_GO_ON = 24
_MOST_CAUSES = 5


class SoftLockSearch:
    """The search for locks in one component. It can be interrupted by the budget and taken up again.

    One lock for each hero is owed. More, for a hero who has one already, are looked for only while they come cheaply.
    """

    def __init__(self, search: ReachabilitySearch, component: int, stuck_heroes: set[str]) -> None:
        """`stuck_heroes` is shared by all the hunts of a story."""
        self._search, self._model, self._component, self._stuck_heroes = search, search.model, component, stuck_heroes
        self._escape = EscapeProof(search, component)
        self._locks = Counter[str]()
        self._given_up: set[str] = set()
        self._dead_ends = self._likeliest_dead_ends()
        self.finished = False

    def _likeliest_dead_ends(self) -> list[Trace]:
        search, model = self._search, self._model
        ends = [trail for trail in search.dead_ends if model.nodes[trail.node].component == self._component]
        ends.sort(key=lambda trail: (search.origin(trail).changeable.bit_count(), len(trail.steps())))
        by_hero = ([trail for trail in ends if model.hero_of(trail.state) == hero] for hero in model.heroes)
        return [trail for trails in by_hero for trail in trails[:_DEAD_ENDS_A_HERO]]

    def run(self, work: int) -> Iterator[SoftLock]:
        search = self._search
        # A walk that got stuck is a much cheaper start than the proof, which would have to track all that went wrong.
        for trail in list(self._dead_ends):
            answer = None
            if self._model.hero_of(trail.state) not in self._stuck_heroes:
                with search.budget.at_most(work / 8):
                    answer = search.reach(search.way_out(self._component), trail)
                    self._dead_ends.remove(trail)
            if answer and answer.impossible:
                yield self._lock(trail, answer.guide)
        while not self.finished and self._given_up != set(self._model.heroes):
            trap, optional = None, self._stuck_heroes - self._given_up
            with search.budget.at_most(_WORK_FOR_MORE_CAUSES if optional else work):
                trap = self._escape.find_trap()
                self.finished = trap is None
            if trap:
                yield self._lock(trap[0], search.reach(search.way_out(self._component), *trap).guide)
            elif not self.finished:
                if not optional:
                    return
                self._given_up |= optional
                self._escape = EscapeProof(search, self._component)
                for hero in self._given_up:
                    self._escape.set_aside(hero)
        self.finished = True

    def _lock(self, trail: Trace, proof: BackwardSearch) -> SoftLock:
        hero = self._model.hero_of(trail.state)
        self._stuck_heroes.add(hero)
        self._locks[hero] += 1
        if self._locks[hero] < _MOST_CAUSES and len(self._model.layout.slots_in(proof.tracked)) <= _MOST_CELLS_TO_GO_ON:
            self._escape.set_aside(hero, proof)
        else:
            self._escape.set_aside(hero)
            self._given_up.add(hero)
        return traced(self._search, trail, proof)
