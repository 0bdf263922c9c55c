"""Choosing a hero."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult

from rebellion.frontends.tui.pictures import framed, picture
from rebellion.frontends.tui.screens.base import BaseScreen
from rebellion.frontends.tui.text_layout import BLANK, Line, beside, fit, heading, meter, paragraph, wrap
from rebellion.frontends.tui.widgets.key_bar import Shortcut
from rebellion.frontends.tui.widgets.menu import MenuWidget, Row
from rebellion.frontends.tui.widgets.scrolling_text import ScrollingText
from rebellion.rules.attributes import ATTRIBUTES
from rebellion.story.world import Hero

_BARS = 30


class HeroScreen(BaseScreen):
    HEADING = "Who will you be?"

    def body(self) -> ComposeResult:
        self.menu = MenuWidget(moved=self.redraw)
        yield self.menu
        yield ScrollingText(self._card, id="card")

    def on_mount(self) -> None:
        begin = partial(self.game.router.do, self.session.begin)
        heroes = self.session.story.heroes.values()
        self.menu.show([Row(hero.name, partial(begin, hero.id), note=hero.title, about=hero) for hero in heroes])

    def shortcuts(self) -> Sequence[Shortcut]:
        return [
            Shortcut("escape", "Back", partial(self.game.router.do, self.session.to_title)),
            Shortcut("o", "Settings and difficulty", self.game.router.settings),
        ]

    def _card(self, width: int) -> list[Line]:
        hero = self.menu.row.about if self.menu.row else None
        if not isinstance(hero, Hero):
            return []
        large = self.size.height >= 34 and width >= 96
        face = framed(picture(self.game.gallery.get(hero.portrait), 32 if large else 16, 16))
        indent = len(face[1]) + 2 if face else 0
        room = width - indent
        traits = [line for text in hero.strengths for line in wrap([(text, "text")], room - _BARS, [("+ ", "gain")])]
        traits += [line for text in hero.weaknesses for line in wrap([(text, "text")], room - _BARS, [("− ", "loss")])]
        kit = ", ".join(self.session.story.items[item].name for item in hero.items)
        words = [
            *paragraph(hero.description, min(room, 72)),
            BLANK,
            *beside(self._bars(hero), traits, _BARS),
            BLANK,
            *paragraph(kit and f"Carries: {kit}", room, "faint"),
        ]
        return [heading(hero.name, width), BLANK, *beside(face, words, indent)]

    def _bars(self, hero: Hero) -> list[Line]:
        story = self.session.story
        lines: list[Line] = []
        for name in ("health", *ATTRIBUTES, "gold"):
            among = ATTRIBUTES if name in ATTRIBUTES else (name,)
            best = max(getattr(other, each) for other in story.heroes.values() for each in among)
            label, value = (story.about.money if name == "gold" else name).capitalize(), getattr(hero, name)
            bar = meter(value, best, 12, "health" if name == "health" else "money")
            lines.append([(fit(label, 9), "text"), (f"{value:4} ", "strong"), *bar])
        return lines
