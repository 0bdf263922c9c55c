"""The card game's bots, houses and replays. Tuning used seeds below 100,000, so these begin there."""

import statistics
import time
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, permutations
from random import Random
from typing import NamedTuple

from benchmarks.figure import Figure
from rebellion.games.cards.game import GAME
from rebellion.games.cards.view.playback import seconds_for
from rebellion.games.recording import Recording
from rebellion.loader.bundled_cards import bundled_pack
from rebellion.rules.cards.setup import LEVELS, dealt, seat_of

FIRST_SEED = 100_000
LADDER_GAMES = 100
ROUNDS = 16
"""In a round each house meets each other from both seats."""
ORDERING_SECONDS = 40


class Played(NamedTuple):
    houses: tuple[str, ...]
    winner: int | None
    first: int
    turns: int
    telling: float
    """Seconds that the turns' accounts take, if none is hurried."""
    slowest: float
    replays: bool | None


def play(seed: int, houses: tuple[str, ...], levels: tuple[str, ...], replay: bool = False) -> Played:
    pack = bundled_pack()
    blue, red = (seat_of(name, pack.houses[house]) for name, house in zip(("Blue", "Red"), houses, strict=True))
    setup = dealt(pack, blue, red, seed, symmetrical=seed % 8 < 6)
    table, recording = GAME.start(setup), Recording(setup)
    bots = [GAME.bot(level, setup, side) for side, level in enumerate(levels)]
    first, telling, slowest = table.initiative, 0.0, 0.0
    while not table.ending:
        orders = {}
        for side, bot in enumerate(bots):
            began = time.process_time()
            orders[side] = bot(table)
            slowest = max(slowest, time.process_time() - began)
        GAME.step(table, orders)
        telling += sum(map(seconds_for, table.report or ()))
        if replay:
            recording.add(orders, table)
    replays = Recording.decode(recording.encode(), "The game").verify() == table if replay else None
    return Played(houses, table.ending.winner, first, table.turn, telling, slowest, replays)


def _ladder() -> Iterator[Figure]:
    games = []
    for weaker, stronger in pairwise(LEVELS):
        verdicts = Counter[bool | None]()
        for seed in range(FIRST_SEED, FIRST_SEED + LADDER_GAMES):
            houses, seat = tuple(Random(seed).sample(list(bundled_pack().houses), 2)), seed % 2
            games.append(game := play(seed, houses, (stronger, weaker)[:: 1 - 2 * seat], replay=True))
            verdicts[None if game.winner is None else game.winner == seat] += 1
        measured = f"{verdicts[True]} won, {verdicts[None]} drawn, {verdicts[False]} lost"
        yield Figure(f"`{stronger}` against `{weaker}`", measured, "75 won", verdicts[True] >= 0.75 * LADDER_GAMES)
    slowest, exact = max(game.slowest for game in games), sum(bool(game.replays) for game in games)
    yield Figure("Slowest answer of any bot in those games", f"{slowest:.2f} s of CPU", "under 1 s", slowest < 1)
    yield Figure("Recordings that replay to an equal state", f"{exact} of {len(games)}", "all", exact == len(games))


def between_equals(first_seed: int, rounds: int) -> Iterator[Figure]:
    pairs = list(permutations(bundled_pack().houses, 2)) * rounds
    games = [play(seed, houses, ("normal", "normal")) for seed, houses in enumerate(pairs, first_seed)]
    for house in bundled_pack().houses:
        own = [game for game in games if house in game.houses]
        share = statistics.mean(game.winner == game.houses.index(house) for game in own)
        yield Figure(f"Won by `{house}`, of {len(own)}", f"{share:.0%}", "40 to 60%", 0.4 <= share <= 0.6)
    share = statistics.mean(game.winner == game.first for game in games)
    drawn = statistics.mean(game.winner is None for game in games)
    measured = f"{share:.1%}; {drawn:.1%} drawn"
    yield Figure(f"Won by the side with first initiative, of {len(games):,}", measured, "under 58%", share < 0.58)
    turns, telling = statistics.mean(game.turns for game in games), statistics.mean(game.telling for game in games)
    minutes = (telling + turns * ORDERING_SECONDS) / 60
    measured = f"{minutes:.1f} minutes: {turns:.1f} turns, and {telling / 60:.1f} minutes of watching"
    yield Figure(f"Mean game, at {ORDERING_SECONDS} s for orders", measured, "10 to 15 minutes", 10 <= minutes <= 15)


def measure() -> Iterator[Figure]:
    yield from _ladder()
    yield from between_equals(FIRST_SEED + LADDER_GAMES, ROUNDS)
