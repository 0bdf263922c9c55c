"""The tourney's controls on the keyboard, the mouse and the gamepad."""

from rebellion.games.controls import DIRECTIONS, ControlScheme

NUMBERS = tuple("1234567890")

SCHEME = ControlScheme(
    keys={
        **{way: way for way in DIRECTIONS},
        "attack": "space",
        "jump": "x",
        "take": "e",
        "use": "r",
        "fortify": "f",
        "pause": "p",
        **{number: number for number in NUMBERS},
    },
    primary="attack",
    mouse={"left": "point", "right": "jump", "middle": "fortify", "wheel_up": "use", "wheel_down": "take"},
    pad={"A": "attack", "RT": "attack", "B": "jump", "X": "take", "Y": "use", "RB": "fortify"},
    drags=True,
)
