"""The designer's keys, and its panel of buttons."""

from collections.abc import Mapping

from rebellion.games.controls import DIRECTIONS, ControlScheme
from rebellion.graphics.panels import AbilitySlot, Button, Gauge, Panel
from rebellion.rules.siege import score
from rebellion.rules.siege.draft import Draft
from rebellion.rules.siege.siege_map import Marsh
from rebellion.rules.siege.towns import KINDS, Side, Town

SLIDER_TOP = 100

SCHEME = ControlScheme(
    keys={
        **{way: way for way in DIRECTIONS},
        "next": "space",
        "tab": "tab",
        **{kind: str(number) for number, kind in enumerate((*KINDS, "marsh"), 1)},
        "side": "c",
        "size": "v",
        "kind": "k",
        "fewer": "z",
        "more": "x",
        "remove": "r",
        "erase": "backspace",
        "season": "n",
        "undo": "u",
        "test": "t",
        "save": "s",
        "pause": "p",
    },
    primary="next",
    mouse={"left": "point", "right": "point_side", "wheel_up": "more", "wheel_down": "fewer"},
    pad={
        "A": "next",
        "X": "plain",
        "Y": "kind",
        "B": "side",
        "LB": "fewer",
        "RB": "more",
        "LT": "size",
        "RT": "remove",
        "Back": "save",
    },
    wasd=False,
    drags=True,
    pointing_suffices=True,
)


def starting_score(draft: Draft) -> int:
    sides = [each.town.side for each in draft.towns]
    return score.at_start(sides.count("blue"), sides.count("red"), len(sides))


def panel_of(draft: Draft, picked: Town | Marsh | None, side: Side, keys: Mapping[str, str], can_undo: bool) -> Panel:
    """`side` is that of the picked town, and of the next to be added."""
    troops = picked.troops if isinstance(picked, Town) else 0
    most = max(SLIDER_TOP, troops)

    def slot(control: str, name: str, ready: bool = True, icon: str = "") -> AbilitySlot:
        return AbilitySlot(control, keys[control], name, 0, ready, icon)

    return Panel(
        draft.name,
        gauges=(Gauge("Troops", troops, most, troops / most, control="troops"),),
        states=(f"Score {starting_score(draft)}",),
        slots=(
            *(slot(name, f"Add {kind.name.lower()}", icon=f"siege_add_{name}") for name, kind in KINDS.items()),
            slot("marsh", "Add marsh", icon="siege_reeds"),
            slot("side", f"Side: {side}"),
            slot("size", picked.size.capitalize() if isinstance(picked, Town) else "Size", picked is not None),
            slot("kind", "Change kind", isinstance(picked, Town)),
            slot("remove", "Remove", picked is not None),
            slot("season", draft.season.capitalize()),
            slot("undo", "Undo", can_undo),
            slot("test", "Test", not draft.lack),
        ),
        buttons=(Button("save", keys["save"], "Save"), Button("pause", keys["pause"], "Help")),
    )
