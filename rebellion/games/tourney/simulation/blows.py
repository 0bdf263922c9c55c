"""Whom a blow would reach, and what it does."""

from typing import NamedTuple

from rebellion.games.tourney.simulation.fighter import Fighter
from rebellion.games.tourney.simulation.gear import ALE_HARM, FISTS
from rebellion.games.tourney.simulation.geometry import CELL, CIRCLE, QUARTER, along, turn_between
from rebellion.games.tourney.simulation.state import Event, Item, Tourney

AIM = CIRCLE * 70 // 360
FAR_AIM = CIRCLE * 16 // 360
"""How far to either side of straight ahead a foe can be hit: close by, and with a bolt."""
CLOSE = 3 * CELL
BRACED = 65
BEHIND = 120
GANGED = 20
"""Percent more for each of up to two comrades who stand by the foe."""
GANG_REACH = 2 * CELL
LUCK = 25


class Forecast(NamedTuple):
    harm: int
    """In hundredths of a hit point, before luck."""
    words: str


def can_reach(game: Tourney, striker: Fighter, foe: Fighter) -> bool:
    reach = striker.weapon.reach
    near = (foe.x - striker.x) ** 2 + (foe.y - striker.y) ** 2 <= reach * reach
    return near and game.yard.in_sight(striker.x, striker.y, foe.x, foe.y)


def faces(fighter: Fighter, other: Fighter) -> bool:
    return abs(turn_between(fighter.facing, fighter.bearing_to(other))) <= QUARTER


def target_of(game: Tourney, striker: Fighter) -> Fighter | None:
    """The foe within reach who is most nearly straight ahead."""
    best, least = None, CIRCLE
    for foe in game.companies[1 - striker.side]:
        if foe.health and can_reach(game, striker, foe):
            aside = abs(turn_between(striker.facing, striker.bearing_to(foe)))
            if aside < least and aside <= (AIM if striker.distance_to(foe) < CLOSE else FAR_AIM):
                best, least = foe, aside
    return best


def gang(game: Tourney, striker: Fighter, foe: Fighter) -> int:
    beside = (each for each in game.standing(striker.side) if each.distance_to(foe) <= GANG_REACH)
    return min(2, sum(each is not striker and game.yard.in_sight(each.x, each.y, foe.x, foe.y) for each in beside))


def bare_harm(striker: Fighter, foe: Fighter) -> int:
    return striker.prowess.punch * striker.weapon.harm * (100 - foe.prowess.turned_aside) // 1000


def forecast(game: Tourney, striker: Fighter, foe: Fighter) -> Forecast:
    if foe.warded:
        return Forecast(0, "Warded")
    harm, words = bare_harm(striker, foe), ""
    if game.turn and game.turn.ale and game.turn.fighter is striker:
        harm = harm * ALE_HARM // 100
    if comrades := gang(game, striker, foe):
        harm, words = harm * (100 + GANGED * comrades) // 100, "Outnumbered"
    if not faces(foe, striker):
        return Forecast(harm * BEHIND // 100, "From behind")
    if foe.braced and not striker.weapon.breaks_guard:
        return Forecast(harm * BRACED // 100, "Braced")
    return Forecast(harm, words)


def strike(game: Tourney, striker: Fighter, foe: Fighter) -> None:
    (harm, words), weapon, way = forecast(game, striker, foe), striker.weapon, striker.bearing_to(foe)
    game.last_blow = game.turns
    if foe.warded:
        foe.warded = False
        game.events.append(Event("warded", foe, striker))
    else:
        harm = max(1, (harm * game.chance.randint(100 - LUCK, 100 + LUCK) + 5000) // 10000)
        if weapon.breaks_guard or not faces(foe, striker):
            foe.braced = foe.on_watch = False
        game.events.append(Event("hit", foe, striker, harm, words))
        striker.dealt += min(harm, foe.health)
        shove(game, foe, way, weapon.knock)
        wound(game, foe, harm)
    if not (game.turn and game.turn.fighter is foe):
        foe.facing = foe.bearing_to(striker)
    if weapon is not FISTS:
        striker.uses -= 1
        if not striker.uses:
            striker.weapon = FISTS
            game.events.append(Event("broke", striker, words=weapon.name))


def shove(game: Tourney, fighter: Fighter, way: int, distance: int) -> None:
    """In short stages, so that nobody is knocked through a wall."""
    across, down = along(way, distance // 8)
    for _ in range(8):
        fighter.x, fighter.y, floor = game.yard.settle(fighter.x + across, fighter.y + down, fighter.z)
    fighter.z = floor


def wound(game: Tourney, fighter: Fighter, harm: int) -> None:
    fighter.health = max(0, fighter.health - harm)
    if not fighter.health:
        fighter.braced = fighter.on_watch = False
        game.events.append(Event("fell", fighter))
        if fighter.weapon is not FISTS:
            game.items.append(Item(fighter.weapon.name, fighter.x, fighter.y, fighter.uses))
            fighter.weapon = FISTS
