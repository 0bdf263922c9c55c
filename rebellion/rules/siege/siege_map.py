"""A siege's map as its writer describes it, and the setup of a game on it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal

from rebellion.rules.game_setup import Bounds, GameKind
from rebellion.rules.match import Entrant
from rebellion.rules.yaml_keys import Key

Side = Literal["blue", "red", "grey"]
Season = Literal["spring", "summer", "autumn", "winter"]
MOST_TOWNS = 40


@dataclass(frozen=True, slots=True, kw_only=True)
class Town:
    x: Annotated[int, Key("From 0 in the west to 100 in the east.", 0, 100)]
    y: Annotated[int, Key("From 0 in the north to 100 in the south.", 0, 100)]
    side: Annotated[Side, Key("Who holds it at the start. The player is blue.")] = "grey"
    troops: Annotated[int, Key("How many hold it at the start.", 0, 999)] = 10


@dataclass(frozen=True, slots=True, kw_only=True)
class SiegeTwist:
    note: Annotated[str, Key("Tells the player what has changed, before the game.")] = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class SiegeMap:
    id: str
    name: Annotated[str, Key("Shown on screen.")] = ""
    hint: Annotated[str, Key("A line of advice, shown before the game.")] = ""
    season: Annotated[Season, Key("Its ground, tune and weather.")] = "summer"
    towns: Annotated[Mapping[str, Town], Key("Its towns, by id.", longest=MOST_TOWNS)]
    twists: Annotated[Mapping[str, SiegeTwist], Key("Changes that a scene can switch on.")] = field(
        default_factory=dict
    )

    def problems(self) -> Iterator[tuple[str, str]]:
        for side in ("blue", "red"):
            if all(town.side != side for town in self.towns.values()):
                yield "towns", f"A map needs a {side} town. Give one `side: {side}`."

    @property
    def tune(self) -> str:
        return "battle"

    @property
    def bounds(self) -> Bounds:
        return Bounds(("win", "lose"), {"towns_lost": len(self.towns)})

    def setup(self, entrant: Entrant) -> "SiegeSetup":
        return SiegeSetup(map=self, seed=entrant.seed)


@dataclass(frozen=True, slots=True, kw_only=True)
class SiegeSetup:
    KIND: ClassVar[GameKind] = GameKind(name="siege", title="Siege", noun="siege")

    map: SiegeMap
    seed: int = 0

    @property
    def bounds(self) -> Bounds:
        return self.map.bounds
