"""Each season's weather, which comes to one patch of the map at a time and is announced first."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from rebellion.games.siege.simulation.pieces import GREY, STEPS_A_SECOND, Column, Event, Garrison
from rebellion.rules.siege.siege_map import Season
from rebellion.rules.siege.towns import PIXEL

WARNING = 3 * STEPS_A_SECOND
FIRST_CALM = (5 * STEPS_A_SECOND, 9 * STEPS_A_SECOND)
CALM = (7 * STEPS_A_SECOND, 14 * STEPS_A_SECOND)
MOST_STRUCK = 3
WITH_THE_WIND, INTO_THE_WIND = 150, 60


class Climate(NamedTuple):
    name: str
    about: str
    radius: int
    seconds: int
    speed: int = 100
    """Of a column whose head is in it, as a percentage."""
    lightning_every: int = 0
    windy: bool = False


CLIMATES: Mapping[Season, Climate] = {
    "spring": Climate("Flood", "Floods halt any column that meets them.", 24, 8, speed=0),
    "summer": Climate("Thunderstorm", "Lightning kills troops under a storm.", 50, 10, lightning_every=20),
    "autumn": Climate("Gale", "Gales bring lightning, and hurry or hinder columns.", 66, 11, 100, 40, windy=True),
    "winter": Climate("Snowstorm", "Snowstorms slow columns to a third.", 74, 12, speed=33),
}


class Storm(NamedTuple):
    x: int
    y: int
    radius: int
    begins: int
    ends: int
    wind: int
    """1 if it blows east, -1 if west, and 0 for none."""


class Weather:
    def __init__(self, season: Season, seed: int, towns: Sequence[Garrison]) -> None:
        self.climate = CLIMATES[season]
        self.storm: Storm | None = None
        self.raging = False
        self._towns, self._chance = towns, Random(seed)
        self._due = self._chance.randint(*FIRST_CALM)

    def step(self, now: int, columns: Sequence[Column], events: list[Event]) -> None:
        storm = self.storm
        if storm is None:
            if now >= self._due:
                storm = self.storm = self._gather(now)
                events.append(Event("warning", storm.x, storm.y))
        elif now == storm.begins:
            self.raging = True
            events.append(Event("weather", storm.x, storm.y))
        elif now == storm.ends:
            self.storm, self.raging, self._due = None, False, now + self._chance.randint(*CALM)
        elif self.raging and (every := self.climate.lightning_every) and (now - storm.begins) % every == every // 2:
            events.append(self._strike(storm, columns))

    def speed_of(self, column: Column) -> int:
        """As a percentage, while it rages."""
        storm = self.storm
        assert storm
        x, y = column.road.place(column.head)
        if (x - storm.x) ** 2 + (y - storm.y) ** 2 > storm.radius**2:
            return 100
        if drift := storm.wind * column.road.across:
            return WITH_THE_WIND if drift > 0 else INTO_THE_WIND
        return self.climate.speed

    def _gather(self, now: int) -> Storm:
        """Between two neighbours, where columns are likely to pass."""
        chance, climate = self._chance, self.climate
        one = chance.choice(self._towns)
        other = chance.choice(sorted(self._towns, key=lambda each: each.town.distance(one.town))[1:5])
        begins, wind = now + WARNING, chance.choice((-1, 1)) * climate.windy
        ends = begins + climate.seconds * STEPS_A_SECOND
        return Storm((one.x + other.x) // 2, (one.y + other.y) // 2, climate.radius * PIXEL, begins, ends, wind)

    def _strike(self, storm: Storm, columns: Sequence[Column]) -> Event:
        exposed = [
            (column, rank)
            for column in columns
            if (stretch := column.road.within(storm.x, storm.y, storm.radius))
            for rank in column.ranks_between(*stretch)
        ]
        if not exposed:
            x, y = (self._chance.randint(-storm.radius // 2, storm.radius // 2) for _ in "xy")
            return Event("lightning", storm.x + x, storm.y + y, GREY)
        column, rank = self._chance.choice(exposed)
        place, before = column.place_of(rank), column.men
        column.wound(rank, MOST_STRUCK * column.health)
        return Event("lightning", *place, column.side, amount=before - column.men)
