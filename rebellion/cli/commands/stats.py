"""`rebellion stats`: counts a story's words, scenes and choices."""

import json
from pathlib import Path

import click
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from rebellion.cli.common import open_story
from rebellion.writer.stats import NO_REGION, Tally, statistics


@click.command("stats")
@click.argument("path", required=False, type=click.Path(exists=True, path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def command(path: Path | None, as_json: bool) -> None:
    """Count words, scenes, choices and endings, by region and by hero.

    PATH is a story file or folder; the bundled campaign if left out.
    """
    story = open_story(path)
    counts = statistics(story)
    if as_json:
        click.echo(json.dumps(counts, indent=2))
        return
    regions = counts["regions"] if list(counts["regions"]) != [NO_REGION] else {}
    heroes = {f"As {hero}": tally for hero, tally in counts["heroes"].items()}
    table = Table(Column(Text(story.about.title)), *(Column(name.title(), justify="right") for name in Tally._fields))
    for rows in (regions, heroes, {"Whole story": counts["total"]}):
        for name, tally in rows.items():
            table.add_row(Text(name), *(f"{count:,}" for count in tally.values()))
        table.add_section()
    Console().print(table)
