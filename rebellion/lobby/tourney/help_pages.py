"""How to play the tourney, with its figures taken from its rules."""

from rebellion.games.tourney.simulation import blows, gear, turns
from rebellion.games.tourney.simulation.fighter import MORE_BLOWS_FROM
from rebellion.games.tourney.simulation.geometry import CELL
from rebellion.games.tourney.view.sides import ITEM_PICTURES
from rebellion.lobby.page import Card, Table

_WEAPONS = [
    (each.name.capitalize(), f"{each.reach / CELL:.1f}", f"{each.harm}%", str(each.uses or ""))
    for each in (gear.FISTS, *gear.WEAPONS.values())
]
HELP = {
    "Hiring": Card(
        (
            "Red and blue have 100 points each, and take turns to hire one fighter and place them.",
            "Each of four ranks runs from 1 to 100. The least fighter costs 10 and the best 100. Health and speed are "
            f"the dearer. Speed {MORE_BLOWS_FROM[0]} gives a third blow a turn, and {MORE_BLOWS_FROM[1]} a fourth.",
            "Only one fighter moves in a turn, and one who goes twice running is winded, with a blow fewer. A champion "
            "makes the most of each turn, and a crowd lasts longer.",
        ),
        pictures=("tourney_red_token", "tourney_blue_token"),
    ),
    "A turn": Card(
        (
            "Gear appears. You pick a fighter from above, and have ten seconds behind their shoulder.",
            "The arrows run and turn, Space strikes, and X jumps low things and through windows. Run over gear to pick "
            "it up. E swaps it, and R uses a power-up.",
            f"F fortifies and ends the turn: blows from the front then do {blows.BRACED}%. With a blow still in hand, "
            "the fighter also strikes the first foe who comes in front.",
        )
    ),
    "Winning": Card(
        (
            "The last side standing wins.",
            f"A blow from behind does {blows.BEHIND}% and breaks a guard, so fortify with your back to a wall. Each of "
            f"up to two comrades who stand by a foe adds {blows.GANGED}%.",
            f"After {turns.CROWD_WAITS} turns with no blow, or {turns.CROWD_TIRES} in all, the crowd pelts each "
            "side in turn.",
        )
    ),
    "Weapons": Card(
        tables=(Table("Weapons", ("Weapon", "Reach", "Harm", "Uses"), _WEAPONS),),
        pictures=[ITEM_PICTURES[name] for name in gear.WEAPONS],
    ),
    "Power-ups": Card(
        [f"{name.capitalize()}: {about.lower()}." for name, about in gear.POWERS.items()],
        pictures=[ITEM_PICTURES[name] for name in gear.POWERS],
    ),
}
