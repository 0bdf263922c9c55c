"""Chooses where each army should go."""

from collections.abc import Iterator
from random import Random

from rebellion.games.cards.bots.temperament import Temperament
from rebellion.games.cards.simulation.board import APART, FAR, distances
from rebellion.games.cards.simulation.orders import March
from rebellion.games.cards.simulation.table import Table
from rebellion.games.cards.simulation.units import ARMY_SIZE, Unit, is_afloat, speed_of, strength
from rebellion.rules.cards.setup import LAST_TURN


class Objectives:
    def __init__(self, table: Table, side: int, temperament: Temperament, chance: Random) -> None:
        self._table, self._side, self._temperament, self._chance = table, side, temperament, chance
        self.own = {at: army.units for at, army in table.armies.items() if army.side == side}
        self._enemies = {at: army.units for at, army in table.armies.items() if army.side != side}
        self._strength = {at: strength(army.units) for at, army in table.armies.items()}
        self._pace = {at: (speed_of(army.units), is_afloat(army.units)) for at, army in table.armies.items()}
        totals = [sum(self._strength[at] for at in armies) + 15 for armies in (self.own, self._enemies)]
        self._lead = max(1, min(2.5, totals[0] / totals[1]))

    def marches(self) -> Iterator[March]:
        sent: dict[int, float] = {}
        guards = self._guards()
        for at in sorted(self.own, key=lambda at: -self._strength[at]):
            if self._temperament.lapses and self._chance.random() < self._temperament.lapses * 0.6:
                continue
            goal = self._table.halls[self._side] if at in guards else self.ranked(at, sent)[0]
            if at in guards and APART[at][goal] == 1 and self._table.room_at(goal, self._side) < len(self.own[at]):
                goal = at
            sent[goal] = sent.get(goal, 0) + self._strength[at]
            if at not in guards and len(self.own) < 3 and (scout := self._scout(at, sent)):
                sent[scout.goal] = 10
                yield scout
            if goal != at:
                yield March(at, goal)

    def ranked(self, at: int, sent: dict[int, float]) -> list[int]:
        """The squares worth making for, best first. Its own is among them."""
        table, side, temperament, might = self._table, self._side, self._temperament, self._strength[at]
        place = table.places.get(at)
        pressed = self._pressure(at, 1)
        scores = {at: 1.0 + (9 if place and place.owner == side and 0 < pressed < might * 1.7 else 0)}
        if place and place.owner == side and len(self.own[at]) < 3 and pressed < might * 1.7:
            # Recruits wait until there are enough of them to matter.
            scores[at] = max(scores[at], 7)
        if place and place.owner != side:
            scores[at] = 60
        for goal in {*table.places, *table.armies} - {at}:
            turns = self._turns(at, goal)
            # A careless bot gives a beginner time to find their feet.
            is_rash = (
                temperament.lapses
                and table.turn < 5
                and APART[goal][table.halls[side]] > APART[goal][table.halls[1 - side]]
            )
            if turns >= FAR or is_rash:
                continue
            there, worth = table.places.get(goal), 0.0
            if there and there.owner != side:
                late = 1 + (table.turn > LAST_TURN - 5)
                worth = (
                    36 * temperament.hall * self._lead * self._lead if there.is_hall else 22 * temperament.towns * late
                )
                worth *= 4 if there.is_hall and turns == 1 and goal not in self._enemies else 1
            if goal in self._enemies:
                worth += self._strength[goal] * 0.35 + 3
            against = self._pressure(goal, 1) + (there.recruits * 8 if there and there.owner == 1 - side else 0)
            if worth:
                near = (self._strength[to] for to in self.own if to != at and APART[to][goal] <= APART[at][goal] + 1)
                helped = (might + 0.5 * sum(near)) * self._lead
                if goal in sent and sent[goal] > against * 1.6 and goal not in table.halls:
                    worth *= 0.15
                if helped < against * temperament.odds:
                    worth *= 0.12 * helped / (against * temperament.odds)
            elif goal in self.own and len(self.own[goal]) + len(self.own[at]) <= ARMY_SIZE:
                worth = 8 * (self._strength[goal] > might)
            elif there and goal not in self.own and 0 < against < might * 1.3 and goal not in sent:
                worth = 14 * temperament.towns
            elif there and goal not in self.own and pressed > might * 1.3:
                worth = 5
            scores[goal] = worth / (turns + 0.6) * (0.9 + 0.2 * self._chance.random())
        return sorted(scores, key=lambda goal: (-scores[goal], goal))

    def _turns(self, at: int, goal: int, speed: int = 0) -> int:
        usual, afloat = self._pace[at]
        cost = distances(self._table.ground, goal, afloat)[at]
        return FAR if cost >= FAR else -(-cost // (speed or usual))

    def _pressure(self, square: int, turns: int) -> float:
        """The enemy's strength that is there, or could be beside it soon."""
        total = 0.0
        for at, units in self._enemies.items():
            if at == square:
                total += strength(units, self._table.cover(at, 1 - self._side))
            elif APART[at][square] <= 1 + turns * self._pace[at][0]:
                total += self._strength[at] * (0.8 if APART[at][square] <= 2 else 0.45)
        return total

    def _guards(self) -> set[int]:
        """Those who must go home, or stay there."""
        hall = self._table.halls[self._side]
        threats = {at: turns for at in self._enemies if (turns := self._turns(at, hall)) <= 3}
        needed, guards = sum(self._strength[at] for at in threats), set[int]()
        if needed and self._temperament.lapses and hall not in self.own:
            return guards
        for at in sorted(self.own, key=lambda at: self._turns(at, hall)):
            storming = self._turns(at, far := self._table.halls[1 - self._side]) == 1 and far not in self._enemies
            spare = min(threats.values(), default=0) - self._turns(at, hall)
            if needed > 0 and spare >= -1 and not storming:
                if spare <= 0 or min(threats.values()) <= 2:
                    guards.add(at)
                needed -= self._strength[at] * 1.15
        return guards

    def _scout(self, at: int, sent: dict[int, float]) -> March | None:
        """One unit, to a town that nobody guards."""
        table, units = self._table, self.own[at]
        if len(units) < 3 or self._temperament.lapses or self._pressure(at, 1) or table.ground[at] == "water":
            return None
        fastest = max(range(len(units)), key=lambda slot: _as_scout(units[slot]))
        open_towns = [
            (cost, goal)
            for goal, place in table.places.items()
            if place.owner != self._side and goal not in sent and goal != at and not self._pressure(goal, 1)
            if (cost := distances(table.ground, goal)[at]) <= 2 * units[fastest].speed
        ]
        return March(at, min(open_towns)[1], (fastest,)) if open_towns else None


def _as_scout(unit: Unit) -> tuple[bool, int]:
    return unit.kind == "archer", unit.speed
