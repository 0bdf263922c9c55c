"""The aims that a fight can have besides clearing its waves."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from rebellion.rules.yaml_keys import Key

FlightPath = Literal["loop", "cross", "snake", "spiral", "eight", "plunge"]
_VITAL = Key("Failing ends the fight as a defeat. Otherwise it goes on, and the outcomes tell the story.")


@dataclass(frozen=True, slots=True, kw_only=True)
class Chase:
    """A race along a scrolling road, after a quarry or to the road's end."""

    SHORT: ClassVar[str] = "quarry"

    quarry: Annotated[str | None, Key("Who must be caught. With nobody, the aim is the road's end.", ref="enemies")] = (
        None
    )
    count: Annotated[int, Key("How many of the quarry there are, caught one after another.", 1, 5)] = 1
    seconds: Annotated[int, Key("Until the quarry gets away; with none, the road at a middling pace.", 15, 300)] = 60
    obstacle: Annotated[str, Key("The picture of what lies in the road.", ref="sprites")] = "fallen_log"
    every: Annotated[float, Key("Seconds between rows of obstacles; 0 for none.", 0, 60)] = 2.5
    vital: Annotated[bool, _VITAL] = True

    def problems(self) -> Iterator[tuple[str, str]]:
        if self.count > 1 and not self.quarry:
            yield "count", "There is no `quarry` to count. Name one, as in `quarry: courier`."
        if self.quarry and self.seconds < 12 * self.count:
            yield "seconds", f"Catching {self.count} takes at least {12 * self.count} seconds. Allow more, or fewer."
        if 0 < self.every < 1:
            yield "every", "Rows less than a second apart leave no way through. Use 1 or more, or 0 for none."


@dataclass(frozen=True, slots=True, kw_only=True)
class Stand:
    """Holding out against waves without end, while the ground shrinks."""

    SHORT: ClassVar[str] = "seconds"

    seconds: Annotated[int, Key("How long the hero must last.", 5, 300)] = 45
    until: Annotated[str, Key("What ends it, in words that follow 'Hold out until'.")] = "the bell"
    crowd: Annotated[str, Key("The picture of those who press in from both sides.", ref="sprites")] = "pikeman"


@dataclass(frozen=True, slots=True, kw_only=True)
class Guard:
    """Something that the waves raid, and the hero keeps whole."""

    SHORT: ClassVar[str] = "name"

    name: Annotated[str, Key("What is guarded, in words that follow 'Guard'.")] = "the cart"
    sprite: Annotated[str, Key("Its picture.", ref="sprites")] = "cart"
    count: Annotated[int, Key("How many there are. The aim fails when the last is lost.", 1, 4)] = 1
    blows: Annotated[int, Key("How many blows each can take.", 1, 99)] = 12
    speed: Annotated[float, Key("Pixels a second at which it goes to and fro.", 0, 40)] = 0
    every: Annotated[float, Key("Seconds between raids.", 1, 60)] = 4
    vital: Annotated[bool, _VITAL] = True


@dataclass(frozen=True, slots=True, kw_only=True)
class Duel:
    """Single combat, after any waves, with a rival who is open only after a miss."""

    SHORT: ClassVar[str] = "rival"

    rival: Annotated[str, Key("Who is fought.", ref="enemies")]
    bouts: Annotated[int, Key("The rival's health is in this many parts, each with one lunge more.", 1, 4)] = 3


@dataclass(frozen=True, slots=True, kw_only=True)
class Challenge:
    """Each wave flies a pattern and is gone. Nobody is hurt."""

    SHORT: ClassVar[str] = "goal"

    goal: Annotated[int, Key("How many must be felled to win; with 0 it cannot be lost.", 0, 999)] = 0
    paths: Annotated[tuple[FlightPath, ...], Key("What the waves fly, in turn.", longest=20)] = (
        "plunge",
        "cross",
        "loop",
        "snake",
        "eight",
        "spiral",
    )

    def problems(self) -> Iterator[tuple[str, str]]:
        if not self.paths:
            yield "paths", "The waves need a path to fly, as in [loop, cross]."


@dataclass(frozen=True, slots=True, kw_only=True)
class Capture:
    """A companion is carried off, and can be won back."""

    SHORT: ClassVar[str] = "captor"

    captor: Annotated[str, Key("Who takes the hero's first companion.", ref="enemies")]
    companion: Annotated[str | None, Key("Who joins a hero who has come alone.", ref="companions")] = None
    seconds: Annotated[int, Key("How long the captor stays with his prize.", 15, 300)] = 40
    vital: Annotated[bool, _VITAL] = False
