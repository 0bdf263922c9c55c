"""A siege's map as its writer describes it, and the setup of a game on it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import Annotated, ClassVar, Literal

from rebellion.rules.battle.battle_options import Difficulty
from rebellion.rules.game_setup import Bounds, GameKind
from rebellion.rules.match import Entrant
from rebellion.rules.siege import score
from rebellion.rules.siege.towns import MOST_TROOPS, NEAREST, Side, Size, Spot, Town, TownKind
from rebellion.rules.yaml_keys import NOWHERE, Key, Position

Season = Literal["spring", "summer", "autumn", "winter"]
SEASONS: tuple[Season, ...] = ("spring", "summer", "autumn", "winter")
MOST_TOWNS = 30
MOST_OF_THE_REST = 20


@dataclass(frozen=True, slots=True, kw_only=True)
class Marsh(Spot):
    radius: Annotated[int, Key("In pixels, of which the field is 320 across.", 10, 60)] = 24


@dataclass(frozen=True, slots=True, kw_only=True)
class Relief:
    side: Annotated[Literal["blue", "red"], Key("Whose column it is.")]
    to: Annotated[str, Key("The town that it marches on.", shown=False, part="towns")]
    edge: Annotated[Literal["north", "south", "east", "west"], Key("Where it enters the map.", name="from")]
    after: Annotated[int, Key("Seconds from the start.", 1, 600)]
    troops: Annotated[int, Key("How many come.", 1, MOST_TROOPS)]
    kind: Annotated[TownKind, Key("The kind of town that raised them.")] = "plain"


@dataclass(frozen=True, slots=True, kw_only=True)
class TownChange:
    side: Annotated[Side | None, Key("Who holds it instead.")] = None
    kind: Annotated[TownKind | None, Key("What it is instead.")] = None
    size: Annotated[Size | None, Key("Its size instead.")] = None
    troops: Annotated[int, Key("How many more hold it, or with a minus, fewer.", -MOST_TROOPS, MOST_TROOPS)] = 0

    def made_to(self, town: Town) -> Town:
        troops = max(0, min(MOST_TROOPS, town.troops + self.troops))
        return replace(
            town, side=self.side or town.side, kind=self.kind or town.kind, size=self.size or town.size, troops=troops
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class SiegeTwist:
    note: Annotated[str, Key("Tells the player what has changed, before the game.", wording="sentences")] = ""
    towns: Annotated[Mapping[str, TownChange], Key("What it changes, by town.", longest=MOST_TOWNS, part="towns")] = (
        field(default_factory=dict)
    )
    relief: Annotated[tuple[Relief, ...], Key("More columns from beyond the map.", longest=MOST_OF_THE_REST)] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class SiegeMap:
    id: str
    name: Annotated[str, Key("Shown on screen.")] = ""
    hint: Annotated[str, Key("A line of advice, shown before the game.", wording="sentences")] = ""
    season: Annotated[Season, Key("Its ground, tune and weather.")] = "summer"
    music: Annotated[str, Key("A tune in place of the season's.", ref="music")] = ""
    towns: Annotated[Mapping[str, Town], Key("Its towns, by id.", longest=MOST_TOWNS)]
    marshes: Annotated[
        tuple[Marsh, ...], Key("Round patches that halve a column's speed.", longest=MOST_OF_THE_REST)
    ] = ()
    relief: Annotated[tuple[Relief, ...], Key("Columns from beyond the map.", longest=MOST_OF_THE_REST)] = ()
    twists: Annotated[
        Mapping[str, SiegeTwist], Key("Changes that a scene can switch on.", longest=MOST_OF_THE_REST)
    ] = field(default_factory=dict)
    at: Position = field(default=NOWHERE, compare=False)

    def problems(self) -> Iterator[tuple[str, str]]:
        towns, twists = self.towns, self.twists.values()
        for side in ("blue", "red"):
            own = {name for name, town in towns.items() if town.side == side}
            turned = {name for each in twists for name, to in each.towns.items() if to.side not in (None, side)}
            if not own:
                yield "towns", f"A map needs a {side} town. Give one `side: {side}`."
            elif own <= turned:
                yield "twists", f"These twists could leave no {side} town. Keep one whose side no twist changes."
        for (first, one), (second, other) in combinations(towns.items(), 2):
            if one.distance(other) < NEAREST:
                cause = f"`{first}` and `{second}` are too close to tell apart. Part them by 10 in `x` or 15 in `y`."
                yield f"towns.{second}", cause
        for path, name in self._towns_named():
            if name not in towns:
                yield path, f"This map has no town `{name}`. It has {', '.join(towns)}."
        if len(self.relief) + sum(len(each.relief) for each in twists) > MOST_OF_THE_REST:
            yield "twists", f"A map and its twists may have at most {MOST_OF_THE_REST} relief columns in all."

    def _towns_named(self) -> Iterator[tuple[str, str]]:
        yield from ((f"relief.{at}.to", each.to) for at, each in enumerate(self.relief))
        for name, twist in self.twists.items():
            yield from ((f"twists.{name}.towns.{town}", town) for town in twist.towns)
            yield from ((f"twists.{name}.relief.{at}.to", each.to) for at, each in enumerate(twist.relief))

    @property
    def tune(self) -> str:
        return self.music or self.season

    @property
    def bounds(self) -> Bounds:
        count = len(self.towns)
        kept = {f"kept_{name}": 1 for name in self.towns}
        return Bounds(("win", "lose"), {"towns_lost": count, "towns_held": count, "score": score.most(count), **kept})

    def twisted(self, names: Iterable[str]) -> "SiegeMap":
        towns, relief = dict(self.towns), self.relief
        for twist in map(self.twists.__getitem__, names):
            towns |= {name: change.made_to(towns[name]) for name, change in twist.towns.items()}
            relief += twist.relief
        return replace(self, towns=towns, relief=relief, twists={})

    def setup(self, entrant: Entrant) -> "SiegeSetup":
        return SiegeSetup(map=self.twisted(entrant.twists), difficulty=entrant.difficulty, seed=entrant.seed)


@dataclass(frozen=True, slots=True, kw_only=True)
class SiegeSetup:
    KIND: ClassVar[GameKind] = GameKind(
        name="siege",
        title="Siege",
        picture="splash_siege",
        noun="siege",
        bot_is_playing="A bot is commanding for you.",
        bot_played="A bot commands in your place.",
    )

    map: SiegeMap
    difficulty: Difficulty = "normal"
    """Sets the speed of all troops, and who commands red."""
    seed: int = 0
    duel: bool = False
    """Red is a second player, who has a score too and loses as blue does."""

    @property
    def bounds(self) -> Bounds:
        own = self.map.bounds
        return Bounds((*own.verdicts, "draw"), own.outcomes) if self.duel else own
