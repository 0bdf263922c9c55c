"""A widget that asks a function for its lines."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import zip_longest

from rich.segment import Segment
from rich.style import Style
from textual.filter import ANSIToTruecolor
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from rebellion.emphasis import has_marks, runs
from rebellion.frontends.tui.text_layout import BLANK, Line, Span
from rebellion.frontends.tui.themes import RoleStyles, themes_for
from rebellion.story.about import Colours

Draw = Callable[[int, int], Sequence[Line]]


@lru_cache(maxsize=1024)
def _strip(line: tuple[Span, ...], width: int, inks: RoleStyles) -> Strip:
    ground = inks.styles["text"]
    styled = ((text, inks.styles[role] if isinstance(role, str) else ground + role) for text, role in line)
    segments = [segment for text, style in styled for segment in _segments(text, style)]
    return Strip(segments).adjust_cell_length(width, ground).simplify()


def _segments(text: str, style: Style) -> list[Segment]:
    if not has_marks(text):
        return [Segment(text, style)]
    # Within italics, emphasis is upright.
    return [
        Segment(run.text, style + Style(italic=run.italic != bool(style.italic), bold=run.bold or None))
        for run in runs(text)
    ]


class LineView(Widget):
    """`draw(width, height)` is called again after `redraw` or a resize. For `height: auto` it is given 0."""

    ALLOW_SELECT = False

    def __init__(self, draw: Draw | None = None, id: str | None = None) -> None:
        super().__init__(id=id)
        self._drawing = draw
        self._drawn: dict[tuple[int, int], Sequence[Line]] = {}

    def draw(self, width: int, height: int) -> Sequence[Line]:
        return self._drawing(width, height) if self._drawing else ()

    def lines(self, width: int, height: int) -> Sequence[Line]:
        if (width, height) not in self._drawn:
            self._drawn[width, height] = self.draw(width, height)
        return self._drawn[width, height]

    def redraw(self) -> None:
        """Repaints only the lines that have changed, and lays the screen out again only if the height has."""
        before, self._drawn = self._drawn, {}
        width, height = self.size
        if not before:
            return
        if any(len(lines) != len(self.lines(wide, 0)) for (wide, tall), lines in before.items() if not tall):
            self.refresh(layout=True)
        elif (width, height) not in before:
            self.refresh()
        else:
            pairs = zip_longest(before[width, height], self.lines(width, height))
            if changed := [Region(0, y, width, 1) for y, (old, new) in enumerate(pairs) if old != new]:
                self.refresh(*changed)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.lines(width, 0))

    def render_lines(self, crop: Region) -> list[Strip]:
        """Goes round Textual's borders and padding, which a sheet never has and which are most of the cost of a key."""
        width, height = self.size
        themes = getattr(self.app, "role_styles", None) or themes_for(Colours(), "country")
        lines, inks = self.lines(width, height), themes.get(self.app.theme, themes["dark"])
        strips = [_strip(tuple(lines[y] if y < len(lines) else BLANK), width, inks) for y in crop.line_range]
        for line_filter in self.get_line_filters():
            if not isinstance(line_filter, ANSIToTruecolor):
                strips = [strip.apply_filter(line_filter, self.background_colors[1]) for strip in strips]
        self._dirty_regions.clear()
        return strips if crop.width == width else [strip.crop(crop.x, crop.right) for strip in strips]
