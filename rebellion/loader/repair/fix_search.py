"""Finds the typing mistakes in a YAML file that cannot be read, by trying likely fixes in turn."""

from collections.abc import Iterable
from typing import NamedTuple

from rebellion.loader import limits
from rebellion.loader.diagnostics import Code, Errors
from rebellion.loader.repair.excerpts import changed, excerpt
from rebellion.loader.repair.schema_violations import violations
from rebellion.loader.repair.yaml_fixes import likely_mends, plain_cause, shape_mends
from rebellion.loader.yaml.nodes import Fix, Source
from rebellion.loader.yaml.parsing import Parsed, PastLimit, Unparsable, parse
from rebellion.rules.yaml_keys import Position

_EFFORT_OF_A_VALUE = 60


class _Score(NamedTuple):
    """Lower is better."""

    stage: int
    """0 if the excerpt parses, 1 if a sure mend got the parser past the line, 2 if it got further, 3 if not."""
    faults: int = 0


class FixSearch:
    """Mends the files of one story, within a limit on effort that they share."""

    def __init__(self, errors: Errors) -> None:
        self.errors = errors
        self._effort_left = limits.MENDING_EFFORT

    def mend(self, source: Source, outcome: Parsed | Unparsable, check_shape: bool) -> Parsed | None:
        """The file, mended if need be; None if what was meant is in doubt. Every slip has been reported."""
        typed, sure = source, True
        while isinstance(outcome, Unparsable):
            best = None if isinstance(outcome, PastLimit) else self._best_for_parser(source, outcome)
            if best is None:
                # After a doubtful mend, a failure that nothing explains may be that mend's doing.
                if sure or isinstance(outcome, PastLimit):
                    self._report_stuck(typed, outcome)
                return None
            score, mend = best
            sure &= mend.sure or score == _Score(0)
            source = self._apply(mend, source, typed)
            if _too_long(outcome) or _too_long(outcome := self._try(source)):
                return None
        if sure and check_shape:
            outcome = self._reshaped(source, typed, outcome)
        return outcome if sure else None

    def _reshaped(self, source: Source, typed: Source, parsed: Parsed) -> Parsed:
        """Mends lines that YAML can read, but not as they were meant."""
        found, passed = violations(parsed), -1
        while self._effort_left > 0 and (here := next((m.line for m in found if m.certain and m.line > passed), None)):
            passed, kept = here, excerpt(source, here)
            near = [violation.line for violation in found if violation.certain and here <= violation.line <= kept[-1]][
                :4
            ]
            before = self._try(changed(source, {}, kept))
            best = self._best(source, kept, shape_mends(source, near), None)
            if not (best and isinstance(before, Parsed) and best[0] < _Score(0, _weight(before))):
                continue
            mend, outcome = best[1], self._try(changed(source, best[1].lines))
            if isinstance(outcome, Parsed):
                left = violations(outcome)
                old, new = ({violation for violation in these if violation.certain} for these in (found, left))
                if new < old:
                    cured = min(old - new, key=lambda violation: (violation.code == "syntax", violation))
                    mend = mend._replace(cause=f"{cured.cause} {mend.cause}".strip())
                    source, parsed = self._apply(mend, source, typed, cured.code), outcome
                    found, passed = left, here - 1
        return parsed

    def _best_for_parser(self, source: Source, stuck: Unparsable) -> tuple[_Score, Fix] | None:
        kept = excerpt(source, stuck.mark.line)
        alone = self._try(changed(source, {}, kept))
        if isinstance(alone, Parsed) or alone.mark.line != stuck.mark.line:
            kept, alone = list(range(len(source.lines))), stuck
        return self._best(source, kept, likely_mends(source, stuck), alone)

    def _best(
        self, source: Source, kept: list[int], mends: Iterable[Fix], stuck: Unparsable | None
    ) -> tuple[_Score, Fix] | None:
        """Of equals, the first."""
        best = None
        for mend in mends:
            if self._effort_left <= 0:
                return best if best and best[1].sure else None
            score = _score(self._try(changed(source, mend.lines, kept)), mend, stuck)
            if score < (best[0] if best else _Score(3)):
                best = score, mend
            if score == _Score(0):
                break
        return best

    def _try(self, source: Source) -> Parsed | Unparsable:
        outcome: Parsed | Unparsable
        try:
            outcome = parse(source, limits.MENDED_VALUES)
        except Unparsable as stuck:
            outcome = stuck.with_traceback(None)
        self._effort_left -= len(source.text) + _EFFORT_OF_A_VALUE * (outcome.count + 50)
        return outcome

    def _apply(self, mend: Fix, source: Source, typed: Source, code: Code = "syntax") -> Source:
        first = min(mend.lines)
        fix = "\n".join(mend.lines[index] for index in ([first] if mend.alike else sorted(mend.lines)))
        at = Position(source.name, first + 1, mend.column + 1)
        self.errors.add(code, mend.cause, at, typed.line(first), fix, mend.lines)
        return changed(source, mend.lines)

    def _report_stuck(self, source: Source, stuck: Unparsable) -> None:
        cause, mark = (stuck.problem, stuck.mark) if isinstance(stuck, PastLimit) else plain_cause(source, stuck)
        line = min(mark.line, len(source.lines) - 1)
        at = Position(source.name, line + 1, mark.column + 1)
        self.errors.add("limit" if isinstance(stuck, PastLimit) else "syntax", cause, at, source.line(line))


def _too_long(outcome: Parsed | Unparsable) -> bool:
    """To be read again for further slips."""
    return outcome.count > limits.MENDED_VALUES


def _weight(parsed: Parsed) -> int:
    return sum(violation.weight for violation in violations(parsed))


def _score(outcome: Parsed | Unparsable, mend: Fix, stuck: Unparsable | None) -> _Score:
    if isinstance(outcome, Parsed):
        return _Score(0, _weight(outcome))
    if stuck is None:
        return _Score(3)
    first = min(mend.lines)
    still_inside = outcome.last.line < first or (outcome.opened.line == first and "block" not in outcome.problem)
    if outcome.mark.line > stuck.mark.line and not still_inside:
        return _Score(1) if mend.sure else _Score(2, -outcome.mark.line)
    along = mend.sure and outcome.mark.line == stuck.mark.line and outcome.count > stuck.count + 1
    return _Score(2 if along else 3)
