"""The parts of a boss's fight that no other has: heavy blows, props and the arena."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from rebellion.rules.yaml_keys import Key

BlowShape = Literal["row", "lane", "circle", "cross", "ranks"]
GuardShape = Literal["rows", "wings", "wedge", "ring", "files", "chequer"]
Ends = Literal["health", "guard", "props"]
Opens = Literal["never", "prop", "props", "guard", "charge", "blow", "miss"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Blow:
    """Ground that is marked and then struck."""

    SHORT: ClassVar[str] = "shape"

    shape: Annotated[BlowShape, Key("The ground that it covers.")]
    sprite: Annotated[str, Key("The picture that rushes over that ground.", ref="sprites")] = "shot_stone"
    size: Annotated[int, Key("The breadth of a band, or the radius of a circle.", 16, 80)] = 26
    count: Annotated[int, Key("Bands or circles marked together.", 1, 5)] = 1
    stagger: Annotated[float, Key("Seconds by which each further band is later.", 0, 2)] = 0
    power: Annotated[float, Key("Multiplies the boss's damage.", 0, 10)] = 2
    warning: Annotated[float, Key("Seconds for which the ground is marked.", 0.8, 5)] = 1
    every: Annotated[float, Key("Seconds from its landing to the next blow's mark.", 0.5, 60)] = 4


@dataclass(frozen=True, slots=True, kw_only=True)
class Prop:
    """An enemy that is set in one spot for the hero to break."""

    enemy: Annotated[str, Key("What it is.", ref="enemies")]
    x: Annotated[int, Key("Pixels from the left.", 12, 308)] = 160
    y: Annotated[int, Key("Pixels from the top.", 20, 180)] = 90
    count: Annotated[int, Key("How many stand in a row, with `x` as its middle.", 1, 16)] = 1
    gap: Annotated[int, Key("Pixels from one to the next.", 8, 296)] = 24
    solid: Annotated[bool, Key("The hero cannot walk past it.")] = False

    @property
    def places(self) -> list[float]:
        return [self.x + self.gap * (place - (self.count - 1) / 2) for place in range(self.count)]


@dataclass(frozen=True, slots=True, kw_only=True)
class Fixture:
    """Part of an arena's picture. It changes nothing in the fight."""

    sprite: Annotated[str, Key("Its picture.", ref="sprites")]
    x: Annotated[int, Key("Pixels from the left to the first one's middle.", 0, 320)] = 160
    y: Annotated[int, Key("Pixels from the top to the first one's middle.", 0, 240)] = 16
    count: Annotated[int, Key("How many there are.", 1, 60)] = 1
    width: Annotated[int, Key("Pixels across from the first to the last.", 0, 320)] = 0
    height: Annotated[int, Key("Pixels down from the first to the last.", 0, 240)] = 0
    crowd: Annotated[bool, Key("They fill that rectangle, shuffle, and shrink from the line of fire.")] = False
