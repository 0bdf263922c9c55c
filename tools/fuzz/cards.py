"""Damages a story's cards and opponents at random, and plays each that still loads with damaged orders.

python -m tools.fuzz.cards [--cases N] [--seed N]
"""

import random
import re
import tempfile
from pathlib import Path

import click

from rebellion.games.cards.game import GAME
from rebellion.games.cards.simulation.orders import read_orders, written
from rebellion.games.recording import Recording
from rebellion.loader import StoryError, load_story
from rebellion.rules.cards.pack import Pack
from rebellion.rules.cards.setup import dealt, seat_of
from tools.fuzz.stories import SCRAPS, damaged
from tools.fuzz.walkthroughs import reworded

SAMPLE = """\
heroes: {me: {start: inn}}
cards:
  goose: {cost: 0, resource: wheat, target: army, whose: any, does: {damage: 1, morale: -1}}
  levy:
    cost: 1
    resource: iron
    target: town
    does: {muster: rider, count: 2}
  flood: {cost: 0, resource: salt, target: ground, area: cross, does: {ground: water}}
  charm: {cost: 1, resource: wheat, target: unit, only: man, does: {attack: 2, status: swift, turns: 2}}
  tithe: {cost: 0, resource: gold, target: world, rarity: common, does: {gain: 2}}
  wall: {cost: 1, resource: iron, target: town, does: {walls: 1}}
  salve: {cost: 0, resource: wine, target: army, does: {heal: 3}}
houses:
  yard:
    resources: [wheat, iron]
    deck: {goose: 3, levy: 3, flood: 3, charm: 3, tithe: 3, wall: 3, salve: 3}
card_players:
  nan: {house: yard, level: easy, style: sly, says: {greets: Mind the goose.}}
scenes:
  inn:
    cards: {against: nan, win: {ending: Won}, lose: {ending: Lost}}
"""
WORDS = ("undo", "clear", "look", "c3", "graveyard", "draw", "p9@g7/9", "x0", "9m@a1", "a1-h9", "b1-c3/0", "work=salt")
TURNS = 4


def mistyped(line: str, chance: random.Random) -> str:
    cut = chance.randint(0, len(line))
    scrap = chance.choice((*SCRAPS, *"abgmpx0123789@/=-"))
    return chance.choice((line[:cut] + scrap + line[cut + 1 :], f"{line} {chance.choice(WORDS)}", chance.choice(WORDS)))


def play(pack: Pack, chance: random.Random, seed: int) -> None:
    """A line is refused whole or gives legal orders, and the game must replay."""
    house = pack.houses.get("yard") or pack.houses["wolf"]
    setup = dealt(pack, seat_of("Blue", house), seat_of("Red", house), seed)
    table, recording = GAME.start(setup), Recording(setup)
    view, bots = GAME.typed_view(table, True), [GAME.bot("easy", setup, side) for side in (0, 1)]
    while table.turn <= TURNS and not table.ending:
        view.position(0)
        for order in written(bots[0](table)).split() * 3:
            try:
                view.answer(0, mistyped(order, chance) if chance.random() < 0.7 else order)
            except ValueError as refusal:
                assert str(refusal).endswith((".", "”")), refusal
        view.answer(0, "end")
        orders = {0: view.take_input(0), 1: bots[1](table)}
        assert read_orders(written(orders[0])) == orders[0]
        GAME.step(table, orders)
        recording.add(orders, table)
        view.stepped()
    assert Recording.decode(recording.encode(), "It").verify() == table


def fuzz(cases: int, seed: int, folder: Path) -> int:
    """How many of the damaged stories still played. The first is whole."""
    file, played = folder / "story.yaml", 0
    for case in range(cases):
        chance = random.Random(f"{seed}/{case}")
        file.write_text(chance.choice((damaged, reworded))(SAMPLE, chance) if case else SAMPLE, encoding="utf-8")
        try:
            try:
                players = load_story(file).card_players
            except StoryError as error:
                assert case and not re.search("[\x00-\x08\x0b-\x1f\x7f-\x9f]", str(error)), error
                continue
            for player in players.values():
                play(player.pack, chance, case)
                played += 1
        except Exception as fault:
            fault.add_note(f"Case {case} of seed {seed}")
            raise
    return played


@click.command(help=__doc__)
@click.option("--cases", default=5_000, show_default=True)
@click.option("--seed", default=1, show_default=True)
def main(cases: int, seed: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        played = fuzz(cases, seed, Path(folder))
    click.echo(f"{cases} damaged stories: {played} played, and the rest were refused. No fault.")


if __name__ == "__main__":
    main()
