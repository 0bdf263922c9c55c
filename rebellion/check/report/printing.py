"""A report as text and as JSON."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from rich.cells import cell_len

from rebellion.check.report.results import Finding, Report, Verdict
from rebellion.check.report.source_wording import some_of
from rebellion.loader.diagnostics import Errors, StoryError
from rebellion.loader.files import read_text
from rebellion.loader.quoting import shorten
from rebellion.safe_text import without_controls
from rebellion.wrapping import wrap

_WIDTH = 110
_MOST_SCENES_SHOWN = 12


class Printer:
    def __init__(self, report: Report, folder: Path | None, strict: bool, saved: Mapping[Finding, Path] = {}) -> None:
        self._report, self._folder, self._saved = report, folder, saved
        self._lines_of = cache(self._read)
        self._following: dict[int, list[Finding]] = {}
        for finding in report.findings:
            if finding.follows_from is not None:
                self._following.setdefault(finding.follows_from, []).append(finding)
        self.verdict: Verdict = "faults" if strict and report.findings else report.verdict

    def as_json(self) -> dict[str, Any]:
        report = self._report
        return {
            "verdict": self.verdict,
            "endings": report.endings,
            "findings": [self._finding_json(index, finding) for index, finding in enumerate(report.findings)],
            "proved_rules": report.proved_rules,
            "open": report.open,
            "assumptions": report.assumptions,
        }

    def _finding_json(self, index: int, finding: Finding) -> dict[str, Any]:
        at = finding.at
        found = {"code": finding.code, "severity": finding.severity, "message": finding.message}
        where = {"file": at.file, "line": at.line, "column": at.column, "source_line": self._source_line(finding)}
        game = {"scene": finding.scene, "hero": finding.hero, "path": list(finding.path)}
        cause = {
            "follows_from": finding.follows_from,
            "followed_by": len(self._following.get(index, ())),
            "heroes": list(finding.heroes),
        }
        return {**found, **where, **game, "walkthrough": finding.walkthrough or None, **cause}

    def as_text(self, in_full: bool = False) -> str:
        blocks = []
        for index, cause in enumerate(self._report.findings):
            if cause.follows_from is None:
                following = self._following.get(index, [])
                blocks.append("\n".join([*self._finding_text(cause), *_what_follows(following, in_full)]))
                blocks += ["\n".join(self._finding_text(finding)) for finding in following if in_full]
        summary = [*self._summary()]
        if self._following and not in_full:
            summary.insert(-1, "To see all that follows from each cause, add `--all`.")
        return without_controls("\n\n".join([*blocks, "\n".join(summary)]))

    def _finding_text(self, finding: Finding) -> Iterator[str]:
        at = finding.at
        where = f"{at.file}:{at.line}:{at.column}: " if at.line else f"{at.file}: " if at.file else ""
        yield f"{where}{finding.severity} [{finding.code}]"
        yield _paragraph(finding.message, "  ")
        if line := self._source_line(finding).strip():
            yield f"  {at.line} | {shorten(line, 200)}"
        if path := finding.path:
            hidden = len(path) - _MOST_SCENES_SHOWN
            shown = path if hidden < 2 else (*path[:3], f"({hidden} more)", *path[3 + hidden :])
            yield _paragraph(f"Path: {' > '.join(shown)}", "  ")
        if finding in self._saved:
            yield f"  Walkthrough: {self._saved[finding]}"

    def _summary(self) -> Iterator[str]:
        report = self._report
        for hero, endings in report.endings.items():
            yield _paragraph(f"Endings {'found so far ' * bool(report.open)}for {hero}: {', '.join(endings) or 'none'}")
        if report.proved_rules:
            yield _paragraph(f"Rules proved: {', '.join(report.proved_rules)}")
        if report.assumptions:
            yield _paragraph(f"Assumed: {' '.join(report.assumptions)}")
        if not self._saved and any(finding.walkthrough for finding in report.findings):
            yield "To get each path as a walkthrough, add `--walkthroughs FOLDER`."
        for question in report.open:
            yield _paragraph(f"Open: {question}.")
        if report.open:
            remedy = "Give it longer with `--budget SECONDS`." if report.ran_out_of == "time" else "Try it in parts."
            yield f"The check ran out of {report.ran_out_of}. {remedy}"
        counts = [f"{n} {kind}{'s' * (n != 1)}" for kind in ("error", "warning") if (n := report.count(kind))]
        meaning = {"ok": ["every scene can be reached and nobody can get stuck"], "undecided": ["this is not a pass"]}
        if self._following:
            causes = sum(finding.follows_from is None for finding in report.findings)
            counts.append(f"from {causes} cause{'s' * (causes != 1)}")
        yield f"{self.verdict}: {', '.join([*meaning.get(self.verdict, ()), *counts])}."

    def _source_line(self, finding: Finding) -> str:
        lines = self._lines_of(finding.at.file) if finding.at.line else []
        return lines[finding.at.line - 1][:1000] if 0 < finding.at.line <= len(lines) else ""

    def _read(self, file: str) -> list[str]:
        if self._folder is None:
            return []
        try:
            return (read_text(self._folder / file, file, Errors()) or "").split("\n")
        except StoryError:
            return []


def _what_follows(findings: list[Finding], in_full: bool) -> Iterator[str]:
    if findings:
        yield f"  {len(findings)} more {'finding follows' if len(findings) == 1 else 'findings follow'} from this:"
    names: dict[str, list[str]] = {}
    for finding in () if in_full else findings:
        is_scene = finding.code == "unreachable-scene"
        names.setdefault(finding.code, []).append((finding.scene if is_scene else finding.hero) or str(finding.at))
    for code, each in names.items():
        yield _paragraph(f"{len(each)} {code}: {some_of(each)}", "    ")


def _paragraph(text: str, indent: str = "") -> str:
    return indent + "\n  ".join(wrap(" ".join(text.splitlines()), _WIDTH - 2, cell_len))


def load_failure_json(error: StoryError) -> dict[str, Any]:
    report = Report([Finding(found.code, found.message, found.at) for found in error.diagnostics])
    data = Printer(report, None, strict=False).as_json()
    for entry, found in zip(data["findings"], error.diagnostics, strict=True):
        entry |= {"source_line": found.source_line, "fix": found.fix}
    return data
