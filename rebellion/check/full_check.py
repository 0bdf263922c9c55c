"""Runs a whole check: lints, then playouts, then the proofs."""

import math
from collections.abc import Container, Hashable
from itertools import cycle, product

from rebellion.check.budget import Budget, OutOfBudget
from rebellion.check.endings.inspection import EndingsInspection
from rebellion.check.lints import lints
from rebellion.check.model.graph import ROOT
from rebellion.check.model.model import Model
from rebellion.check.model.moves import GOLD
from rebellion.check.money.endless_money import endless_money
from rebellion.check.proof.credit import CreditSearch
from rebellion.check.proof.high_prices import rule_out_high_prices
from rebellion.check.proof.playouts.aimed_playout import WIDTHS, AimedPlayout
from rebellion.check.proof.playouts.greedy_playout import PlayoutPolicy
from rebellion.check.proof.playouts.witnesses import Query
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.check.proof.soft_locks.destination import Destination
from rebellion.check.proof.soft_locks.search import FIRST_TURN, SoftLockSearch
from rebellion.check.queries import Queries
from rebellion.check.report.assumptions import assumptions
from rebellion.check.report.causes.linking import causes_first
from rebellion.check.report.findings import FindingCollector
from rebellion.check.report.results import Report
from rebellion.check.report.soft_lock_explanation import lock_finding
from rebellion.check.report.source_wording import some_of, the_scene
from rebellion.story.story import Story

_HABITS = (
    PlayoutPolicy(),
    PlayoutPolicy(wasteful=True),
    PlayoutPolicy(skip=0.3),
    PlayoutPolicy(thrifty=True),
    PlayoutPolicy(skip=0.1),
    PlayoutPolicy(skip=0.6),
)
_COST_OF_A_SEARCH = 1
"""In nodes looked at, for each node of the story."""
_ROUNDS_FOR_A_LINT = 4
_ROUNDS_IN_A_LONG_STORY = 3
_WORK_FOR_A_LINT = 200_000
_QUICK_PROOF = 60_000
_AIMING = 200_000
_TURNS_FOR_PRICES = 4


def inspect(story: Story, budget: Budget) -> Report:
    report = Report(endings={hero: [] for hero in story.heroes})
    try:
        inspection = _FullCheck(story, budget, report)
    except (OutOfBudget, MemoryError) as limit:
        report.open, report.ran_out_of = ["everything: the story was still being laid out"], _name_of(limit)
        return report
    try:
        inspection.run()
    except (OutOfBudget, MemoryError) as limit:
        report.ran_out_of = _name_of(limit)
    try:
        inspection.conclude()
    except MemoryError:
        report.open, report.ran_out_of = [*report.open, "whatever had not been written into the report"], "memory"
    if budget.ran_out_of and not report.open:
        report.open, report.ran_out_of = ["the whole reason for each finding"], budget.ran_out_of
    return report


def _name_of(limit: Exception) -> str:
    return str(limit) if isinstance(limit, OutOfBudget) else "memory"


