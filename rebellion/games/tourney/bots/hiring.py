"""How a bot spends its points, and where it puts its fighters."""

from random import Random

from rebellion.games.tourney.simulation.fighter import MORE_BLOWS_FROM
from rebellion.games.tourney.simulation.geometry import CELL, length
from rebellion.games.tourney.simulation.orders import Done, Hire
from rebellion.games.tourney.simulation.state import Tourney
from rebellion.rules.party.hiring import LEAST_WAGE, HiringForm, Ranks
from rebellion.rules.tourney.ground import BEST_RANK

SIZES = (1, 2, 3, 3, 3, 4, 4, 10)
"""The companies that a bot chooses among."""
_BEST = HiringForm(Ranks(*[BEST_RANK] * 4), BEST_RANK)


def hire(game: Tourney, size: int, chance: Random) -> Hire | Done:
    """Shares what is left evenly among those still wanted."""
    points, offer = game.points[game.side], game.offer
    if offer and offer.named:
        return Hire(offer.ranks, _square(game, chance))
    named = (game.setup.red, game.setup.blue)[game.side].named
    wanted = max(1, min(size + len(named) - len(game.companies[game.side]), points // LEAST_WAGE))
    return Hire(_ranks_for(points // wanted), _square(game, chance))


def _ranks_for(points: int) -> Ranks:
    """Even ranks, but with the speed for another blow where that takes under half of the points."""
    form = _BEST.within(points)
    for speed in MORE_BLOWS_FROM:
        if form.ranks.speed < speed and 2 * (HiringForm(Ranks(speed=speed), BEST_RANK).price - LEAST_WAGE) < points - 2:
            form = form.with_rank("speed", speed)
            while form.price > points:
                form = form.turned(max(("strength", "defence", "health"), key=form.rank), -1)
    return form.ranks


def _square(game: Tourney, chance: Random) -> int:
    """Near its comrades and away from its foes."""

    def worth(square: int) -> int:
        x, y = game.yard.middle(square)
        friend, foe = (
            min((length(each.x - x, each.y - y) for each in game.companies[side]), default=0)
            for side in (game.side, 1 - game.side)
        )
        return min(foe, 12 * CELL) - max(friend, 3 * CELL)

    return max(chance.sample(game.free_squares(), 8), key=worth)
