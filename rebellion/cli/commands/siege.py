"""`rebellion siege`: opens the war table, or has two bots fight a siege."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from rebellion.cli.commands.game_command import game_options, open_pages, play_bots
from rebellion.cli.common import open_story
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
    from rebellion.loader.lone_section import MOST_BYTES, read_section
    from rebellion.rules.siege.campaign import BUNDLED
    from rebellion.stored_json import StorageError

    if named in BUNDLED and not story_path:
        return BUNDLED[named]
    try:
        if Path(named).is_file():
            with open(named, "rb") as file:
                first: SiegeMap = next(iter(read_section("sieges", file.read(MOST_BYTES + 1), named).values()))
            return first
    except OSError as error:
        raise click.BadParameter(f"cannot read {named}: {error.strerror}.", param_hint="--map") from None
    except StorageError as error:
        click.echo(str(error), err=True)
        raise SystemExit(1) from None
    known = {**BUNDLED, **open_story(story_path).sieges}
    if named not in known:
        raise click.BadParameter(f"no file or map {named!r}. The maps are {', '.join(known)}.", param_hint="--map")
    return known[named]
