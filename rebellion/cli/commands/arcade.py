"""`rebellion arcade`: opens the game at its arcade."""

from pathlib import Path

import click

from rebellion.cli.commands import play
from rebellion.cli.common import story_option


@click.command("arcade")
@story_option
@click.option(
    "--seed", type=click.IntRange(-(2**63), 2**63), metavar="N", help="Fix the luck of all but the daily run."
)
@click.option("--plain", is_flag=True, help="Read the tables and let a bot fight, a line at a time.")
@click.pass_context
def command(context: click.Context, story_path: Path | None, seed: int | None, plain: bool) -> None:
    """Fight for a score: a climb, a daily run, a boss rush and rematches."""
    context.invoke(play.command, story_path=story_path, seed=seed, plain=plain, arcade=True)
