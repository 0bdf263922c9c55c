"""`rebellion check`: proves that every scene can be reached and that nobody can get stuck."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import click

from rebellion import gc_pause
from rebellion.check import Finding, Report, check_story
from rebellion.check.budget import Budget
from rebellion.check.report.printing import Printer, load_failure_json
from rebellion.cli.output_files.checksums import is_own_text, sealed_text
from rebellion.cli.output_files.writing import Output, force_option
from rebellion.cli.reports.closed_endings import Place, closing_text, closings_of
from rebellion.cli.reports.report_files import ReportFiles, junit_option, sarif_option
from rebellion.cli.search_progress import UNDECIDED, budget_option, progress
from rebellion.loader import StoryError, load_story
from rebellion.paths import CAMPAIGN
from rebellion.session.saves.storage import file_stem
from rebellion.walkthrough import SUFFIX

_BUDGETS_FOR_ENDINGS = 3
"""Listing every closing step costs several times what the proof does."""


@click.command("check")
@click.argument("path", required=False, type=click.Path(exists=True, path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@click.option("--all", "in_full", is_flag=True, help="Show every finding in full, not only the causes.")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option(
    "--walkthroughs",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write a walkthrough into this folder for each finding that has one, and each step of `--endings`.",
)
@click.option("--endings", "with_endings", is_flag=True, help="Also list the steps that close each ending for good.")
@junit_option
@sarif_option
@force_option
@budget_option
def command(
    path: Path | None,
    as_json: bool,
    in_full: bool,
    strict: bool,
    folder: Path | None,
    with_endings: bool,
    junit: Path | None,
    sarif: Path | None,
    force: bool,
    budget: float,
) -> None:
    """Prove that every scene can be reached and nobody can get stuck.

    PATH is a story file or folder; the bundled campaign if left out. The exit code is 0 when the story is proved sound,
    1 when it has errors, 2 for a wrong call, and 3 when the budget ran out.
    """
    reports = ReportFiles("check", path, force, junit, sarif)
    try:
        with progress() as tell, gc_pause.rare_collections():
            with _kept_to_the_end():
                story = load_story(path or CAMPAIGN)
            report = check_story(story, budget, tell)
            own_budget = Budget(_BUDGETS_FOR_ENDINGS * budget, tell)
            closings = closings_of(story, own_budget, as_json or bool(folder)) if with_endings else {}
            # Nothing is worth collecting in a process that is about to end.
            gc_pause.resume()
    except StoryError as error:
        click.echo(json.dumps(load_failure_json(error), indent=2) if as_json else str(error))
        reports.write_check(partial(load_failure_json, error), strict)
        raise SystemExit(1) from None
    saved, saved_closings = _save_walkthroughs(report, closings, folder, force) if folder else ({}, {})
    printer = Printer(report, story.folder, strict, saved)
    if as_json:
        click.echo(json.dumps(printer.as_json() | ({"closed_by": closings} if with_endings else {}), indent=2))
    else:
        lists = (closing_text(name, closing, saved_closings, in_full) for name, closing in closings.items())
        click.echo("\n\n".join([*lists, printer.as_text(in_full)]))
    reports.write_check(printer.as_json, strict)
    raise SystemExit({"ok": 0, "faults": 1, "undecided": UNDECIDED}[printer.verdict])


@contextmanager
def _kept_to_the_end() -> Iterator[None]:
    gc_pause.pause()
    try:
        yield
    finally:
        gc_pause.resume()


def _save_walkthroughs(
    report: Report, closings: dict[str, Any], folder: Path, force: bool
) -> tuple[dict[Finding, Path], dict[Place, Path]]:
    """Their names come from the findings and the endings. None is written unless all may be."""
    output = partial(
        Output,
        is_own=partial(is_own_text, "check"),
        force=force,
        named_by_user=False,
        makes_folders=True,
        failure_code=2,
    )
    findings = {
        finding: folder / f"{finding.code}-{number}-{finding.hero}{SUFFIX}"
        for number, finding in enumerate((finding for finding in report.findings if finding.walkthrough), 1)
    }
    texts = {path: finding.walkthrough for finding, path in findings.items()}
    steps: dict[Place, Path] = {}
    for name, closing in closings.items():
        for number, step in enumerate(closing["steps"], 1):
            steps[name, number] = path = folder / f"closes-{file_stem(name)}-{number}{SUFFIX}"
            texts[path] = step["walkthrough"]
    outputs = [output(path) for path in texts]
    for each in outputs:
        each.check()
    for each, text in zip(outputs, texts.values(), strict=True):
        each.write(sealed_text("check", text))
    return findings, steps
