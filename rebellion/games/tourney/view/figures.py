"""Puts a fighter together from body, head and weapon, as seen from one side."""

from enum import IntEnum
from functools import lru_cache

from rebellion.games.tourney.view.sides import SIDES
from rebellion.graphics.draw_list import SpriteVariant
from rebellion.graphics.sprite import Colour
from rebellion.graphics.vista import TEXELS, Layer

SIZE = 0.82 / TEXELS
"""Squares to a pixel of a fighter."""
BUILDS = ((0.86, 1.04), (0.93, 0.93), (1.0, 1.0), (1.16, 0.95), (1.14, 1.08))
"""How wide and how tall."""
HEAD_HEIGHT = 1.3
"""Squares from the feet to just above the hat."""


class Pose(IntEnum):
    """The frames of a body."""

    STAND = 0
    STRIDE = 1
    OTHER_STRIDE = 2
    DRAW_BACK = 3
    STRIKE = 4
    LEAP = 5
    BRACE = 6
    REEL = 7


_STOOP = {Pose.BRACE: 3, Pose.STRIDE: -1, Pose.OTHER_STRIDE: -1}
_HANDS = {
    "back": ((7, 11, 1), (7, 15, 1), (7, 11, 1), (11, 19, 3), (6, 26, 14), (10, 22, 1), (7, 13, 1), (10, 20, 2)),
    "front": ((7, 11, 1), (7, 15, 1), (7, 11, 1), (11, 19, 2), (3, 15, 11), (10, 22, 1), (8, 13, 0), (10, 20, 2)),
    "side": ((2, 12, 2), (-6, 13, 2), (5, 14, 2), (-8, 19, 14), (11, 18, 4), (5, 22, 1), (5, 14, 0), (-7, 21, 14)),
}
"""For each pose: how far the weapon hand is to the right and up, and how the weapon is turned."""


@lru_cache(maxsize=1024)
def layers_of(
    side: int, look: int, pose: Pose, quarter: int, weapon: str, tint: Colour | None = None, rim: Colour | None = None
) -> tuple[Layer, ...]:
    """`quarter` is how many right angles they face to the right of the way that the camera looks."""
    seen, mirrored = ("back", "side", "front", "side")[quarter], quarter >= 2
    flip = -1 if mirrored else 1
    body = SpriteVariant(f"tourney_{SIDES[side].name.lower()}_{seen}", pose, tint=tint, rim=rim, mirrored=mirrored)
    head = SpriteVariant(f"tourney_head_{seen}", look, tint=tint, rim=rim, mirrored=mirrored)
    layers = (Layer(body, 0, 16), Layer(head, 0, 27 - _STOOP.get(pose, 0)))
    if weapon == "fists":
        return layers
    right, up, turn = _HANDS[seen][pose]
    held = Layer(SpriteVariant(f"tourney_held_{weapon}", turn=flip * turn % 16), flip * right, up)
    return (held, *layers) if seen == "back" else (*layers, held)
