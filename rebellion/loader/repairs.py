"""When YAML cannot read a file: finds the slip by trying likely mends, and goes on to look for the next."""

from rebellion.loader import limits
from rebellion.loader.diagnostics import Errors
from rebellion.loader.nodes import Mend, Source
from rebellion.loader.parsing import Parsed, PastLimit, Unparsable, parse
from rebellion.loader.slips import likely_mends, plain_cause
from rebellion.rules.keys import Position


class Mender:
    """Parses the files of one story, within limits that they share."""

    def __init__(self, errors: Errors) -> None:
        self.errors = errors
        self._values_left = limits.VALUES
        self._effort_left = limits.MENDING_EFFORT

    def parse(self, source: Source) -> Parsed | None:
        """The file, mended if need be; None if what was meant is in doubt. Every slip has been reported."""
        typed, sure = source, True
        outcome = self._try(source)
        while isinstance(outcome, Unparsable):
            found = None if isinstance(outcome, PastLimit) else self._best_mend(source, outcome)
            if found is None:
                # After a doubtful mend, a failure that nothing explains may be that mend's doing.
                if sure or isinstance(outcome, PastLimit):
                    self._report_stuck(typed, outcome)
                return None
            mend, source, outcome = found
            first = min(mend.lines)
            shown = [first] if mend.alike else sorted(mend.lines)
            at = Position(source.name, first + 1, mend.column + 1)
            self.errors.add("syntax", mend.cause, at, typed.line(first), "\n".join(mend.lines[i] for i in shown))
            sure &= mend.sure
        self._values_left -= outcome.count
        return outcome if sure else None

    def _try(self, source: Source) -> Parsed | Unparsable:
        try:
            return parse(source, self._values_left)
        except Unparsable as stuck:
            return stuck

    def _best_mend(self, source: Source, stuck: Unparsable) -> tuple[Mend, Source, Parsed | Unparsable] | None:
        """The first sure mend that gets the parser past the line; failing that, the one that gets it furthest."""
        best, furthest = None, (stuck.mark.line, stuck.count + 1)
        for mend in likely_mends(source, stuck):
            if not self._spend(len(source.text) + 10 * stuck.count):
                break
            mended = Source(source.name, "\n".join([mend.lines.get(i, line) for i, line in enumerate(source.lines)]))
            outcome = self._try(mended)
            if isinstance(outcome, Parsed):
                return mend, mended, outcome
            past = outcome.mark.line > stuck.mark.line and not _same_slip(outcome, mend)
            if past and mend.sure:
                return mend, mended, outcome
            along = mend.sure and outcome.mark.line == stuck.mark.line
            if (past or along) and (outcome.mark.line, outcome.count) > furthest:
                best, furthest = (mend, mended, outcome), (outcome.mark.line, outcome.count)
        return best

    def _spend(self, effort: int) -> bool:
        self._effort_left -= effort
        return self._effort_left > 0

    def _report_stuck(self, source: Source, stuck: Unparsable) -> None:
        cause, mark = (stuck.problem, stuck.mark) if isinstance(stuck, PastLimit) else plain_cause(stuck)
        line = min(mark.line, len(source.lines) - 1)
        at = Position(source.name, line + 1, mark.column + 1)
        self.errors.add("limit" if isinstance(stuck, PastLimit) else "syntax", cause, at, source.line(line))


def _same_slip(outcome: Unparsable, mend: Mend) -> bool:
    """Whether the parser is still inside something that began on the mended line."""
    first = min(mend.lines)
    return outcome.last.line < first or (outcome.opened.line == first and "block" not in outcome.problem)
