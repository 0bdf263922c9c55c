"""The map of the region, and travel."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical

from rebellion.frontends.tui.map_looks import MAP_LOOKS
from rebellion.frontends.tui.pictures import picture
from rebellion.frontends.tui.screens.base import BaseScreen
from rebellion.frontends.tui.text_layout import BLANK, Line, heading, paragraph, wrap
from rebellion.frontends.tui.widgets.line_view import LineView
from rebellion.frontends.tui.widgets.menu import MenuWidget, Row
from rebellion.frontends.tui.widgets.region_map import RegionMap
from rebellion.session.views.region_map import Landmark


class MapScreen(BaseScreen):
    OPENED_BY = "m"

    def body(self) -> ComposeResult:
        self._marks = self.session.view.landmarks
        self.menu = MenuWidget(moved=self.redraw)
        legend = Vertical(self.menu, LineView(self._detail, id="detail"), id="legend")
        yield Vertical(
            RegionMap(self._marks, self.menu, self.game.gallery, MAP_LOOKS[self.session.about.map]), legend, id="atlas"
        )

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
        region = self.session.view.status.region
        can_travel = any(mark.travel for mark in self._marks)
        return f"Map of {region}" if region else "Map", "Enter travels" if can_travel else "No travel from here"

    @property
    def _picked(self) -> Landmark | None:
        return self._marks[self.menu.index] if self._marks else None

    def _go(self, mark: Landmark) -> None:
        if mark.travel:
            self.game.router.send(mark.travel)
        else:
            self.say(self.session.view.why_no_travel(mark))

    def _detail(self, width: int, height: int) -> list[Line]:
        lines: list[Line] = [[("─" * width, "rule")]]
        if mark := self._picked:
            if self.has_class("-wide"):
                seen = mark.visited and self.size.height >= 32
                view = picture(self.game.gallery.get(mark.place.picture), width, 10) if seen else []
                lines = [BLANK, heading(mark.place.name, width), *view]
            lines += paragraph(mark.place.description, width)
            lines += [line for danger in mark.dangers for line in wrap([(danger, "loss")], width, [("! ", "loss")])]
        return [*lines, *[()] * (4 - len(lines))]
