"""One step of the ten seconds in which a fighter is in a player's hands."""

from rebellion.games.tourney.simulation import blows, gear
from rebellion.games.tourney.simulation.fighter import Fighter
from rebellion.games.tourney.simulation.geometry import CELL, CIRCLE, along, length
from rebellion.games.tourney.simulation.orders import ATTACK, FORTIFY, JUMP, TAKE, USE, Move
from rebellion.games.tourney.simulation.state import STEPS_A_SECOND, Event, Item, Tourney, Turn

LEAP = 66
GRAVITY = 4
BACKWARDS = 65
"""Percent of the pace."""
APART = 640
"""The nearest that two foes can stand."""
WIND_UP = 8
GRASP = CELL * 7 // 10
LOOK_EVERY = 4


def act(game: Tourney, turn: Turn, move: Move) -> bool:
    """Whether the turn goes on."""
    fighter, buttons = turn.fighter, move.buttons
    turn.steps_left -= 1
    if turn.swing:
        _swing(game, turn)
    elif buttons & ATTACK and turn.blows:
        _begin_swing(game, turn)
    if not 0 < turn.swing <= WIND_UP:
        fighter.facing = (fighter.facing + move.turn) % CIRCLE
    if buttons & JUMP and turn.grounded:
        turn.climb, turn.grounded = LEAP, False
        game.events.append(Event("jump", fighter))
    if move.run or not turn.grounded:
        _run(game, turn, move.run)
    if buttons & TAKE or not turn.steps_left % LOOK_EVERY:
        _take(game, fighter, swap=bool(buttons & TAKE))
    if buttons & USE and fighter.power:
        _use(game, turn)
    if not turn.steps_left % LOOK_EVERY:
        _meet_watchers(game, turn)
    if not fighter.health or (turn.swing and not game.standing(1 - fighter.side)):
        return False
    if buttons & FORTIFY:
        if 0 < turn.swing < WIND_UP and turn.target:
            blows.strike(game, fighter, turn.target)
        fighter.braced, fighter.on_watch = True, turn.blows > 0
        game.events.append(Event("braced", fighter))
        return False
    if not turn.steps_left:
        game.events.append(Event("time", fighter))
    return turn.steps_left > 0


def item_by(game: Tourney, fighter: Fighter) -> Item | None:
    near = [(length(item.x - fighter.x, item.y - fighter.y), at) for at, item in enumerate(game.items)]
    return game.items[min(near)[1]] if near and min(near)[0] <= GRASP else None


def _begin_swing(game: Tourney, turn: Turn) -> None:
    """A blow at thin air costs only time."""
    fighter = turn.fighter
    turn.swing, turn.swing_steps, turn.target = 1, fighter.weapon.swing, blows.target_of(game, fighter)
    if turn.target:
        turn.blows -= 1
        fighter.facing = fighter.bearing_to(turn.target)
    _announce(game, fighter, turn.target)


def _announce(game: Tourney, fighter: Fighter, target: Fighter | None) -> None:
    game.events.append(Event("shot" if target and fighter.weapon.name == "crossbow" else "swing", fighter, target))


def _swing(game: Tourney, turn: Turn) -> None:
    turn.swing += 1
    if turn.swing == WIND_UP and turn.target:
        blows.strike(game, turn.fighter, turn.target)
    elif turn.swing >= turn.swing_steps:
        turn.swing = 0


def _run(game: Tourney, turn: Turn, run: int) -> None:
    fighter = turn.fighter
    pace = fighter.prowess.pace * (gear.WINGS_PACE if turn.wings else 100) * (BACKWARDS if run < 0 else 100) // 10000
    across, down = along(fighter.facing, run * (pace // 2 if turn.swing else pace))
    x, y = fighter.x + across, fighter.y + down
    for foe in game.companies[1 - fighter.side]:
        if -APART < x - foe.x < APART and -APART < y - foe.y < APART and foe.health:
            apart = length(x - foe.x, y - foe.y)
            if 0 < apart < APART:
                push = min(pace, APART - apart)
                x, y = x + (x - foe.x) * push // apart, y + (y - foe.y) * push // apart
    if length(x - fighter.x, y - fighter.y) > 2 * pace:
        x, y = fighter.x, fighter.y  # a crowd must not squeeze anyone into a wall
    fighter.x, fighter.y, floor = game.yard.settle(x, y, fighter.z)
    fighter.z += turn.climb
    turn.grounded = fighter.z <= floor and turn.climb <= 0
    fighter.z, turn.climb = max(fighter.z, floor), 0 if turn.grounded else turn.climb - GRAVITY


def _take(game: Tourney, fighter: Fighter, swap: bool) -> None:
    """An empty hand fills itself. A full one needs the button."""
    for item in game.items:
        if abs(item.x - fighter.x) <= GRASP >= abs(item.y - fighter.y):
            break
    else:
        return
    if not (found := item_by(game, fighter)):
        return
    weapon = gear.WEAPONS.get(found.name)
    held = fighter.power if not weapon else "" if fighter.weapon is gear.FISTS else fighter.weapon.name
    if held and not swap:
        return
    game.items.remove(found)
    if held:
        game.items.insert(0, Item(held, found.x, found.y, fighter.uses if weapon else 0))
    if weapon:
        fighter.weapon, fighter.uses = weapon, found.uses
    else:
        fighter.power = found.name
    game.events.append(Event("took", fighter, words=found.name))


def _use(game: Tourney, turn: Turn) -> None:
    fighter, healed = turn.fighter, 0
    match fighter.power:
        case "salve":
            healed = min(gear.SALVE_HEALS, fighter.prowess.hit_points - fighter.health)
            fighter.health += healed
        case "ale":
            turn.ale = True
        case "wings":
            turn.wings = True
            turn.blows += 1
            turn.steps_left += gear.WINGS_SECONDS * STEPS_A_SECOND
        case _:
            fighter.warded = True
    game.events.append(Event("used", fighter, amount=healed, words=fighter.power))
    fighter.power = ""


def _meet_watchers(game: Tourney, turn: Turn) -> None:
    runner = turn.fighter
    for foe in turn.watchers:
        if foe.on_watch and runner.health and blows.can_reach(game, foe, runner) and blows.faces(foe, runner):
            foe.on_watch, foe.facing = False, foe.bearing_to(runner)
            _announce(game, foe, runner)
            blows.strike(game, foe, runner)
            turn.grounded = False
