"""Gives a turn's orders by rules of thumb: what to yield, whom to train, where to march, and then which cards."""

from collections.abc import Iterable
from random import Random

from rebellion.games.cards.bots.card_values import CardValues
from rebellion.games.cards.bots.objectives import Objectives
from rebellion.games.cards.bots.temperament import Temperament
from rebellion.games.cards.simulation.legality import aims, allocate
from rebellion.games.cards.simulation.orders import Discard, March, Order, Orders, Play, Produce, Train, Work
from rebellion.games.cards.simulation.table import HIDDEN, Table
from rebellion.rules.cards.card import RESOURCES, UnitKind

LAST_TURN_TO_INVEST = 6
WORTH_OF_A_RESOURCE = 2.2


class Planner:
    def __init__(self, seen: Table, side: int, temperament: Temperament, chance: Random) -> None:
        self._side, self._temperament, self._chance = side, temperament, chance
        self._table = table = seen.copy()
        self._hand = [table.setup.cards[name] for name in table.players[side].hand if name != HIDDEN]
        self._yields = tuple(self._choose_yields())
        self._stores = dict(table.players[side].stores)
        self._training = tuple(self._train())
        self.objectives = Objectives(table, side, temperament, chance)

    def orders(self, marches: Iterable[March] | None = None, thrift: float = 1) -> Orders:
        marches = tuple(self.objectives.marches() if marches is None else marches)
        return (*self._yields, *self._training, *self._cards(marches, thrift), *marches)

    def _choose_yields(self) -> Iterable[Order]:
        table, side = self._table, self._side
        stores = table.players[side].stores
        for square, town in table.places.items() if self._hand else ():
            if town.owner == side and town.resource:
                short = {each: town.yields * (each == town.resource) - stores[each] for each in RESOURCES}
                for card in self._hand:
                    short[card.resource] += card.cost
                if short[wanted := max(RESOURCES, key=short.__getitem__)] > max(0, short[town.resource]):
                    allocate(table, side, (order := Produce(square, wanted),))
                    yield order

    def _train(self) -> Iterable[Order]:
        table, side, temperament = self._table, self._side, self._temperament
        player, hall = table.players[side], table.halls[side]
        wanted = temperament.workers - len(player.workers) if table.turn <= LAST_TURN_TO_INVEST else 0
        if wanted > 0 and table.places[hall].recruits and any(player.stores.values()):
            resource = min(table.setup.seats[side].resources, key=lambda each: table.income_of(side, each))
            allocate(table, side, (work := Work(resource),))
            wanted -= 1
            yield work
        for square, place in table.places.items():
            kept = max(0, wanted) * (square == hall)
            while place.owner == side and place.recruits > kept and table.room_at(square, side):
                if not any(player.stores.values()):
                    return
                kinds = [unit.kind for army in table.armies_of(side).values() for unit in army.units]
                kind: UnitKind = "archer" if kinds.count("archer") < temperament.archers * len(kinds) else "man"
                allocate(table, side, (order := Train(kind, square),))
                yield order

    def _cards(self, marches: tuple[March, ...], thrift: float) -> Iterable[Order]:
        if not self._hand:
            return
        table, side, stores = self._table, self._side, dict(self._stores)
        values, spare = CardValues(table, side, marches, self._temperament), sum(stores.values()) - len(self._training)
        best: list[tuple[float, Play]] = []
        for slot, card in enumerate(self._hand):
            if card.cost <= stores[card.resource] and (plays := aims(table, side, slot)):
                best.append(max(((values.of(card, play), play) for play in plays), key=lambda each: each[0]))
        unplayed = dict.fromkeys(range(len(self._hand)), 0.0) | {play.slot: value for value, play in best}
        for value, play in sorted(best, key=lambda each: -each[0]):
            card = self._hand[play.slot]
            # What overflows the stores is worth nothing, so the rich spend freely.
            price = thrift * WORTH_OF_A_RESOURCE * (0.3 if stores[card.resource] >= 9 else 1)
            value = values.of(card, play)
            if card.cost > min(spare, stores[card.resource]) or value <= 1 + price * card.cost:
                continue
            if self._chance.random() >= self._temperament.lapses:
                stores[card.resource], spare = stores[card.resource] - card.cost, spare - card.cost
                values.note(card, play)
                del unplayed[play.slot]
                yield play
        idle = [slot for slot, value in unplayed.items() if value < 3 and self._hand[slot].cost < 3]
        if idle and len(unplayed) >= 4 and len(table.players[side].deck) > 20 - table.turn:
            yield Discard(min(idle, key=lambda slot: self._hand[slot].cost))
