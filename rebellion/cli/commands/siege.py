"""`rebellion siege`: opens the war table, or has two bots fight a siege."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rebellion.cli.commands.game_command import entries_in, game_options, open_pages, play_bots, worded_story
from rebellion.lobby.offers import Opening

if TYPE_CHECKING:
    from rebellion.rules.siege.siege_map import SiegeMap


@click.command("siege")
@game_options
@click.option("--map", "named", metavar="MAP", help="A file of YAML, or the id of a bundled map or of the story's.")
def command(
    story_path: Path | None,
    seed: int | None,
    plain: bool,
    bots: tuple[str, ...] | None,
    as_json: bool,
    named: str | None,
) -> None:
    """Command sieges: a campaign, single seasons and a map designer."""
    chart = None if named is None else _find(named, story_path)
    if not bots:
        open_pages(Opening("siege", chart), story_path, seed, plain, as_json)
        return
    from rebellion.rules.siege.campaign import FAIR_MAPS
    from rebellion.rules.siege.siege_map import SEASONS, SiegeSetup

    def duel(seed: int) -> SiegeSetup:
        return SiegeSetup(map=chart or FAIR_MAPS[SEASONS[seed % len(SEASONS)]], seed=seed, duel=True)

    play_bots(duel, bots, seed, as_json)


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
