"""A tourney as its writer describes it, and the setup of a game of it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal

from rebellion.rules.game_setup import Bounds, GameKind
from rebellion.rules.match import Entrant
from rebellion.rules.party.hiring import LEAST_WAGE, Ranks
from rebellion.rules.tourney.plan import Plan
from rebellion.rules.yaml_keys import Key

BEST_RANK = 100
POINTS = 100
MOST_POINTS = 200
MOST_FIGHTERS = 14
MOST_NAMED = 6
BOUNDS = Bounds(("win", "lose"), {"standing": MOST_FIGHTERS, "felled": MOST_FIGHTERS})

BotName = Literal["easy", "normal", "hard"]
Look = Literal[
    "helm",
    "circlet",
    "hood",
    "kettle_hat",
    "coif",
    "bald",
    "redhead",
    "plaits",
    "straw_hat",
    "greybeard",
    "cap",
    "curls",
]
"""In the order of the frames of the pictures of heads."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Recruit:
    name: Annotated[str, Key("Shown on screen.")]
    look: Annotated[Look, Key("Their head.")] = "kettle_hat"
    health: Annotated[int, Key("How much harm they can take.", 1, BEST_RANK)] = 25
    speed: Annotated[int, Key("How fast they run, and how many blows they have in a turn.", 1, BEST_RANK)] = 25
    strength: Annotated[int, Key("How hard they hit.", 1, BEST_RANK)] = 25
    defence: Annotated[int, Key("How much of a blow they turn aside.", 1, BEST_RANK)] = 25

    @property
    def ranks(self) -> Ranks:
        return Ranks(self.health, self.speed, self.strength, self.defence)


Recruits = tuple[Recruit, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class GroundTwist:
    note: Annotated[str, Key("Tells the player what has changed, before the game.")] = ""
    joins: Annotated[Recruits, Key("Who fights for the player, unpaid.", longest=MOST_NAMED)] = ()
    rivals: Annotated[Recruits, Key("Who fights for the other side, unpaid.", longest=MOST_NAMED)] = ()
    points: Annotated[int, Key("Added to the player's points.", -MOST_POINTS, MOST_POINTS)] = 0
    rival_points: Annotated[int, Key("Added to the other side's points.", -MOST_POINTS, MOST_POINTS)] = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Company:
    """One side before the hiring."""

    points: Annotated[int, Key("To hire with.", 0, MOST_POINTS)] = POINTS
    named: Annotated[Recruits, Key("Who needs no hiring.", longest=MOST_FIGHTERS)] = ()
    size: Annotated[int, Key("How many a bot hires. With 0 it chooses.", 0, MOST_FIGHTERS)] = 0

    def problems(self) -> Iterator[tuple[str, str]]:
        if self.points < LEAST_WAGE and not self.named:
            yield "points", "A company needs a fighter, or the points to hire one."


@dataclass(frozen=True, slots=True, kw_only=True)
class TourneySetup:
    KIND: ClassVar[GameKind] = GameKind(name="tourney", title="Tourney", noun="tourney", picture="splash_tourney")
    bounds: ClassVar[Bounds] = BOUNDS

    name: str
    plan: Plan
    red: Company = Company()
    blue: Company = Company()
    rival: BotName | None = None
    """The bot that plays blue. With none, a second person does."""
    seed: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Ground:
    id: str
    name: Annotated[str, Key("Shown on screen.")] = ""
    hint: Annotated[str, Key("A line about it, shown before the game.")] = ""
    plan: Annotated[Plan, Key("The ground from above, a letter to a square. Write `plan: |` and then its rows.")]
    rival: Annotated[BotName, Key("Who plays the other side in a story, at normal difficulty.")] = "normal"
    rival_hires: Annotated[int, Key("How many fighters that side hires. With 0 it chooses.", 0, 10)] = 0
    music: Annotated[str, Key("Its tune.", ref="music")] = "battle"
    twists: Annotated[Mapping[str, GroundTwist], Key("Changes that a scene can switch on.")] = field(
        default_factory=dict
    )

    def problems(self) -> Iterator[tuple[str, str]]:
        for side in ("joins", "rivals"):
            if (count := sum(len(getattr(twist, side)) for twist in self.twists.values())) > MOST_FIGHTERS:
                yield (
                    "twists",
                    f"These have {count} fighters under `{side}`, and a company has room for {MOST_FIGHTERS}.",
                )

    @property
    def tune(self) -> str:
        return self.music

    @property
    def bounds(self) -> Bounds:
        return BOUNDS

    def setup(self, entrant: Entrant) -> TourneySetup:
        twists = [self.twists[name] for name in entrant.twists]
        bots: tuple[BotName, ...] = ("easy", "normal", "hard")
        level = bots.index(self.rival) + {"normal": 0, "hard": 1}.get(entrant.difficulty, -1)
        return TourneySetup(
            name=self.name,
            plan=self.plan,
            red=_company([(twist.points, twist.joins) for twist in twists]),
            blue=_company([(twist.rival_points, twist.rivals) for twist in twists], self.rival_hires),
            rival=bots[max(0, min(len(bots) - 1, level))],
            seed=entrant.seed,
        )


def _company(changes: list[tuple[int, Recruits]], size: int = 0) -> Company:
    named = tuple(recruit for _, recruits in changes for recruit in recruits)
    points = POINTS + sum(more for more, _ in changes)
    return Company(points=max(0 if named else LEAST_WAGE, min(MOST_POINTS, points)), named=named, size=size)
