"""What holds in every game, and of every card, map and bot."""

from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from rebellion.games.cards.game import GAME
from rebellion.games.cards.simulation.board import APART, joined
from rebellion.games.cards.simulation.maps import make_map
from rebellion.games.cards.simulation.orders import read_orders, written
from rebellion.games.recording import Recording
from rebellion.graphics.sprite_library import SpriteLibrary
from rebellion.rules.cards.card import RARITIES, TARGETS
from rebellion.rules.cards.pack import deck_problems
from rebellion.rules.cards.setup import dealt
from tests.support.cards import PACK, any_legal_orders, setup_of
from tools.fuzz.cards import fuzz

SAMPLE = Path(__file__).parent / "samples" / "whole-game.rec"


def assert_legal(table):
    numbers = [unit.number for army in table.armies.values() for unit in army.units]
    assert len(set(numbers)) == len(numbers)
    for square, army in table.armies.items():
        assert 1 <= len(army.units) <= 8
        assert table.ground[square] != "mountain"
        for unit in army.units:
            assert 0 < unit.health <= unit.most_health
            assert 0 <= unit.morale <= 5
    for seat, player in zip(table.setup.seats, table.players, strict=True):
        assert Counter(player.deck + player.hand + player.spent) == Counter(seat.deck)
        assert len(player.hand) <= 5
        assert all(0 <= held <= 12 for held in player.stores.values())
    assert all(0 <= place.recruits <= 6 for place in table.places.values())
    assert joined(table.ground, [*table.places])


def test_any_legal_orders_leave_a_legal_state_with_every_card_and_replay_exactly():
    played = set()
    for seed in range(40):
        chance, setup = Random(seed), setup_of(seed, symmetrical=seed % 2 == 0)
        seats = [replace(seat, deck=dict.fromkeys(chance.sample(list(PACK.cards), 20), 1)) for seat in setup.seats]
        table, rich = GAME.start(setup := dealt(PACK, *seats, seed, setup.symmetrical)), seed >= 8
        recording = Recording(setup)
        while not table.ending:
            for player in table.players if rich else ():
                player.stores = dict.fromkeys(player.stores, 12)
            orders = {side: any_legal_orders(table, side, chance) for side in (0, 1)}
            assert all(read_orders(written(given)) == given for given in orders.values())
            GAME.step(table, orders)
            recording.add(orders, table)
            played |= {step.card for step in table.report if step.kind == "card"}
            assert_legal(table)
        assert rich or Recording.decode(recording.encode(), "it").verify() == table
    assert played == PACK.cards.keys()


def test_a_kept_recording_still_replays():
    assert Recording.load(SAMPLE).verify().ending.why == "You took the hall on turn 11."


@pytest.mark.parametrize("symmetrical", [True, False])
def test_maps_have_every_ground_and_towns_near_each_hall(symmetrical):
    maps = [make_map(Random(seed), symmetrical) for seed in range(20)]
    for ground, halls, towns in maps:
        assert len(set(ground)) == 5
        assert (ground == ground[::-1]) == symmetrical
        assert all(any(APART[hall][town] == 2 for town in towns) for hall in halls)
    assert {24 in made.towns for made in maps} == {True, False}
    assert len(set(maps)) == 20


@pytest.mark.parametrize("level", GAME.bots)
def test_a_bot_plays_alike_whatever_it_cannot_see(level):
    setup = setup_of(3)
    table, bot, rival = GAME.start(setup), GAME.bot(level, setup, 1), GAME.bot("normal", setup, 0)
    for _ in range(5):
        other = table.copy()
        hidden = other.players[0]
        hidden.hand, hidden.deck[:5] = hidden.deck[:5], hidden.hand
        other.players[1].deck.reverse()
        orders = bot(table)
        assert bot(other) == orders
        GAME.step(table, {0: rival(table), 1: orders})


def test_the_cards_cover_every_cost_rarity_and_target_and_each_has_its_own_picture():
    cards, library = PACK.cards.values(), SpriteLibrary()
    assert len(cards) >= 60
    assert {card.cost for card in cards} == set(range(10))
    assert ({card.rarity for card in cards}, {card.target for card in cards}) == (set(RARITIES), set(TARGETS))
    assert len({library.get(card.art).frames[0] for card in cards}) == len(cards)


def test_twelve_houses_each_have_their_own_two_resources_and_a_sound_deck():
    assert len({frozenset(house.resources) for house in PACK.houses.values()}) == 12
    assert [problem for house in PACK.houses.values() for problem in deck_problems(house.deck, PACK.cards)] == []


def test_damaged_cards_and_mistyped_orders_do_no_harm(tmp_path):
    assert fuzz(20, 1, tmp_path) > 1
