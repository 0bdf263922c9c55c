"""One siege under way: growth, marching, arrows, captures and the score."""

from collections.abc import Callable, Mapping, Sequence

from rebellion.games.siege.simulation.pieces import (
    BLUE,
    GATE,
    GREY,
    MARCH,
    RECRUIT,
    RED,
    RELOAD,
    SIDES,
    STEPS_A_SECOND,
    TOWER_RANGE,
    Column,
    Event,
    Garrison,
    Orders,
    Road,
    in_ranks,
)
from rebellion.games.siege.simulation.weather import Weather
from rebellion.rules.battle.battle_options import Difficulty
from rebellion.rules.match import MatchResult, MatchVerdict
from rebellion.rules.siege import score
from rebellion.rules.siege.siege_map import Relief, SiegeSetup
from rebellion.rules.siege.towns import KINDS, MOST_TROOPS, PIXEL, TownKind

PACE: Mapping[Difficulty, int] = {"easy": 50, "normal": 100, "hard": 200}
"""The speed of all troops, as a percentage. Towers keep up, so that they take the same toll."""
_BEYOND = {"west": -GATE, "east": 320 * PIXEL + GATE, "north": -GATE, "south": 240 * PIXEL + GATE}


class War:
    def __init__(self, setup: SiegeSetup, enemy: "Callable[[War], Orders] | None" = None) -> None:
        """`enemy` commands red, unless a second player does."""
        self.setup, self.enemy, self.pace = setup, enemy, PACE[setup.difficulty]
        self.towns = [Garrison(index, town) for index, town in enumerate(setup.map.towns.values())]
        self.columns: list[Column] = []
        self.weather = Weather(setup.map.season, setup.seed, self.towns)
        self.awaited = sorted(setup.map.relief, key=lambda relief: relief.after)
        self.now = 0
        self.events: list[Event] = []
        """Those of the latest step."""
        self.held = [sum(town.side == side for town in self.towns) for side in (BLUE, RED, GREY)]
        self.scores = [score.at_start(self.held[side], self.held[1 - side], len(self.towns)) for side in (BLUE, RED)]
        self.first_score = self.scores[BLUE]
        self.ever_held = [{town.index for town in self.towns if town.side == side} for side in (BLUE, RED)]
        self.lost: list[int] = []
        """The town of each of blue's losses."""
        self.result: MatchResult | None = None
        self._towers = [town for town in self.towns if town.kind.shoots]
        self._roads: dict[tuple[int, int], Road] = {}
        self._facing: list[tuple[Column, Column]] = []

    @property
    def seconds(self) -> int:
        return self.now // STEPS_A_SECOND

    def road(self, source: int, target: int) -> Road:
        if (road := self._roads.get((source, target))) is None:
            start = self.towns[source]
            road = self._roads[source, target] = self._surveyed(Road(start.x, start.y, source, self.towns[target]))
        return road

    def road_of(self, relief: Relief) -> Road:
        target, edge = self.towns[list(self.setup.map.towns).index(relief.to)], _BEYOND[relief.edge]
        x, y = (edge, target.y) if relief.edge in ("west", "east") else (target.x, edge)
        return self._surveyed(Road(x, y, -1, target))

    def speed_of(self, kind: TownKind) -> int:
        return MARCH * self.pace * KINDS[kind].speed // 10_000

    def step(self, orders: Sequence[Orders]) -> None:
        """Takes blue's orders and red's. Raises ValueError for one that cannot be obeyed."""
        self.now += 1
        self.events.clear()
        # Neither side always has the first word.
        for side in (BLUE, RED) if self.now % 2 else (RED, BLUE):
            for source, target, troops in orders[side]:
                self._send(side, source, target, troops)
        while self.awaited and self.awaited[0].after * STEPS_A_SECOND <= self.now:
            relief = self.awaited.pop(0)
            road, side = self.road_of(relief), SIDES.index(relief.side)
            self._raise(side, relief.kind, road, relief.troops)
            self.events.append(Event("relief", road.x, road.y, side, road.target.index, relief.troops))
        self._grow()
        self.weather.step(self.now, self.columns, self.events)
        if self.columns:
            self._shoot()
            self._march()
        if self.now % STEPS_A_SECOND == 0:
            self.scores = [max(0, each - 1) for each in self.scores]
        if verdict := self._verdict():
            self.result = MatchResult(verdict, self._outcomes())

    def _surveyed(self, road: Road) -> Road:
        marshes = (road.within(*marsh.place, marsh.radius * PIXEL) for marsh in self.setup.map.marshes)
        road.marshes = [stretch for stretch in marshes if stretch]
        covered = ((tower, road.within(tower.x, tower.y, TOWER_RANGE)) for tower in self._towers)
        road.towers = [(tower, *stretch) for tower, stretch in covered if stretch]
        return road

    def _send(self, side: int, source: int, target: int, troops: int) -> None:
        if source == target or not (0 <= source < len(self.towns) and 0 <= target < len(self.towns)):
            raise ValueError("there is no such road")
        town = self.towns[source]
        if town.side != side or not 0 < troops <= town.troops:
            raise ValueError("there are no such troops")
        town.troops -= troops
        column = self._raise(side, town.town.kind, self.road(source, target), troops)
        back = self.road(target, source)
        self._facing += [(column, other) for other in self.columns if other.road is back and other.side != side]
        self.events.append(Event("march", town.x, town.y, side, target, troops))

    def _raise(self, side: int, kind: TownKind, road: Road, troops: int) -> Column:
        health = KINDS[kind].health
        self.columns.append(column := Column(side, kind, road, self.speed_of(kind), health, in_ranks(troops, health)))
        return column

    def _grow(self) -> None:
        for town in self.towns:
            if town.side != GREY and town.troops < town.limit:
                town.recruiting += town.growth
                if town.recruiting >= RECRUIT:
                    town.recruiting -= RECRUIT
                    town.troops += 1

    def _shoot(self) -> None:
        for column in self.columns if self._towers else ():
            for tower, start, end in column.road.towers:
                ready = tower.side != column.side and tower.reload <= self.now * self.pace and column.head >= start
                if ready and (ranks := column.ranks_between(start, end)):
                    tower.reload = self.now * self.pace + RELOAD * 100
                    self.events.append(Event("arrow", *column.place_of(ranks[0]), tower.side, tower.index))
                    column.wound(ranks[0], 1)

    def _march(self) -> None:
        raging, spent = self.weather.raging, False
        for column in self.columns:
            road, speed = column.road, column.speed
            if raging:
                speed = speed * self.weather.speed_of(column) // 100
            if road.marshes and any(start <= column.head <= end for start, end in road.marshes):
                speed //= 2
            column.head += speed
            column.stride = speed
        if self._facing:
            self._clash()
        for column in self.columns:
            while column.ranks and column.head >= column.road.length - GATE:
                self._arrive(column)
            spent = spent or not column.ranks
        if spent:
            self.columns = [column for column in self.columns if column.ranks]

    def _clash(self) -> None:
        """Columns that meet head on fight, blow for blow."""
        for one, other in self._facing:
            while one.ranks and other.ranks and one.head + other.head >= one.road.length:
                self.events.append(Event("clash", *one.place_of(0)))
                harm = min(one.ranks[0], other.ranks[0])
                one.wound(0, harm)
                other.wound(0, harm)
        self._facing = [(one, other) for one, other in self._facing if one.ranks and other.ranks]

    def _arrive(self, column: Column) -> None:
        town, left = column.road.target, column.ranks[0]
        if town.side != column.side:
            self.events.append(Event("blow", *column.place_of(0), column.side, town.index))
        column.wound(0, left)
        while left:
            blows = min(left, column.health)
            left -= blows
            if town.side == column.side:
                town.troops = min(MOST_TROOPS, town.troops + 1)
            elif blows > town.troops:
                self._capture(town, column.side)
            else:
                town.troops -= blows

    def _capture(self, town: Garrison, side: int) -> None:
        loser, before = town.side, self.scores[BLUE]
        town.side, town.troops, town.recruiting = side, 1, 0
        self.held[loser] -= 1
        self.held[side] += 1
        if town.index not in self.ever_held[side]:
            self.ever_held[side].add(town.index)
            self.scores[side] += score.FIRST_CAPTURE
        if loser != GREY:
            self.scores[loser] = max(0, self.scores[loser] - score.TOWN_LOST)
        if loser == BLUE:
            self.lost.append(town.index)
        self.events.append(Event("capture", town.x, town.y, side, town.index, self.scores[BLUE] - before))

    def _verdict(self) -> MatchVerdict | None:
        blue_is_out = not (self.held[BLUE] and self.scores[BLUE])
        if self.setup.duel and not (self.held[RED] and self.scores[RED]):
            return "draw" if blue_is_out else "win"
        return "lose" if blue_is_out else "win" if self.held[BLUE] == len(self.towns) else None

    def _outcomes(self) -> dict[str, int]:
        named = zip(self.setup.map.towns, self.towns, strict=True)
        kept = {f"kept_{name}": 1 for name, town in named if town.side == BLUE and town.index not in self.lost}
        return {"towns_lost": len(set(self.lost)), "towns_held": self.held[BLUE], "score": self.scores[BLUE], **kept}
