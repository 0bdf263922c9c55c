"""`rebellion endings`: tells which endings a player's save can still reach, with a walkthrough to each."""

import json
from functools import partial
from pathlib import Path
from typing import Any

import click

from rebellion.check.budget import Budget
from rebellion.cli.common import story_option
from rebellion.cli.output_files.checksums import is_own_text, sealed_text
from rebellion.cli.output_files.writing import Output, force_option
from rebellion.cli.search_progress import UNDECIDED, budget_option, progress
from rebellion.safe_text import without_controls
from rebellion.session.saves.storage import file_stem
from rebellion.walkthrough import SUFFIX


@click.command("endings")
@click.argument("save")
@story_option
@click.option(
    "--walkthroughs",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write a walkthrough into this folder for each ending that is open.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@force_option
@budget_option
def command(save: str, story_path: Path | None, folder: Path | None, as_json: bool, force: bool, budget: float) -> None:
    """Tell which endings can still be reached from a save.

    SAVE is a save's file, or the name of one on this computer. The exit code is 0 when an ending is open, 1 when it is
    proved that none is, 2 for a wrong call, and 3 when the budget ran out.
    """
    from rebellion.cli.reports.save_outlook import outlook_of, outlook_text
    from rebellion.cli.saved_games import open_saved_game

    with progress() as tell:
        story, game, notes = open_saved_game(story_path, save)
        report = outlook_of(story, game, notes, Budget(budget, tell))
    saved = _save_walkthroughs(report, folder, force) if folder else {}
    click.echo(json.dumps(report, indent=2) if as_json else without_controls(outlook_text(report, saved)))
    raise SystemExit(UNDECIDED if report["undecided"] else 0 if report["open"] else 1)


def _save_walkthroughs(report: dict[str, Any], folder: Path, force: bool) -> dict[str, Path]:
    """None is written unless all may be."""
    is_own = partial(is_own_text, "endings")
    output = partial(Output, is_own=is_own, force=force, named_by_user=False, makes_folders=True, failure_code=2)
    ways = report["open"]
    outputs = [output(folder / f"{file_stem(way['ending'])}{SUFFIX}") for way in ways]
    for each in outputs:
        each.check()
    for way, each in zip(ways, outputs, strict=True):
        each.write(sealed_text("endings", way["walkthrough"]))
    return {way["ending"]: each.path for way, each in zip(ways, outputs, strict=True)}
