"""A bot's turn, a step at a time."""

from collections.abc import Callable, Generator, Iterator
from random import Random

from rebellion.games.tourney.bots import hiring, planning
from rebellion.games.tourney.bots.skill import SKILLS
from rebellion.games.tourney.simulation import action, blows, gear
from rebellion.games.tourney.simulation.fighter import Fighter
from rebellion.games.tourney.simulation.geometry import CELL, length, turn_between
from rebellion.games.tourney.simulation.orders import ATTACK, FORTIFY, KEY_TURN, TAKE, USE, Move, Order, Pick
from rebellion.games.tourney.simulation.routes import routes_of
from rebellion.games.tourney.simulation.state import TURN_STEPS, Item, Phase, Tourney, Turn
from rebellion.rules.tourney.ground import TourneySetup

STUCK_STEPS = 30
FLANKING_STEPS = 110
"""With less time than this to spare, a blow from the front will have to do."""
RETIRING_STEPS = 170
"""Kept for finding a wall to stand against."""
Moves = Iterator[Move]
Errand = Generator[Move, None, bool]
"""Ends by saying whether it got there."""


class Bot:
    def __init__(self, name: str, setup: TourneySetup, player: int) -> None:
        self._skill, self._chance = SKILLS[name], Random(f"{setup.seed} {player}")
        self._size = (setup.red, setup.blue)[player].size or self._chance.choice(hiring.SIZES)
        self._plan: planning.Plan | None = None
        self._turn: Turn | None = None
        self._moves: Moves = iter(())
        self._braces = False

    def order(self, game: Tourney) -> Order:
        if turn := game.turn:
            if turn is not self._turn:
                self._turn, self._moves = turn, self._play(game, turn)
                self._braces = self._chance.randrange(100) < self._skill.braces
            return Move(buttons=FORTIFY) if turn.steps_left == 1 and self._braces else next(self._moves)
        if game.phase is Phase.HIRING:
            return hiring.hire(game, self._size, self._chance)
        self._plan = planning.best_plan(game, self._skill, self._chance, game.standing(game.side), TURN_STEPS)
        return Pick(game.companies[game.side].index(self._plan.fighter))

    def _play(self, game: Tourney, turn: Turn) -> Moves:
        fighter, skill, plan = turn.fighter, self._skill, self._plan
        yield from [Move()] * skill.dither
        fights = self._chance.randrange(100) >= skill.shirks
        while fights and turn.blows:
            if not plan or plan.fighter is not fighter:
                plan = planning.best_plan(game, skill, self._chance, [fighter], turn.steps_left, turn.blows)
            yield from self._use_power(turn, "wings")
            if plan.item:
                yield from self._fetch(game, turn, plan.item)
            yield from self._attack(game, turn, plan.foe)
            plan = None
            yield Move()
        yield from self._use_power(turn)
        for item in sorted(game.items, key=lambda item: -planning.gain_from(fighter, item)):
            in_time = (
                planning.steps_between(game, fighter, fighter, item) < turn.steps_left - RETIRING_STEPS * skill.cunning
            )
            if in_time and planning.gain_from(fighter, item) > 0:
                yield from self._fetch(game, turn, item)
        yield from self._retire(game, turn)

    def _use_power(self, turn: Turn, wanted: str = "") -> Moves:
        fighter = turn.fighter
        hurt = fighter.prowess.hit_points - fighter.health >= gear.SALVE_HEALS * 2 // 3
        if fighter.power in (wanted or None, "salve" if hurt else None, None if fighter.warded else "ward"):
            yield Move(buttons=USE)

    def _fetch(self, game: Tourney, turn: Turn, item: Item) -> Moves:
        fighter = turn.fighter
        yield from self._go(game, turn, item.x, item.y, lambda: item not in game.items or _within(fighter, item, 600))
        if action.item_by(game, fighter) is item:
            yield Move(buttons=TAKE)
        yield from self._use_power(turn, "wings" * bool(turn.blows))

    def _attack(self, game: Tourney, turn: Turn, foe: Fighter) -> Moves:
        fighter = turn.fighter

        def in_reach() -> bool:
            return blows.can_reach(game, fighter, foe)

        if self._skill.cunning and (behind := planning.spot_behind(game, foe)):
            needed = FLANKING_STEPS + 30 * turn.blows + RETIRING_STEPS

            def there() -> bool:
                return in_reach() and (turn.steps_left < needed or not blows.faces(foe, fighter))

            yield from self._go(game, turn, *behind, there, round_foes=True)
        while foe.health and turn.blows:
            if not (yield from self._go(game, turn, foe.x, foe.y, in_reach)):
                # Someone is in the way.
                foe = min(game.standing(foe.side), key=fighter.distance_to)
                if not in_reach():
                    return
            yield from _face(fighter, fighter.bearing_to(foe), 30)
            yield from self._use_power(turn, "ale")
            yield Move(buttons=ATTACK)
            while turn.swing:
                yield Move()
            yield from [Move()] * self._skill.dither

    def _go(
        self, game: Tourney, turn: Turn, x: int, y: int, there: Callable[[], bool], round_foes: bool = False
    ) -> Errand:
        fighter, routes = turn.fighter, routes_of(game.yard)
        mark, ran = (fighter.x, fighter.y), 0
        while not there():
            move = routes.move_to(fighter, x, y)
            ran += move.run
            if ran > STUCK_STEPS:
                if length(fighter.x - mark[0], fighter.y - mark[1]) < CELL // 5:
                    if not round_foes:
                        return False
                    round_foes = False
                    yield from [Move(KEY_TURN)] * 16 + [Move(0, 1)] * 14
                mark, ran = (fighter.x, fighter.y), 0
            if length(x - fighter.x, y - fighter.y) < CELL // 8:
                return False
            yield move
        return True

    def _retire(self, game: Tourney, turn: Turn) -> Moves:
        fighter, way = turn.fighter, None
        if self._skill.cunning:
            (x, y), way = planning.refuge(game, fighter, turn.steps_left)
            yield from self._go(game, turn, x, y, lambda: length(x - fighter.x, y - fighter.y) < CELL // 4)
        if way is None:
            way = fighter.bearing_to(min(game.standing(1 - fighter.side), key=fighter.distance_to))
        yield from _face(fighter, way, 4)
        while True:
            yield Move(buttons=FORTIFY * self._braces)


def _face(fighter: Fighter, way: int, slack: int) -> Moves:
    while abs(aside := turn_between(fighter.facing, way)) > slack:
        yield Move(max(-KEY_TURN, min(KEY_TURN, aside)))


def _within(fighter: Fighter, item: Item, distance: int) -> bool:
    return length(item.x - fighter.x, item.y - fighter.y) < distance
