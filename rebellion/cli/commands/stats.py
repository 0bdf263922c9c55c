"""`rebellion stats`: counts a story's words, scenes and choices, and plays random games of it."""

import json
from pathlib import Path

import click
from click.core import ParameterSource
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from rebellion.cli.common import open_story, require_hero
from rebellion.cli.reports.random_game_tables import table_lines
from rebellion.writer.random_games import random_games
from rebellion.writer.stats import NO_REGION, Tally, statistics


@click.command("stats")
@click.argument("path", required=False, type=click.Path(exists=True, path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@click.option("--games", type=click.IntRange(1, 1_000_000), help="Also play so many random games, the heroes in turn.")
@click.option("--seed", default=0, show_default=True, help="The same seed gives the same games.")
@click.option(
    "--limit", type=click.IntRange(1), default=10_000, show_default=True, help="Stop a game after so many moves."
)
@click.option("--hero", help="Play every game as this hero.")
def command(path: Path | None, as_json: bool, games: int | None, seed: int, limit: int, hero: str | None) -> None:
    """Count words, scenes, choices and endings, by region and by hero.

    PATH is a story file or folder; the bundled campaign if left out.
    """
    for option in ("seed", "limit", "hero"):
        if not games and click.get_current_context().get_parameter_source(option) is not ParameterSource.DEFAULT:
            raise click.UsageError(f"--{option} is for random games. Say how many with --games.")
    story = open_story(path)
    if hero is not None:
        require_hero(story, hero)
    counts = statistics(story)
    if games:
        counts["random_games"] = random_games(story, [hero] if hero else list(story.heroes), games, seed, limit)
    if as_json:
        click.echo(json.dumps(counts, indent=2))
        return
    regions = counts["regions"] if list(counts["regions"]) != [NO_REGION] else {}
    heroes = {f"As {hero}": tally for hero, tally in counts["heroes"].items()}
    kinds = [kind for kind in Tally._fields if counts["total"][kind]]
    table = Table(
        Column(Text(story.about.title)),
        *(Column(name.title(), justify="right") for name in kinds),
        collapse_padding=True,
    )
    for rows in (regions, heroes, {"Whole story": counts["total"]}):
        for name, tally in rows.items():
            table.add_row(Text(name), *(f"{tally[kind]:,}" for kind in kinds))
        table.add_section()
    Console().print(table)
    if games:
        click.echo("\n".join(table_lines(counts["random_games"])))
