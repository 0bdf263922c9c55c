"""The campaign bot's commands: `python -m tools.campaign_bot`."""

from typing import TextIO

import click
from rich.console import Console

from rebellion.loader import StoryError
from rebellion.paths import CAMPAIGN
from rebellion.walkthrough import SUFFIX
from tools.campaign_bot import report, stages
from tools.campaign_bot.games import all_walkthroughs, campaign, play_many
from tools.campaign_bot.run import Stuck
from tools.campaign_bot.styles import ORDINARY, STYLES

runs_option = click.option("--runs", type=click.IntRange(1), default=9, show_default=True, help="Games of each kind.")
jobs_option = click.option("--jobs", type=click.IntRange(1), help="Processes to use; one for each core if left out.")


@click.group()
def main() -> None:
    """A bot plays the campaign from the first scene to an ending."""


@main.command("play")
@click.option("--style", "styles", multiple=True, type=click.Choice(list(STYLES)), help="Only this. May be repeated.")
@runs_option
@jobs_option
def play_command(styles: tuple[str, ...], runs: int, jobs: int | None) -> None:
    """Report words read, deaths, strength at each fight, and money."""
    story = campaign()
    played = play_many(story.heroes, [STYLES[name] for name in styles or STYLES], runs, jobs)
    for table in (report.games, report.fights, report.money):
        Console().print(table(story, played))


@main.command("stages")
@click.option("--out", type=click.File("w", "utf-8"), default=CAMPAIGN / "battle" / "stages.yaml", help="- prints it.")
@runs_option
@jobs_option
def stages_command(out: TextIO, runs: int, jobs: int | None) -> None:
    """Rewrite the strengths that `balance` assumes, from ordinary games."""
    story = campaign()
    text = stages.as_yaml(story, play_many(story.heroes, [ORDINARY], runs, jobs))
    out.write(text)


@main.command("walkthroughs")
@jobs_option
def walkthroughs_command(jobs: int | None) -> None:
    """Rewrite the walkthrough to each ending."""
    folder = CAMPAIGN / "walkthroughs"
    folder.mkdir(exist_ok=True)
    for scene, text in all_walkthroughs(jobs).items():
        (folder / f"{scene}{SUFFIX}").write_text(text, "utf-8", newline="\n")
        click.echo(f"{scene}{SUFFIX}")


if __name__ == "__main__":
    try:
        main()
    except (Stuck, StoryError) as error:
        raise SystemExit(str(error)) from None
