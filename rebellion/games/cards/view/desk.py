"""One person's turn at the screen: what is chosen, and what choosing a square or a card does next."""

from collections.abc import Callable
from typing import Literal

from rebellion.games.cards.descriptions import square_words, turns_away
from rebellion.games.cards.draft import Draft
from rebellion.games.cards.simulation.legality import aims
from rebellion.games.cards.simulation.orders import Declare, Discard, March, Order, Play
from rebellion.games.cards.simulation.units import Unit
from rebellion.rules.cards.wording import counted

Sheet = Literal["hand", "card", "square", "menu", "graveyard", "rules", "concede"]


class Desk:
    def __init__(self, draft: Draft, sound: Callable[[str], None]) -> None:
        self.draft, self.side, self._sound = draft, draft.side, sound
        self.sheet: Sheet = "hand"
        self.slot: int | None = None
        self.square: int | None = None
        """With a slot, the army in which a unit is to be picked."""
        self.going: frozenset[int] = frozenset()
        """The units picked to march. With none, all go."""
        self.page = 0
        self.refusal = ""
        self.sealed = self._asked_to_pass = self.wants_replay = self.wants_hints = False

    def attempt(self, deed: Callable[[], object]) -> None:
        self.refusal = ""
        try:
            deed()
        except ValueError as error:
            self.refusal = str(error)
            self._sound("refuse")

    def show(self, sheet: Sheet, slot: int | None = None, square: int | None = None) -> None:
        self.sheet, self.slot, self.square, self.going, self.page = sheet, slot, square, frozenset(), 0
        self._sound("move")

    def give(self, order: Order, sound: str = "select") -> None:
        self.draft.add(order)
        if isinstance(order, Play | Discard | March | Declare):
            self.show("hand")
        self._sound(sound)

    def seal(self, *last: Order) -> None:
        self.draft.add(*last)
        self.sealed = True
        self._sound("card")

    def end_turn(self) -> None:
        """The same key skips the last turn's account, so a turn with no orders takes two presses."""
        if not self.draft.orders and not self._asked_to_pass:
            self._asked_to_pass = True
            raise ValueError("You have given no orders. To pass, end the turn again.")
        self.seal()

    def undo(self) -> None:
        self.draft.undo()
        self.show(
            "square" if self.sheet == "square" else "hand", square=self.square if self.sheet == "square" else None
        )

    def choose_card(self, slot: int) -> None:
        if order := self.draft.order_for(slot):
            self.draft.remove(order)
            self.show("hand")
        else:
            self.show("card", slot)
            self.refusal = self.hindrance(slot)

    def hindrance(self, slot: int) -> str:
        """Why the card cannot be played anywhere, or nothing."""
        table = self.draft.preview
        card, stores = table.card(self.side, slot), table.players[self.side].stores
        plays = aims(table, self.side, slot)
        if card.cost > stores[card.resource] or not plays:
            # A recruit is paid for from the fullest store, so a card may still fit.
            return self.draft.refusal(plays[0]) if plays else f"There is nothing for {card.name} to be played on."
        return ""

    def targets(self) -> set[int]:
        if self.slot is None or self.hindrance(self.slot):
            return set()
        return {play.square for play in aims(self.draft.preview, self.side, self.slot) if play.square is not None}

    @property
    def marchers(self) -> list[Unit]:
        """Those whom the next square chosen would set marching."""
        army = (
            self.draft.preview.armies.get(self.square) if self.sheet == "square" and self.square is not None else None
        )
        if self.square is None or not army or army.side != self.side:
            return []
        sent = {at for march, _ in self.draft.marches() if march.start == self.square for at in march.units}
        picked = [unit for at, unit in enumerate(army.units) if (at in self.going if self.going else at not in sent)]
        return self.draft.as_carded(self.square, picked or army.units)

    def march_to(self, goal: int) -> March:
        assert self.square is not None
        everyone = len(self.marchers) == len(self.draft.preview.armies[self.square].units)
        return March(self.square, goal, () if everyone else tuple(sorted(self.going)))

    def choose_square(self, square: int) -> None:
        table = self.draft.preview
        if self.slot is not None:
            card, army = table.card(self.side, self.slot), table.armies.get(square)
            if card.target == "unit" and square in self.targets() and army and len(army.units) > 1:
                self.show("square", self.slot, square)
            else:
                aim = None if card.target == "world" else square
                self.give(Play(self.slot, aim, 0 if card.target == "unit" else None), "card")
        elif square == self.square:
            self.show("hand")
        elif self.marchers:
            self.give(self.march_to(square))
        elif square in table.armies or square in table.places:
            self.show("square", square=square)
        else:
            self.show("hand")

    def choose_unit(self, at: int) -> None:
        if self.slot is not None:
            self.give(Play(self.slot, self.square, at), "card")
        elif self.marchers:
            self.going ^= {at}
            self._sound("move")

    def about_square(self, square: int) -> str:
        table, units = self.draft.preview, self.marchers
        if not units or square == self.square or self.square is None:
            return square_words(table, square)
        if refusal := self.draft.refusal(march := self.march_to(square)):
            return refusal
        turns = turns_away(table, self.square, square, units)
        time = f": about {counted(turns, 'turn')}" * (1 < turns < 20)
        return f"March {len(units)} to {table.where(square)}{time}. {self.draft.forecast(march)}".strip()
