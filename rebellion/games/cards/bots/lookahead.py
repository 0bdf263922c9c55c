"""The hard bot: it tries variations of the planner's orders, and plays each out for a few turns."""

from random import Random

from rebellion.games.cards.bots.planner import Planner
from rebellion.games.cards.bots.temperament import Temperament
from rebellion.games.cards.simulation.board import APART, BESIDE, COSTS, FAR
from rebellion.games.cards.simulation.legality import previewed
from rebellion.games.cards.simulation.orders import March, Orders
from rebellion.games.cards.simulation.table import HIDDEN, Table
from rebellion.games.cards.simulation.turn import resolve
from rebellion.games.cards.simulation.units import strength
from rebellion.rules.cards.setup import LAST_TURN

TRIALS = 26
"""Counted, not timed, so that every machine plays alike."""
DEPTH = 3
WON = 400


def standing(table: Table, side: int) -> float:
    """How far ahead that side is, in the measure of `strength`."""
    if table.ending:
        return 0 if table.ending.winner is None else (WON - table.turn) * (1 if table.ending.winner == side else -1)
    total, town = 0.0, 16 + 5 * max(0, table.turn - LAST_TURN + 7)
    for at, army in table.armies.items():
        worth = strength(army.units) * (1 + 0.012 * len(army.units) - 0.012 * APART[at][table.halls[1 - army.side]])
        total += worth if army.side == side else -worth
    for place in table.places.values():
        if place.owner is not None:
            total += (town + 6 * place.recruits + 5 * place.yields) * (1 if place.owner == side else -1)
    return total


def best_orders(seen: Table, side: int, temperament: Temperament, chance: Random) -> Orders:
    planner = Planner(seen, side, temperament, chance)
    expected, seed = Planner(seen, 1 - side, Temperament(), chance).orders(), chance.randrange(2**32)

    def outlook(orders: Orders) -> float:
        table, rolls = seen.copy(), Random(seed)
        resolve(table, (orders, expected)[:: 1 - 2 * side])
        total, hand = standing(table, side) * 0.3, table.players[side].hand
        # Cards that are kept count for something, but are not played out.
        total += 1.6 * sum(table.players[side].stores.values()) + 1.5 * len(hand + table.players[side].deck)
        for _ in range(DEPTH - 1):
            if not table.ending:
                for player in table.players:
                    player.hand = [HIDDEN] * len(player.hand)
                styles = (temperament, Temperament())[:: 1 - 2 * side]
                resolve(table, [Planner(table, each, styles[each], rolls).orders() for each in (0, 1)])
        return total + standing(table, side)

    marches = tuple(planner.objectives.marches())
    best = planner.orders(marches)
    score, tried = outlook(best), {best}
    for change in _changes(seen, planner)[:TRIALS]:
        kept = tuple(
            march for march in marches if march.start != change.start or bool(march.units) != bool(change.units)
        )
        changed = kept + (change,) * (change.goal != change.start)
        if (orders := planner.orders(changed)) not in tried and _is_legal(seen, side, orders):
            tried.add(orders)
            if (found := outlook(orders)) > score + 1:
                best, score, marches = orders, found, changed
    return max(dict.fromkeys((best, planner.orders(marches, 0.3), planner.orders(marches, 2))), key=outlook)


def _changes(seen: Table, planner: Planner) -> list[March]:
    """Other orders for each army, the likeliest first, with more for the larger."""
    found = []
    for at, units in planner.objectives.own.items():
        ranked = planner.objectives.ranked(at, {})
        steps = [to for to in BESIDE[at] if COSTS[seen.ground[to]] < FAR]
        options = [March(at, goal) for goal in dict.fromkeys((ranked[0], at, *ranked[1:4], *steps, *ranked[4:]))]
        if len(units) > 2:
            options.insert(3, March(at, at, (0,)))
        found += [((place + 1) / (len(units) + 2), march) for place, march in enumerate(options)]
    return [march for _, march in sorted(found)]


def _is_legal(seen: Table, side: int, orders: Orders) -> bool:
    try:
        previewed(seen, side, orders)
    except ValueError:
        return False
    return True
