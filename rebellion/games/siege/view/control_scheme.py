"""The siege's keys and buttons."""

from rebellion.games.controls import DIRECTIONS, ControlScheme

QUARTERS = {"quarter": 1, "half": 2, "three_quarters": 3, "all": 4}

SCHEME = ControlScheme(
    keys={
        **{way: way for way in DIRECTIONS},
        "pick": "space",
        "next": "tab",
        "join": "v",
        "every": "e",
        "cancel": "c",
        "fewer": "z",
        "more": "x",
        **{name: str(quarters) for name, quarters in QUARTERS.items()},
        "pause": "p",
    },
    primary="pick",
    mouse={"left": "point", "right": "cancel", "wheel_up": "more", "wheel_down": "fewer"},
    pad={"A": "pick", "B": "cancel", "X": "join", "Y": "every", "LB": "fewer", "RB": "more", "LT": "half", "RT": "all"},
    drags=True,
    pointing_suffices=True,
)
