"""The three bots. Each is shown only what its player could see, and remembers nothing between turns."""

from collections.abc import Callable
from random import Random

from rebellion.games.cards.bots.lookahead import best_orders, standing
from rebellion.games.cards.bots.planner import Planner
from rebellion.games.cards.bots.temperament import TEMPERAMENTS, careless
from rebellion.games.cards.simulation.orders import Declare, Orders
from rebellion.games.cards.simulation.table import Table
from rebellion.rules.cards.setup import CardsSetup

LOSING = -40


def make_bot(level: str, setup: CardsSetup, side: int) -> Callable[[Table], Orders]:
    temperament = TEMPERAMENTS[setup.seats[side].style]

    def orders(table: Table) -> Orders:
        seen, chance = table.seen_by(side), Random((setup.seed * 64 + table.turn) * 2 + side)
        if seen.players[1 - side].offers_draw and standing(seen, side) < LOSING:
            return (Declare("draw"),)
        if level == "hard":
            return best_orders(seen, side, temperament, chance)
        return Planner(seen, side, careless(temperament) if level == "easy" else temperament, chance).orders()

    return orders
