"""What the commands of the games share: opening a game's pages, and setting two bots against each other."""

import json
import secrets
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

import click

from rebellion.cli.common import story_option
from rebellion.lobby.offers import Opening
from rebellion.rules.game_setup import GameSetup

BOTS = ("easy", "normal", "hard")
_WINNERS = {"win": 0, "lose": 1}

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
) -> None:
    """`setup_for` takes the seed, and gives a game for two. `more` is added to the JSON."""
    from rebellion.games.pilots import play_by_bots

    seed = secrets.randbelow(10**6) if seed is None else seed
    setup = setup_for(seed)
    result = play_by_bots(setup, *bots)
    winner = _WINNERS.get(result.verdict)
    if as_json:
        told = {"game": setup.KIND.name, "bots": bots, "seed": seed, "winner": winner, **(more or {})}
        click.echo(json.dumps({**told, "outcomes": dict(result.outcomes)}))
    else:
        said = "A draw." if winner is None else f"The {('first', 'second')[winner]} bot, {bots[winner]}, wins."
        click.echo(f"{said} The seed was {seed}.")
