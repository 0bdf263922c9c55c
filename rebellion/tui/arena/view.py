"""The widget that shows a drawing of the battle, as large as the terminal allows."""

from rich.cells import cell_len
from textual.geometry import Offset, Region
from textual.strip import Strip
from textual.widget import Widget

from rebellion.art import colours
from rebellion.art.drawing import Drawing
from rebellion.art.pixels import Studio
from rebellion.tui.arena.canvas import Canvas
from rebellion.tui.arena.cells import Cells, Hotspots, strip_of, wrap
from rebellion.tui.arena.margin import NARROWEST, WIDEST, Margin
from rebellion.tui.arena.notice import draw_notice

SMALLEST = (64, 20)
LARGEST_FIELD = (160, 60)
"""Half size. Any more would cost frames and show nothing new."""
TOO_SMALL = "The fight is paused. Please make the terminal larger."


class ArenaView(Widget):
    ALLOW_SELECT = False
    DEFAULT_CSS = "ArenaView { width: 1fr; height: 1fr; }"

    def __init__(self, studio: Studio, scenery: str) -> None:
        super().__init__()
        self._studio, self._scenery = studio, scenery
        self._cells = Cells(0, 0)
        self._strips: dict[int, Strip] = {}
        self._canvas: Canvas | None = None
        self._hotspots: Hotspots = []
        self.field = Region()

    @property
    def too_small(self) -> bool:
        return self.size.width < SMALLEST[0] or self.size.height < SMALLEST[1]

    def control_at(self, spot: Offset) -> str | None:
        return next((control for area, control in self._hotspots if area.contains(*spot)), None)

    def on_field(self, spot: Offset) -> tuple[float, float] | None:
        """In the battle's own pixels."""
        if not self._canvas or spot.x >= self.field.right:
            return None
        scale = self._canvas.scale
        return (spot.x - self.field.x + 0.5) / scale, (2 * (spot.y - self.field.y) + 1) / scale

    def show(self, drawing: Drawing) -> None:
        before, cells = self._cells, Cells(*self.size)
        if (before.width, before.height) != self.size:
            self._canvas, self._strips = None, {}
        if self.too_small:
            self._hotspots = []
            for y, line in enumerate(wrap(TOO_SMALL, cells.width)):
                cells.write(0, y, line, colours.VELLUM)
        else:
            self._draw(cells, drawing)
        self._cells = cells
        changed = [y for y, row in enumerate(cells.rows) if y not in self._strips or row != before.rows[y]]
        self._strips.update((y, strip_of(cells.rows[y])) for y in changed)
        if changed:
            self.refresh(*(Region(0, y, cells.width, 1) for y in changed))

    def render_line(self, y: int) -> Strip:
        return self._strips.get(y) or Strip.blank(self.size.width, self.rich_style)

    def render_lines(self, crop: Region) -> list[Strip]:
        # Textual's own would tint and pad each line, which halves the frame rate. There is nothing here for it to do.
        return [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]

    def _draw(self, cells: Cells, drawing: Drawing) -> None:
        if not self._canvas:
            columns, rows = min(cells.width - NARROWEST, LARGEST_FIELD[0]), min(cells.height, LARGEST_FIELD[1])
            self._canvas = Canvas(self._studio, self._scenery, columns, rows, not self.app.no_color)
        canvas = self._canvas
        beside, rows = min(WIDEST, cells.width - canvas.width), canvas.height // 2
        field = self.field = Region(
            (cells.width - canvas.width - beside) // 2, (cells.height - rows) // 2, canvas.width, rows
        )
        canvas.paint(drawing.marks)
        if border := drawing.border or (colours.VERMILION if drawing.panel.pulse > 0.4 else None):
            canvas.edge(border)
        for y in range(rows):
            cells.rows[field.y + y][field.x : field.right] = zip(
                canvas.pixels[2 * y], canvas.pixels[2 * y + 1], strict=True
            )
        for y, line in enumerate(wrap(drawing.caption, field.width - 8)[:3], rows * 7 // 12):
            self._caption(cells, canvas, line, y)
        for (x, y), (letter, ink, paper) in canvas.letters.items():
            if 0 <= x < field.width and 0 <= y < rows:
                cells.write(field.x + x, field.y + y, letter, ink, paper)
        tall = max(rows, min(cells.height, 24))
        self._hotspots = Margin(cells, Region(field.right, (cells.height - tall) // 2, beside, tall)).draw(
            drawing.panel
        )
        if drawing.notice:
            self._hotspots += draw_notice(cells, field, drawing.notice)

    def _caption(self, cells: Cells, canvas: Canvas, line: str, y: int) -> None:
        """Around the figures, so that words never hide a shot."""
        x = (canvas.width - cell_len(line)) // 2
        for letter in line:
            if (x, y) not in canvas.figures:
                cells.write(self.field.x + x, self.field.y + y, letter, colours.GOLD)
            x += cell_len(letter)
