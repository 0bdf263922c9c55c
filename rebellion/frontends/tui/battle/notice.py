"""Draws the notice over the field before a fight, in a pause and at the end."""

from rich.cells import cell_len
from textual.geometry import Region

from rebellion.frontends.tui.battle.cells import Cells, Hotspots, clip, wrap
from rebellion.frontends.tui.battle.side_panel import button_width, draw_button
from rebellion.graphics import colours
from rebellion.graphics.panels import Notice

WIDE = 60
NARROW = 44


def draw_notice(cells: Cells, field: Region, notice: Notice) -> Hotspots:
    width = min(field.width, WIDE if notice.controls else NARROW)
    room = width - 4
    fixed = 4 + len(notice.controls) + bool(notice.controls) + 2 * bool(notice.buttons)
    lines = [line for text in notice.lines for line in wrap(text, room)][: max(0, field.height - fixed)]
    height = fixed + len(lines)
    leaf = Region(field.x + (field.width - width) // 2, field.y + max(0, field.height - height) // 2, width, height)
    _frame(cells, leaf)
    title = clip(notice.title, room)
    after = cells.write(_centred(leaf, cell_len(title)), leaf.y + 1, title[:1], colours.GOLD, colours.LAPIS)
    cells.write(after, leaf.y + 1, title[1:], colours.MADDER)
    for y, line in enumerate(lines, leaf.y + 3):
        cells.write(_centred(leaf, cell_len(line)), y, line)
    for y, (deed, keys, mouse) in enumerate(notice.controls, leaf.y + 4 + len(lines)):
        for column, (text, ink) in enumerate(
            ((deed, colours.MADDER), (keys, colours.DEEP_LAPIS), (mouse, colours.OAK))
        ):
            cells.write(leaf.x + 2 + column * room // 3, y, clip(text, room // 3 - 1), ink)
    hotspots: Hotspots = []
    left = _centred(leaf, sum(button_width(button) + 2 for button in notice.buttons) - 2)
    for button in notice.buttons:
        hotspots.append(draw_button(cells, button, left, leaf.bottom - 2))
        left += button_width(button) + 2
    return hotspots


def _centred(leaf: Region, width: int) -> int:
    return leaf.x + (leaf.width - width) // 2


def _frame(cells: Cells, leaf: Region) -> None:
    cells.fill(leaf, colours.VELLUM)
    for y in range(leaf.y, leaf.bottom):
        for x in (leaf.x, leaf.right - 1):
            cells.fill(Region(x, y, 1, 1), colours.VERMILION if (y - leaf.y) // 3 % 2 else colours.LAPIS)
    for x in range(leaf.x + 1, leaf.right - 1):
        colour = colours.VERMILION if (x - leaf.x) // 6 % 2 else colours.LAPIS
        cells.write(x, leaf.y, "▀", colour)
        cells.write(x, leaf.bottom - 1, "▄", colour)
