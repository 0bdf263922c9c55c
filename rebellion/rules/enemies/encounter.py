"""A fight as its writer describes it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal

from rebellion.rules.attributes import MAX_GOLD
from rebellion.rules.enemies.enemy import Enemy, Peril
from rebellion.rules.enemies.shapes import Capture, Challenge, Chase, Duel, Guard, Stand
from rebellion.rules.yaml_keys import NOWHERE, Key, Position

__all__ = ["Contest", "Encounter", "Enemy", "Outcome", "Tuning", "Twist", "Wave", "Weather"]

Weather = Literal["clear", "snow", "flood", "storm"]
Counted = Literal["felled", "spared", "escaped", "blasts", "blows", "wrecked", "lost", "rescued", "perfect"]
Figure = Literal["rows", "wedge", "arch", "diamond", "wings", "wheel", "snake"]
SHAPES = ("contest", "chase", "stand", "guard", "duel", "challenge", "capture")
MOST_IN_FLIGHT = 50
_COUNTED_BY = {
    "blows": ("guard", "duel"),
    "wrecked": ("guard",),
    "lost": ("capture",),
    "rescued": ("capture",),
    "perfect": ("challenge",),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Wave:
    SHORT: ClassVar[str] = "enemies"

    enemies: Annotated[
        Mapping[str, int], Key("How many of each enemy, back row first.", 1, 200, ref="enemies", longest=12)
    ]
    formation: Annotated[Figure, Key("The figure that they stand in.")] = "rows"

    def problems(self) -> Iterator[tuple[str, str]]:
        if not self.enemies:
            yield "enemies", "A wave needs an enemy, as in {thief: 6}."


@dataclass(frozen=True, slots=True, kw_only=True)
class Twist:
    """A change to an encounter that a battle scene can switch on."""

    note: Annotated[str, Key("Tells the player what has changed, before the fight.")] = ""
    force: Annotated[float, Key("Multiplies the enemy's damage.", 0.1, 10)] = 1
    toughness: Annotated[float, Key("Multiplies the enemy's health.", 0.1, 10)] = 1
    pace: Annotated[float, Key("Multiplies how often the enemy attacks.", 0.25, 4)] = 1
    perils: Annotated[float, Key("Multiplies how often perils come and how strong they are.", 0.1, 3)] = 1
    foresight: Annotated[float, Key("Seconds added to every warning.", 0, 2)] = 0
    surprise: Annotated[float, Key("Seconds for which each wave, and the boss, arrives stunned.", 0, 20)] = 0
    reveal: Annotated[bool, Key("Disguised enemies are marked.")] = False
    aside: Annotated[bool, Key("Bystanders keep to the sides.")] = False
    more: Annotated[Mapping[str, int], Key("Who joins the boss or the last wave.", 1, 20, ref="enemies", longest=8)] = (
        field(default_factory=dict)
    )
    fewer: Annotated[Mapping[str, int], Key("How many stay out of each wave or guard.", 1, 200, ref="enemies")] = field(
        default_factory=dict
    )
    allies: Annotated[tuple[str, ...], Key("Who joins the hero.", ref="companions", longest=4)] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class OrderWords:
    """How a player is asked to settle an outcome, before a bot fights for them."""

    ask: Annotated[str, Key("The question.")] = ""
    spare: Annotated[str, Key("The answer that spares or protects.")] = ""
    harm: Annotated[str, Key("The answer that fells or lets burn.")] = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Outcome:
    """A number from 0 to `max` that a battle reports to the story."""

    label: Annotated[str, Key("Its name in the summary.")] = ""
    max: Annotated[int, Key("The most that can be reported; 1 makes it a yes or no.", 1, 999)] = 1
    counts: Annotated[Counted, Key("What is counted.")] = "felled"
    of: Annotated[tuple[str, ...], Key("Who is counted; everyone if left out.", ref="enemies", longest=20)] = ()
    per: Annotated[int, Key("How many make one.", 1, 99)] = 1
    order: Annotated[OrderWords, Key("Words the question asked before a bot fights.")] = field(
        default_factory=OrderWords
    )


@dataclass(frozen=True, slots=True, kw_only=True)
class Contest:
    """A match against the clock in which nobody is hurt."""

    seconds: Annotated[int, Key("How long it lasts.", 5, 300)] = 45
    goal: Annotated[int, Key("How many must be felled to win.", 1, 999)] = 10


@dataclass(frozen=True, slots=True, kw_only=True)
class Tuning:
    """Scales a whole fight, so that the same enemies can be met early and late."""

    toughness: Annotated[float, Key("Multiplies the enemy's health.", 0.1, 20)] = 1
    force: Annotated[float, Key("Multiplies the enemy's damage.", 0.1, 20)] = 1
    against: Annotated[Mapping[str, float], Key("Multiplies it again for one hero.", 0.1, 10, ref="heroes")] = field(
        default_factory=dict
    )


@dataclass(frozen=True, slots=True, kw_only=True)
class Encounter:
    name: Annotated[str, Key("Shown before the fight.")] = ""
    hint: Annotated[str, Key("A line of advice shown before the fight.")] = ""
    waves: Annotated[tuple[Wave, ...], Key("The enemies, a wave at a time.", longest=20)] = ()
    boss: Annotated[str | None, Key("The enemy who comes after the waves.", ref="enemies")] = None
    contest: Annotated[Contest | None, Key("Makes it a timed match in which nobody is hurt.")] = None
    chase: Annotated[Chase | None, Key("Makes it a race along a road.")] = None
    stand: Annotated[Stand | None, Key("Makes it a stand until a bell.")] = None
    guard: Annotated[Guard | None, Key("Gives the hero a cart or a person to keep whole.")] = None
    duel: Annotated[Duel | None, Key("Ends it with single combat.")] = None
    challenge: Annotated[Challenge | None, Key("Makes the waves fly patterns, and hurt nobody.")] = None
    capture: Annotated[Capture | None, Key("Has a companion carried off, to be won back.")] = None
    scenery: Annotated[
        str, Key("The ground: road, snow, river, fair, salt, barn, city, hall or your own.", ref="scenery")
    ] = "road"
    weather: Annotated[Weather, Key("Snow slows, a flood pushes, a storm strikes either side.")] = "clear"
    perils: Annotated[tuple[Peril, ...], Key("Dangers of the ground throughout.", longest=4)] = ()
    pace: Annotated[float, Key("Multiplies how often the enemy attacks.", 0.25, 4)] = 1
    tuning: Annotated[Tuning, Key("Scales the enemy's health and damage.")] = field(default_factory=Tuning)
    loot: Annotated[int, Key("The most gold that can be picked up.", 0, MAX_GOLD)] = 0
    spoils: Annotated[
        Mapping[str, int], Key("The most of each item that can be picked up.", 1, 9, ref="items", longest=12)
    ] = field(default_factory=dict)
    twists: Annotated[Mapping[str, Twist], Key("Changes that the story can switch on.", longest=16)] = field(
        default_factory=dict
    )
    outcomes: Annotated[Mapping[str, Outcome], Key("What the fight can report.", longest=8)] = field(
        default_factory=dict
    )
    music: Annotated[str, Key("The tune played during the fight.", ref="music")] = ""
    at: Position = NOWHERE

    @property
    def is_boss(self) -> bool:
        return self.boss is not None

    @property
    def shape(self) -> str:
        return next(iter(self._shapes), "waves")

    @property
    def harmless(self) -> bool:
        return self.contest is not None or self.challenge is not None

    @property
    def principal(self) -> str | None:
        """The quarry, rival or captor."""
        if self.chase:
            return self.chase.quarry
        return self.duel.rival if self.duel else self.capture.captor if self.capture else None

    @property
    def _shapes(self) -> list[str]:
        return [shape for shape in SHAPES if getattr(self, shape)]

    def problems(self) -> Iterator[tuple[str, str]]:
        if not self.waves and not self.boss and not self.duel:
            yield "waves", "There is nobody to fight. Add `waves: [{thief: 6}]` or a `boss`."
        entrants = sum(count for wave in self.waves for count in wave.enemies.values())
        shape, match = self.shape, self.contest or self.challenge
        if len(self._shapes) > 1:
            second = self._shapes[1]
            yield second, f"A fight has one shape, and this has `{shape}` and `{second}`. Make two encounters of it."
        elif self.boss and shape not in ("waves", "guard"):
            yield shape, f"A {shape} cannot have a boss."
        elif match and match.goal > entrants:
            yield shape, f"The goal is {match.goal}, but the waves hold only {entrants}."
        elif self.challenge and any(sum(wave.enemies.values()) > MOST_IN_FLIGHT for wave in self.waves):
            yield "waves", f"A wave of a challenge flies all at once, so it holds at most {MOST_IN_FLIGHT}. Split it."
        for name, outcome in self.outcomes.items():
            if shape not in (needed := _COUNTED_BY.get(outcome.counts, (shape,))):
                keys = " or ".join(f"`{key}`" for key in needed)
                yield "outcomes", f"`{name}` counts `{outcome.counts}`, which only a fight with {keys} has."
