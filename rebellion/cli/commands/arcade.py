"""`rebellion arcade`: opens the game at its arcade."""

from pathlib import Path

import click

from rebellion.cli.commands.game_command import open_pages
from rebellion.cli.common import story_option
from rebellion.lobby.offers import Opening


@click.command("arcade")
@story_option
@click.option(
    "--seed", type=click.IntRange(-(2**63), 2**63), metavar="N", help="Fix the luck of all but the daily run."
)
@click.option("--plain", is_flag=True, help="Read the tables and let a bot fight, a line at a time.")
def command(story_path: Path | None, seed: int | None, plain: bool) -> None:
    """Fight for a score: a climb, a daily run, a boss rush and rematches."""
    open_pages(Opening("arcade"), story_path, seed, plain)
