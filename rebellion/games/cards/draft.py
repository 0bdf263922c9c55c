"""A person's orders while they are being given. They are legal at every moment, and can be taken back."""

from collections.abc import Sequence
from contextlib import suppress

from rebellion.games.cards.simulation.board import beside_any
from rebellion.games.cards.simulation.card_effects import change_units, touched
from rebellion.games.cards.simulation.legality import marchers, previewed
from rebellion.games.cards.simulation.orders import Discard, March, Order, Orders, Play, Produce
from rebellion.games.cards.simulation.table import Happening, Table
from rebellion.games.cards.simulation.turn import resolve
from rebellion.games.cards.simulation.units import Unit


class Draft:
    def __init__(self, table: Table, side: int) -> None:
        self.table, self.side = table.seen_by(side), side
        self.orders: Orders = ()
        self.preview = self.table
        """With the training done and all costs paid."""
        self._earlier: list[Orders] = []
        self._carry_on(table.report or ())

    def add(self, *orders: Order) -> None:
        """Each takes the place of any that it contradicts. Raises ValueError, having changed nothing."""
        self._become(self._with(*orders))

    def refusal(self, order: Order) -> str:
        """Why it could not be added, or nothing."""
        try:
            previewed(self.table, self.side, self._with(order))
        except ValueError as error:
            return str(error)
        return ""

    def remove(self, *orders: Order) -> None:
        """Raises ValueError if another order depends on them."""
        self._become(tuple(order for order in self.orders if order not in orders))

    def undo(self) -> None:
        if not self._earlier:
            raise ValueError("There is no order to take back.")
        self.orders = self._earlier.pop()
        self.preview = previewed(self.table, self.side, self.orders)

    def order_for(self, slot: int) -> Play | Discard | None:
        return next((each for each in self.orders if isinstance(each, Play | Discard) and each.slot == slot), None)

    def marches(self) -> list[tuple[March, list[Unit]]]:
        return [
            (march, self.as_carded(march.start, units))
            for march, units in marchers(self.preview, self.side, self.orders)
        ]

    def as_carded(self, square: int, units: list[Unit]) -> list[Unit]:
        """Copies, as the cards played on their army will leave them, since cards come before marching."""
        copies = [unit.copy() for unit in units]
        for order in self.orders:
            if isinstance(order, Play) and order.square == square and order.unit is None:
                card = self.preview.card(self.side, order.slot)
                numbers = {unit.number for unit in touched(self.preview, self.side, card, square)}
                change_units(card, [unit for unit in copies if unit.number in numbers])
        return copies

    def forecast(self, *more: Order) -> str:
        """What would come of the orders, with any more, if the enemy gave none. Raises ValueError."""
        orders = self._with(*more)
        previewed(self.table, self.side, orders)
        trial = self.table.copy()
        resolve(trial, (orders, ())[:: 1 - 2 * self.side])
        own, other = (
            len(trial.players[side].dead) - len(self.table.players[side].dead) for side in (self.side, 1 - self.side)
        )
        return f"If the enemy stands still, you lose {max(0, own)} and kill {other}." if own > 0 or other > 0 else ""

    def _carry_on(self, report: Sequence[Happening]) -> None:
        """Those who were sent far keep going, until they meet the enemy."""
        enemies = self.table.armies_of(1 - self.side)
        goals = {unit.number: step.goal for step in report for unit in step.movers if step.goal >= 0}
        for square, army in self.table.armies_of(self.side).items():
            bound = [goals.get(unit.number, square) for unit in army.units]
            for goal in () if beside_any(square, enemies) else sorted(set(bound) - {square}):
                going = tuple(at for at, each in enumerate(bound) if each == goal)
                with suppress(ValueError):
                    self.add(March(square, goal, going if len(going) < len(bound) else ()))

    def _with(self, *orders: Order) -> Orders:
        kept = [old for old in self.orders if not any(_replaces(new, old) for new in orders)]
        for new in orders:
            if isinstance(new, March) and not new.units and (army := self.preview.armies.get(new.start)):
                # With nobody left to send, it can only mean all of them.
                parts = [old for old in kept if isinstance(old, March) and old.start == new.start]
                if sum(len(part.units) for part in parts) == len(army.units):
                    kept = [old for old in kept if old not in parts]
        return (*kept, *orders)

    def _become(self, orders: Orders) -> None:
        self.preview = previewed(self.table, self.side, orders)
        self._earlier.append(self.orders)
        self.orders = orders


def _replaces(new: Order, old: Order) -> bool:
    if isinstance(new, March) and isinstance(old, March):
        return new.start == old.start and (new.units == old.units or not set(new.units).isdisjoint(old.units))
    if isinstance(new, Produce) and isinstance(old, Produce):
        return new.square == old.square
    return isinstance(new, Play | Discard) and isinstance(old, Play | Discard) and new.slot == old.slot
