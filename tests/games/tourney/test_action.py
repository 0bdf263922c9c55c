"""The ten seconds: running, jumping, blows, gear and guards."""

import pytest

from rebellion.games.tourney.game import GAME
from rebellion.games.tourney.simulation import blows, gear, turns
from rebellion.games.tourney.simulation.geometry import CELL, CIRCLE, along, bearing
from rebellion.games.tourney.simulation.orders import ATTACK, FORTIFY, JUMP, TAKE, USE, Pick
from rebellion.games.tourney.simulation.state import Item, Phase
from rebellion.rules.party.hiring import Ranks
from tests.support.tourneys import arranged, give, hold

EAST, SOUTH, WEST = 0, CIRCLE // 4, CIRCLE // 2
FAR = [(12, 7)]


def pair(**more):
    game = arranged([(2, 2)], [(3, 2)], **more)
    game.companies[1][0].facing = WEST
    return game, game.companies[0][0], game.companies[1][0]


def test_a_bearing_is_the_angle_that_leads_there():
    assert all(abs((bearing(*along(angle, 50 * CELL)) - angle + 2) % CIRCLE - 2) <= 1 for angle in range(CIRCLE))


def test_a_turn_lasts_ten_seconds_and_then_gear_appears_for_the_other_side():
    game = arranged([(2, 2)], FAR)
    hold(game, 599)
    assert game.phase is Phase.ACTING
    hold(game, 1)
    assert (game.phase, game.side, len(game.items)) == (Phase.PICKING, 1, 1)


@pytest.mark.parametrize(
    ("start", "facing", "buttons", "end"),
    [
        ((4, 3), EAST, 0, (5, 3)),
        ((4, 3), EAST, JUMP, (8, 3)),
        ((4, 4), SOUTH, 0, (4, 4)),
        ((4, 4), SOUTH, JUMP, (4, 6)),
        ((5, 4), SOUTH, JUMP, (5, 4)),
        ((7, 4), SOUTH, 0, (7, 6)),
    ],
    ids=["crate", "over a crate", "window", "through a window", "wall", "door"],
)
def test_low_things_must_be_jumped_and_walls_cannot_be(start, facing, buttons, end):
    game = arranged([start], FAR, facing=facing)
    hold(game, 130, 1, buttons)
    fighter = game.companies[0][0]
    assert (fighter.x // CELL, fighter.y // CELL) == end


def test_a_fighter_who_clips_a_doorpost_slides_in():
    game = arranged([(7, 4)], FAR, facing=SOUTH)
    fighter = game.companies[0][0]
    fighter.x += 400
    hold(game, 100, 1)
    assert fighter.y // CELL == 6


@pytest.mark.parametrize(("speed", "count"), [(1, 2), (20, 3), (80, 4)])
def test_speed_gives_blows(speed, count):
    game, hits = pair(ranks=Ranks(health=100, speed=speed))[0], 0
    for _ in range(400):
        hold(game, 1, 1, ATTACK)
        hits += sum(event.kind == "hit" for event in game.events)
    assert hits == count


def test_a_fighter_who_goes_twice_running_has_a_blow_fewer():
    game = arranged([(2, 2), (2, 3)], FAR)
    hands = []
    for place in (0, 0, 0, 1, 0, 0):
        hold(game, 1, 0, FORTIFY)
        give(game, Pick(place))
        hands += [game.turn.blows] * (game.side == 0)
    assert hands == [1, 2, 2]


def test_a_blow_at_the_air_is_not_spent_and_none_passes_a_wall():
    game = arranged([(5, 4)], [(5, 6)], facing=SOUTH)
    game.companies[0][0].weapon = gear.WEAPONS["pike"]
    hold(game, 60, 0, ATTACK)
    assert (game.turn.blows, game.companies[1][0].health) == (2, 45)


def test_a_crossbow_shoots_through_a_window_and_runs_out():
    game = arranged([(4, 1)], [(4, 6)], facing=SOUTH)
    archer = game.companies[0][0]
    archer.weapon, archer.uses = gear.WEAPONS["crossbow"], 1
    hold(game, 20, 0, ATTACK)
    assert game.companies[1][0].health < 45
    assert archer.weapon is gear.FISTS


def test_a_guard_softens_blows_from_the_front_and_breaks_from_behind():
    game, red, blue = pair()
    assert blows.forecast(game, red, blue).harm == 920
    blue.braced = True
    assert blows.forecast(game, red, blue) == (598, "Braced")
    blue.facing = EAST
    assert blows.forecast(game, red, blue) == (1104, "From behind")
    hold(game, 20, 0, ATTACK)
    assert not blue.braced


def test_a_comrade_beside_the_foe_adds_to_a_blow():
    game = arranged([(2, 2), (3, 1)], [(3, 2)])
    game.companies[1][0].facing = WEST
    assert blows.forecast(game, game.companies[0][0], game.companies[1][0]) == (1104, "Outnumbered")


def test_fortifying_ends_the_turn_and_a_watcher_strikes_once():
    game = arranged([(2, 2)], [(6, 2)])
    hold(game, 1, 0, FORTIFY)
    red, blue = game.companies[0][0], game.companies[1][0]
    assert (game.side, red.braced, red.on_watch) == (1, True, True)
    game.items, blue.facing = [], WEST
    give(game, Pick(0))
    hold(game, 300, 1)
    assert 33 <= blue.health <= 38
    assert (red.braced, red.on_watch) == (True, False)


def test_an_empty_hand_fills_itself_and_a_full_one_swaps():
    game = arranged([(2, 2)], FAR)
    red = game.companies[0][0]
    game.items = [Item("sword", red.x, red.y, 5), Item("maul", red.x, red.y, 3)]
    hold(game, 20)
    assert red.weapon.name == "sword"
    hold(game, 1, 0, TAKE)
    assert (red.weapon.name, [(item.name, item.uses) for item in game.items]) == ("maul", [("sword", 5)])


def test_each_power_up_works():
    game, red, blue = pair()
    red.health = 10
    for power in gear.POWERS:
        red.power = power
        hold(game, 1, 0, USE)
    assert (red.health, game.turn.blows, game.turn.steps_left, red.power) == (35, 3, 776, "")
    assert (blows.forecast(game, red, blue).harm, blows.forecast(game, blue, red).harm) == (1380, 0)


def test_the_last_side_standing_wins():
    game, _, blue = pair()
    blue.health = 1
    hold(game, 8, 0, ATTACK)
    result = GAME.result(game)
    assert (result.verdict, result.outcomes) == ("win", {"standing": 1, "felled": 1})


def test_two_sides_who_only_hide_and_heal_still_come_to_an_end():
    game = arranged([(2, 2)], FAR)
    while game.winner is None:
        game.last_blow, game.turn.fighter.power = game.turns, "salve"
        hold(game, 1, 0, USE | FORTIFY)
        if game.winner is None:
            give(game, Pick(0))
    assert turns.CROWD_TIRES < game.turns <= turns.MOST_TURNS
