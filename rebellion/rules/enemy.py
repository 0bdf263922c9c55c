"""An enemy as its writer describes it, and the parts that bosses are made of."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Annotated, ClassVar, Literal

from rebellion.rules.yaml_keys import NOWHERE, Key, Position

Pattern = Literal["aimed", "down", "ring", "rain", "curtain", "lob"]
ShotEffect = Literal["none", "stun", "snare", "pull", "burn"]
Dive = Literal["weave", "charge", "pounce", "swoop", "march", "scurry", "steal", "hunt", "hold"]
Role = Literal["fighter", "leader", "banner", "bystander", "target"]
Move = Literal["hold", "sway", "stalk", "dart", "charge", "hide", "intercept"]
PerilKind = Literal["current", "wall", "chaff", "counter", "lightning"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Attack:
    SHORT: ClassVar[str] = "pattern"

    pattern: Annotated[Pattern, Key("Where the shots go.")] = "aimed"
    shot: Annotated[str, Key("The picture of a shot.", ref="sprites")] = "shot_stone"
    count: Annotated[int, Key("Shots loosed together.", 1, 24)] = 1
    spread: Annotated[float, Key("Degrees between the shots of an `aimed` or `down` fan.", 0, 90)] = 16
    burst: Annotated[int, Key("Times it is repeated in quick succession.", 1, 12)] = 1
    turn: Annotated[float, Key("Degrees by which each repeat is turned.", -90, 90)] = 0
    speed: Annotated[float, Key("Pixels a second.", 30, 400)] = 110
    power: Annotated[float, Key("Multiplies the enemy's damage.", 0, 10)] = 1
    every: Annotated[float, Key("Seconds between attacks.", 0.5, 60)] = 7
    warning: Annotated[float, Key("Seconds of wind-up.", 0.2, 5)] = 0.4
    effect: Annotated[ShotEffect, Key("What a hit does besides damage.")] = "none"
    breakable: Annotated[bool, Key("The hero can strike it out of the air.")] = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Peril:
    """A danger of the ground that keeps coming back."""

    SHORT: ClassVar[str] = "kind"

    kind: Annotated[PerilKind, Key("What it is.")]
    every: Annotated[float, Key("Seconds between appearances.", 1, 60)] = 6
    count: Annotated[int, Key("How many appear together.", 1, 24)] = 1
    power: Annotated[float, Key("Multiplies its push, its growth or its damage.", 0.1, 5)] = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Phase:
    until: Annotated[float, Key("The share of the boss's health at which the next phase begins.", 0, 1)] = 0
    say: Annotated[str, Key("Called out as the phase begins.")] = ""
    sprite: Annotated[str, Key("The boss's picture from here on, if it changes.", ref="sprites")] = ""
    move: Annotated[Move, Key("How the boss moves.")] = "sway"
    attacks: Annotated[tuple[Attack, ...], Key("Used in turn.", longest=8)] = (Attack(count=3, every=2),)
    perils: Annotated[tuple[Peril, ...], Key("Dangers of the ground during this phase.", longest=4)] = ()
    guard: Annotated[Mapping[str, int], Key("Who comes in as it begins.", 1, 60, ref="enemies", longest=8)] = field(
        default_factory=dict
    )
    reinforce: Annotated[float, Key("Seconds until a beaten guard is replaced; 0 for never.", 0, 120)] = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Enemy:
    name: Annotated[str, Key("Shown on a boss's health bar.")] = ""
    sprite: Annotated[str, Key("Its picture; if left out, the one named like its id or a footpad.", ref="sprites")] = ""
    health: Annotated[int, Key("Damage that it takes to fell one.", 1, 99999)] = 10
    damage: Annotated[int, Key("Damage of one hit on the hero, before strength and defence.", 0, 999)] = 4
    speed: Annotated[float, Key("Multiplies how fast it moves.", 0.3, 3)] = 1
    size: Annotated[int, Key("Its width in pixels.", 8, 48)] = 16
    role: Annotated[Role, Key("Its part in the fight.")] = "fighter"
    dive: Annotated[Dive, Key("How it leaves the formation to attack.")] = "weave"
    attacks: Annotated[tuple[Attack, ...], Key("What it shoots, in turn; [] for nothing.", longest=8)] = (Attack(),)
    shield: Annotated[int, Key("Hits that its shield stops while it is not attacking.", 0, 20)] = 0
    mends: Annotated[float, Key("The share of a hurt neighbour's health that it restores at a time.", 0, 1)] = 0
    yields: Annotated[float, Key("The share of its health at which it gives up; 0 for never.", 0, 0.95)] = 0
    unmasked: Annotated[str, Key("Makes it hide among bystanders; its picture once found out.", ref="sprites")] = ""
    phases: Annotated[tuple[Phase, ...], Key("How it fights as an encounter's `boss`.", longest=8)] = ()
    spare: Annotated[bool, Key("A boss who is beaten by beating the guard of each phase, and may be left alive.")] = (
        False
    )
    at: Position = NOWHERE

    def problems(self) -> Iterator[tuple[str, str]]:
        if self.unmasked and self.role in ("bystander", "target"):
            yield "unmasked", f"A {self.role} has nothing to hide. Remove `role` or `unmasked`."
        if self.spare and not (self.phases and all(phase.guard for phase in self.phases)):
            yield "spare", "A boss who can be spared needs `phases`, each with a `guard` to beat."
        if not self.spare and any(first.until <= second.until for first, second in pairwise(self.phases)):
            yield "phases", "Each phase needs an `until` above the next one's, such as 0.6, 0.3 and 0."
