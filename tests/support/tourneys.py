"""A small ground, and tourneys arranged on it."""

from rebellion.games.tourney.game import GAME
from rebellion.games.tourney.simulation.orders import Done, Hire, Move, Pick
from rebellion.games.tourney.simulation.state import Phase
from rebellion.rules.party.hiring import Ranks
from rebellion.rules.tourney.ground import TourneySetup
from rebellion.rules.tourney.plan import Plan

ROWS = (
    "T############T",
    "#............#",
    "#............#",
    "#.....c......#",
    "#............#",
    "#.HHWHHDH....#",
    "#.H_____H..Y.#",
    "#.HHHHHHH....#",
    "T############T",
)
PLAN = Plan(ROWS)


def setup(**changes):
    return TourneySetup(**{"name": "Bailey", "plan": PLAN, "seed": 1, **changes})


def square(x, y):
    return y * len(ROWS[0]) + x


def give(game, order, times=1):
    for _ in range(times):
        GAME.step(game, {game.side: order})


def arranged(red, blue, ranks=Ranks(), facing=0):  # noqa: B008
    """Red's first fighter is in hand, with all their blows, and there is no gear."""
    game, waiting = GAME.start(setup()), [list(red), list(blue)]
    while game.phase is Phase.HIRING:
        spots = waiting[game.side]
        give(game, Hire(ranks, square(*spots.pop(0))) if spots else Done())
    game.turns, game.items = 2, []
    give(game, Pick(0))
    game.companies[0][0].facing = facing
    return game


def hold(game, steps, run=0, buttons=0):
    give(game, Move(0, run, buttons), steps)
