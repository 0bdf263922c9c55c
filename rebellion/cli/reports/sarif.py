"""What `check --json` prints, as SARIF 2.1.0."""

import os
import re
from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import quote

from rebellion.cli.reports.locations import story_file
from rebellion.cli.reports.rule_summaries import summary_of
from rebellion.safe_text import without_controls

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
_HAVE_A_PLACE = ("code", "severity", "message", "file", "line", "column", "source_line")


def as_sarif(report: Mapping[str, Any], story: Path) -> dict[str, Any]:
    # Code hosts show only results, so an open question must be one, or it would look like a pass.
    undecided = {"code": "undecided", "severity": "error", "file": "", "line": 0}
    findings: list[Mapping[str, Any]] = [
        *report["findings"],
        *({**undecided, "message": f"The check did not decide {question}."} for question in report["open"]),
    ]
    levels = {finding["code"]: _level(finding) for finding in findings}
    codes = sorted(levels)
    driver = {
        "name": "Rebellion",
        "version": version("rebellion-rpg"),
        "rules": [_rule(code, levels[code]) for code in codes],
    }
    run = {
        "tool": {"driver": driver},
        "invocations": [{"executionSuccessful": not report["open"]}],
        "columnKind": "unicodeCodePoints",
        "results": [_result(finding, codes.index(finding["code"]), story) for finding in findings],
        "properties": {key: value for key, value in report.items() if key != "findings"},
    }
    return {"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}


def _level(finding: Mapping[str, Any]) -> str:
    return str(finding["severity"]) if finding["severity"] in ("error", "warning") else "note"


def _rule(code: str, level: str) -> dict[str, Any]:
    summary = summary_of(code)
    page = "docs/automation.md" if code == "undecided" else "docs/testing.md or docs/story-format.md"
    return {
        "id": code,
        "name": code.title().replace("-", ""),
        "shortDescription": _message(summary),
        "fullDescription": _message(summary),
        "help": _message(f"{summary} See `{code}` in Rebellion's {page}."),
        "defaultConfiguration": {"level": level},
    }


def _result(finding: Mapping[str, Any], rule: int, story: Path) -> dict[str, Any]:
    place: dict[str, Any] = {"artifactLocation": _artifact(story_file(story, finding["file"]))}
    if finding["line"]:
        place["region"] = {"startLine": finding["line"], "startColumn": max(1, finding["column"])}
    rest = {key: value for key, value in finding.items() if key not in _HAVE_A_PLACE and value not in (None, "", [])}
    return {
        "ruleId": finding["code"],
        "ruleIndex": rule,
        "level": _level(finding),
        "message": _message(finding["message"]),
        "locations": [{"physicalLocation": place}],
        "properties": rest,
    }


def _artifact(file: Path) -> dict[str, str]:
    if file.is_absolute():
        return {"uri": file.as_uri()}
    return {"uri": quote(os.fsencode(file.as_posix())), "uriBaseId": "%SRCROOT%"}


def _message(text: str) -> dict[str, str]:
    """In SARIF `{0}` is a placeholder and `[words](target)` a link, and story text must be neither."""
    text = without_controls(text).replace("{", "{{").replace("}", "}}")
    return {"text": re.sub(r"[\\\[\]]", r"\\\g<0>", text) if "](" in text else text}
