"""Results as JUnit XML. It holds no times, so that the same results give the same bytes."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple
from xml.etree import ElementTree

from rebellion.cli.reports.locations import from_working_folder, story_file
from rebellion.safe_text import without_controls

_IN_THE_HEADING = ("code", "severity", "message", "file", "line", "column")


class Case(NamedTuple):
    name: str
    file: Path
    line: int | None = None
    fault: Literal["failure", "error"] | None = None
    """A failure is a wrong result, and an error is no result."""
    kind: str = ""
    message: str = ""
    details: str = ""


def check_cases(report: Mapping[str, Any], story: Path, strict: bool) -> Iterator[Case]:
    """From what `check --json` prints."""
    whole = story_file(story, "")
    if report["verdict"] == "ok":
        yield Case("every scene can be reached and nobody can get stuck", whole)
    for rule in report["proved_rules"]:
        yield Case(f"rule {rule}", whole)
    for finding in report["findings"]:
        yield _finding_case(finding, story, "failure" if strict or finding["severity"] == "error" else None)
    for question in report["open"]:
        message = f"The check did not decide {question}."
        yield Case(f"undecided: {question}", whole, None, "error", "undecided", message, message)


def _finding_case(finding: Mapping[str, Any], story: Path, fault: Literal["failure"] | None) -> Case:
    file, code, line = story_file(story, finding["file"]), finding["code"], finding["line"]
    where = f"{file.as_posix()}:{line}" if line else file.as_posix()
    details = [f"{where}: {finding['severity']} [{code}] {finding['message']}"]
    for key, value in finding.items():
        if value and key not in _IN_THE_HEADING:
            details.append(f"{key}: {', '.join(map(str, value)) if isinstance(value, list | tuple) else value}")
    return Case(f"{code} at {where}", file, line, fault, code, finding["message"], "\n".join(details))


def replay_cases(report: Mapping[str, Any], story: Path) -> Iterator[Case]:
    """From what `replay --json` prints."""
    for finding in report["findings"]:
        yield _finding_case(finding, story, "failure")
    for result in report["results"]:
        file = from_working_folder(Path(result["file"]))
        case = Case(file.as_posix(), file, result["line"])
        if error := result["error"]:
            fault: Literal["failure", "error"] = "error" if report["findings"] else "failure"
            case = case._replace(fault=fault, kind="walkthrough", message=error.partition("\n")[0], details=error)
        yield case


def as_junit(command: str, cases: Sequence[Case]) -> str:
    faults = Counter(case.fault for case in cases)
    totals = {"name": f"rebellion {command}", "tests": len(cases)}
    totals |= {"failures": faults["failure"], "errors": faults["error"]}
    root = ElementTree.Element("testsuites", _attributes(totals))
    suite = ElementTree.SubElement(root, "testsuite", _attributes({**totals, "skipped": 0}))
    named: Counter[str] = Counter()
    for case in cases:
        # CI servers merge cases that have one name.
        named[case.name] += 1
        name = case.name if named[case.name] == 1 else f"{case.name} ({named[case.name]})"
        about = {"classname": f"rebellion.{command}", "name": name, "file": case.file.as_posix()}
        element = ElementTree.SubElement(suite, "testcase", _attributes({**about, "line": case.line or None}))
        if case.details:
            cause = {"type": case.kind, "message": case.message} if case.fault else {}
            inner = ElementTree.SubElement(element, case.fault or "system-out", _attributes(cause))
            inner.text = without_controls(case.details)
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def _attributes(values: Mapping[str, object]) -> dict[str, str]:
    """XML cannot hold control characters, even escaped."""
    return {key: without_controls(str(value)) for key, value in values.items() if value is not None}
