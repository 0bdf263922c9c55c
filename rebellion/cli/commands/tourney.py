"""`rebellion tourney`: the tourney by itself."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rebellion.cli.commands.game_command import entries_in, game_options, open_pages, play_bots, worded_story
from rebellion.cli.commands.game_recordings import keeper, recorded, recording_options
from rebellion.cli.common import at_a_terminal
from rebellion.lobby.offers import Opening
from rebellion.rules.tourney.ground import Company, Ground, TourneySetup

if TYPE_CHECKING:
    from rebellion.games.recording import Recording

_SIZES = [str(size) for size in range(1, 11)]


def _two_sizes(context: click.Context, parameter: click.Parameter, given: str | None) -> tuple[int, ...] | None:
    sizes = [] if given is None else [size.strip() for size in given.split(",")]
    if given is not None and (len(sizes) != 2 or not set(sizes) <= set(_SIZES)):
        raise click.BadParameter("give two numbers from 1 to 10 with a comma between them, such as 1,10.")
    return tuple(map(int, sizes)) or None


@click.command("tourney")
@game_options
@click.option("--ground", metavar="ID|FILE", help="One of the story's grounds, or a YAML file of `grounds`.")
@click.option("--companies", metavar="N,M", callback=_two_sizes, help="With --bots, how many fighters each hires.")
@recording_options
def command(
    story_path: Path | None,
    seed: int | None,
    plain: bool,
    bots: tuple[str, ...] | None,
    as_json: bool,
    ground: str | None,
    companies: tuple[int, ...] | None,
    record: Path | None,
    replay: Path | None,
    force: bool,
) -> None:
    """Play the tourney: two companies, and ten seconds a turn."""
    from rebellion.lobby.tourney.menus import Asked

    if replay and (bots or ground or record or seed is not None):
        raise click.UsageError(
            "A recording is replayed as it was played, so leave out --bots, --ground, --record and --seed."
        )
    if companies and not bots:
        raise click.UsageError("--companies needs --bots, such as --bots normal,normal.")
    keep = keeper(record, force, story_path)
    watched = recorded(replay, TourneySetup, "a tourney") if replay else None
    if bots:
        grounds = list(_grounds(story_path, ground).values())

        def setup_for(seed: int) -> TourneySetup:
            chosen, (red, blue) = grounds[seed % len(grounds)], companies or (0, 0)
            return TourneySetup(
                name=chosen.name, plan=chosen.plan, red=Company(size=red), blue=Company(size=blue), seed=seed
            )

        play_bots(setup_for, bots, seed, as_json, keep=keep if record else None)
    elif watched and (as_json or plain or not at_a_terminal()):
        _tell_result(watched, as_json)
    else:
        played: list[Recording] = []
        grounds_asked = _grounds(story_path, ground) if ground else None
        asked = Asked(grounds_asked, seed, played.append, watched)
        try:
            open_pages(Opening("tourney", asked), story_path, seed, plain, as_json)
        finally:
            for recording in played[-1:]:
                keep(recording)


def _grounds(story_path: Path | None, wanted: str | None) -> Mapping[str, Ground]:
    if wanted and wanted.lower().endswith((".yaml", ".yml")):
        return entries_in("grounds", wanted, "--ground")
    if not (grounds := worded_story(story_path).grounds):
        raise click.UsageError("This story has no `grounds`. Name a file of them with --ground, or leave out --story.")
    if wanted and wanted not in grounds:
        raise click.BadParameter(f"no ground {wanted!r}; this story has {', '.join(grounds)}.", param_hint="--ground")
    return {wanted: grounds[wanted]} if wanted else grounds


def _tell_result(recording: "Recording", as_json: bool) -> None:
    game = recording.verify()
    if as_json:
        click.echo(json.dumps({"game": "tourney", "seed": game.setup.seed, "winner": game.winner, "turns": game.turns}))
    else:
        ending = "It was left unfinished" if game.winner is None else f"{('Red', 'Blue')[game.winner]} wins"
        click.echo(f"The replay agrees with the recording. {ending} after {game.turns} turns.")
