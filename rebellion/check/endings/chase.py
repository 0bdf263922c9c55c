"""Finds the closing steps of a long story by games that a set of states keeps on course.

A random game that is never let lose its hope soon has nothing to spare, and so shows most of the steps. For the rest,
the states from which one of them can still be come to are worked out, and games are kept within those. When no game
starts within them, no step is left.
"""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import reduce
from operator import or_

from rebellion.check.endings.exact_hope import ExactHope
from rebellion.check.endings.guided_games import Course, GuidedGames, Move
from rebellion.check.endings.known_set import KnownSet
from rebellion.check.endings.open_risks import OpenRisks, SpotRisk
from rebellion.check.endings.risks import Closing
from rebellion.check.endings.stages import Link, Spot, Stage
from rebellion.check.model.moves import GOLD
from rebellion.check.model.traces import Trace, root_of
from rebellion.check.proof.forward_invariant import possible_states
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.engine.actions import Trade

_PATIENCE = 100_000
"""The work that games may take without showing anything."""
_TIMES_FOR_THE_LAST_TRY = 5
_WIDEST_FLAG = 2
_WORK_LOOKING_FORWARD = 5000
"""For each node of the story."""
_MOST_NODES_TOGETHER = 2000
"""Where hope takes more, a guide to unlike risks would be far larger than one to each kind."""


@dataclass
class _Guide:
    sets: ExactHope
    """The states from which one of the risks can be come to."""
    risks: list[SpotRisk]
    open_at_first: int
    work: int = 0
    """That its sets have taken so far."""
    tried: dict[Stage, int] = field(default_factory=dict)
    """How many starts there were when it was last played from."""
    is_kept_until: float = math.inf
    """Once it has led to a step, it is made anew for the others, unless it finds them for less than that would cost."""

    def heroes(self) -> list[str]:
        """Once for each risk that is open."""
        return [hero for risk in self.risks for hero in risk.heroes]


