"""The checker's findings as diagnostics, which keep to their lines while the writer goes on typing."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache
from pathlib import Path
from typing import Any

from lsprotocol import types
from lsprotocol.types import DiagnosticSeverity as Severity

from rebellion.editing.drafts import Draft
from rebellion.editing.server.load_errors import rest_of_line, top
from rebellion.editing.server.positions import Editor
from rebellion.editing.typed_text import TypedText
from rebellion.walkthrough import SUFFIX

SOURCE = "rebellion check"
_STEPS_SHOWN = 8


@dataclass(frozen=True)
class Finding:
    told: Mapping[str, Any]
    """As `check --json` gives it."""
    message: str
    lines: tuple[str, ...]
    """Of its file, when it was checked."""
    walkthrough: Path | None

    def line_in(self, text: TypedText) -> int | None:
        """None once that line has been edited."""
        return _moved(self.lines, tuple(text.source.lines)).get(max(0, self.told["line"] - 1))


@lru_cache(maxsize=64)
def _moved(before: tuple[str, ...], after: tuple[str, ...]) -> dict[int, int]:
    blocks = [(0, 0, len(before))] if before == after else SequenceMatcher(None, before, after).get_matching_blocks()
    return {was + step: now + step for was, now, size in blocks for step in range(size)}


def findings_of(report: Mapping[str, Any], checked: Mapping[str, list[str]], folder: Path) -> Iterator[Finding]:
    """Each walkthrough is written into `folder`. Load errors, which have a `fix`, are shown already."""
    every = report["findings"]
    for number, told in enumerate(every, 1):
        if "fix" in told:
            continue
        message, file = told["message"], None
        if told["follows_from"] is not None:
            cause = every[told["follows_from"]]
            message += f" This follows from the {cause['code']} at {cause['file']}:{cause['line']}."
        if told["walkthrough"]:
            file = folder / f"{told['code']}-{number}{SUFFIX}"
            file.write_text(told["walkthrough"], encoding="utf-8")
            message += _way_in(told)
        yield Finding(told, message, tuple(checked.get(told["file"], ())), file)


def _way_in(told: Mapping[str, Any]) -> str:
    lines = told["walkthrough"].splitlines()
    steps = [line.strip() for line in lines if line.lstrip().startswith("- ") and "{expect:" not in line[:14]]
    hidden = [f"({len(steps) - _STEPS_SHOWN} earlier steps)"] * (len(steps) > _STEPS_SHOWN)
    return "\n".join([f"\nThe way there, as {told['hero']}:", *hidden, *steps[-_STEPS_SHOWN:]]) if steps else ""


def placed(editor: Editor, draft: Draft, finding: Finding) -> tuple[str, types.Diagnostic] | None:
    """With the address of its file, which may be a picture's or a tune's."""
    told = finding.told
    if text := draft.files.get(told["file"]):
        if (line := finding.line_in(text)) is None:
            return None
        uri, where = editor.uri(text), editor.range(text, rest_of_line(text, line, max(0, told["column"] - 1)))
    elif finding.lines:
        return None
    else:
        line = max(0, told["line"] - 1)
        uri = editor.uri_of(draft.file_for(told["file"]))
        where = types.Range(types.Position(line, 0), types.Position(line + 1, 0))
    severity = Severity.Error if told["severity"] == "error" else Severity.Warning
    related = None
    if finding.walkthrough:
        location = types.Location(editor.uri_of(finding.walkthrough), top())
        related = [types.DiagnosticRelatedInformation(location, "The whole walkthrough")]
    return uri, types.Diagnostic(
        where,
        finding.message,
        severity if told["follows_from"] is None else Severity.Information,
        told["code"],
        source=SOURCE,
        related_information=related,
    )
