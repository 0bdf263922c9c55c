"""Draws the notice over the field before a game, in a pause and at the end."""

from rich.cells import cell_len
from textual.geometry import Region

from rebellion.frontends.tui.games.cells import Cells, Hotspots, clip, wrap
from rebellion.frontends.tui.games.side_panel import button_width, draw_button
from rebellion.graphics import colours
from rebellion.graphics.panels import Notice
from rebellion.graphics.theme import Theme

WIDE = 60
NARROW = 44


def draw_notice(cells: Cells, field: Region, notice: Notice, theme: Theme) -> Hotspots:
    width = min(field.width, WIDE if notice.controls else NARROW)
    room = width - 4
    fixed = 4 + len(notice.controls) + bool(notice.controls) + 2 * bool(notice.buttons)
    lines = [line for text in notice.lines for line in wrap(text, room)][: max(0, field.height - fixed)]
    height = fixed + len(lines)
    box = Region(field.x + (field.width - width) // 2, field.y + max(0, field.height - height) // 2, width, height)
    _frame(cells, box, theme)
    title = clip(notice.title, room)
    initial = (colours.GOLD, theme.accent) if theme.illuminated else (theme.heading, theme.paper)
    after = cells.write(_centred(box, cell_len(title)), box.y + 1, title[:1], *initial)
    cells.write(after, box.y + 1, title[1:], theme.heading)
    for y, line in enumerate(lines, box.y + 3):
        cells.write(_centred(box, cell_len(line)), y, line, theme.ink)
    for y, (action, keys, mouse) in enumerate(notice.controls, box.y + 4 + len(lines)):
        for column, (text, ink) in enumerate(((action, theme.heading), (keys, theme.name), (mouse, theme.label))):
            cells.write(box.x + 2 + column * room // 3, y, clip(text, room // 3 - 1), ink)
    hotspots: Hotspots = []
    left = _centred(box, sum(button_width(button) + 2 for button in notice.buttons) - 2)
    for button in notice.buttons:
        hotspots.append(draw_button(cells, button, left, box.bottom - 2, theme))
        left += button_width(button) + 2
    return hotspots


def _centred(box: Region, width: int) -> int:
    return box.x + (box.width - width) // 2


def _frame(cells: Cells, box: Region, theme: Theme) -> None:
    cells.fill(box, theme.paper)
    if not theme.illuminated:
        for y in range(box.y, box.bottom):
            left, middle, right = "┌─┐" if y == box.y else "└─┘" if y == box.bottom - 1 else "│ │"
            cells.write(box.x, y, left + middle * (box.width - 2) + right, theme.accent)
        return
    for y in range(box.y, box.bottom):
        for x in (box.x, box.right - 1):
            cells.fill(Region(x, y, 1, 1), theme.second_accent if (y - box.y) // 3 % 2 else theme.accent)
    for x in range(box.x + 1, box.right - 1):
        colour = theme.second_accent if (x - box.x) // 6 % 2 else theme.accent
        cells.write(x, box.y, "▀", colour)
        cells.write(x, box.bottom - 1, "▄", colour)
