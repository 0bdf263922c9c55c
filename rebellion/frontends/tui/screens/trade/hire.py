"""The form on which a companion is hired."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult

from rebellion.engine import actions
from rebellion.frontends.tui.pictures import picture
from rebellion.frontends.tui.screens.question import QuestionScreen
from rebellion.frontends.tui.screens.trade.base import TradeScreen
from rebellion.frontends.tui.text_layout import BLANK, Line, beside, fit, meter, paragraph, spread
from rebellion.frontends.tui.widgets.line_view import LineView
from rebellion.frontends.tui.widgets.menu import MenuWidget, Row, stepper
from rebellion.frontends.tui.widgets.transcript import Block
from rebellion.rules.party.hiring import HIGHEST_RANK, LOWEST_RANK, WAGE_A_RANK, HiringForm, Ranks
from rebellion.session.prompts.model import HirePrompt


class HireScreen(TradeScreen):
    CONFIRM = "Hire"

    def __init__(self, prompt: HirePrompt, passage: Sequence[Block]) -> None:
        super().__init__(passage)
        self._prompt = prompt
        self._names, self._who, self._ranks = list(prompt.candidates), 0, Ranks()

    def body(self) -> ComposeResult:
        self.menu = MenuWidget(numbered=False)
        yield LineView(self.greeting, id="greeting")
        yield self.menu
        yield LineView(self._detail, id="card")
        yield LineView(self._totals, id="totals")

    def on_mount(self) -> None:
        ranks = [
            Row(partial(self._rank, name), turn=partial(self._turn, name), typed=partial(self._typed, name))
            for name in WAGE_A_RANK
        ]
        self.menu.show([Row("Terms", is_heading=True), Row(self._companion, turn=self._next), *ranks])

    def heading(self) -> tuple[str, str]:
        return "Hire a companion", "←→ change a line"

    def confirm(self) -> None:
        hire = self.sending(actions.Hire(self._names[self._who], self._ranks))
        if self._who or self._ranks != Ranks():
            hire()
            return
        # The Enter that was reading the story a moment ago must not spend money.
        name, wage = self._prompt.candidates[self._names[0]].name, self.session.about.amount(self._ranks.wage)
        words = f"Hire {name} at the lowest ranks, for {wage}?"
        self.app.push_screen(QuestionScreen("Hire a companion", words, [("Think again", self.redraw), ("Hire", hire)]))

    def _next(self, by: int) -> None:
        self._who = (self._who + by) % len(self._names)
        self.redraw()

    def _turn(self, name: str, by: int) -> None:
        self._ranks = HiringForm(self._ranks).turned(name, by).ranks
        self.say("")

    def _typed(self, name: str, digit: str) -> None:
        self._turn(name, (int(digit or LOWEST_RANK) or HIGHEST_RANK) - getattr(self._ranks, name))

    def _companion(self, width: int) -> Line:
        name = self._prompt.candidates[self._names[self._who]].name
        return [(fit("Who", 10), "text"), *stepper(fit(name, 24).strip(), 24)]

    def _rank(self, name: str, width: int) -> Line:
        rank = getattr(self._ranks, name)
        price = f"  {WAGE_A_RANK[name]} {self.session.about.money} a rank"
        bar = meter(rank, HIGHEST_RANK, 20, "money")
        return [(fit(name.capitalize(), 10), "text"), *stepper(str(rank), 2), ("  ", "text"), *bar, (price, "faint")]

    def _detail(self, width: int, height: int) -> list[Line]:
        companion = self._prompt.candidates[self._names[self._who]]
        figure = picture(self.game.gallery.get(companion.sprite), 32, height - 1, largest=2)
        indent = len(figure[0]) + 2 if figure else 0
        terms = self._prompt.terms
        terms += f" Hiring another sends away your {self._prompt.replacing}." if self._prompt.replacing else ""
        words = [*paragraph(companion.description, width - indent), *paragraph(terms, width - indent, "faint")]
        return [BLANK, *beside(figure, words, indent)]

    def _totals(self, width: int, height: int) -> list[Line]:
        gold, wage, money = self._prompt.gold, self._ranks.wage, self.session.about.money
        left: Line = [(f" Left: {gold - wage} {money} ", "picked" if gold >= wage else "loss")]
        return [spread([(f"You have {gold}   ", "text"), (f"Wage {wage}", "strong")], left, width)]
