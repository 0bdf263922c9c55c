"""`rebellion solve`: finds a walkthrough to a scene."""

from functools import partial
from pathlib import Path

import click

from rebellion.check.budget import Budget, OutOfBudget
from rebellion.cli.common import open_story, require_hero, story_option
from rebellion.cli.output_files.checksums import is_own_text, sealed_text
from rebellion.cli.output_files.writing import Output, force_option
from rebellion.cli.search_progress import UNDECIDED, budget_option, progress
from rebellion.loader import StoryError, parse_condition
from rebellion.loader.spelling import nearest
from rebellion.walkthrough import SUFFIX


@click.command("solve")
@click.argument("scene")
@story_option
@click.option("--hero", help="Who must get there; anyone if left out.")
@click.option("--if", "when", metavar="CONDITION", help="What must hold there, such as 'has(key) and gold >= 5'.")
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), help=f"A file to write, named *{SUFFIX}.")
@force_option
@budget_option
def command(
    scene: str,
    story_path: Path | None,
    hero: str | None,
    when: str | None,
    out: Path | None,
    force: bool,
    budget: float,
) -> None:
    """Write a walkthrough from the start to SCENE, which may be an ending.

    The exit code is 0 when there is one, 1 when it is proved that there is none, and 3 when the budget ran out.
    """
    from rebellion.check.report.evidence import walkthrough_of
    from rebellion.check.solver import route_to

    story = open_story(story_path)
    if hero is not None:
        require_hero(story, hero)
    if scene not in story.scenes:
        hint = f" Did you mean {close!r}?" if (close := nearest(scene, story.scenes)) else ""
        raise click.BadParameter(f"the story has no scene {scene!r}.{hint}", param_hint="SCENE")
    if out and not out.name.endswith(SUFFIX):
        raise click.BadParameter(
            f"end the name with {SUFFIX}, so that it is never read as a story.", param_hint="--out"
        )
    output = None
    if out:
        output = Output(out, partial(is_own_text, "solve"), force, story_path, makes_folders=True, failure_code=2)
        output.check()
    try:
        condition = parse_condition(story, when) if when is not None else None
    except StoryError as error:
        raise click.BadParameter(error.diagnostics[0].message, param_hint="--if") from None
    goal = f"`{scene}`" + (f" while `{when}`" if when else "")
    try:
        with progress() as tell:
            game = route_to(story, [hero] if hero else list(story.heroes), scene, condition, Budget(budget, tell))
    except (OutOfBudget, MemoryError) as limit:
        remedy = "Give it longer with `--budget SECONDS`." if str(limit) == "time" else "The search ran out of memory."
        click.echo(f"Undecided: no way to {goal} was found. {remedy}", err=True)
        raise SystemExit(UNDECIDED) from None
    if game is None:
        click.echo(f"{f'`{hero}` cannot' if hero else 'No hero can'} reach {goal}. This is proved.", err=True)
        raise SystemExit(1)
    rests_there = when and game.state and game.state.scene == scene
    text = walkthrough_of(
        story, game, f"A way to {goal}.", {"scene": scene, **({"if": when} if when and rests_there else {})}
    )
    if output is None:
        click.echo(text, nl=False)
        return
    output.write(sealed_text("solve", text))
    output.announce(f"Wrote {out}: `{game.hero}` reaches {goal} in {len(game.actions)} actions.")
