"""Guesses what a card would be worth from its effects, so that a bot can play any card that a writer makes."""

from rebellion.games.cards.bots.temperament import Temperament
from rebellion.games.cards.simulation.board import APART, covered
from rebellion.games.cards.simulation.card_effects import change_units, touched, unwarded
from rebellion.games.cards.simulation.marching import day_of_march
from rebellion.games.cards.simulation.orders import March, Play
from rebellion.games.cards.simulation.table import MOST_STORED, Table
from rebellion.games.cards.simulation.units import KINDS, Unit, speed_of, strength
from rebellion.rules.cards.card import WarCard
from rebellion.rules.cards.setup import LAST_TURN


class CardValues:
    """In the measure of `strength`."""

    def __init__(self, table: Table, side: int, marches: tuple[March, ...], temperament: Temperament) -> None:
        self._table, self._side, self._temperament = table, side, temperament
        self._goals = {march.start: march.goal for march in marches if not march.units}
        self._ends = {at: at for at in table.armies_of(side)}
        for start, goal in self._goals.items():
            self._ends[start] = [start, *day_of_march(table, side, start, goal, table.armies[start].units)[0]][-1]
        self._heat = dict.fromkeys(table.armies, 0.0)
        """How likely each army is to fight this turn."""
        for at, end in self._ends.items():
            for enemy, army in table.armies_of(1 - side).items():
                gap = APART[end][enemy]
                heat = 0.95 if gap <= 1 else 0.45 if gap <= 1 + speed_of(army.units) else 0.1 if gap <= 5 else 0
                # A scout is not worth a card.
                share = len(army.units) / len(table.armies[at].units)
                self._heat[at] = max(self._heat[at], heat * min(1, 1.5 * share))
                self._heat[enemy] = max(self._heat[enemy], heat * min(1, 1.5 / share))
        self._filled: dict[int, int] = {}
        self._doomed: set[tuple[int | None, int | None]] = set()

    def note(self, card: WarCard, play: Play) -> None:
        if play.square is not None and card.does.adds_units:
            self._filled[play.square] = self._filled.get(play.square, 0) + max(card.does.count, card.does.revive)
        if card.does.slay:
            self._doomed.add((play.square, play.unit))

    def of(self, card: WarCard, play: Play) -> float:
        table, square = self._table, play.square
        if (square, play.unit) in self._doomed:
            return 0
        value = self._on_players(card)
        if card.does.touches_units:
            squares = table.armies if square is None else covered(square, card.area)
            value += sum(self._on_army(card, at, play.unit) for at in squares if at in table.armies)
        if square is not None:
            value += self._on_square(card, square)
        return value * (self._temperament.spite if card.whose == "enemy" else 1)

    def _on_army(self, card: WarCard, at: int, slot: int | None) -> float:
        table, side, does, army = self._table, self._side, card.does, self._table.armies[at]
        chosen = touched(table, side, card, at, None if slot is None else army.units[slot].number)
        numbers = {unit.number for unit in unwarded(table, side, chosen)}
        if not numbers:
            return 0
        after = [unit.copy() for unit in army.units]
        change_units(card, [unit for unit in after if unit.number in numbers])
        before, heat = strength(army.units), self._heat[at]
        change = strength([unit for unit in after if unit.health > 0]) - before
        change += 0.4 * len(numbers) * (does.morale + does.experience)
        if does.turns and not (does.damage or does.slay):
            change *= min(1.3, heat * (1 + 0.3 * does.turns))
        else:
            change *= 0.75 + 0.5 * heat
        share = before * len(numbers) / len(after)
        change += share * {"undying": 0.35 * heat, "warded": 0.04, "held": -0.1}.get(does.status or "", 0)
        if army.side != side:
            return -change + 0.04 * before * max(0, -does.speed)
        if at in self._goals and heat < 0.5 and APART[self._ends[at]][self._goals[at]] > 1:
            change += 0.06 * before * (speed_of(after) - speed_of(army.units))
        return change

    def _on_square(self, card: WarCard, square: int) -> float:
        table, side, does, value = self._table, self._side, card.does, 0.0
        if does.adds_units:
            kinds = [does.muster] * does.count if does.muster else []
            kinds += table.players[side].dead[::-1][: does.revive]
            kinds = kinds[: max(0, table.room_at(square, side) - self._filled.get(square, 0))]
            value += strength([Unit(0, kind, KINDS[kind].health, 0) for kind in kinds])
            value *= 1 + 0.2 * self._heat.get(square, 0) - 0.02 * APART[square][table.halls[1 - side]]
        place = table.places.get(square)
        if place and card.target in ("town", "hall"):
            near = min((APART[square][at] for at in table.armies_of(1 - side)), default=9)
            good = 7.0 * max(does.recruits, -place.recruits)
            good += does.yields * (1 + place.is_hall) * 1.1 * (LAST_TURN - 4 - table.turn) * (0.5 if near <= 3 else 1)
            good += does.walls * (2 + 0.2 * self._heat.get(square, 0) * self._garrison(square))
            good += does.barred * (near <= 2 and not place.barred) * (20 if place.is_hall else 4)
            value += good if place.owner == side else -good
        if does.ground:
            value += sum(
                self._on_ground(does.ground, at) for at in covered(square, card.area) if at not in table.places
            )
        return value

    def _garrison(self, square: int) -> float:
        return strength(self._table.armies[square].units) if square in self._table.armies else 0

    def _on_ground(self, terrain: str, at: int) -> float:
        table, army = self._table, self._table.armies.get(at)
        if table.ground[at] == terrain:
            return 0
        if terrain == "plains":
            return 0.7 * (table.ground[at] != "forest")
        if army and terrain == "marsh":
            return self._garrison(at) * self._heat[at] * (-0.15 if army.side == self._side else 0.12)
        if terrain == "forest":
            return sum(
                0.06 * self._garrison(start) * self._heat[start] for start, end in self._ends.items() if end == at
            )
        return 0

    def _on_players(self, card: WarCard) -> float:
        table, side, does = self._table, self._side, card.does
        own, other = table.players[side], table.players[1 - side]
        value = 3.0 * min(does.gain, MOST_STORED - own.stores[card.resource] + card.cost)
        value += 3.5 * min(does.plunder, sum(other.stores.values()) - 2) * bool(does.plunder) + 2 * does.hinder
        if does.recall:
            value += 1.5 * sum(sorted(table.setup.cards[name].cost for name in own.spent)[-does.recall :])
        if does.initiative and table.initiative != side:
            value += sum(0.25 * self._heat[at] * self._garrison(at) for at in self._ends)
        return value
