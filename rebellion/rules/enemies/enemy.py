"""An enemy as its writer describes it, and the parts that bosses are made of."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Annotated, ClassVar, Literal

from rebellion.rules.enemies.boss import Blow, Ends, Fixture, GuardShape, Opens, Prop
from rebellion.rules.enemies.member import Member
from rebellion.rules.yaml_keys import NOWHERE, Key, Position

Pattern = Literal["aimed", "down", "ring", "rain", "curtain", "lob"]
ShotEffect = Literal["none", "stun", "snare", "pull", "burn"]
Dive = Literal[
    "weave", "charge", "pounce", "swoop", "march", "scurry", "steal", "hunt", "hold",
    "burrow", "tumble", "circle", "flank", "strafe", "leap",
]  # fmt: skip
Trail = Literal["none", "flame", "mire"]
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
    name: Annotated[str, Key("Shown in the panel, beside how far it has got.")] = ""
    ends: Annotated[Ends, Key("What must be beaten or broken to end it.")] = "health"
    seconds: Annotated[float, Key("It ends after this long, if not before; 0 for no limit.", 0, 300)] = 0
    openings: Annotated[int, Key("It ends after this many openings, if not before; 0 for no limit.", 0, 20)] = 0
    shielded: Annotated[bool, Key("The boss can be hurt only in an opening.")] = False
    opens: Annotated[Opens, Key("What leaves the boss standing open to double damage.")] = "never"
    opening: Annotated[float, Key("Seconds for which it stands open.", 1, 30)] = 4
    shape: Annotated[GuardShape, Key("How the guard is drawn up.")] = "rows"
    thinned: Annotated[int, Key("The guard counts as beaten when no more than this many stand.", 0, 40)] = 0
    props: Annotated[tuple[Prop, ...], Key("What is set out for the hero to break.", longest=8)] = ()
    blows: Annotated[tuple[Blow, ...], Key("Heavy blows on marked ground, used in turn.", longest=8)] = ()
    post: Annotated[int, Key("Pixels from the top at which the boss stands.", 24, 140)] = 48
    room: Annotated[int, Key("The width to which the walls close in.", 160, 320)] = 320

    @property
    def ends_by_itself(self) -> bool:
        """Whether anything but the boss's health ends it."""
        return self.ends != "health" or self.seconds > 0 or self.openings > 0

    def problems(self) -> Iterator[tuple[str, str]]:
        needs = {"guard": self.guard, "prop": self.props, "props": self.props, "blow": self.blows}
        needs["miss"] = self.blows
        for key, cause in (("ends", self.ends), ("opens", self.opens)):
            if not needs.get(cause, True):
                part = "a `guard`" if cause == "guard" else "`props`" if "prop" in cause else "`blows`"
                yield key, f"`{key}: {cause}` needs {part} in the same phase."
        if self.opens == "charge" and self.move != "charge":
            yield "opens", "`opens: charge` needs `move: charge`."
        if self.openings and self.opens == "never":
            yield "openings", "Nothing makes an opening here. Add `opens`, as in `opens: guard`."
        if self.shielded and self.opens == "never" and not self.ends_by_itself:
            yield "shielded", "The boss could never be hurt, nor the phase end. Add `opens`, `ends` or `seconds`."
        if self.guard and self.thinned >= sum(self.guard.values()):
            yield "thinned", f"The guard has only {sum(self.guard.values())}, so it would be beaten from the start."
        if any(abs(x - 160) > self.room / 2 for prop in self.props for x in prop.places):
            yield "props", "A prop stands where the hero cannot reach it. Lessen its `x`, `count` or `gap`."


@dataclass(frozen=True, slots=True, kw_only=True)
class Enemy:
    name: Annotated[str, Key("Shown on a boss's health bar.")] = ""
    sprite: Annotated[
        str, Key("Its picture; if left out, the one named like its id or a footpad.", ref="sprites", from_id="{}")
    ] = ""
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
    trail: Annotated[Trail, Key("What it leaves on the ground as it dives.")] = "none"
    parting: Annotated[Attack | None, Key("What it looses as it falls.")] = None
    splits: Annotated[Mapping[str, int], Key("Who it breaks into as it falls.", 1, 6, ref="enemies", longest=3)] = (
        field(default_factory=dict)
    )
    drums: Annotated[float, Key("Multiplies how often its side dives, for as long as it stands.", 1, 3)] = 1
    unmasked: Annotated[str, Key("Makes it hide among bystanders; its picture once found out.", ref="sprites")] = ""
    phases: Annotated[tuple[Phase, ...], Key("How it fights as an encounter's `boss`.", longest=8)] = ()
    spare: Annotated[bool, Key("A boss who is beaten by beating the guard of each phase, and may be left alive.")] = (
        False
    )
    rallies: Annotated[bool, Key("A boss whose guard sit down when they yield, and are called back.")] = False
    arena: Annotated[tuple[Fixture, ...], Key("Pictures set round a boss's fight.", longest=12)] = ()
    wall: Annotated[str, Key("The picture of a boss's walls, when `room` closes them in.", ref="sprites")] = "salt_wall"
    names: Annotated[tuple[Member, ...], Key("Names for those who appear, in order.", longest=60)] = ()
    at: Position = NOWHERE

    def problems(self) -> Iterator[tuple[str, str]]:
        if self.unmasked and self.role in ("bystander", "target"):
            yield "unmasked", f"A {self.role} has nothing to hide. Remove `role` or `unmasked`."
        if self.spare and not (self.phases and all(phase.guard or phase.ends_by_itself for phase in self.phases)):
            yield "spare", "A boss who can be spared needs `phases`, each with a `guard` to beat."
        marks = [phase.until for phase in self.phases if phase.until or not phase.ends_by_itself]
        endless = any(not phase.until and not phase.ends_by_itself for phase in self.phases[:-1])
        if not self.spare and (endless or any(first <= second for first, second in pairwise(marks))):
            yield (
                "phases",
                "Each phase needs an `until` above the next one's (0.6, 0.3, 0), or `ends` or `seconds`.",
            )
