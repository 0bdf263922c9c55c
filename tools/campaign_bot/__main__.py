"""The campaign bot's commands: `python -m tools.campaign_bot`."""

from pathlib import Path
from typing import TextIO

import click
from rich.console import Console

from rebellion.engine import Engine
from rebellion.loader import StoryError
from rebellion.paths import CAMPAIGN
from rebellion.walkthrough import SUFFIX, WalkthroughError, follow
from tools.campaign_bot import comparison, report, stages
from tools.campaign_bot.games import campaign, play_many, walkthroughs
from tools.campaign_bot.run import Stuck, play, replayed
from tools.campaign_bot.styles import ORDINARY, STYLES
from tools.campaign_bot.transcript import transcript
from tools.campaign_bot.walkthroughs import endings

runs_option = click.option("--runs", type=click.IntRange(1), default=9, show_default=True, help="Games of each kind.")
styles_option = click.option(
    "--style", "styles", multiple=True, type=click.Choice(list(STYLES)), help="Only this. May be repeated."
)
jobs_option = click.option("--jobs", type=click.IntRange(1), help="Processes to use; one for each core if left out.")


@click.group()
def main() -> None:
    """A bot plays the campaign from the first scene to an ending."""


@main.command("play")
@styles_option
@runs_option
@jobs_option
def play_command(styles: tuple[str, ...], runs: int, jobs: int | None) -> None:
    """Report words read, deaths, strength at each fight, and money."""
    story = campaign()
    played = play_many(story.heroes, [STYLES[name] for name in styles or STYLES], runs, jobs)
    for table in (report.games, report.fights, report.money):
        Console().print(table(story, played))


@main.command("compare")
@styles_option
@runs_option
@jobs_option
def compare_command(styles: tuple[str, ...], runs: int, jobs: int | None) -> None:
    """Report the text that games of one hero with different aims do not share, and where their money goes."""
    story = campaign()
    played = play_many(story.heroes, [STYLES[name] for name in styles or STYLES], runs, jobs)
    for table in (comparison.differences, comparison.purses):
        Console().print(table(story, played))


@main.command("read")
@click.argument("walkthrough", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--hero", help="The story's first if left out.")
@click.option("--style", type=click.Choice(list(STYLES)), default=ORDINARY.name, show_default=True)
@click.option("--seed", type=click.IntRange(0), default=0, show_default=True)
def read_command(walkthrough: Path | None, hero: str | None, style: str, seed: int) -> None:
    """Print WALKTHROUGH, or else a new game, as its player would read it."""
    story = campaign()
    if hero and hero not in story.heroes:
        raise click.BadParameter(f"The heroes are {', '.join(story.heroes)}.", param_hint="--hero")
    if walkthrough:
        run = replayed(story, *follow(story, walkthrough))
    else:
        run = play(story, hero or next(iter(story.heroes)), STYLES[style], seed)
    click.echo("\n\n".join(transcript(Engine(story), run)))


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
@click.option("--broken", is_flag=True, help="Only those that no longer hold.")
@jobs_option
def walkthroughs_command(broken: bool, jobs: int | None) -> None:
    """Rewrite the walkthrough to each ending."""
    folder = CAMPAIGN / "walkthroughs"
    folder.mkdir(exist_ok=True)
    scenes = [scene for scene in endings(campaign()) if not (broken and _holds(folder / f"{scene}{SUFFIX}"))]
    failures = []
    for scene, made in walkthroughs(scenes, jobs):
        if isinstance(made, Stuck):
            failures.append(str(made))
        else:
            (folder / f"{scene}{SUFFIX}").write_text(made, "utf-8", newline="\n")
            click.echo(f"{scene}{SUFFIX}")
    if failures:
        raise Stuck("\n".join(failures))


def _holds(path: Path) -> bool:
    try:
        follow(campaign(), path)
    except WalkthroughError:
        return False
    return True


if __name__ == "__main__":
    try:
        main()
    except (Stuck, StoryError, WalkthroughError) as error:
        raise SystemExit(str(error)) from None
