"""`rebellion cards`: the tavern game by itself, or two bots at it."""

import json
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

import click

from rebellion.cli.commands.game_command import game_options, open_pages, play_bots, worded_story
from rebellion.cli.commands.game_recordings import keeper, recorded, recording_options
from rebellion.cli.common import at_a_terminal
from rebellion.lobby.offers import Opening
from rebellion.rules.cards.pack import Pack
from rebellion.rules.cards.setup import CardsSetup, dealt, seat_of

if TYPE_CHECKING:
    from rebellion.games.recording import Recording


@click.command("cards")
@game_options
@click.option(
    "--houses", metavar="A,B", help="With --bots, the two houses, such as wolf,eel. Otherwise the seed picks."
)
@click.option("--uneven", is_flag=True, help="With --bots, a map whose halves differ.")
@recording_options
def command(
    story_path: Path | None,
    seed: int | None,
    plain: bool,
    bots: tuple[str, ...] | None,
    as_json: bool,
    houses: str | None,
    uneven: bool,
    record: Path | None,
    replay: Path | None,
    force: bool,
) -> None:
    """Play the tavern game of cards and armies."""
    from rebellion.games.cards.game import GAME
    from rebellion.loader.bundled_cards import bundled_pack
    from rebellion.lobby.cards.table_pages import Asked

    if replay and (bots or record or seed is not None):
        raise click.UsageError("A recording is replayed as it was played, so leave out --bots, --record and --seed.")
    if (houses or uneven) and not bots:
        raise click.UsageError("--houses and --uneven need --bots. For your own game, choose them on its pages.")
    keep = keeper(record, force, story_path)
    watched = recorded(replay, CardsSetup, "a game of cards") if replay else None
    if watched and (as_json or plain or not at_a_terminal()):
        _tell(watched, as_json)
        return
    if not bots:
        played: list[Recording] = []
        try:
            open_pages(Opening("cards", Asked(played.append, watched)), story_path, seed, plain, as_json)
        finally:
            for recording in played[-1:]:
                keep(recording)
        return
    story = worded_story(story_path) if story_path else None
    pack = Pack(story.cards, story.houses) if story and story.houses else bundled_pack()
    # Capitals count in an id, but `Wolf` is taken for `wolf` where there is no other.
    typed = [name.strip() for name in houses.split(",")] if houses is not None else []
    named = [name if name in pack.houses else name.lower() for name in typed]
    if houses is not None and (len(named) != 2 or not set(named) <= pack.houses.keys()):
        raise click.BadParameter(f"give two of {', '.join(pack.houses)}.", param_hint="--houses")
    more: dict[str, object] = {}

    def setup_for(seed: int) -> CardsSetup:
        first, second = more["houses"] = named or Random(f"houses {seed}").sample(list(pack.houses), 2)
        setup = dealt(pack, seat_of("Blue", pack.houses[first]), seat_of("Red", pack.houses[second]), seed, not uneven)
        more["first_initiative"] = GAME.start(setup).initiative
        return setup

    play_bots(setup_for, bots, seed, as_json, more, keep if record else None)


def _tell(recording: "Recording", as_json: bool) -> None:
    """Each turn's orders, as in a game of chess."""
    from rebellion.games.cards.simulation.orders import written
    from rebellion.safe_text import one_line

    table = recording.verify()
    if as_json:
        told = {"game": "cards", "seed": table.setup.seed, "finished": bool(table.ending), "turns": table.turn}
        click.echo(json.dumps({**told, "winner": table.ending.winner if table.ending else None}))
        return
    for turn, orders in enumerate(zip(*recording.inputs(), strict=False), 1):
        click.echo(f"{turn}. {' | '.join(map(written, orders))}")
    ending = one_line(table.ending.why) if table.ending else "It was left unfinished."
    click.echo(f"The replay agrees with the recording. {ending}")
