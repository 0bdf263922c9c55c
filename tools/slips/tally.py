"""Counts how the trials came out, and puts that into words."""

from collections import Counter

from tools.slips.trials import Trial

_MOST_CAUSES_SHOWN = 3


class Tally:
    def __init__(self) -> None:
        self._named, self._counts = Counter[str](), Counter[str]()

    @property
    def found(self) -> int:
        return self._named.total()

    @property
    def missed(self) -> int:
        return self._named[""]

    def add(self, trial: Trial) -> str:
        """Returns what to print of it, which has the causes unless one alone stands at the line."""
        slip, report = trial.slip, trial.report
        findings = report.findings
        self._named[trial.named] += bool(findings)
        self._counts.update(
            planted=1,
            undecided=bool(report.open and not findings),
            unfinished=bool(report.open and findings),
            alone=trial.causes == 1,
            at_the_line=trial.stands_at_the_line,
        )
        outcome = f"{trial.named or 'MISSED'}, {trial.causes} of {len(findings)}" if findings else report.verdict
        outcome += ", unfinished" * bool(report.open and findings)
        so_far = f"{self.found - self.missed} of {self.found} named so far"
        lines = [f"{trial.number} {slip.kind} at {slip.file}:{slip.line}: {outcome} ({so_far})"]
        if findings and (trial.causes > 1 or not trial.stands_at_the_line):
            lines.append(f"{slip.new[0].strip()[:200]} {slip.names}")
            causes = findings[: min(_MOST_CAUSES_SHOWN, trial.causes)]
            lines += [f"{cause.at} [{cause.code}] {cause.message}" for cause in causes]
        return "\n    ".join(lines)

    def summary(self) -> str:
        named, counts = self._named, self._counts
        return (
            f"{counts['planted']} planted, {counts['undecided']} undecided with no finding, {self.found} found"
            f" ({counts['unfinished']} with questions left open). The first finding names the line in {named['line']},"
            f" else its variable, item or target in {named['name']}, else its scene in {named['scene']}, and none in"
            f" {self.missed}. It stands at the edited line in {counts['at_the_line']}."
            f" {counts['alone']} gave one cause."
        )
