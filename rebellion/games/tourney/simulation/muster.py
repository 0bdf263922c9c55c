"""The hiring: the sides take turns to hire a fighter and place them."""

from typing import get_args

from rebellion.games.tourney.simulation.fighter import Fighter, Person, prowess_of
from rebellion.games.tourney.simulation.geometry import CELL, bearing
from rebellion.games.tourney.simulation.orders import Hire
from rebellion.games.tourney.simulation.state import Event, Offer, Tourney
from rebellion.rules.party.hiring import LEAST_WAGE, HiringForm, Ranks
from rebellion.rules.tourney.ground import BEST_RANK, MOST_FIGHTERS, Look, Recruits

LOOKS: tuple[str, ...] = get_args(Look)
MIDDLING = (38, 62)
_WOMEN = ("Agnes", "Avice", "Edith", "Emmot", "Isolde", "Joan", "Maud", "Sibyl", "Tibb", "Alys", "Cecily", "Mabel")
_MEN = ("Adam", "Aldous", "Dickon", "Giles", "Hob", "Hugh", "Ivo", "Miles", "Odo", "Ralph", "Simkin", "Warin")
_NAMES = dict.fromkeys(("circlet", "plaits", "curls"), _WOMEN) | dict.fromkeys(("bald", "redhead", "greybeard"), _MEN)
_BYNAMES = ("Bull", "Crook", "Dunn", "Fox", "Grim", "Hale", "Long", "Oake", "Quick", "Stout", "Thorn", "Wren")


def price_of(ranks: Ranks) -> int:
    return HiringForm(ranks, BEST_RANK).price


def call_next(game: Tourney, side: int) -> bool:
    """Offers a fighter to this side, or else to the other. False if both have finished."""
    for each in (side, 1 - side):
        count = len(game.companies[each])
        can_pay = game.points[each] >= LEAST_WAGE and count < MOST_FIGHTERS
        if not game.done[each] and (can_pay or count < len(_named(game, each))):
            game.side, game.offer = each, _offer(game, each)
            return True
    game.offer = None
    return False


def may_finish(game: Tourney) -> bool:
    return bool(game.companies[game.side] and game.offer and not game.offer.named)


def hire(game: Tourney, order: Hire) -> None:
    offer, yard = game.offer, game.yard
    if not offer or not HiringForm(order.ranks, BEST_RANK).valid or (offer.named and order.ranks != offer.ranks):
        raise ValueError("no such fighter")
    price = 0 if offer.named else price_of(order.ranks)
    if price > game.points[game.side] or order.square not in game.free_squares():
        raise ValueError("too dear, or nowhere to stand")
    x, y = yard.middle(order.square)
    inwards = bearing(yard.width * CELL // 2 - x, yard.height * CELL // 2 - y)
    prowess = prowess_of(order.ranks)
    fighter = Fighter(game.side, offer.person, order.ranks, prowess, prowess.hit_points, x, y, inwards)
    game.points[game.side] -= price
    game.companies[game.side].append(fighter)
    game.events.append(Event("placed", fighter, amount=price))


def _named(game: Tourney, side: int) -> Recruits:
    return (game.setup.red, game.setup.blue)[side].named


def _offer(game: Tourney, side: int) -> Offer:
    chance, count = game.chance, len(game.companies[side])
    if count < len(named := _named(game, side)):
        return Offer(Person(named[count].name, LOOKS.index(named[count].look), 2), named[count].ranks, named=True)
    spoken_for = {recruit.look for each in (0, 1) for recruit in _named(game, each)}
    look = chance.choice([look for look in LOOKS if look not in spoken_for] or LOOKS)
    names, taken = (
        _NAMES.get(look, _MEN + _WOMEN),
        {each.person.name.partition(" ")[0] for each in game.companies[side]},
    )
    name = f"{chance.choice([each for each in names if each not in taken] or names)} {chance.choice(_BYNAMES)}"
    ranks = Ranks(*(chance.randint(*MIDDLING) for _ in range(4)))
    return Offer(Person(name, LOOKS.index(look), chance.randrange(5)), ranks)
