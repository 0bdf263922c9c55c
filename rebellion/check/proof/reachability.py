"""Decides whether a goal can be reached, by abstraction refinement: it tracks only the cells that it must.

A guide over the tracked cells either rules the goal out, which is a proof, or leads a real game toward it. Where that
game meets a condition that the guide took for granted, the condition's cells are tracked and it all starts again.
"""

from dataclasses import dataclass
from functools import partial
from itertools import count

from rebellion.check.budget import Budget
from rebellion.check.model.graph import ROOT, Edge
from rebellion.check.model.model import Model
from rebellion.check.model.traces import Trace, root_of
from rebellion.check.proof.backward_search import HOPELESS, BackwardSearch, Goal, Origin
from rebellion.check.proof.bdd.arithmetic import States
from rebellion.check.proof.bdd.state_sets import StateSets
from rebellion.check.proof.clusters import Clusters
from rebellion.check.proof.descent import Descent
from rebellion.check.proof.forward_probe import ForwardProbe
from rebellion.check.proof.frozen_cells import FrozenCells
from rebellion.check.proof.group_invariants import GroupInvariants
from rebellion.check.proof.large_values import LargeValues
from rebellion.check.proof.mending_search import MendingSearch
from rebellion.check.proof.playouts.greedy_playout import GreedyPlayout, PlayoutPolicy
from rebellion.check.proof.playouts.random_playout import stroll
from rebellion.check.proof.playouts.stepper import EVERYWHERE, Stepper
from rebellion.check.proof.playouts.witnesses import Query, Witnesses
from rebellion.check.proof.side_searches import Answer, Question, SideMethods, SideSearches

_STEPS_AROUND = 5
_STEPS_A_NODE = 3
"""The most that a random game gets."""
_GAMES_ON_TRIAL = 4
_GAMES_JUDGED_TOGETHER = 15
_A_SEARCH = 8
"""In work, for each node of the story."""
_WORK_A_NUMBER = 1_500_000


@dataclass(frozen=True)
class SearchResult:
    """Neither a trail nor `impossible` when the rounds allowed were not enough."""

    cells: int
    """Those that were tracked."""
    trail: Trace | None = None
    impossible: bool = False
    proof: BackwardSearch | None = None
    """If it is impossible and diagrams showed that: they leave out other hopeless states too."""


