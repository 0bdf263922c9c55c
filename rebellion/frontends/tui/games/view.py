"""The widget that shows a drawing of a game, as large as the terminal allows."""

from operator import ne

from rich.cells import cell_len
from textual.geometry import Offset, Region
from textual.strip import Strip
from textual.widget import Widget

from rebellion.frontends.tui.games.canvas import Canvas, Depth
from rebellion.frontends.tui.games.cells import Cell, Cells, Hotspots, strip_of, wrap
from rebellion.frontends.tui.games.notice import draw_notice
from rebellion.frontends.tui.games.side_panel import NARROWEST, WIDEST, SidePanel
from rebellion.graphics import colours
from rebellion.graphics.panels import Drawing, slid_to
from rebellion.graphics.sprite_cache import SpriteCache
from rebellion.graphics.theme import Theme

SMALLEST = (64, 20)
LARGEST_FIELD = (160, 60)
"""Half size. Any more would cost frames and show nothing new."""
TOO_SMALL = "The {} is paused. Please make the terminal larger."


class DrawingView(Widget):
    ALLOW_SELECT = False
    DEFAULT_CSS = "DrawingView { width: 1fr; height: 1fr; }"

    def __init__(self, sprite_cache: SpriteCache, theme: Theme, noun: str) -> None:
        super().__init__()
        self._sprite_cache, self._theme, self._noun = sprite_cache, theme, noun
        self._cells = Cells(0, 0)
        self._strips: dict[int, Strip] = {}
        self._canvas: Canvas | None = None
        self._hotspots: Hotspots = []
        self.field = Region()

    @property
    def too_small(self) -> bool:
        return self.size.width < SMALLEST[0] or self.size.height < SMALLEST[1]

    @property
    def cell(self) -> tuple[float, float]:
        """In the field's own pixels."""
        scale = self._canvas.scale if self._canvas else 0.2
        return 1 / scale, 2 / scale

    def control_at(self, spot: Offset) -> str | None:
        return next((control for area, control in self._hotspots if area.contains(*spot)), None)

    def slid_to(self, held: str | None, spot: Offset) -> str | None:
        return slid_to(held, ((area.x, control) for area, control in self._hotspots), spot.x)

    def on_field(self, spot: Offset) -> tuple[float, float] | None:
        """In the field's own pixels."""
        if not self._canvas or spot.x >= self.field.right:
            return None
        scale = self._canvas.scale
        return (spot.x - self.field.x + 0.5) / scale, (2 * (spot.y - self.field.y) + 1) / scale

    def show(self, drawing: Drawing) -> None:
        before, cells = (
            self._cells,
            Cells(*self.size, background=colours.INK if self._theme.illuminated else self._theme.surround),
        )
        if resized := (before.width, before.height) != self.size:
            self._canvas, self._strips = None, {}
        if self.too_small:
            self._hotspots = []
            for y, line in enumerate(wrap(TOO_SMALL.format(self._noun), cells.width)):
                cells.write(0, y, line, colours.VELLUM)
        else:
            self._draw(cells, drawing)
        self._cells = cells
        changed = [y for y, row in enumerate(cells.rows) if resized or row != before.rows[y]]
        self._strips.update((y, strip_of(cells.rows[y])) for y in changed)
        if resized:
            self.refresh()
        elif changed:
            self.refresh(*(_difference(before.rows[y], cells.rows[y], y) for y in changed))

    def render_line(self, y: int) -> Strip:
        return self._strips.get(y) or Strip.blank(self.size.width, self.rich_style)

    def render_lines(self, crop: Region) -> list[Strip]:
        if self.app.no_color:
            return super().render_lines(crop)
        # With colours left as they are, Textual's filters and padding would cost time and change nothing.
        return [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]

    def _draw(self, cells: Cells, drawing: Drawing) -> None:
        if not self._canvas or self._canvas.backdrop != drawing.backdrop:
            margin = max(NARROWEST, min(WIDEST, cells.width // 6))
            columns, rows = min(cells.width - margin, LARGEST_FIELD[0]), min(cells.height, LARGEST_FIELD[1])
            self._canvas = Canvas(self._sprite_cache, drawing.backdrop, columns, rows, self._depth())
        canvas = self._canvas
        beside, rows = min(WIDEST, cells.width - canvas.width), canvas.height // 2
        field = self.field = Region(
            (cells.width - canvas.width - beside) // 2, (cells.height - rows) // 2, canvas.width, rows
        )
        canvas.paint(drawing.marks, drawing.scroll)
        if border := drawing.border or (colours.VERMILION if drawing.pulse > 0.4 else None):
            canvas.edge(border)
        for y, row in enumerate(canvas.cells(), field.y):
            cells.rows[y][field.x : field.right] = row
        for y, line in enumerate(wrap(drawing.caption, field.width - 8)[:3], rows * 7 // 12):
            self._caption(cells, canvas, line, y)
        for (x, y), (letter, ink, paper) in canvas.letters.items():
            if 0 <= x < field.width and 0 <= y < rows:
                cells.write(field.x + x, field.y + y, letter, ink, paper)
        tall = max(rows, min(cells.height, 24))
        area = Region(field.right, (cells.height - tall) // 2, beside, tall)
        self._hotspots = SidePanel(cells, area, self._theme).draw(drawing.panel)
        if drawing.notice:
            self._hotspots += draw_notice(cells, field, drawing.notice, self._theme)

    def _depth(self) -> Depth:
        return "none" if self.app.no_color else "full" if self.app.console.color_system == "truecolor" else "few"

    def _caption(self, cells: Cells, canvas: Canvas, line: str, y: int) -> None:
        """Around the figures, so that words never hide one."""
        x = (canvas.width - cell_len(line)) // 2
        for letter in line:
            if (x, y) not in canvas.figures:
                cells.write(self.field.x + x, self.field.y + y, letter, colours.GOLD)
            x += cell_len(letter)


def _difference(before: list[Cell], after: list[Cell], y: int) -> Region:
    """The stretch of a row that must be sent again."""
    differs = list(map(ne, before, after))
    left, right = differs.index(True), len(differs) - differs[::-1].index(True)
    if right < len(after) and after[right][0] == "":
        right += 1  # the other half of a wide letter
    return Region(left, y, right - left, 1)
