"""A shop's order form."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult

from rebellion.engine import actions
from rebellion.engine.trade import quote
from rebellion.play.wares import Ware, wares
from rebellion.story.scenes import Shop
from rebellion.tui.pictures import picture
from rebellion.tui.screens.counter import Counter
from rebellion.tui.typeset import BLANK, Line, beside, fit, paragraph, spread, wrap
from rebellion.tui.widgets.key_bar import Shortcut
from rebellion.tui.widgets.menu import Menu, Row, stepper
from rebellion.tui.widgets.sheet import Sheet

_NAME = 22
_FIGURES = 29
_LARGEST_ORDER = 9999


def _why_none(ware: Ware) -> str:
    return "you can carry no more" if ware.buying else "you have none to sell"


class ShopScreen(Counter):
    CONFIRM = "Make the trade"

    def body(self) -> ComposeResult:
        self._order: dict[Ware, int] = {}
        self.menu = Menu(numbered=False, moved=self.redraw, id="form")
        yield Sheet(self.greeting, id="greeting")
        yield Sheet(lambda *_: [[(f" {'':{_NAME}} Have Price Quantity Worth  What it does", "faint")]], id="columns")
        yield self.menu
        yield Sheet(self._detail, id="detail")
        yield Sheet(self._totals, id="totals")

    def on_mount(self) -> None:
        shop = self.session.engine.exit(self.session.state)
        assert isinstance(shop, Shop)
        self._shop = shop
        self._stock()
        open_lines = (y for y, row in enumerate(self.menu.rows) if isinstance(row.about, Ware) and row.about.most)
        self.menu.show(self.menu.rows, next(open_lines, 0))

    def heading(self) -> tuple[str, str]:
        return "Buy and sell", "←→ or digits set a quantity"

    def shortcuts(self) -> Sequence[Shortcut]:
        return [*super().shortcuts(), Shortcut("c", "Clear the order", self._clear)]

    def _clear(self) -> None:
        self._stock()
        self.say("")

    def confirm(self) -> None:
        if not any(self._order.values()):
            if (row := self.menu.row) and row.turn:
                row.turn(1)
            if any(self._order.values()) and not self._problem():
                self.say("One is on the order. ← and → change it; Enter again makes the trade.")
            return
        told = len(self.session.entries)
        if self.attempt(self._trade()):
            self._stock()
            self.say(f"Done. {'. '.join(entry.text for entry in list(self.session.entries)[told:])}.", "gain")

    def _stock(self) -> None:
        self._order = {}
        lines = wares(self.session.story, self.session.state, self._shop)
        rows = []
        for title, buying in (("Buy", True), ("Sell", False)):
            if some := [self._row(ware) for ware in lines if ware.buying is buying]:
                rows += [Row(title, is_heading=True), *some]
        self.menu.show(rows, self.menu.index)

    def _row(self, ware: Ware) -> Row:
        def turn(by: int) -> None:
            self._set(ware, min(self._order.get(ware, 0) + by, ware.most))
            if by > 0 and not ware.most:
                self.say(f"{ware.item.name}: {_why_none(ware)}.")

        def typed(digit: str) -> None:
            figures = str(self._order.get(ware, 0))
            self._set(ware, int(figures + digit if digit else figures[:-1] or 0))

        return Row(partial(self._line, ware), turn=turn, typed=typed, about=ware)

    def _set(self, ware: Ware, quantity: int) -> None:
        self._order[ware] = max(0, min(_LARGEST_ORDER, quantity))
        self.say(self._problem(), "loss")

    def _problem(self) -> str:
        return quote(self.session.story, self.session.state, self._shop, self._trade()).problem or ""

    def _trade(self) -> actions.Trade:
        def side(buying: bool) -> dict[str, int]:
            return {ware.item.id: count for ware, count in self._order.items() if count and ware.buying is buying}

        return actions.Trade(buy=side(True), sell=side(False))

    def _line(self, ware: Ware, width: int) -> Line:
        count = self._order.get(ware, 0)
        worth = f"{count * ware.price * (-1 if ware.buying else 1):+}" if count else ""
        return [
            (f"{fit(ware.item.name, _NAME)}{ware.held or '':>5}{ware.price:>6} ", "text" if ware.most else "old"),
            *stepper(str(count), 4),
            (f"{worth:>6}  ", "loss" if ware.buying else "gain"),
            (fit(ware.brief if ware.most else _why_none(ware), width - _NAME - _FIGURES + 1), "faint"),
        ]

    def _detail(self, width: int, height: int) -> list[Line]:
        ware = self.menu.row.about if self.menu.row else None
        rule: Line = [("─" * width, "rule")]
        if not isinstance(ware, Ware):
            return [rule]
        icon = picture(self.game.gallery.get(ware.item.picture), 12, 6, largest=1) if self.size.height >= 32 else []
        room = width - 14 * bool(icon)
        facts = f" ({ware.properties})" if ware.properties else ""
        words = wrap([(f"{ware.item.name}. ", "strong"), (ware.item.description, "text"), (facts, "faint")], room)
        lines = beside(icon, [*words, *paragraph(ware.preview, room, "gain")], width - room)
        return [rule, *lines, *[BLANK] * ((6 if self.size.height >= 32 else 4) - len(lines))]

    def _totals(self, width: int, height: int) -> list[Line]:
        story, state = self.session.story, self.session.state
        bill = quote(story, state, self._shop, self._trade())
        sums = f"You have {state.numbers['gold']}   Buying {bill.cost}   Selling {bill.proceeds}   "
        left: Line = [(f" Left: {bill.gold_left} {story.about.money} ", "loss" if bill.problem else "picked")]
        return [spread([(sums, "text"), (f"Total {bill.proceeds - bill.cost:+}", "strong")], left, width)]
