"""What a bot makes of the view from above: who should go, after what, and where they should end up."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from rebellion.games.tourney.bots.skill import Skill
from rebellion.games.tourney.simulation import blows, gear
from rebellion.games.tourney.simulation.fighter import Fighter
from rebellion.games.tourney.simulation.geometry import CELL, CIRCLE, along
from rebellion.games.tourney.simulation.routes import routes_of
from rebellion.games.tourney.simulation.state import TURN_STEPS, Item, Tourney
from rebellion.games.tourney.simulation.turns import blows_in_hand
from rebellion.games.tourney.simulation.yard import RADIUS, WALL_HEIGHT

TURNING = 70
"""Steps allowed for turning about, on each leg of a run."""


class Plan(NamedTuple):
    fighter: Fighter
    foe: Fighter
    item: Item | None = None
    """To be fetched first."""


def steps_between(game: Tourney, runner: Fighter, start: Fighter | Item, end: Fighter | Item) -> int:
    yard = game.yard
    distance = routes_of(yard).distances(yard.square_at(end.x, end.y))[yard.square_at(start.x, start.y)]
    return distance // runner.prowess.pace + TURNING


def gain_from(fighter: Fighter, item: Item) -> int:
    """In hundredths of a hit point."""
    if weapon := gear.WEAPONS.get(item.name):
        held = (fighter.weapon.harm - 100) * fighter.uses
        return ((weapon.harm - 100) * item.uses - held) * fighter.prowess.punch // 10
    return 0 if fighter.power else 1500


def best_plan(game: Tourney, skill: Skill, chance: Random, fighters: list[Fighter], steps: int, hand: int = 0) -> Plan:
    """`hand` is the blows that are left, if a turn has begun."""
    weighed = [
        (worth * chance.randint(100 - skill.whim, 100 + skill.whim), plan)
        for fighter in fighters
        for worth, plan in _plans(game, skill, fighter, steps, hand or blows_in_hand(game, fighter))
    ]
    return max(weighed, key=lambda each: each[0])[1]


def _plans(game: Tourney, skill: Skill, fighter: Fighter, steps: int, hand: int) -> Iterator[tuple[int, Plan]]:
    detours = [item for item in game.items if skill.cunning and gain_from(fighter, item) > 0]
    foes = game.standing(1 - fighter.side)
    worst = max(map(_menace, foes))
    for foe in foes:
        # Harm to a foe who will never be picked hardly matters.
        weight = max(15, 100 * _menace(foe) ** 3 // worst**3)
        harm = blows.bare_harm(fighter, foe) * (100 + blows.GANGED * blows.gang(game, fighter, foe)) // 100
        if foe.braced:
            harm = harm * (90 if skill.cunning else blows.BRACED) // 100
        way = 0 if blows.can_reach(game, fighter, foe) else steps_between(game, fighter, fighter, foe)
        yield _worth(foe, harm, hand, steps - way, skill) * weight // 100, Plan(fighter, foe)
        for item in detours:
            there = steps_between(game, fighter, fighter, item)
            if there < steps:
                weapon = gear.WEAPONS.get(item.name, fighter.weapon)
                left = (
                    steps - there - steps_between(game, fighter, item, foe) + weapon.reach // fighter.prowess.pace // 2
                )
                worth = _worth(foe, harm * weapon.harm // fighter.weapon.harm, hand, left, skill)
                yield worth * weight // 100 + gain_from(fighter, item) // 3, Plan(fighter, foe, item)


def _menace(foe: Fighter) -> int:
    return foe.prowess.blows * foe.prowess.punch * (100 + foe.weapon.harm)


def _worth(foe: Fighter, harm: int, hand: int, steps: int, skill: Skill) -> int:
    """Mostly the harm that there is time to do, and otherwise the nearer the better."""
    struck = max(0, min(hand, steps // (35 + skill.dither)))
    done = min(foe.health * 100, harm * struck)
    felled = done == foe.health * 100
    return done + felled * (600 + harm * (struck - -(-done // max(1, harm))) // 2) + (steps + 4 * TURN_STEPS) // 8


def spot_behind(game: Tourney, foe: Fighter) -> tuple[int, int] | None:
    for aside in (0, CIRCLE // 8, -CIRCLE // 8):
        across, down = along((foe.facing + CIRCLE // 2 + aside) % CIRCLE, CELL * 9 // 10)
        x, y = foe.x + across, foe.y + down
        if not game.yard.heights[game.yard.square_at(x, y)] and game.yard.in_sight(x, y, foe.x, foe.y):
            return x, y
    return None


def refuge(game: Tourney, fighter: Fighter, steps: int) -> tuple[tuple[int, int], int | None]:
    """A spot that can be reached in time, and the way to face there if it has a wall for the back."""
    yard, routes = game.yard, routes_of(game.yard)
    mine = routes.distances(yard.square_at(fighter.x, fighter.y))
    foes = [(routes.distances(yard.square_at(foe.x, foe.y)), foe.prowess) for foe in game.standing(1 - fighter.side)]
    taken = {yard.square_at(each.x, each.y) for side in (0, 1) for each in game.standing(side) if each is not fighter}
    backs = {-1: 0, -yard.width: CIRCLE // 4, 1: CIRCLE // 2, yard.width: CIRCLE * 3 // 4}

    def facing(square: int) -> int | None:
        return next((way for back, way in backs.items() if yard.heights[square + back] == WALL_HEIGHT), None)

    def safety(square: int) -> int:
        soonest = min([distances[square] // prowess.pace for distances, prowess in foes])
        return max(soonest, TURN_STEPS // 2) + 200 * (facing(square) is not None) - mine[square] // CELL * 4

    farthest = (steps - TURNING) * fighter.prowess.pace * 8 // 10
    near = [square for square in yard.open if mine[square] <= max(0, farthest) and square not in taken]
    best = max(near, key=safety, default=None)
    if best is None:
        return (fighter.x, fighter.y), None
    # Hard against the wall, or there would be room to slip behind.
    (x, y), way = yard.middle(best), facing(best)
    across, down = (0, 0) if way is None else along(way, CELL // 2 - RADIUS)
    return (x - across, y - down), way
