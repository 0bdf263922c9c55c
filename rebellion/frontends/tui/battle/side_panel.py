"""The column of text beside the field."""

from collections.abc import Iterable

from rich.cells import cell_len
from textual.geometry import Region

from rebellion.frontends.tui.battle.cells import Cells, Hotspots, clip, wrap
from rebellion.graphics import colours
from rebellion.graphics.panels import AbilitySlot, Button, Gauge, Panel
from rebellion.graphics.sprite import Colour

NARROWEST = 16
WIDEST = 30
ROOMY = 30
"""With this many rows, the groups are set apart by blank lines."""
FIXED_LINES = 11
"""For a boss, two bars, the hero's state, the skill and three cards."""
_EIGHTHS = " ▏▎▍▌▋▊▉█"


class SidePanel:
    def __init__(self, cells: Cells, area: Region) -> None:
        cells.fill(area, colours.VELLUM)
        for y in range(area.y, area.bottom):
            cells.write(area.x, y, "▌", colours.VERMILION if y // 3 % 2 else colours.LAPIS)
        self._cells, self._area = cells, area
        self._left, self._room = area.x + 1, area.width - 1 - (area.width > NARROWEST + 2)
        self._top, self._bottom = area.y, area.bottom
        self._gap = area.height >= ROOMY
        self._hotspots: Hotspots = []

    def draw(self, panel: Panel) -> Hotspots:
        self._buttons(panel.buttons)
        spare = self._bottom - self._top - FIXED_LINES - len(panel.companions) - 2 * len(panel.counters)
        title = wrap(panel.title, self._room)
        for line in title if len(title) <= min(2, spare) else [panel.title]:
            self._line(line, "", colours.MADDER)
        if panel.boss:
            if panel.boss.label != panel.title:
                self._line(panel.boss.label, "", colours.PURPLE)
            self._bar(panel.boss, colours.PURPLE)
        self._top += self._gap
        if self._gap:
            self._line(panel.name, "", colours.DEEP_LAPIS)
            self._line(panel.weapon, "", colours.WOOD)
        heart = "♥" if panel.pulse > 0.4 else "♡" if panel.pulse else ""
        for gauge, sign, colour in ((panel.health, heart, colours.VERMILION), (panel.stamina, "", colours.VERDIGRIS)):
            self._line(gauge.label + sign, f"{gauge.value}/{gauge.most}")
            self._bar(gauge, colour)
        self._line(", ".join(panel.states), "", colours.MADDER)
        for slot in panel.slots:
            self._slot(slot)
        self._top += self._gap
        for label, value in panel.counters:
            *first, last = wrap(label, self._room - len(value) - 1)[:2] or [""]
            for line in first:
                self._line(line, "", colours.OAK)
            self._line(last, value, colours.OAK)
        self._top += self._gap
        for companion in panel.companions:
            self._bar(companion, colours.LAPIS, self._room - self._room // 3)
            self._top -= 1
            self._line(clip(companion.label, self._room - self._room // 3 - 1), "", colours.DEEP_LAPIS)
        return self._hotspots

    def _line(self, label: str, value: str, ink: Colour = colours.INK, indent: int = 0) -> None:
        if self._top < self._bottom:
            room = self._room - indent - len(value) - bool(value)
            self._cells.write(self._left + indent, self._top, clip(label, room), ink)
            self._cells.write(self._left + self._room - len(value), self._top, value, ink)
        self._top += 1

    def _bar(self, gauge: Gauge, colour: Colour, indent: int = 0) -> None:
        length = self._room - indent
        eighths = max(round(gauge.filled * length * 8), gauge.value > 0)
        for cell in range(length if self._top < self._bottom else 0):
            behind = colours.WHITE if cell + 0.5 < gauge.trail * length else colours.OLD_VELLUM
            block = _EIGHTHS[max(0, min(8, eighths - 8 * cell))]
            self._cells.write(self._left + indent + cell, self._top, block, colour, colour if block == "█" else behind)
        self._top += 1

    def _slot(self, slot: AbilitySlot) -> None:
        ready = slot.charged >= 1
        self._hotspots.append((Region(self._left, self._top, self._room, 1), slot.control))
        after = self._cells.write(
            self._left, self._top, slot.key, colours.WHITE, colours.LAPIS if ready else colours.SLATE
        )
        cost = str(slot.cost) if self._room > NARROWEST + 2 else ""
        mark = f"{cost} ✓".strip() if ready else str(slot.cost) + "  " * bool(cost)
        self._line(slot.name, mark, colours.INK if ready else colours.SLATE, after - self._left + 1)

    def _buttons(self, buttons: Iterable[Button]) -> None:
        """From the foot of the column upwards."""
        left = self._left + self._room
        for button in buttons:
            if left + button_width(button) > self._left + self._room:
                left, self._bottom = self._left, self._bottom - 1
            self._hotspots.append(draw_button(self._cells, button, left, self._bottom))
            left += button_width(button) + 1


def button_width(button: Button) -> int:
    return cell_len(button.key) + 1 + cell_len(button.label)


def draw_button(cells: Cells, button: Button, x: int, y: int) -> tuple[Region, str]:
    after_key = cells.write(x, y, button.key, colours.WHITE, colours.LAPIS)
    cells.write(after_key, y, f" {button.label}", colours.INK, colours.GOLD)
    return Region(x, y, button_width(button), 1), button.control