class _FullCheck:
    def __init__(self, story: Story, budget: Budget, report: Report) -> None:
        budget.announce("Laying out the story")
        self.budget, self.report = budget, report
        self.model = model = Model(story, list(story.heroes), budget)
        self.search, self.questions = ReachabilitySearch(model, budget), Queries(model)
        self.destination = Destination(self.search)
        self.unproved: dict[int, SoftLockSearch | None] = dict.fromkeys(self.destination.components())
        """The components that may yet hold a soft-lock."""
        self._stuck_heroes: set[str] = set()
        self._causes: set[Hashable] = set()
        self._endings = EndingsInspection(self.search, report)
        self._doors = {edge: self.questions.doors_of(edge) for edge in model.graph.edges}
        self.lints_done = False

    def run(self) -> None:
        essential, optional = self.questions.essential(), self.questions.optional()
        for probe in (*essential, *optional):
            self.search.witnesses.watch(probe)
        self.budget.announce("Playing games at random")
        self.search.play_at_random()
        self._walk()
        if self.model.is_simulation:
            self._aim(essential)
        # Each question gets a turn before any gets a longer one, so that a hard one cannot hide an easy fault.
        work = FIRST_TURN
        while self.unproved or any(probe.open for probe in essential):
            self._find_locks(work)
            self._settle(essential, work)
            work *= 4
        self._endings.run([name for name, probe in self.questions.scenes.items() if probe.witness])
        self.report.findings += endless_money(self.search)
        self._try_lints(optional)
        self.lints_done = True

    def _try_lints(self, probes: list[Query]) -> None:
        model, budget, purse = self.model, self.budget, self.model.layout.slots[GOLD].mask
        probes = [probe for probe in probes if probe.open]
        moneyless = [probe for probe in probes if model.is_long and not model.layout.reads(probe.condition) & purse]
        credit = CreditSearch(self.search, moneyless) if moneyless else None
        for done, probe in enumerate(probes):
            budget.announce(f"Trying conditions on text and money: {done} of {len(probes)}")
            scenes = (self.questions.scenes[model.nodes[node].scene] for node in probe.nodes if node)
            if probe.open and any(scene.witness for scene in scenes):
                with budget.at_most(_WORK_FOR_A_LINT if model.is_long else FIRST_TURN):
                    if credit and probe in moneyless:
                        credit.rule_out(probe, _ROUNDS_IN_A_LONG_STORY)
                    else:
                        self.search.settle(probe, _ROUNDS_FOR_A_LINT)
                budget.spend(0)

    def _walk(self) -> None:
        """For as long as walking finds things more cheaply than searching for each would."""
        search, openings = self.search, self.model.nodes[ROOT].edges
        judged, marks = max(len(_HABITS), 2 * len(openings)), [(0, 0)]
        for game, (habits, opening) in enumerate(cycle(product(_HABITS, openings)), 1):
            self.budget.announce(f"Playing game {game}")
            search.walk(habits, opening)
            marks.append((search.witnesses.found, search.walker.effort))
            if game >= judged:
                found, effort = (now - then for now, then in zip(marks[-1], marks[-1 - judged], strict=True))
                if found * _COST_OF_A_SEARCH * len(self.model.nodes) <= effort:
                    return

    def _aim(self, probes: list[Query]) -> None:
        aimed = AimedPlayout(self.search.walker)
        if self.model.is_long:
            # Most of what is open in a long story has nothing to do with its meters.
            self._settle(probes, FIRST_TURN // 2, may_run_on=False)
        for probe in probes:
            if probe.open:
                self.budget.announce("Playing toward what has not been seen")
                with self.budget.at_most(_AIMING):
                    aimed.seek(probe, WIDTHS[0])
        self._settle(probes, _QUICK_PROOF, may_run_on=False)

    def _find_locks(self, work: int) -> None:
        for component in list(self.unproved):
            self.budget.spend()
            self.budget.announce(f"Proving that nobody is stuck near {self._scene_in(component)}")
            lock_search = self.unproved[component] = self.unproved[component] or SoftLockSearch(
                self.search, self.destination, component, self._stuck_heroes
            )
            for lock in lock_search.run(work):
                hero, lost = self.model.hero_of(lock.trail.state), lock.lost
                causes = {(hero, lock.trail.edge and lock.trail.edge.move), *([(hero, lost)] if lost else [])}
                if self._causes.isdisjoint(causes):
                    self.report.findings.append(lock_finding(self.search, lock))
                self._causes |= causes
            if lock_search.finished:
                del self.unproved[component]

    def _settle(self, probes: list[Query], work: int, may_run_on: bool = True) -> None:
        waiting = [probe for probe in probes if probe.open]
        possible, put_off = self._not_shut_off(), set[Query]()
        near, offers = possible, {probe: move for move, probe in self.questions.choices.items()}
        for done, probe in enumerate(waiting):
            if probe.open and possible.isdisjoint(probe.nodes):
                probe.impossible = True
                self.search.witnesses.drop(probe)
            if not probe.open or near.isdisjoint(probe.nodes):
                continue
            self.budget.spend()
            self.budget.announce(f"Searching near {self.model.nodes[probe.nodes[0]].scene}: {done} of {len(waiting)}")
            # The last question can hide nothing, and to interrupt it would only make it start again.
            is_last = not (self.unproved or put_off) and not any(other.open for other in waiting[done + 1 :])
            with self.budget.at_most(math.inf if is_last and may_run_on else work):
                self.search.settle(probe)
            if probe.witness:
                self.search.look_around(probe.witness)
                self.search.play_on(probe.witness)
                continue
            if probe.impossible and (move := offers.get(probe)):
                self.search.clusters.shut_off(self.questions.edges[move])
            is_first_put_off = probe.open and not put_off
            if is_first_put_off and self.model.is_long and work > _QUICK_PROOF:
                rule_out_high_prices(self.search, waiting, _TURNS_FOR_PRICES * work)
            if probe.open:
                put_off.add(probe)
            possible = self._not_shut_off() if probe.impossible or is_first_put_off else possible
            near = self._not_shut_off(put_off) if put_off else possible

    def _not_shut_off(self, also: Container[Query] = ()) -> set[int]:
        """The nodes that links lead to, past no choice or scene that is impossible or is one of those given."""
        nodes, doors = self.model.nodes, self._doors
        awards = (award for award in self.questions.achievements.values() if award.impossible or award in also)
        found, waiting, barred = {ROOT}, [ROOT], {node for award in awards if not award.witness for node in award.nodes}
        while waiting:
            for edge in () if (node := waiting.pop()) in barred else nodes[node].edges:
                if edge.target not in found:
                    for door in doors[edge]:
                        if door.impossible or (door in also and door.open):
                            break
                    else:
                        found.add(edge.target)
                        waiting.append(edge.target)
        return found

    def _scene_in(self, component: int) -> str:
        return the_scene(self.model.story, self.model.nodes[self.model.components[component].nodes[0]].scene)

    def conclude(self) -> None:
        self.budget.announce("Writing the report")
        report = self.report
        report.assumptions = assumptions(self.model)
        FindingCollector(self.search, self.questions, report).gather()
        report.findings += lints(self.model.story, self.model.contents)
        report.findings = causes_first(self.search, self.questions, report.findings)
        report.open += self._endings.open_questions()
        if self.unproved:
            near = some_of(self._scene_in(component) for component in self.unproved)
            report.open.insert(0, f"whether anyone can get stuck near {near}")
        if not self.lints_done and not report.open:
            report.open.append("whether every conditional line can be shown, and all spending is checked")
