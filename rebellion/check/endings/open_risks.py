"""The steps of a long story that might close an ending, and have been neither shown to nor ruled out."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import reduce
from operator import or_

from rebellion.check.endings.exact_hope import ExactHope, arriving
from rebellion.check.endings.guided_games import A_LOOK
from rebellion.check.endings.known_set import KnownSet
from rebellion.check.endings.risks import Closing, Example, Step
from rebellion.check.endings.stages import Spot, Stage
from rebellion.check.model.graph import ROOT, Edge
from rebellion.check.model.model import Model
from rebellion.check.model.traces import Trace
from rebellion.check.proof.bdd.sifting import cells_read
from rebellion.check.report.source_wording import step_taken
from rebellion.story.logic import HeroIs


@dataclass(slots=True, eq=False)
class SpotRisk:
    """The states in which an edge takes hope away, whether or not any game has them."""

    spot: Spot
    edge: Edge
    step: Step
    exact: KnownSet
    heroes: list[str]
    """For whom it is still open."""


class OpenRisks:
    def __init__(self, model: Model, hope: ExactHope, closings: Mapping[str, Closing]) -> None:
        """`closings` are by hero."""
        self._model, self._hope, self._stages, self._closings = model, hope, hope.stages, closings
        self._unweighed = [spot for spot, known in reversed(hope.found.items()) if known.states.satisfiable()]
        self.spots: dict[Spot, list[SpotRisk]] = {}
        """The last in the story first."""
        self.edges: set[Edge] = set()
        """No other takes hope away."""
        self._cells: dict[Spot, int] = {}
        self._tried: set[tuple[Spot, int]] = set()
        self._loosened: dict[tuple[KnownSet, int], KnownSet] = {}

    def find(self) -> None:
        """Raises OutOfBudget, and can be taken up again."""
        while self._unweighed:
            spot = self._unweighed[-1]
            if spot.node != ROOT and (risks := list(self._risks_at(spot))):
                self.spots[spot] = risks
                self._cells[spot] = reduce(or_, (risk.exact.cells for risk in risks))
                self.edges.update(risk.edge for risk in risks)
            self._unweighed.pop()

    def undecided(self) -> list[tuple[Closing, Step]] | None:
        """None until it is known that no other step closes anything."""
        found = [(self._closings[hero], risk.step) for risk in self._open() for hero in risk.heroes]
        return None if self._unweighed else found

    def in_last_stage(self) -> tuple[Stage, list[SpotRisk]] | None:
        """Of those that have any."""
        stage_of, risks = self._stages.stage_of, list(self._open())
        last = stage_of[risks[0].spot] if risks else None
        return (last, [risk for risk in risks if stage_of[risk.spot] is last]) if last else None

    def without(self, risk: SpotRisk, cells: int) -> KnownSet:
        """Its states with any values at all in these cells."""
        if (key := (known := risk.exact, cells)) not in self._loosened:
            self._model.budget.spend(known.states.node_count())
            rest = known.sets.forget(known.states, known.cells & cells)
            self._loosened[key] = KnownSet(rest, cells_read(self._model, known.sets, rest), known.sets)
        return self._loosened[key]

    def goals(self, risks: Iterable[SpotRisk], ignored: int) -> dict[Spot, KnownSet]:
        found: dict[Spot, KnownSet] = {}
        for risk in risks:
            states, cells, sets = self.without(risk, ignored)
            states &= reduce(or_, (sets.where(HeroIs(hero)) for hero in risk.heroes))
            others = found.get(risk.spot, KnownSet(sets.none, self._model.hero_mask, sets))
            found[risk.spot] = KnownSet(states | others.states, cells | others.cells, sets)
        return found

    def keep_within(self, risk: SpotRisk, possible: KnownSet) -> None:
        """Rule it out for each hero with whom it lies outside a set that holds every game there."""
        states, _, sets = risk.exact
        self._model.budget.spend(states.node_count())
        left = states & possible.within(sets)
        risk.heroes = [hero for hero in risk.heroes if (left & sets.where(HeroIs(hero))).satisfiable()]

    def are_borne_out_by(self, spot: Spot, here: Trace) -> bool:
        """Whether the game shows any new step, whose example it then becomes."""
        if (key := (spot, here.state & self._cells[spot])) in self._tried:
            return False
        hero, has_shown = self._model.hero_of(here.state), False
        for risk in self.spots[spot]:
            if hero in risk.heroes and (not risk.edge.allows or risk.edge.allows(here.state)):
                self._model.budget.spend(A_LOOK)
                if risk.exact.holds(here.state):
                    self._note(risk, hero, here)
                    has_shown = True
        self._tried.add(key)
        return has_shown

    def _open(self) -> Iterator[SpotRisk]:
        return (risk for risks in self.spots.values() for risk in risks if risk.heroes)

    def _note(self, risk: SpotRisk, hero: str, here: Trace) -> None:
        model, edge, closing = self._model, risk.edge, self._closings[hero]
        ends = (here.then(edge, picked) for picked in (edge.options(here.state) if edge.options else [here.state]))
        end = next(each for each in ends if not self._hope.is_kept_by(each))
        cells = risk.exact.cells | risk.spot.dividers | self._stages.dividers_at(end.node)
        closing.steps[risk.step] = Example(model.nodes[here.node].scene, hero, model, end, cells)
        for other in self._open():
            if other.step == risk.step:
                other.heroes = [each for each in other.heroes if self._closings[each] is not closing]

    def _risks_at(self, spot: Spot) -> Iterator[SpotRisk]:
        model, values, (here, own, sets) = self._model, self._stages.values, self._hope.at(spot)
        for link in spot.links:
            edge, target = link
            model.budget.spend(2)
            ahead = self._hope.at(target)
            if (there := ahead.within(sets)) == here and not edge.writes & ahead.cells:
                continue
            model.budget.spend(10 + here.node_count())
            lost, needed, _ = arriving(model, spot, link, KnownSet(~there, ahead.cells, sets))
            guard, reads = values.guard(sets, edge, spot.values)
            if not (states := here & guard & lost).satisfiable():
                continue
            cells = own | needed | reads | model.hero_mask
            possible = states & self._stages.possible(sets, spot, cells)
            if heroes := [hero for hero in self._closings if (possible & sets.where(HeroIs(hero))).satisfiable()]:
                states = sets.given(states, *values.constants(spot.values, cells))
                step = edge.move.at, step_taken(model, edge, spot.node)
                yield SpotRisk(spot, edge, step, KnownSet(states, cells, sets), heroes)
