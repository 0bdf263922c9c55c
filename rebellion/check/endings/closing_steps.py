"""Finds, for each ending, every step that can close it for good."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from rebellion.check.budget import Budget, OutOfBudget
from rebellion.check.endings.chase import Chase
from rebellion.check.endings.ending_groups import Group, ending_groups
from rebellion.check.endings.every_game import EveryGame
from rebellion.check.endings.guided_games import GuidedGames
from rebellion.check.endings.hope import Hope
from rebellion.check.endings.risks import Closing, Risk, RiskTrials
from rebellion.check.endings.stages import Stages
from rebellion.check.model.graph import ROOT, STAY
from rebellion.check.model.model import Model
from rebellion.check.proof.backward_search import Goal
from rebellion.check.proof.bdd.arithmetic import States
from rebellion.check.proof.forward_invariant import possible_states
from rebellion.check.proof.long_job import advance
from rebellion.check.proof.playouts.greedy_playout import PlayoutPolicy
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.check.proof.soft_locks.search import FIRST_TURN
from rebellion.check.report.source_wording import step_taken
from rebellion.gc_pause import fewer_collections
from rebellion.story.logic import HeroIs
from rebellion.story.story import Story

_WALKS = (PlayoutPolicy(), PlayoutPolicy(skip=0.3), PlayoutPolicy(skip=0.6))
_RANDOM_GAMES = 20
_WORK_LOOKING_FORWARD = 5000
"""For each node of the story."""
_TURNS_OF_LISTING = 4
"""It serves every ending at once, and soon gives up if it cannot."""
_ANY_WIDTH = 64
_WORK_TO_CHASE = 100_000
"""For each node of the story."""


@fewer_collections()
def closing_steps(story: Story, endings: Sequence[str], budget: Budget) -> dict[str, Closing]:
    """What has been found when the budget runs out is kept."""
    found = {ending: Closing() for ending in endings}
    hunts: list[_Hunt] = []
    try:
        model = Model(story, list(story.heroes), budget)
        search = ReachabilitySearch(model, budget)
        search.play_at_random(_RANDOM_GAMES)
        for habits in _WALKS:
            for opening in model.nodes[ROOT].edges:
                search.walk(habits, opening)
        games = GuidedGames(search, Stages(search)) if model.is_long else None
        hunts, work = [_Hunt(search, games, group, found) for group in ending_groups(search, endings)], FIRST_TURN // 4
        listing, is_hard = iter(()) if model.is_long else EveryGame(model).completing(found), False
        while left := [hunt for hunt in hunts if not hunt.is_over]:
            for hunt in left:
                budget.spend()
                if is_hard:
                    advance(listing, budget, _TURNS_OF_LISTING * work)
                if hunt.is_over:
                    continue
                # The first games for each ending give most of its list, and are good starts for the others.
                hunt.run(work / 8 if hunt.has_begun and not all(each.has_begun for each in left) else work)
                is_hard |= not hunt.is_over
            # To interrupt the last would only make it start again, so it gets far longer.
            work *= 4 if sum(not hunt.is_over for hunt in hunts) > 1 else 64
    except OutOfBudget:
        pass
    except MemoryError:
        budget.ran_out_of = "memory"
    for hunt in hunts:
        hunt.note_undecided()
    return found


@dataclass
class _Stretch:
    """A component with a loop, or a run of scenes between two, which one proof can deal with."""

    nodes: list[int]
    loop: int | None
    """The component, if it is one."""
    risks: list[Risk] | None = None
    is_prepared: bool = False


class _Hunt:
    """It can be interrupted by the budget and taken up again."""

    def __init__(
        self, search: ReachabilitySearch, games: GuidedGames | None, group: Group, closings: Mapping[str, Closing]
    ) -> None:
        self._search, self._model, self._sets, self._name = search, search.model, search.sets, next(iter(group))
        self._closings = [(closings[ending], players) for ending, players in group.items()]
        self._hope = Hope(search, group, games.stages if games else None)
        self._games = games
        self._chase: Chase | None = None
        self._work_to_chase = _WORK_TO_CHASE * len(search.model.nodes) if games else 0
        self._trials = RiskTrials(search, self._hope.hopeless)
        linked = sorted(self._hope.destination.linked - {self._model.nodes[ROOT].component}, reverse=True)
        self._unsettled = list(self._stretches(linked))

    def _stretches(self, linked: list[int]) -> Iterator[_Stretch]:
        parts = self._model.components
        for has_loops, run in groupby(linked, lambda index: bool(parts[index].inner)):
            if has_loops:
                yield from (_Stretch(parts[index].nodes, index) for index in run)
            else:
                yield _Stretch([node for index in run for node in parts[index].nodes], None)

    @property
    def is_over(self) -> bool:
        return all(closing.is_complete for closing, _ in self._closings)

    @property
    def has_begun(self) -> bool:
        return self._work_to_chase <= 0 or bool(self._chase and self._chase.has_begun)

    def note_undecided(self) -> None:
        if not self.is_over and self._chase and (undecided := self._chase.risks.undecided()) is not None:
            for closing, _ in self._closings:
                closing.undecided = {step for each, step in undecided if each is closing} - closing.steps.keys()
                closing.is_complete = not closing.undecided

    def run(self, work: float) -> None:
        """Each question may take that much work."""
        budget, before = self._search.budget, self._search.budget.work
        budget.announce(f"Finding what closes {self._name}")
        if self._games and self._work_to_chase > 0:
            with budget.at_most(min(work, self._work_to_chase)):
                self._chase_on(self._games)
            self._work_to_chase -= budget.work - before
        else:
            self._search_on(work)

    def _conclude(self, is_complete: bool) -> None:
        for closing, _ in self._closings:
            closing.is_complete = is_complete

    def _chase_on(self, games: GuidedGames) -> None:
        """This is far quicker in most long stories. Where it fails, the search takes over."""
        if not self._chase and (hope := self._hope.hopeless.exact()):
            closings = {
                hero: closing
                for closing, players in self._closings
                for hero in self._model.heroes
                if (players & self._sets.where(HeroIs(hero))).satisfiable()
            }
            self._chase = Chase(self._search, games, hope, closings)
        if self._chase and not self._chase.has_begun:
            self._chase.begin()
        else:
            self._conclude(bool(self._chase and self._chase.finish()))
            self._work_to_chase = 0

    def _search_on(self, work: float) -> None:
        budget = self._search.budget
        for stretch in self._unsettled:
            if stretch.risks is None:
                with budget.at_most(work):
                    stretch.risks = [risk for node in stretch.nodes for risk in self._risks_at(node)]
            if stretch.risks is None:
                break
            if stretch.risks and stretch.loop is not None and not stretch.is_prepared:
                self._prepare(stretch, stretch.risks, stretch.loop)
        # The last few steps cost more than all the rest, so they wait until each stretch has given what is cheap.
        self._unsettled = [each for each in self._unsettled if each.risks is None or not self._settle(each, work)]
        self._conclude(not self._unsettled)

    def _risks_at(self, node: int) -> Iterator[Risk]:
        model, sets, hopeless = self._model, self._sets, self._hope.hopeless
        here, hopeful = model.nodes[node], hopeless.hopeful_at(node)
        for edge in here.edges + model.uses if here.is_menu else here.edges:
            target = node if edge.target == STAY else edge.target
            if not (after := hopeless.at(target)).satisfiable():
                continue
            cells = model.with_inputs(hopeless.cells_at([node, target]))
            self._search.budget.spend(5 + (after.node_count() if edge.writes & cells else 0))
            if (states := sets.guard(edge) & hopeful & sets.before(edge, after, cells)).satisfiable():
                step = edge.move.at, step_taken(model, edge, node)
                for closing, players in self._closings:
                    if (own := states & players).satisfiable():
                        yield Risk(node, edge, step, closing, own, cells, edge.reads & ~cells)

    def _prepare(self, stretch: _Stretch, risks: list[Risk], component: int) -> None:
        """Looking forward does away with many risks, and playing bears out most of the rest."""
        model, search, stretch.is_prepared = self._model, self._search, True
        if model.is_long:
            with search.budget.if_cheap(_WORK_LOOKING_FORWARD * len(model.nodes)):
                cells = (self._goal(risks).cells | model.hero_mask) & ~model.wide_numbers
                possible = possible_states(search, component, cells, _ANY_WIDTH)
                risks[:] = [risk for risk in risks if (risk.states & possible[risk.node]).satisfiable()]
        if risks:
            self._trials.play(risks, list(search.witnesses.by_entry[component]), len(stretch.nodes) // 2)

    def _settle(self, stretch: _Stretch, work: float) -> bool:
        """All are asked about at once, since most that are left are had by no game and one proof can show that."""
        search, nodes, sets = self._search, self._model.nodes, self._sets
        while risks := [risk for risk in stretch.risks or () if risk.is_open]:
            answer = None
            with search.budget.at_most(work):
                answer = search.reach(self._goal(risks))
            if not (answer and (trail := answer.trail)):
                return answer is not None
            for risk in risks:
                if risk.node == trail.node and not self._trials.bears_out(risk, trail):
                    point = sets.point(trail.state, risk.cells | risk.edge.reads)
                    risk.loose *= not sets.forget(risk.states, risk.loose).eval(point)
            if starts := [step for step in trail.steps() if nodes[step.node].component == stretch.loop]:
                self._trials.play(risks, starts, len(stretch.nodes) // 8)
        return True

    def _goal(self, risks: list[Risk]) -> Goal:
        sets, places, cells = self._sets, dict[int, States](), 0
        for risk in risks:
            places[risk.node] = places.get(risk.node, sets.none) | sets.forget(risk.states, risk.loose)
            cells |= risk.cells | risk.edge.reads & ~risk.loose
        needed = 0
        for states in dict.fromkeys(places.values()):
            needed |= sets.support(states, cells & ~needed)
        return Goal(places, needed)
