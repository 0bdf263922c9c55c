"""The part of a check that looks for doomed players and tries the rules about endings."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from rebellion.check.endings.doom import Doom, DoomSearch
from rebellion.check.endings.open_rules import breach, where_claimed
from rebellion.check.endings.wording import breach_finding, doom_finding
from rebellion.check.model.moves import Move
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.check.report.results import Finding, Report
from rebellion.check.report.source_wording import some_of
from rebellion.story.scenes import Ending
from rebellion.story.story import Rule

_WORK_WHEN_NOT_OWED = 3_000_000
"""For another error in a story that has failed already."""
_WORK_FOR_WARNINGS = 1_000_000
_WORK_AN_EDGE = 400
_WORK_FOR_MORE_WARNINGS = 100_000
"""About the same endings, which one `failure` key would settle."""


class EndingsInspection:
    def __init__(self, search: ReachabilitySearch, report: Report) -> None:
        self._search, self._model, self._report = search, search.model, report
        story = search.model.story
        self._rules = [rule for rule in story.rules.values() if rule.open]
        self._owes_doom = any(isinstance(s.exit, Ending) and s.exit.failure for s in story.scenes.values())
        self._causes: set[tuple[Move, str]] = set()

    def run(self, reached: Sequence[str]) -> None:
        """`reached` are the scenes that some game enters. Raises OutOfBudget."""
        budget, dooms = self._search.budget, DoomSearch(self._search, reached)
        budget.announce("Looking for doomed players")
        with budget.at_most(_WORK_WHEN_NOT_OWED if self._report.count("error") else math.inf):
            self._add_first(dooms.certain(), _WORK_WHEN_NOT_OWED)
        self._owes_doom &= bool(budget.ran_out_of) and not self._causes
        while self._rules:
            budget.announce(f"Trying the rule {self._rules[0].id}")
            self._try(self._rules[0])
            del self._rules[0]
        # Meters make diagrams too large for a short search to pay, unless it succeeds at once.
        work: float = _WORK_FOR_WARNINGS + _WORK_AN_EDGE * len(self._model.graph.edges)
        work /= 5 if self._model.meters and not self._model.is_long else 1
        with budget.if_cheap(work):
            suspects = dooms.suspects()
            for suspect in suspects:
                with budget.at_most(work / min(2, len(suspects))):
                    self._add_first(dooms.dooms(suspect), _WORK_FOR_MORE_WARNINGS)
        budget.spend()

    def open_questions(self) -> list[str]:
        rules = some_of(f"`{rule.id}`" for rule in self._rules)
        return ["whether a player can be doomed"] * self._owes_doom + [f"whether the rule {rules} holds"] * bool(rules)

    def _add_first(self, dooms: Iterator[Doom], work_for_more: int) -> None:
        self._add(islice(dooms, 1))
        with self._search.budget.at_most(work_for_more):
            self._add(dooms)

    def _add(self, dooms: Iterable[Doom]) -> None:
        for doom in dooms:
            hero = self._model.hero_of(doom.trail.state)
            if (edge := doom.loss.trail.edge) and (edge.move, hero) not in self._causes:
                self._causes.add((edge.move, hero))
                self._report.findings.append(doom_finding(self._search, doom))

    def _try(self, rule: Rule) -> None:
        claimed = where_claimed(self._model, rule)
        self._search.settle(claimed)
        if claimed.impossible:
            message = f"The rule `{rule.id}` holds only because no game comes to where it is tested."
            self._report.findings.append(Finding("idle-rule", message, rule.at))
        for ending in rule.open if claimed.witness else ():
            if found := breach(self._search, claimed, ending):
                self._report.findings.append(breach_finding(self._search, rule, ending, *found))
                return
        self._report.proved_rules.append(rule.id)
