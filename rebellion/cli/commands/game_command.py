"""What the commands of the games share: opening a game's pages, and setting two bots against each other."""

import json
import secrets
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from rebellion.cli.common import open_story, story_option
from rebellion.lobby.offers import Opening
from rebellion.rules.game_setup import GameSetup

if TYPE_CHECKING:
    from rebellion.games.recording import Recording
    from rebellion.story.story import Story

BOTS = ("easy", "normal", "hard")
WINNERS = {"win": 0, "lose": 1}

Function = TypeVar("Function", bound=Callable[..., Any])


def _two_bots(context: click.Context, parameter: click.Parameter, given: str | None) -> tuple[str, ...] | None:
    if given is None:
        return None
    names = tuple(name.strip().lower().replace("medium", "normal") for name in given.split(","))
    if len(names) != 2 or not set(names) <= set(BOTS):
        raise click.BadParameter(f"give two of {', '.join(BOTS)} with a comma between them, such as easy,hard.")
    return names


def game_options(function: Function) -> Function:
    """Gives the command `story_path`, `seed`, `plain`, `bots` and `as_json`."""
    for option in (
        click.option("--json", "as_json", is_flag=True, help="With --bots, print the result as one JSON object."),
        click.option("--bots", metavar="A,B", callback=_two_bots, help="Two bots play unseen: easy, normal or hard."),
        click.option("--plain", is_flag=True, help="Read the pages a line at a time."),
        click.option("--seed", type=click.IntRange(-(2**63), 2**63), metavar="N", help="Fix the luck."),
        story_option,
    ):
        function = option(function)
    return function


def worded_story(story_path: Path | None) -> "Story":
    """With the gaps in its names filled, as they are on its title screen."""
    from rebellion.emphasis import bare
    from rebellion.engine.expressions.evaluation import Evaluator
    from rebellion.engine.expressions.labels import fill_labels_before_play

    return fill_labels_before_play(Evaluator(open_story(story_path), bare))


def entries_in(section: str, file: str, option: str) -> Mapping[str, Any]:
    """From a file that holds that section with no story round it."""
    from rebellion.loader.lone_section import MOST_BYTES, read_section
    from rebellion.stored_json import StorageError

    try:
        with open(file, "rb") as opened:
            return read_section(section, opened.read(MOST_BYTES + 1), file)
    except OSError as error:
        raise click.BadParameter(f"{file} cannot be read ({error.strerror}).", param_hint=option) from None
    except StorageError as error:
        click.echo(str(error), err=True)
        raise SystemExit(1) from None


def open_pages(opening: Opening, story_path: Path | None, seed: int | None, plain: bool, as_json: bool = False) -> None:
    from rebellion.cli.commands import play

    if as_json:
        raise click.UsageError("--json needs --bots, such as --bots easy,hard.")
    click.get_current_context().invoke(play.command, story_path=story_path, seed=seed, plain=plain, opening=opening)


def play_bots(
    setup_for: Callable[[int], GameSetup],
    bots: tuple[str, ...],
    seed: int | None,
    as_json: bool,
    more: Mapping[str, object] | None = None,
    keep: Callable[["Recording"], object] | None = None,
) -> None:
    """`setup_for` takes the seed, and gives a game for two. `more` is added to the JSON, and `keep` is given the
    recording.
    """
    from rebellion.games.pilots import play_by_bots
    from rebellion.lobby.launcher import played_by_bot

    seed = secrets.randbelow(10**6) if seed is None else seed
    setup = setup_for(seed)
    if keep:
        recording, result = played_by_bot(setup, bots[0], bots[1:])
        keep(recording)
    else:
        result = play_by_bots(setup, *bots)
    winner = WINNERS.get(result.verdict)
    if as_json:
        told = {"game": setup.KIND.name, "bots": bots, "seed": seed, "winner": winner, **(more or {})}
        click.echo(json.dumps({**told, "outcomes": dict(result.outcomes)}))
    else:
        said = "A draw." if winner is None else f"The {('first', 'second')[winner]} bot, {bots[winner]}, wins."
        click.echo(f"{said} The seed was {seed}.")
