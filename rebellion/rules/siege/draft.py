"""A map in the designer's hands, which may still lack what a map needs."""

from dataclasses import dataclass, replace
from itertools import count
from typing import Annotated, ClassVar

from rebellion.rules.game_setup import Bounds, GameKind
from rebellion.rules.siege.siege_map import MOST_OF_THE_REST, MOST_TOWNS, Marsh, Season, SiegeMap
from rebellion.rules.siege.towns import NEAREST, Spot, Town
from rebellion.rules.yaml_keys import Key


@dataclass(frozen=True, slots=True, kw_only=True)
class DraftTown:
    id: str
    town: Town


@dataclass(frozen=True, slots=True, kw_only=True)
class Draft:
    name: str
    season: Season = "spring"
    towns: Annotated[tuple[DraftTown, ...], Key("", longest=MOST_TOWNS)] = ()
    marshes: Annotated[tuple[Marsh, ...], Key("", longest=MOST_OF_THE_REST)] = ()

    @staticmethod
    def of(chart: SiegeMap) -> "Draft":
        towns = tuple(DraftTown(id=name, town=town) for name, town in chart.towns.items())
        return Draft(name=chart.name, season=chart.season, towns=towns, marshes=chart.marshes)

    @property
    def lack(self) -> str:
        """Why it cannot be played yet, if it cannot."""
        missing = [side for side in ("blue", "red") if all(each.town.side != side for each in self.towns)]
        return f"A map needs a {' town and a '.join(missing)} town." * bool(missing)

    def has_room(self, spot: Spot, moving: int | None = None) -> bool:
        return all(at == moving or each.town.distance(spot) >= NEAREST for at, each in enumerate(self.towns))

    def new_id(self) -> str:
        taken = {each.id for each in self.towns}
        return next(name for number in count(len(taken) + 1) if (name := f"town{number}") not in taken)

    def as_map(self, original: SiegeMap | None = None) -> SiegeMap:
        """What the designer cannot change comes from the original, less whatever names a town that has gone."""
        towns, chart = {each.id: each.town for each in self.towns}, original or SiegeMap(id="", towns={})
        twists = {
            name: replace(
                twist,
                towns={town: change for town, change in twist.towns.items() if town in towns},
                relief=tuple(each for each in twist.relief if each.to in towns),
            )
            for name, twist in chart.twists.items()
        }
        relief = tuple(each for each in chart.relief if each.to in towns)
        return replace(
            chart, name=self.name, season=self.season, towns=towns, marshes=self.marshes, relief=relief, twists=twists
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class DesignSetup:
    KIND: ClassVar[GameKind] = GameKind(name="siege_designer", title="Designer", picture="splash_siege", noun="map")
    bounds: ClassVar[Bounds] = Bounds(("save", "test"), {})

    draft: Draft
    seed: int = 0
    returning: bool = False
    """From a test, so the controls need no showing."""
