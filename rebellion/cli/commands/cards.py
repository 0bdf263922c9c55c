"""`rebellion cards`: the tavern game by itself, or two bots at it."""

from pathlib import Path
from random import Random

import click

from rebellion.cli.commands.game_command import game_options, open_pages, play_bots
from rebellion.cli.common import open_story
from rebellion.lobby.offers import Opening
from rebellion.rules.cards.setup import CardsSetup, dealt, seat_of


@click.command("cards")
@game_options
@click.option(
    "--houses", metavar="A,B", help="With --bots, the two houses, such as wolf,eel. Otherwise the seed picks."
)
@click.option("--uneven", is_flag=True, help="With --bots, a map whose halves differ.")
def command(
    story_path: Path | None,
    seed: int | None,
    plain: bool,
    bots: tuple[str, ...] | None,
    as_json: bool,
    houses: str | None,
    uneven: bool,
) -> None:
    """Play the tavern game of cards and armies."""
    if not bots:
        if houses or uneven:
            raise click.UsageError("--houses and --uneven need --bots. For your own game, choose them on its pages.")
        open_pages(Opening("cards"), story_path, seed, plain, as_json)
        return
    from rebellion.games.cards.game import GAME
    from rebellion.loader.bundled_cards import bundled_pack

    players = open_story(story_path).card_players if story_path else {}
    pack = next(iter(players.values())).pack if players else bundled_pack()
    named = [name.strip().lower() for name in houses.split(",")] if houses is not None else []
    if houses is not None and (len(named) != 2 or not set(named) <= pack.houses.keys()):
        raise click.BadParameter(f"give two of {', '.join(pack.houses)}.", param_hint="--houses")
    more: dict[str, object] = {}

    def setup_for(seed: int) -> CardsSetup:
        first, second = more["houses"] = named or Random(f"houses {seed}").sample(list(pack.houses), 2)
        setup = dealt(pack, seat_of("Blue", pack.houses[first]), seat_of("Red", pack.houses[second]), seed, not uneven)
        more["first_initiative"] = GAME.start(setup).initiative
        return setup

    play_bots(setup_for, bots, seed, as_json, more)