class Chase:
    """It can be interrupted by the budget and taken up again."""

    def __init__(
        self, search: ReachabilitySearch, games: GuidedGames, hope: ExactHope, closings: Mapping[str, Closing]
    ) -> None:
        """`hope` has been solved for the whole story. `closings` are by hero."""
        self._search, self._model, self._games, self._hope = search, search.model, games, hope
        self.risks = OpenRisks(search.model, hope, closings)
        self._in_vain = 0
        self._prepared: set[Stage] = set()
        self._guide: _Guide | None = None
        self.has_begun = False
        self._money = search.model.wide_numbers
        """With the goods that it buys. These cost most to follow, and random play mostly finds its own way in them."""
        for edge in search.model.graph.edges:
            self._money |= edge.writes if isinstance(edge.move.action, Trade) else 0

    def begin(self) -> None:
        """Find the risks, and play whole games. Raises OutOfBudget."""
        self.risks.find()
        self._play([root_of(self._model)], self._course(), 2 * _PATIENCE)
        self.has_begun = True

    def finish(self) -> bool:
        """Whether the lists are complete. If not, random play cannot find the way to some step. Raises OutOfBudget."""
        # The games that are played for a late stage may show steps of earlier ones on their way.
        while left := self.risks.in_last_stage():
            stage, risks = left
            if stage not in self._prepared:
                self._prepare(stage, risks)
                self._prepared.add(stage)
                continue
            guide = self._guide = self._guide or self._guide_to(self._alike(risks), self._money)
            is_whole, self._guide = self._follow(guide), None
            if is_whole and not guide.sets.is_kept_by(root_of(self._model)):
                for risk in guide.risks:
                    risk.heroes = []
            elif is_whole and len(guide.heroes()) == guide.open_at_first:
                if not guide.sets.ignored:
                    return False
                self._guide = self._guide_to(guide.risks, 0)
        return True

    def _prepare(self, stage: Stage, risks: list[SpotRisk]) -> None:
        """Other endings have brought games there too. And many risks need flags that no game has together."""
        model, search, first = self._model, self._search, stage.spots[0]
        starts = self._games.starts(stage, self._hope, {hero for risk in risks for hero in risk.heroes})
        self._play(starts, self._course(stage=stage), _PATIENCE)
        if risks := [risk for risk in risks if risk.heroes]:
            read = reduce(or_, (self.risks.without(risk, self._money).cells for risk in risks), first.dividers)
            cells = sum(slot.mask for slot in model.layout.slots_in(read) if slot.width <= _WIDEST_FLAG)
            cells |= model.hero_mask | first.dividers
            with model.budget.at_most(_WORK_LOOKING_FORWARD * len(model.nodes)):
                possible = possible_states(search, model.nodes[first.node].component, cells)
                for risk in risks:
                    states = search.sets.given(possible[risk.spot.node], risk.spot.phase, first.dividers)
                    self.risks.keep_within(risk, KnownSet(states, cells, search.sets))
            model.budget.spend(0)

    def _alike(self, risks: list[SpotRisk]) -> list[SpotRisk]:
        if self._hope.at(risks[0].spot).states.node_count() <= _MOST_NODES_TOGETHER:
            return risks
        simplest = min((self.risks.without(risk, self._money).cells for risk in risks), key=int.bit_count)
        return [risk for risk in risks if (self.risks.without(risk, self._money).cells & ~simplest).bit_count() <= 2]

    def _guide_to(self, risks: list[SpotRisk], ignored: int) -> _Guide:
        sets = ExactHope(self._search, self._hope.stages, self.risks.goals(risks, ignored), ignored)
        return _Guide(sets, risks, sum(len(risk.heroes) for risk in risks))

    def _follow(self, guide: _Guide) -> bool:
        """Work it back to the start, playing from the games that it meets. False if a new one would serve better."""
        sets, budget = guide.sets, self._model.budget
        for component in range(self._model.nodes[guide.risks[0].spot.node].component, -1, -1):
            before = budget.work
            for stage in sets.solving(component):
                guide.work += budget.work - before
                if self._is_a_start(stage, sets):
                    self._play_from(stage, guide)
                    if not guide.heroes() or budget.work > guide.is_kept_until:
                        return False
                before = budget.work
        if len(guide.heroes()) == guide.open_at_first:
            starts = list(filter(sets.is_kept_by, [root_of(self._model)]))
            self._play(starts, self._course(guide), _TIMES_FOR_THE_LAST_TRY * _PATIENCE + guide.work // 4)
        return True

    def _play_from(self, stage: Stage, guide: _Guide) -> None:
        heroes = guide.heroes()
        starts = self._games.starts(stage, guide.sets, heroes)
        if len(starts) > 2 * guide.tried.get(stage, 0):
            guide.tried[stage] = len(starts)
            self._play(starts, self._course(guide), _PATIENCE + guide.work // 20)
        if guide.heroes() != heroes:
            guide.is_kept_until = self._model.budget.work + guide.work // 2 - _PATIENCE

    def _is_a_start(self, stage: Stage, guide: ExactHope) -> bool:
        """From a small loop on the way, games would do no better than from the stage before it or after."""
        is_minor = stage.has_loops and not stage.is_large and guide.goals.keys().isdisjoint(stage.spots)
        return self._games.has_come_to(stage) and not is_minor

    def _course(self, guide: _Guide | None = None, stage: Stage | None = None) -> Course:
        """One that keeps hope, and stays within the guide or the stage."""

        def move(spot: Spot, link: Link) -> Move | None:
            (edge, target), conditions, is_wanted = link, [], False
            if stage and self._hope.stages.stage_of[target] is not stage:
                return None
            if guide and ((ahead := guide.sets.at(target)) != guide.sets.at(spot) or edge.writes & ahead.cells):
                conditions, is_wanted = [ahead], not isinstance(edge.move.action, Trade)
            conditions += [self._hope.at(target)] if edge in self.risks.edges else []
            is_barred = not all(each.states.satisfiable() for each in conditions)
            return None if is_barred else Move(edge, target, conditions, is_wanted)

        if guide:
            return Course(move, self._hope.cells | guide.sets.cells, self._prices(guide.risks))
        return Course(move, self._hope.cells, ())

    def _prices(self, risks: Iterable[SpotRisk]) -> list[int]:
        purse = self._model.layout.slots[GOLD]
        rich = self._model.layout.start & ~purse.mask | purse.bits(purse.high)
        payments = (
            risk.edge.apply for risk in risks if risk.heroes and risk.edge.reads & risk.edge.writes & purse.mask
        )
        return sorted({purse.high - purse.get(pay(rich)) for pay in payments if pay} - {0})

    def _play(self, starts: list[Trace], course: Course, patience: int) -> None:
        budget = self._model.budget
        while starts and self._in_vain < patience:
            before, has_shown = budget.work, False
            for spot, here in self._games.play(starts, course, self.risks.spots):
                has_shown |= self.risks.are_borne_out_by(spot, here)
            self._in_vain = 0 if has_shown else self._in_vain + budget.work - before
        self._in_vain = 0
