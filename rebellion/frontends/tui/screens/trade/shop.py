"""A shop's order form."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult

from rebellion.engine import IllegalAction, actions
from rebellion.frontends.tui.pictures import picture
from rebellion.frontends.tui.screens.trade.base import TradeScreen
from rebellion.frontends.tui.text_layout import BLANK, Line, beside, fit, paragraph, spread, wrap
from rebellion.frontends.tui.widgets.key_bar import Shortcut
from rebellion.frontends.tui.widgets.line_view import LineView
from rebellion.frontends.tui.widgets.menu import MenuWidget, Row, stepper
from rebellion.frontends.tui.widgets.transcript import Block
from rebellion.session.prompts.model import ShopPrompt
from rebellion.session.views.items.shop_rows import ShopRow

_NAME = 22
_FIGURES = 29
_LARGEST_ORDER = 9999


class ShopScreen(TradeScreen):
    CONFIRM = "Make the trade"

    def __init__(self, prompt: ShopPrompt, passage: Sequence[Block]) -> None:
        super().__init__(passage)
        self._prompt = prompt

    def body(self) -> ComposeResult:
        self._order: dict[ShopRow, int] = {}
        self.menu = MenuWidget(numbered=False, moved=self.redraw, id="form")
        yield LineView(self.greeting, id="greeting")
        yield LineView(lambda *_: [[(f" {'':{_NAME}} Have Price Quantity Worth  What it does", "faint")]], id="columns")
        yield self.menu
        yield LineView(self._detail, id="detail")
        yield LineView(self._totals, id="totals")

    def on_mount(self) -> None:
        self._stock()
        open_lines = (y for y, row in enumerate(self.menu.rows) if isinstance(row.about, ShopRow) and row.about.most)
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
        try:
            told = self.session.reply(self._trade())
        except IllegalAction as refusal:
            self.session.sound.effect("refuse")
            self.say(f"{refusal} Nothing has changed hands.", "loss")
            return
        if isinstance(prompt := self.session.prompt, ShopPrompt):
            self._prompt = prompt
        self._stock()
        self.say(f"Done. {'. '.join(entry.text for entry in told)}.", "gain")

    def _stock(self) -> None:
        self._order = {}
        lines = self._prompt.rows()
        rows = []
        for title, buying in (("Buy", True), ("Sell", False)):
            if some := [self._row(ware) for ware in lines if ware.buying is buying]:
                rows += [Row(title, is_heading=True), *some]
        self.menu.show(rows, self.menu.index)

    def _row(self, ware: ShopRow) -> Row:
        def turn(by: int) -> None:
            self._set(ware, min(self._order.get(ware, 0) + by, ware.most))
            if by > 0 and not ware.most:
                self.say(f"{ware.item.name}: {ware.why_none}.")

        def typed(digit: str) -> None:
            figures = str(self._order.get(ware, 0))
            self._set(ware, int(figures + digit if digit else figures[:-1] or 0))

        return Row(partial(self._line, ware), turn=turn, typed=typed, about=ware)

    def _set(self, ware: ShopRow, quantity: int) -> None:
        self._order[ware] = max(0, min(_LARGEST_ORDER, quantity))
        self.say(self._problem(), "loss")

    def _problem(self) -> str:
        return self._prompt.quote(self._trade()).problem or ""

    def _trade(self) -> actions.Trade:
        def side(buying: bool) -> dict[str, int]:
            return {ware.item.id: count for ware, count in self._order.items() if count and ware.buying is buying}

        return actions.Trade(buy=side(True), sell=side(False))

    def _line(self, ware: ShopRow, width: int) -> Line:
        count = self._order.get(ware, 0)
        worth = f"{count * ware.price * (-1 if ware.buying else 1):+}" if count else ""
        return [
            (f"{fit(ware.item.name, _NAME)}{ware.held or '':>5}{ware.price:>6} ", "text" if ware.most else "old"),
            *stepper(str(count), 4),
            (f"{worth:>6}  ", "loss" if ware.buying else "gain"),
            (fit(ware.brief if ware.most else ware.why_none, width - _NAME - _FIGURES + 1), "faint"),
        ]

    def _detail(self, width: int, height: int) -> list[Line]:
        ware = self.menu.row.about if self.menu.row else None
        rule: Line = [("─" * width, "rule")]
        if not isinstance(ware, ShopRow):
            return [rule]
        icon = picture(self.game.gallery.get(ware.item.picture), 12, 6, largest=1) if self.size.height >= 32 else []
        room = width - 14 * bool(icon)
        facts = f" ({ware.properties})" if ware.properties else ""
        words = wrap([(f"{ware.item.name}. ", "strong"), (ware.item.description, "text"), (facts, "faint")], room)
        lines = beside(icon, [*words, *paragraph(ware.preview, room, "gain")], width - room)
        return [rule, *lines, *[BLANK] * ((6 if self.size.height >= 32 else 4) - len(lines))]

    def _totals(self, width: int, height: int) -> list[Line]:
        bill = self._prompt.quote(self._trade())
        sums = f"You have {self._prompt.gold}   Buying {bill.cost}   Selling {bill.proceeds}   "
        left: Line = [(f" Left: {bill.gold_left} {self.session.about.money} ", "loss" if bill.problem else "picked")]
        return [spread([(sums, "text"), (f"Total {bill.proceeds - bill.cost:+}", "strong")], left, width)]
