"""The course of a tourney: the hiring, then turn after turn until one side is down."""

from rebellion.games.tourney.simulation import action, blows, gear, muster
from rebellion.games.tourney.simulation.fighter import Fighter
from rebellion.games.tourney.simulation.geometry import CIRCLE
from rebellion.games.tourney.simulation.orders import FASTEST_TURN, Done, Hire, Move, Order, Pick
from rebellion.games.tourney.simulation.state import Event, Item, Phase, Tourney, Turn
from rebellion.rules.tourney.ground import TourneySetup

MOST_ITEMS = 6
"""After that the oldest is taken away."""
CROWD_WAITS = 8
CROWD_TIRES = 50
"""After this many turns with no blow, or this many in all, the crowd pelts each side as its turn ends."""
PELTING = 8
"""Percent of full health. It grows by as much again for each round past CROWD_TIRES."""
MOST_TURNS = CROWD_TIRES + 2 * (100 // PELTING) + 2


def start(setup: TourneySetup) -> Tourney:
    game = Tourney(setup)
    muster.call_next(game, 0)
    return game


def step(game: Tourney, order: Order) -> None:
    if isinstance(order, Move) and game.turn and abs(order.turn) <= FASTEST_TURN and abs(order.run) <= 1:
        if not action.act(game, game.turn, order):
            _end_turn(game, game.turn)
    elif isinstance(order, Pick) and game.phase is Phase.PICKING:
        _pick(game, order.fighter)
    elif isinstance(order, Hire) and game.phase is Phase.HIRING:
        muster.hire(game, order)
        _go_on_hiring(game)
    elif isinstance(order, Done) and muster.may_finish(game):
        game.done[game.side] = True
        _go_on_hiring(game)
    else:
        raise ValueError(f"{order} cannot be done now")


def turns_until_pelting(game: Tourney) -> int:
    return max(0, min(CROWD_TIRES, game.last_blow + CROWD_WAITS) - game.turns)


def blows_in_hand(game: Tourney, fighter: Fighter) -> int:
    """The first turn has half, to make up for being first."""
    full = fighter.prowess.blows
    return max(1, full - fighter.winded if game.turns else full // 2)


def _go_on_hiring(game: Tourney) -> None:
    if not muster.call_next(game, 1 - game.side):
        _begin_turn(game, 0)


def _begin_turn(game: Tourney, side: int) -> None:
    game.phase, game.side = Phase.PICKING, side
    del game.items[: max(0, len(game.items) + 1 - MOST_ITEMS)]
    name = game.chance.choice([*gear.WEAPONS, *gear.POWERS])
    x, y = game.yard.middle(game.chance.choice(game.free_squares()))
    game.items.append(Item(name, x, y, gear.WEAPONS[name].uses if name in gear.WEAPONS else 0))
    game.events.append(Event("appeared", words=name))


def _pick(game: Tourney, place: int) -> None:
    company = game.companies[game.side]
    if not 0 <= place < len(company) or not (fighter := company[place]).health:
        raise ValueError("no such fighter")
    fighter.braced = fighter.on_watch = False
    watchers = [foe for foe in game.companies[1 - game.side] if foe.on_watch]
    game.phase, game.turn = Phase.ACTING, Turn(fighter, blows_in_hand(game, fighter), watchers=watchers)
    for each in company:
        each.winded = each is fighter


def _end_turn(game: Tourney, turn: Turn) -> None:
    fighter, side = turn.fighter, game.side
    fighter.x, fighter.y, fighter.z = game.yard.settle(fighter.x, fighter.y, fighter.z)
    for comrade in game.standing(side):
        # Comrades can run through each other, but two in one spot could not be told apart from above.
        if comrade is not fighter and (apart := fighter.distance_to(comrade)) < action.APART:
            way = fighter.bearing_to(comrade) if apart else (fighter.facing + CIRCLE // 2) % CIRCLE
            blows.shove(game, comrade, way, action.APART - apart)
    game.turn = None
    if not turns_until_pelting(game) and game.standing(1 - side):
        share = PELTING * (1 + max(0, game.turns - CROWD_TIRES) // 2)
        for each in game.standing(side):
            harm = -(-each.prowess.hit_points * share // 100)
            game.events.append(Event("pelted", each, amount=harm))
            blows.wound(game, each, harm)
    game.turns += 1
    if game.standing(0) and game.standing(1):
        _begin_turn(game, 1 - side)
    else:
        game.phase, game.winner = Phase.OVER, int(not game.standing(0))
