"""A siege's towns as a writer describes them, what each kind and size does, and where they stand on the field."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import isqrt
from typing import Annotated, Literal, NamedTuple

from rebellion.rules.yaml_keys import Key

Side = Literal["blue", "red", "grey"]
TownKind = Literal["plain", "stable", "keep", "tower"]
Size = Literal["small", "middling", "large"]

MOST_TROOPS = 999
PIXEL = 100
"""Places and distances are whole hundredths of the field's pixel."""
ACROSS, DOWN = 284, 196
"""The length of one step of a map's `x` and `y`."""
LEFT, TOP = 18 * PIXEL, 20 * PIXEL
NEAREST = 28 * PIXEL
"""Towns any closer would hide each other's numbers."""


class KindRules(NamedTuple):
    name: str
    gift: str
    about: str
    speed: int = 100
    growth: int = 100
    """Percentages of a plain town's."""
    health: int = 1
    shoots: bool = False


class SizeRules(NamedTuple):
    limit: int
    troops_a_minute: int


KINDS: Mapping[TownKind, KindRules] = {
    "plain": KindRules("Town", "Footmen", "Raises footmen."),
    "stable": KindRules("Stable", "Riders", "Its riders are twice as fast.", speed=200),
    "keep": KindRules("Keep", "Knights", "Its knights count double.", speed=80, growth=70, health=2),
    "tower": KindRules("Tower", "Archers", "Shoots at columns in its ring.", growth=70, shoots=True),
}
SIZES: Mapping[Size, SizeRules] = {
    "small": SizeRules(20, 30),
    "middling": SizeRules(40, 48),
    "large": SizeRules(60, 72),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Spot:
    x: Annotated[int, Key("From 0 in the west to 100 in the east.", 0, 100)]
    y: Annotated[int, Key("From 0 in the north to 100 in the south.", 0, 100)]

    @property
    def place(self) -> tuple[int, int]:
        return LEFT + self.x * ACROSS, TOP + self.y * DOWN

    def distance(self, other: "Spot") -> int:
        return isqrt(((self.x - other.x) * ACROSS) ** 2 + ((self.y - other.y) * DOWN) ** 2)


@dataclass(frozen=True, slots=True, kw_only=True)
class Town(Spot):
    side: Annotated[Side, Key("Who holds it at the start. The player is blue.")] = "grey"
    kind: Annotated[TownKind, Key("A stable's troops are fast, a keep's count double, and a tower shoots.")] = "plain"
    size: Annotated[Size, Key("A larger town grows faster, and to a higher limit.")] = "middling"
    troops: Annotated[int, Key("How many hold it at the start.", 0, MOST_TROOPS)] = 10
    label: Annotated[str, Key("Its name on screen.")] = ""
