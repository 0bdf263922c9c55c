"""Prices, and the turns at hiring."""

from dataclasses import astuple
from itertools import product

import pytest

from rebellion.games.tourney.game import GAME
from rebellion.games.tourney.simulation.muster import price_of
from rebellion.games.tourney.simulation.orders import Done, Hire, Move, Pick
from rebellion.games.tourney.simulation.state import Phase
from rebellion.rules.party.hiring import HiringForm, Ranks
from rebellion.rules.tourney.ground import Company, Recruit
from tests.support.tourneys import give, setup, square

BEST = Ranks(100, 100, 100, 100)


def test_the_least_costs_10_the_best_100_and_health_and_speed_are_the_dearer():
    assert (price_of(Ranks()), price_of(BEST)) == (10, 100)
    assert [price_of(Ranks(**{name: 100})) for name in ("health", "speed", "strength", "defence")] == [37, 37, 28, 28]


def test_a_tavern_charges_what_it_always_did_and_the_same_as_the_tourney():
    for ranks in product((1, 2, 7, 10), repeat=4):
        wage = sum(cost * rank for cost, rank in zip((3, 3, 2, 2), ranks, strict=True))
        assert Ranks(*ranks).wage == wage == price_of(Ranks(*(11 * rank - 10 for rank in ranks)))


@pytest.mark.parametrize("purse", [10, 33, 45, 100])
def test_a_form_can_be_brought_within_a_purse(purse):
    assert HiringForm(BEST, 100).within(purse).price == purse


def test_offers_are_middling_and_differ():
    offers = [GAME.start(setup(seed=seed)).offer for seed in range(20)]
    assert all(38 <= rank <= 62 for offer in offers for rank in astuple(offer.ranks))
    assert len({offer.person.look for offer in offers}) > 5


def test_sides_alternate_until_one_is_out_of_points_and_the_other_done():
    game, sides = GAME.start(setup()), []
    for order in (Hire(Ranks(), 15), Hire(BEST, 16), Hire(Ranks(), 17), Hire(Ranks(), 18), Done()):
        sides.append(game.side)
        give(game, order)
    assert (sides, game.points, game.phase, game.side) == ([0, 1, 0, 0, 0], [70, 0], Phase.PICKING, 0)
    assert len(game.items) == 1


@pytest.mark.parametrize(
    "order",
    [
        *(Done(), Pick(0), Move(), Hire(Ranks(0), 16), Hire(Ranks(101), 16), Hire(BEST, 16)),
        *(Hire(Ranks(), at) for at in (0, 15, square(6, 3), 9999)),
    ],
)
def test_what_cannot_be_done_is_refused(order):
    game = GAME.start(setup(blue=Company(points=99)))
    give(game, Hire(Ranks(), 15))
    with pytest.raises(ValueError):
        give(game, order)


def test_a_named_fighter_is_free_and_keeps_their_ranks():
    wat = Recruit(name="Wat", speed=60)
    game = GAME.start(setup(red=Company(points=0, named=(wat,))))
    with pytest.raises(ValueError):
        give(game, Hire(BEST, 15))
    give(game, Hire(wat.ranks, 15))
    give(game, Hire(BEST, 16))
    assert (game.companies[0][0].person.name, game.phase) == ("Wat", Phase.PICKING)
