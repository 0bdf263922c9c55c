"""`rebellion siege`: opens the war table, or has two bots fight a siege."""

import json
import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rebellion.cli.commands.game_command import WINNERS, entries_in, game_options, open_pages, play_bots, worded_story
from rebellion.cli.commands.game_recordings import keeper, recorded, recording_options
from rebellion.cli.common import at_a_terminal
from rebellion.lobby.offers import Opening

if TYPE_CHECKING:
    from rebellion.games.recording import Recording
    from rebellion.rules.siege.siege_map import SiegeMap


@click.command("siege")
@game_options
@click.option("--map", "named", metavar="MAP", help="A file of YAML, or the id of a bundled map or of the story's.")
@recording_options
def command(
    story_path: Path | None,
    seed: int | None,
    plain: bool,
    bots: tuple[str, ...] | None,
    as_json: bool,
    named: str | None,
    record: Path | None,
    replay: Path | None,
    force: bool,
) -> None:
    """Command sieges: a campaign, single seasons and a map designer."""
    from rebellion.lobby.siege.sieges import Asked
    from rebellion.rules.siege.campaign import FAIR_MAPS
    from rebellion.rules.siege.siege_map import SEASONS, SiegeSetup

    if replay and (bots or named or record or seed is not None):
        raise click.UsageError(
            "A recording is replayed as it was played, so leave out --bots, --map, --record and --seed."
        )
    chart = None if named is None else _find(named, story_path)
    keep = keeper(record, force, story_path)
    watched = recorded(replay, SiegeSetup, "a siege") if replay else None
    if bots:

        def duel(seed: int) -> SiegeSetup:
            return SiegeSetup(map=chart or FAIR_MAPS[SEASONS[seed % len(SEASONS)]], seed=seed, duel=True)

        play_bots(duel, bots, seed, as_json, keep=keep if record else None)
    elif watched and (as_json or plain or not at_a_terminal()):
        _tell_result(watched, as_json)
    else:
        played: list[Recording] = []
        try:
            open_pages(Opening("siege", Asked(chart, played.append, watched)), story_path, seed, plain, as_json)
        finally:
            for recording in played[-1:]:
                keep(recording)


def _tell_result(recording: "Recording", as_json: bool) -> None:
    war = recording.verify()
    verdict = war.result.verdict if war.result else None
    if as_json:
        told = {"game": "siege", "seed": war.setup.seed, "finished": bool(verdict), "seconds": war.seconds}
        click.echo(json.dumps({**told, "winner": WINNERS.get(verdict or "")}))
    else:
        ending = {"win": "Blue wins", "lose": "Red wins", "draw": "It is drawn", None: "It was left unfinished"}
        click.echo(f"The replay agrees with the recording. {ending[verdict]} after {war.seconds} seconds.")


def _find(named: str, story_path: Path | None) -> "SiegeMap":
    from rebellion.rules.siege.campaign import BUNDLED

    if named in BUNDLED and not story_path:
        return BUNDLED[named]
    if os.path.isfile(named) or named.lower().endswith((".yaml", ".yml")):
        first: SiegeMap = next(iter(entries_in("sieges", named, "--map").values()))
        return first
    known = {**BUNDLED, **worded_story(story_path).sieges}
    if named not in known:
        raise click.BadParameter(f"no file or map {named!r}. The maps are {', '.join(known)}.", param_hint="--map")
    return known[named]
