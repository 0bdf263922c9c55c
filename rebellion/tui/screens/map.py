"""The map of the region, and travel."""

from functools import partial

from textual.app import ComposeResult

from rebellion.play import atlas
from rebellion.play.atlas import Landmark
from rebellion.tui.screens.page import Page
from rebellion.tui.typeset import Line, paragraph, wrap
from rebellion.tui.widgets.chart import chart
from rebellion.tui.widgets.menu import Menu, Row
from rebellion.tui.widgets.sheet import Sheet


class MapScreen(Page):
    def body(self) -> ComposeResult:
        self._marks = atlas.landmarks(self.session.engine, self.session.state)
        self.menu = Menu(moved=self.redraw)
        yield Sheet(lambda width, height: chart(self._marks, self._picked, width, height), id="chart")
        yield self.menu
        yield Sheet(self._detail, id="detail")

    def on_mount(self) -> None:
        rows = [
            Row(
                mark.place.name,
                partial(self._go, mark),
                note=mark.standing + ", danger" * bool(mark.dangers),
                about=mark,
            )
            for mark in self._marks
        ]
        here = next((index for index, mark in enumerate(self._marks) if mark.here), 0)
        self.menu.show(rows or [Row("You know of no places yet.")], here)

    def heading(self) -> tuple[str, str]:
        region = atlas.region_name(self.session.engine, self.session.state)
        return f"Map of {region}" if region else "Map", "Enter travels"

    @property
    def _picked(self) -> Landmark | None:
        return self._marks[self.menu.index] if self._marks else None

    def _go(self, mark: Landmark) -> None:
        if mark.travel:
            self.game.director.do(self.session.act, mark.travel)
        else:
            self.say(atlas.why_no_travel(mark, self._marks))

    def _detail(self, width: int, height: int) -> list[Line]:
        lines: list[Line] = [[("─" * width, "rule")]]
        if mark := self._picked:
            lines += paragraph(mark.place.description, width)
            lines += [line for danger in mark.dangers for line in wrap([(danger, "loss")], width, [("! ", "loss")])]
        return [*lines, *[()] * (4 - len(lines))]
