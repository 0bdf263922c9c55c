"""The battle's controls on the keyboard, the mouse and the gamepad."""

from rebellion.games.controls import ControlScheme
from rebellion.rules.battle.battle_options import DEFAULT_KEYS

CARDS = ("card1", "card2", "card3")

SCHEME = ControlScheme(
    keys=DEFAULT_KEYS,
    primary="attack",
    mouse={"left": "skill", "middle": "card2", "right": "order", "wheel_up": "card1", "wheel_down": "card3"},
    pad={
        "A": "attack",
        "B": "skill",
        "X": "card1",
        "Y": "card2",
        "RB": "card3",
        "LB": "order",
        "Back": "flee",
        "LT": "swap",
        "RT": "attack",
    },
    confirmed=("flee",),
)
MOUSE = {
    "move": "Point",
    "attack": "Automatic",
    "skill": "Left click",
    "swap": "Click its line",
    "card1": "Wheel up",
    "card2": "Middle click",
    "card3": "Wheel down",
    "order": "Right click",
}