class ReachabilitySearch:
    def __init__(self, model: Model, budget: Budget, other: "ReachabilitySearch | None" = None) -> None:
        """It shares the diagrams of the `other` search of the same model, but none of its games."""
        self.model, self.budget, self.witnesses = model, budget, Witnesses(model)
        self.sets: StateSets = other.sets if other else StateSets(model)
        self.clusters: Clusters = other.clusters if other else Clusters(model)
        self.families: GroupInvariants = other.families if other else GroupInvariants(model, self.sets)
        self.walker: Stepper = (
            other.walker.noting_in(self.witnesses) if other else Stepper(model, self.witnesses, budget)
        )
        self.side_methods = SideMethods(self.walker, self.sets)
        self._descent = Descent(self.walker, self.sets, self.clusters)
        self._mending = MendingSearch(self.walker, self.sets, self.clusters)
        self._frozen = FrozenCells(self.walker)
        self.dead_ends: list[Trace] = []
        """Where a walk found no way on."""
        self.escapable: set[tuple[int, frozenset[int]]] = set()
        """Each component that every game is known to be able to leave, with the nodes that it can leave for."""
        self.endings = Goal({index: self.sets.all for index, node in enumerate(model.nodes) if node.is_ending})
        self._ahead = [0] * len(model.components)
        for index, component in reversed(list(enumerate(model.components))):
            later = (self._ahead[model.nodes[edge.target].component] for edge in component.exits)
            self._ahead[index] = len(component.nodes) + max(later, default=0)
        self._numbers = sum(slot.mask for slot in model.layout.slots.values() if slot.width > 4) & ~model.hero_mask
        loops = {index for index, component in enumerate(model.components) if component.inner}
        beyond = (model.nodes[edge.target].component for index in loops for edge in model.components[index].exits)
        self._landmarks = {model.nodes[ROOT].component, *loops, *beyond}
        """The components whose games are tried as starts. Those in the runs of scenes between are much the same."""
        self._runs_on: bool = other._runs_on if other else model.is_long
        """Whether the story is long, and carries even a random player to its end for all that is known."""
        self._times_left: dict[Edge, int] = {}
        self._last_proof: tuple[Goal, int, int, BackwardSearch] | None = None
        """Tracing a lock asks the same thing of step after step."""
        self._led_to: dict[int, int] = {}
        """Cells that were not enough for some goal, and those that it came to need."""

    def walk(self, habits: PlayoutPolicy, opening: Edge | None = None, until: Query | None = None) -> None:
        """Play one game through, for what it happens to see."""
        model, here = self.model, root_of(self.model)
        if opening:
            here = here.then(opening, here.state)
            self.witnesses.notice(here)
        while not model.nodes[here.node].is_ending:
            self.witnesses.keep(here)
            component = model.nodes[here.node].component
            roam, exits, last = GreedyPlayout(self.walker, here, habits), dict[Edge, Trace](), None
            for step in roam:
                if until and until.witness:
                    return
                if step.edge and model.nodes[step.node].component != component:
                    exits[step.edge], last = step, roam.here
            if last is not roam.here:
                self.dead_ends.append(roam.here)
            if not exits:
                return
            edge = max(exits, key=self._promise)
            self._times_left[edge] = self._times_left.get(edge, 0) + 1
            here = exits[edge]

    def look_around(self, start: Trace) -> None:
        """What lies just past something hard to reach is best seen from there."""
        for _ in GreedyPlayout(self.walker, start, PlayoutPolicy(steps=_STEPS_AROUND)):
            pass

    def play_on(self, start: Trace) -> bool:
        """At random, if the story is of the kind in which that pays. Tells whether the game came to an ending."""
        nodes, step = self.model.nodes, start
        last = nodes[start.node].component
        for step in stroll(self.walker, start, _STEPS_A_NODE * len(nodes) * self._runs_on):
            if (component := nodes[step.node].component) != last and component in self._landmarks:
                self.witnesses.keep(step)
            last = component
        return nodes[step.node].is_ending

    def play_at_random(self, games: int = 0) -> None:
        """Where days run out, such games go right through a long story. More are played while they save searches."""
        found, work, root = self.witnesses.found, self.budget.work, root_of(self.model)
        self._runs_on = self._runs_on and any(self.play_on(root) for _ in range(_GAMES_ON_TRIAL))
        for _ in range(games * self._runs_on):
            self.play_on(root)
        worth = _A_SEARCH * len(self.model.nodes) * self._runs_on
        while (self.witnesses.found - found) * worth > self.budget.work - work:
            found, work = self.witnesses.found, self.budget.work
            for _ in range(_GAMES_JUDGED_TOGETHER):
                self.play_on(root)

    def _promise(self, edge: Edge) -> float:
        ahead = self._ahead[self.model.nodes[edge.target].component]
        return ahead * (1 + self.walker.random.random()) / (1 + self._times_left.get(edge, 0))

    def goal_of(self, probe: Query) -> Goal:
        states = self.sets.where(probe.condition) if probe.condition else self.sets.all
        nodes = probe.nodes if states.satisfiable() else ()
        test = self.model.runner.test(probe.condition) if probe.condition else None
        return Goal(dict.fromkeys(nodes, states), self.model.layout.reads(probe.condition), test, probe.condition)

    def settle(self, probe: Query, rounds: int = EVERYWHERE) -> None:
        if probe.open:
            answer = self.reach(self.goal_of(probe), rounds=rounds)
            probe.witness, probe.impossible = answer.trail or probe.witness, answer.impossible
        if not probe.open:
            self.witnesses.drop(probe)

    def origin(self, source: Trace | None) -> Origin:
        if source is None:
            return Origin(self.model.layout.start)
        return Origin(source.state, self._frozen.changeable_after(source.node, source.state))

    def guide(self, goal: Goal, tracked: int, origin: Origin, source: Trace | None) -> BackwardSearch:
        tracked = self.model.with_inputs(tracked | goal.cells | self.model.hero_mask)
        if source and self._last_proof:
            *question, guide = self._last_proof
            same = question == [goal, self.model.nodes[source.node].component, tracked]
            if same and guide.speaks_of(origin):
                return guide
        return BackwardSearch(self.model, self.sets, self.clusters, self.budget, goal, tracked, origin)

    def _rough_guide(
        self, goal: Goal, tracked: int, origin: Origin, large: LargeValues, coarser: BackwardSearch | None = None
    ) -> BackwardSearch:
        model = self.model
        tracked = model.with_inputs(tracked | goal.cells | model.hero_mask)
        blurring = large.tracked_in(tracked)
        return BackwardSearch(model, self.sets, self.clusters, self.budget, goal, tracked, origin, coarser, blurring)

    def reach(
        self, goal: Goal, source: Trace | None = None, tracked: int = 0, rounds: int = EVERYWHERE
    ) -> SearchResult:
        """From `source`, or else from the start of the story."""
        origin = self.origin(source)

        def finish(start: Trace) -> Trace | None:
            return self._refine(goal, start, self.origin(start), 0, EVERYWHERE).trail

        def is_ruled_out(part: Goal, cells: int, within: States) -> bool:
            guide = self.guide(part, cells, origin._replace(within=within), None)
            start = source or root_of(self.model)
            guide.cover(self.model.nodes[start.node].component)
            return guide.rank(start.node, start.state) == HOPELESS

        # A set of traps that depends on money would need the very same diagrams.
        may_mend = (
            source is None and rounds == EVERYWHERE and (goal.condition or not goal.cells & self.model.wide_numbers)
        )
        mend = partial(self._mend, goal) if may_mend else None
        side = SideSearches(self.side_methods, Question(goal, source, finish, is_ruled_out, mend))
        return self._refine(goal, source, origin, tracked, rounds, side)

    def _mend(self, goal: Goal, patience: float) -> Answer:
        coarser: BackwardSearch | None = None
        large = LargeValues(self.model, self.sets, self.side_methods.most_asked)

        def begin(rough: Goal, tracked: int) -> tuple[BackwardSearch, Trace | None]:
            nonlocal coarser
            coarser = self._rough_guide(rough, tracked, self.origin(None), large, coarser)
            return coarser, self._start(coarser, None, None)

        return self._mending.find(goal, begin, patience, self._runs_on)

    def _refine(
        self,
        goal: Goal,
        source: Trace | None,
        origin: Origin,
        tracked: int,
        rounds: int,
        side: SideSearches | None = None,
    ) -> SearchResult:
        too_few = list[int]()
        coarser: BackwardSearch | None = None
        large = LargeValues(self.model, self.sets, self.side_methods.most_asked)
        for round_ in count(1):
            if source:
                guide = self.guide(goal, tracked, origin, source)
            else:
                guide = coarser = self._rough_guide(goal, tracked, origin, large, coarser)
            start = self._start(guide, source, side)
            if side and side.answer:
                if found := side.answer.trail:
                    self.witnesses.notice(found)
                    self.witnesses.keep(found)
                return SearchResult(side.answer.cells, found, impossible=found is None)
            if start is None:
                if source:
                    self._last_proof = goal, self.model.nodes[source.node].component, guide.tracked, guide
                return SearchResult(guide.tracked, impossible=True, proof=guide)
            if round_ >= rounds:
                break
            trail, blamed = self._descent.run(guide, start, self._runs_on)
            earlier = self._second_start(start) if blamed and source is None else start
            if earlier is not start and guide.takes_in(earlier.node, earlier.state):
                trail, more = self._descent.run(guide, earlier, self._runs_on)
                blamed = more and blamed | more
            if not blamed:
                return SearchResult(guide.tracked, trail)
            if side:
                side.stopped_at = trail
            tracked = guide.tracked | blamed
            if blamed & guide.blurred:
                large.make_room_for(trail.state, guide.blurred)
                coarser, blamed = None, blamed & ~guide.blurred
            if source is None and (proof := self._ruled_out_by_one_number(goal, guide.tracked, blamed, large)):
                return SearchResult(proof.tracked, impossible=True, proof=proof)
            if source is None and rounds == EVERYWHERE and round_ > 1:
                # Each hero's way to the same thing, and a search that is taken up again, go through the same rounds.
                too_few.append(guide.tracked)
                tracked |= self._led_to.get(guide.tracked, 0)
                self._led_to.update(dict.fromkeys(too_few, tracked))
        return SearchResult(guide.tracked)

    def _ruled_out_by_one_number(
        self, goal: Goal, tracked: int, blamed: int, large: LargeValues
    ) -> BackwardSearch | None:
        """The number that is really short, such as days, is often blamed along with others. Alone it is far cheaper."""
        numbers = sorted(self.model.layout.slots_in(blamed & self._numbers), key=lambda slot: slot.high - slot.low)
        origin = self.origin(None)
        others = (tracked | blamed) & self._numbers & ~goal.cells
        for slot in (slot for slot in numbers if others & ~slot.mask):
            with self.budget.if_cheap(min(_WORK_A_NUMBER, self.budget.left_in_turn / 4)):
                guide = self._rough_guide(goal, slot.mask, origin, large)
                guide.cover()
                if guide.rank(ROOT, origin.state) == HOPELESS:
                    return guide
        return None

    def _start(self, guide: BackwardSearch, source: Trace | None, side: SideSearches | None) -> Trace | None:
        """The real game that seems nearest to the goal. The root is always among those kept."""
        meeting = ForwardProbe(self.walker, guide, source)
        earliest = self.model.nodes[source.node].component if source else 0

        def enough(component: int) -> bool:
            return (side is not None and side.have_answered(guide.tracked, guide.size)) or meeting.happens_in(component)

        while (component := guide.extend(earliest, enough)) is not None:
            if meeting.trail or (side and side.answer):
                return meeting.trail
            if source or not (component in self._landmarks or guide.has_goals_in(component)):
                continue
            if best := guide.nearest(self.witnesses.by_entry[component]):
                return best
        return source if source and guide.rank(source.node, source.state) != HOPELESS else None

    def _second_start(self, start: Trace) -> Trace:
        """Where to try again before more cells are tracked."""
        return self.witnesses.entry_of(start)
