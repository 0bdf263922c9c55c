"""What is wrong with a story that does not load."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from rebellion.loader import limits
from rebellion.rules.yaml_keys import Position
from rebellion.safe_text import without_controls

Code = Literal[
    "unknown-scene",
    "unknown-name",
    "unknown-key",
    "duplicate-key",
    "missing-key",
    "bad-value",
    "bad-expression",
    "bad-call",
    "conflict",
    "syntax",
    "encoding",
    "file",
    "limit",
    "newer-format",
]

_WIDEST_SHOWN = 300


@dataclass(frozen=True, slots=True)
class Diagnostic:
    code: Code
    message: str
    at: Position
    """Line 0 means the whole file."""
    source_line: str = ""
    fix: str = ""
    """The line as it should be typed, where that is known."""
    severity: Literal["error"] = "error"
    mended_lines: Mapping[int, str] = field(default_factory=dict, compare=False)
    """By index, every line that the fix changes, where `fix` may show only some."""

    def __str__(self) -> str:
        where = f"{self.at.file}:{self.at.line}:{self.at.column}" if self.at.line else self.at.file
        lines = [f"{where}: {self.message} [{self.code}]"]
        if self.source_line.strip():
            lines.append(f"  you wrote: {self.source_line}")
        if self.fix:
            lines.append("  write:     " + self.fix.replace("\n", "\n" + " " * 13))
        return "\n".join(lines)


class StoryError(Exception):
    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        count = len(self.diagnostics)
        summary = f"The story does not load: {count} error{'s' * (count != 1)}."
        if count >= limits.ERRORS:
            summary += " There may be more."
        return "\n\n".join([*map(str, self.diagnostics), summary])


class Errors:
    """Collects diagnostics, so that a writer sees them all at once."""

    def __init__(self) -> None:
        self.found: list[Diagnostic] = []

    def add(
        self,
        code: Code,
        message: str,
        at: Position,
        source_line: str = "",
        fix: str = "",
        mended_lines: Mapping[int, str] = {},
    ) -> None:
        if len(source_line) > 4 * _WIDEST_SHOWN:
            start = max(0, at.column - _WIDEST_SHOWN // 2)
            source_line, fix = f"{'...' * bool(start)}{source_line[start : start + _WIDEST_SHOWN]}...", ""
        at = Position(without_controls(at.file), at.line, at.column)
        fix = "" if fix == source_line else fix
        message, source_line, fix = map(without_controls, (message, source_line, fix))
        self.found.append(Diagnostic(code, message, at, source_line, fix, mended_lines=mended_lines))
        if code == "limit" or len(self.found) >= limits.ERRORS:
            self.stop_if_any()

    def stop_if_any(self) -> None:
        if self.found:
            raise StoryError(sorted(dict.fromkeys(self.found), key=lambda found: found.at))
