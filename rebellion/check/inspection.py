"""A whole check, from the cheapest evidence to the dearest proof."""

from collections.abc import Hashable

from rebellion.check.budget import Budget, OutOfBudget
from rebellion.check.findings import Findings
from rebellion.check.lints import lints
from rebellion.check.lock_report import lock_finding
from rebellion.check.locks import locks_in
from rebellion.check.model.graph import ROOT
from rebellion.check.model.model import Model
from rebellion.check.proof.search import Search
from rebellion.check.proof.sightings import Probe
from rebellion.check.questions import Questions
from rebellion.check.report import Report
from rebellion.check.wording import some_of
from rebellion.story.story import Story

_SKIPS = (0, 0.3, 0.1, 0.6)
"""The share of things that each walk in turn leaves undone, since some scenes are for those who did not do them."""
_WALKS_JUDGED = 4
_COST_OF_A_SEARCH = 4
"""In nodes looked at, for each node of the story."""
_ROUNDS_FOR_A_LINT = 1


def inspect(story: Story, budget: Budget) -> Report:
    report = Report(endings={hero: [] for hero in story.heroes})
    try:
        inspection = _Inspection(story, budget, report)
    except (OutOfBudget, MemoryError) as limit:
        report.open, report.ran_out_of = ["everything: the story was still being laid out"], _name_of(limit)
        return report
    try:
        inspection.run()
    except (OutOfBudget, MemoryError) as limit:
        report.ran_out_of = _name_of(limit)
    inspection.conclude()
    return report


def _name_of(limit: Exception) -> str:
    return str(limit) if isinstance(limit, OutOfBudget) else "memory"


class _Inspection:
    def __init__(self, story: Story, budget: Budget, report: Report) -> None:
        budget.announce("Laying out the story")
        self.budget, self.report = budget, report
        self.model = model = Model(story, list(story.heroes), budget)
        self.search, self.questions = Search(model, budget), Questions(model)
        self.unproved = [i for i, part in enumerate(model.components) if not model.nodes[part.nodes[0]].is_ending]
        """The components that may yet hold a soft-lock."""
        self.unproved.remove(model.nodes[ROOT].component)
        self.lints_done = False

    def run(self) -> None:
        essential, optional = self.questions.essential(), self.questions.optional()
        for probe in (*essential, *optional):
            self.search.sightings.watch(probe)
        self._walk()
        self._find_locks()
        self._settle(essential)
        for done, probe in enumerate(optional):
            self.budget.announce(f"Trying conditions on text and money: {done} of {len(optional)}")
            if any(self.questions.scenes[self.model.nodes[node].scene].witness for node in probe.nodes if node):
                self.search.settle(probe, _ROUNDS_FOR_A_LINT)
        self.lints_done = True

    def _walk(self) -> None:
        """For as long as walking finds things more cheaply than searching for each would."""
        search = self.search
        marks = [(0, 0)]
        while any(search.sightings.watched):
            self.budget.announce(f"Playing game {len(marks)}")
            search.walk(skip=_SKIPS[(len(marks) - 1) % len(_SKIPS)])
            marks.append((search.sightings.found, search.walker.effort))
            (found_then, effort_then), (found, effort) = marks[max(0, len(marks) - 1 - _WALKS_JUDGED)], marks[-1]
            if (found - found_then) * _COST_OF_A_SEARCH * len(self.model.nodes) <= effort - effort_then:
                return

    def _find_locks(self) -> None:
        causes: set[Hashable] = set()
        while self.unproved:
            self.budget.announce(f"Proving that nobody is stuck near {self._scene_in(self.unproved[0])}")
            for lock in locks_in(self.search, self.unproved[0]):
                hero, lost = self.model.hero_of(lock.trail.state), lock.lost(self.search)
                marks = {(hero, lock.trail.edge and lock.trail.edge.move), (hero, lost or -1 - lock.trail.node)}
                if causes.isdisjoint(marks):
                    self.report.findings.append(lock_finding(self.search, lock))
                causes |= marks
            del self.unproved[0]

    def _settle(self, probes: list[Probe]) -> None:
        waiting = [probe for probe in probes if probe.open]
        possible = self._not_shut_off()
        for done, probe in enumerate(waiting):
            if not probe.open:
                continue
            if possible.isdisjoint(probe.nodes):
                probe.impossible = True
                self.search.sightings.drop(probe)
                continue
            self.budget.announce(f"Searching near {self.model.nodes[probe.nodes[0]].scene}: {done} of {len(waiting)}")
            self.search.settle(probe)
            if probe.witness:
                self.search.look_around(probe.witness)
            else:
                possible = self._not_shut_off()

    def _not_shut_off(self) -> set[int]:
        """The nodes that links lead to, past no choice or scene that is known to be impossible."""
        nodes, choices, scenes = self.model.nodes, self.questions.choices, self.questions.scenes
        found, waiting = {ROOT}, [ROOT]
        while waiting:
            for edge in nodes[waiting.pop()].edges:
                if edge.target in found or (edge.move in choices and choices[edge.move].impossible):
                    continue
                if not (edge.enters and scenes[edge.enters].impossible):
                    found.add(edge.target)
                    waiting.append(edge.target)
        return found

    def _scene_in(self, component: int) -> str:
        return self.model.nodes[self.model.components[component].nodes[0]].scene

    def conclude(self) -> None:
        self.budget.announce("Writing the report")
        report = self.report
        Findings(self.search, self.questions, report).gather()
        report.findings += lints(self.model.story, self.model.contents)
        report.findings.sort(key=lambda finding: (finding.severity, finding.code != "soft-lock", finding.at))
        if self.unproved:
            near = some_of(f"`{self._scene_in(component)}`" for component in self.unproved)
            report.open.insert(0, f"whether anyone can get stuck near {near}")
        if not self.lints_done and not report.open:
            report.open.append("whether every conditional line can be shown, and all spending is checked")
