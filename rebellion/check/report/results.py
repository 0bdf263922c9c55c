"""The result of a check: its findings, counts and verdict."""

from dataclasses import dataclass, field
from typing import Literal

from rebellion.rules.yaml_keys import Position

Severity = Literal["error", "warning"]
Verdict = Literal["ok", "faults", "undecided"]

CODES: dict[str, Severity] = {
    "soft-lock": "error",
    "unreachable-scene": "error",
    "broken-rule": "error",
    "doomed": "error",
    "endless-money": "warning",
    "dead-choice": "warning",
    "dead-text": "warning",
    "dead-outcome": "warning",
    "dead-trigger": "warning",
    "dead-achievement": "warning",
    "division-by-zero": "warning",
    "idle-rule": "warning",
    "missed-ending": "warning",
    "unchecked-spending": "warning",
    "wrong-option-wins": "warning",
    "unread-variable": "warning",
    "unused-item": "warning",
    "unused-enemy": "warning",
    "unused-encounter": "warning",
    "unused-companion": "warning",
    "missing-sprite": "warning",
    "broken-sprite": "warning",
    "bad-music": "warning",
    "needs-font": "warning",
}
"""The loader's own codes are all errors."""


@dataclass(frozen=True, slots=True)
class Finding:
    code: str
    message: str
    at: Position
    scene: str | None = None
    hero: str | None = None
    path: tuple[str, ...] = ()
    """Every scene entered on the way to it."""
    walkthrough: str = ""
    """The text of a walkthrough along that path, which the engine has played."""
    follows_from: int | None = None
    """The index in the report of the finding that is its cause."""
    heroes: tuple[str, ...] = ()
    """Of a cause, the heroes of all that follows from it too."""
    about: object = field(default=None, compare=False, repr=False)
    """The query, lock, move, award or cell by which it is traced to its cause."""
    only_warns: bool = False
    """It is a doubtful case of what is otherwise an error."""

    @property
    def severity(self) -> Severity:
        return "warning" if self.only_warns else CODES.get(self.code, "error")


@dataclass(slots=True)
class Report:
    findings: list[Finding] = field(default_factory=list)
    endings: dict[str, list[str]] = field(default_factory=dict)
    """The ending scenes that each hero can reach."""
    proved_rules: list[str] = field(default_factory=list)
    open: list[str] = field(default_factory=list)
    """The questions that were not decided."""
    assumptions: list[str] = field(default_factory=list)
    ran_out_of: str = ""
    """`time` or `memory`, when any are open."""

    def count(self, severity: Severity) -> int:
        return sum(finding.severity == severity for finding in self.findings)

    @property
    def verdict(self) -> Verdict:
        return "faults" if self.count("error") else "undecided" if self.open else "ok"
