"""`rebellion replay`: runs walkthroughs against a story, and reports what they never show."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from rebellion.cli.common import story_option
from rebellion.cli.output_files.writing import force_option
from rebellion.cli.reports.coverage_text import missed_lines, summary
from rebellion.cli.reports.junit import replay_cases
from rebellion.cli.reports.report_files import ReportFiles, junit_option
from rebellion.cli.walkthrough_starts import replay_from_its_start
from rebellion.engine import events
from rebellion.loader import StoryError, load_story
from rebellion.story.story import Story
from rebellion.walkthrough import SUFFIX, Replay, WalkthroughError, read
from rebellion.walkthrough.coverage import Coverage


@click.command("replay")
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@story_option
@click.option("--show", is_flag=True, help="Print the game as a player would read it.")
@click.option("--coverage", "listed", is_flag=True, help="List all that the walkthroughs never show.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@junit_option
@force_option
def command(
    paths: tuple[Path, ...],
    story_path: Path | None,
    show: bool,
    listed: bool,
    as_json: bool,
    junit: Path | None,
    force: bool,
) -> None:
    """Run walkthroughs, and fail at the step that no longer holds.

    Each of PATHS is a walkthrough, or a folder that is searched for *.walk.yaml.
    """
    files = [file for path in paths for file in (sorted(path.rglob(f"*{SUFFIX}")) if path.is_dir() else [path])]
    if not files:
        raise click.UsageError(f"No file there has a name that ends in {SUFFIX}.")
    reports = ReportFiles("replay", story_path, force, junit, inputs=files)
    try:
        story = load_story(reports.story)
    except StoryError as error:
        click.echo(str(error), err=True)
        report = _load_failure(error, files)
    else:
        coverage, results = Coverage(story), []
        for file in files:
            results.append(_play(story, file, coverage, show))
            if not as_json:
                _print_result(results[-1])
        report = _report(results, [], coverage.as_json())
        if not as_json:
            _print_totals(report, listed)
    if as_json:
        click.echo(json.dumps(report, indent=2))
    reports.write_junit(replay_cases(report, reports.story))
    raise SystemExit(0 if report["ok"] else 1)


def _report(results: list[dict[str, Any]], findings: list[Any], coverage: dict[str, Any] | None) -> dict[str, Any]:
    return {"ok": all(each["ok"] for each in results), "results": results, "findings": findings, "coverage": coverage}


def _load_failure(error: StoryError, files: list[Path]) -> dict[str, Any]:
    from rebellion.check.report.printing import load_failure_json

    results = [_result(file, "The story does not load.") for file in files]
    return _report(results, load_failure_json(error)["findings"], None)


def _result(file: Path, error: str | None = None) -> dict[str, Any]:
    place = re.match(rf"{re.escape(str(file))}:(\d+):", error or "")
    failure = {"error": error, "line": int(place[1]) if place else None}
    return {"file": str(file), "ok": error is None, **failure, "hero": None, "scene": None, "transcript": None}


def _play(story: Story, file: Path, coverage: Coverage, show: bool) -> dict[str, Any]:
    try:
        game = replay_from_its_start(story, read(file))
    except WalkthroughError as error:
        return _result(file, str(error))
    coverage.add(game.state.hero, game.state.seed, game.first_dice, game.actions, game.saved)
    transcript = list(_transcript(game)) if show else None
    return _result(file) | {"hero": game.state.hero, "scene": game.state.scene, "transcript": transcript}


def _print_result(result: dict[str, Any]) -> None:
    if result["transcript"] is not None:
        click.echo("\n\n".join(result["transcript"]) + "\n")
    if result["ok"]:
        click.echo(f"ok     {result['file']}: `{result['hero']}` ends in `{result['scene']}`.")
    else:
        click.echo(f"FAILED {result['error']}")


def _print_totals(report: dict[str, Any], listed: bool) -> None:
    held, count = sum(result["ok"] for result in report["results"]), len(report["results"])
    if held or listed:
        missed = missed_lines(report["coverage"]) if listed else ()
        click.echo("\n".join((*missed, *summary(report["coverage"], listed))))
    if count > 1:
        click.echo(f"{held} of {count} walkthroughs hold.")


def _transcript(game: Replay) -> Iterator[str]:
    for event, story in game.events_as_shown():
        match event:
            case events.Said(text, speaker):
                yield f"{story.speakers[speaker].name}: {text}" if speaker else text
            case events.Heading(text):
                yield f"== {text} =="
            case events.Pictured(picture):
                yield f"(picture {picture})"
            case events.Rolled(low, high, value):
                yield f"(random({low}, {high}) gives {value})"
            case events.Tested(what, passed):
                yield f"(test of {what}: {'pass' if passed else 'fail'})"
            case events.Fired(trigger):
                yield f"(trigger {trigger})"
            case events.Awarded(achievement):
                yield f"(achievement: {story.achievements[achievement].name})"
            case events.Chose(text):
                yield f"> {text}"
            case events.StatChanged(name, old, new):
                yield f"({name} {old} to {new})"
            case events.ItemChanged(item, by):
                yield f"({story.items[item].name} {by:+})"
            case events.BattleOver(encounter, result):
                yield f"(battle {encounter}: {result.verdict})"
            case events.MatchOver(match, played):
                yield f"({match.KEY} {match.subject}: {played.verdict})"
            case events.Ended(_, title):
                yield f"THE END: {title}"
