"""Choosing a hero."""

from collections.abc import Sequence
from dataclasses import replace

from textual.app import ComposeResult

from rebellion.frontends.tui.pictures import framed, picture
from rebellion.frontends.tui.screens.base import BaseScreen
from rebellion.frontends.tui.text_layout import BLANK, Line, beside, fit, heading, meter, paragraph, wrap
from rebellion.frontends.tui.widgets.key_bar import Shortcut
from rebellion.frontends.tui.widgets.menu import MenuWidget, Row
from rebellion.frontends.tui.widgets.scrolling_text import ScrollingText
from rebellion.session.prompts import model, replies
from rebellion.session.views.hero_cards import Figure, HeroCard

_BARS = 30


class HeroScreen(BaseScreen):
    HEADING = "Who will you be?"

    def __init__(self) -> None:
        super().__init__()
        self.menu = MenuWidget(moved=self.redraw)

    def body(self) -> ComposeResult:
        yield self.menu
        yield ScrollingText(self._card, id="card")

    def fill(self, prompt: model.HeroPrompt, rows: Sequence[Row]) -> None:
        self.menu.show(
            [replace(row, about=card) for row, card in zip(rows, prompt.cards, strict=True)], self.menu.index
        )

    def shortcuts(self) -> Sequence[Shortcut]:
        return [
            Shortcut("escape", "Back", self.sending(replies.ToTitle())),
            Shortcut(
                "o", "Settings and difficulty" if self.session.features.fights else "Settings", self.opening("settings")
            ),
        ]

    def _card(self, width: int) -> list[Line]:
        card = self.menu.row.about if self.menu.row else None
        if not isinstance(card, HeroCard):
            return []
        hero = card.hero
        large = self.size.height >= 34 and width >= 96
        face = framed(picture(self.game.gallery.get(hero.portrait), 32 if large else 16, 16))
        indent = len(face[1]) + 2 if face else 0
        room, bars = width - indent, _BARS * bool(card.figures)
        traits = [line for text in hero.strengths for line in wrap([(text, "text")], room - bars, [("+ ", "gain")])]
        traits += [line for text in hero.weaknesses for line in wrap([(text, "text")], room - bars, [("− ", "loss")])]
        kit = ", ".join(card.kit)
        words = [
            *paragraph(hero.description, min(room, 72)),
            BLANK,
            *beside([*map(_bar, card.figures)], traits, bars),
            BLANK,
            *paragraph(kit and f"Carries: {kit}", room, "faint"),
        ]
        return [heading(hero.name, width), BLANK, *beside(face, words, indent)]


def _bar(figure: Figure) -> Line:
    bar = meter(figure.value, figure.best, 12, "health" if figure.id == "health" else "money")
    return [(fit(figure.label.capitalize(), 9), "text"), (f"{figure.value:4} ", "strong"), *bar]
