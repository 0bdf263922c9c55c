"""Finds the soft-locks in one component."""

from collections import Counter
from collections.abc import Iterator

from rebellion.check.model.clocks import clock_of
from rebellion.check.model.traces import Trace
from rebellion.check.proof.backward_search import BackwardSearch
from rebellion.check.proof.playouts.random_playout import stroll
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.check.proof.soft_locks.destination import Destination
from rebellion.check.proof.soft_locks.escape_proof import EscapeProof
from rebellion.check.proof.soft_locks.lasting_gains import LastingGains
from rebellion.check.proof.soft_locks.listed_traps import listed_traps
from rebellion.check.proof.soft_locks.other_losses import other_losses
from rebellion.check.proof.soft_locks.point_of_no_return import SoftLock, traced

FIRST_TRY = 500_000
"""The work that diagrams get before other methods are tried."""
_NODES_A_TRY = 1500
_DEAD_ENDS_A_HERO = 2
_WORK_FOR_MORE_CAUSES = 1_000_000
_MOST_CELLS_TO_GO_ON = 24
_MOST_CAUSES = 5
_IDLE_STEPS = 1000

FIRST_TURN = 4_000_000
"""Each component gets this much work before any gets four times as much."""


def every_lock(search: ReachabilitySearch, destination: Destination) -> Iterator[SoftLock]:
    """At least one for each hero who can get stuck. When it ends, no others can. Raises OutOfBudget."""
    stuck_heroes, work = set[str](), FIRST_TURN
    hunts = [
        SoftLockSearch(search, destination, component, stuck_heroes)
        for component in destination.components()
        if (component, frozenset(destination.way_out(component).states)) not in search.escapable
    ]
    while hunts := [hunt for hunt in hunts if not hunt.finished]:
        for hunt in hunts:
            search.budget.spend()
            yield from hunt.run(work)
        work *= 4


class SoftLockSearch:
    """The search for locks in one component. It can be interrupted by the budget and taken up again.

    One lock for each hero is owed. More, for a hero who has one already, are looked for only while they come cheaply.
    """

    def __init__(
        self, search: ReachabilitySearch, destination: Destination, component: int, stuck_heroes: set[str]
    ) -> None:
        """`stuck_heroes` is shared by all the hunts of a story."""
        self._search, self._model, self._component, self._stuck_heroes = search, search.model, component, stuck_heroes
        self._destination, self._way_out = destination, destination.way_out(component)
        self._escape = EscapeProof(search, destination, component)
        self._locks = Counter[str]()
        self._given_up: set[str] = set()
        self._dead_ends = self._likeliest_dead_ends()
        self._is_slow = False
        self._may_only_gain = list(search.model.heroes)
        self.finished = False

    def _likeliest_dead_ends(self) -> list[Trace]:
        search, model = self._search, self._model
        ends = [trail for trail in search.dead_ends if model.nodes[trail.node].component == self._component]
        ends.sort(key=lambda trail: (search.origin(trail).changeable.bit_count(), len(trail.steps())))
        by_hero = ([trail for trail in ends if model.hero_of(trail.state) == hero] for hero in model.heroes)
        return [trail for trails in by_hero for trail in trails[:_DEAD_ENDS_A_HERO]]

    def run(self, work: int) -> Iterator[SoftLock]:
        for lock in self._hunt(work):
            yield lock
            yield from other_losses(self._search, self._destination, lock)

    def _hunt(self, work: int) -> Iterator[SoftLock]:
        search = self._search
        # A walk that got stuck is a much cheaper start than the proof, which would have to track all that went wrong.
        for trail in list(self._dead_ends):
            answer = None
            if self._model.hero_of(trail.state) not in self._stuck_heroes:
                with search.budget.at_most(work / 8):
                    answer = search.reach(self._way_out, trail)
                    self._dead_ends.remove(trail)
            if answer and answer.impossible:
                yield self._lock(trail, answer.cells, answer.proof)
        first_try = FIRST_TRY * (1 + len(self._model.components[self._component].nodes) // _NODES_A_TRY)
        # A simulation has far too many states for the other methods.
        first_try *= 6 if self._model.meters else 1
        while not self.finished and self._given_up != set(self._model.heroes):
            trap, optional = None, self._stuck_heroes - self._given_up
            turn = _WORK_FOR_MORE_CAUSES if optional else work
            with search.budget.at_most(turn if self._is_slow else min(turn, first_try)):
                trap = self._escape.find_trap()
                self.finished = trap is None
            if trap:
                answer = search.reach(self._way_out, *trap)
                yield self._lock(trap[0], answer.cells, answer.proof)
            elif not (self.finished or self._is_slow):
                self._is_slow = True
                yield from self._by_idling(work)
                yield from self._without_diagrams(work)
            elif not self.finished:
                if not optional:
                    yield from self._without_diagrams(work)
                    return
                self._given_up |= optional
                self._escape = EscapeProof(search, self._destination, self._component)
                for hero in self._given_up:
                    self._escape.set_aside(hero)
        self.finished = True
        if not self._locks and self._given_up.isdisjoint(self._stuck_heroes):
            search.escapable.add((self._component, frozenset(self._way_out.states)))

    def _by_idling(self, work: int) -> Iterator[SoftLock]:
        """Where another ending is always at hand no walk gets stuck, but one that lets the days run out may be lost."""
        search, model, part = self._search, self._model, self._model.components[self._component]
        is_distracted = any(map(self._destination.leads_astray, part.exits))
        if model.is_long or not is_distracted or not clock_of(model, self._component):
            return
        entries = {model.hero_of(entry.state): entry for entry in search.witnesses.by_entry[self._component]}
        for hero, entry in entries.items():
            answer = None
            if hero not in self._stuck_heroes:
                with search.budget.at_most(work / 8):
                    *_, end = entry, *stroll(search.walker, entry, _IDLE_STEPS, self._stays)
                    answer = search.reach(self._way_out, end)
            if answer and answer.impossible:
                yield self._lock(end, answer.cells, None)

    def _stays(self, step: Trace) -> bool:
        return self._model.nodes[step.node].component == self._component

    def _without_diagrams(self, work: int) -> Iterator[SoftLock]:
        search, model = self._search, self._model
        for hero in [hero for hero in self._may_only_gain if hero not in self._stuck_heroes]:
            with search.budget.at_most(work / 4 / len(model.heroes)):
                if LastingGains(search, self._destination, self._component, hero).prove_escape():
                    self._give_up(hero)
                self._may_only_gain.remove(hero)
        owed = [hero for hero in model.heroes if hero not in self._given_up and hero not in self._stuck_heroes]
        traps: dict[str, tuple[Trace, int] | None] = {}
        if owed:
            with search.budget.at_most(work):
                traps = listed_traps(search, self._destination, self._component, owed, work / 2)
        for hero, trap in traps.items():
            if trap:
                yield self._lock(*trap, None)
            else:
                self._give_up(hero)

    def _give_up(self, hero: str) -> None:
        """Nothing more is owed about this hero."""
        self._escape.set_aside(hero)
        self._given_up.add(hero)

    def _lock(self, trail: Trace, cells: int, proof: BackwardSearch | None) -> SoftLock:
        hero = self._model.hero_of(trail.state)
        self._stuck_heroes.add(hero)
        self._locks[hero] += 1
        if (
            proof
            and self._locks[hero] < _MOST_CAUSES
            and len(self._model.layout.slots_in(cells)) <= _MOST_CELLS_TO_GO_ON
        ):
            self._escape.set_aside(hero, proof)
        else:
            self._give_up(hero)
        return traced(self._search, self._destination, trail, cells)
