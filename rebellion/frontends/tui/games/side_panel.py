"""The column of text beside the field."""

from collections.abc import Iterable

from rich.cells import cell_len
from textual.geometry import Region

from rebellion.frontends.tui.games.cells import Cells, Hotspots, clip, wrap
from rebellion.graphics import colours
from rebellion.graphics.panels import AbilitySlot, Button, Gauge, Panel
from rebellion.graphics.sprite import Colour
from rebellion.graphics.theme import Theme

NARROWEST = 16
WIDEST = 30
ROOMY = 30
"""With this many rows, the groups are set apart by blank lines."""
FIXED_LINES = 7
"""For the headline, the states and four slots."""
_EIGHTHS = " ▏▎▍▌▋▊▉█"


class SidePanel:
    def __init__(self, cells: Cells, area: Region, theme: Theme) -> None:
        cells.fill(area, theme.paper)
        for y in range(area.y, area.bottom):
            cells.write(
                area.x, y, "▌" if theme.illuminated else "▏", theme.second_accent if y // 3 % 2 else theme.accent
            )
        self._cells, self._theme = cells, theme
        self._left, self._room = area.x + 1, area.width - 1 - (area.width > NARROWEST + 2)
        self._top, self._bottom = area.y, area.bottom
        self._gap = area.height >= ROOMY
        self._hotspots: Hotspots = []

    def draw(self, panel: Panel) -> Hotspots:
        theme = self._theme
        self._buttons(panel.buttons)
        spare = (
            self._bottom - self._top - FIXED_LINES - len(panel.small_gauges) - 2 * len(panel.gauges + panel.counters)
        )
        title = wrap(panel.title, self._room)
        for line in title if len(title) <= min(2, spare) else [panel.title]:
            self._line(line, "", theme.heading)
        if panel.headline:
            if panel.headline.label != panel.title:
                self._line(panel.headline.label, "", panel.headline.colour if theme.illuminated else theme.name)
            self._bar(panel.headline)
        self._top += self._gap
        if self._gap and panel.portrait:
            self._line(panel.portrait.name, "", theme.name)
            self._line(panel.portrait.detail, "", theme.detail)
        for gauge in panel.gauges:
            heart = "♥" if gauge.pulse > 0.4 else "♡" if gauge.pulse else ""
            self._line(gauge.label + heart, f"{gauge.value}/{gauge.most}", theme.ink)
            self._hotspots += [(Region(self._left + x, self._top, 1, 1), stop) for x, stop in gauge.stops(self._room)]
            self._bar(gauge)
        self._line(", ".join(panel.states), "", theme.heading)
        for slot in panel.slots:
            self._slot(slot)
        self._top += self._gap
        for label, value in panel.counters:
            *first, last = wrap(label, self._room - len(value) - 1)[:2] or [""]
            for line in first:
                self._line(line, "", theme.label)
            self._line(last, value, theme.label)
        self._top += self._gap
        for gauge in panel.small_gauges:
            self._bar(gauge, self._room - self._room // 3)
            self._top -= 1
            self._line(clip(gauge.label, self._room - self._room // 3 - 1), "", theme.name)
        return self._hotspots

    def _line(self, label: str, value: str, ink: Colour, indent: int = 0) -> None:
        if self._top < self._bottom:
            room = self._room - indent - len(value) - bool(value)
            self._cells.write(self._left + indent, self._top, clip(label, room), ink)
            self._cells.write(self._left + self._room - len(value), self._top, value, ink)
        self._top += 1

    def _bar(self, gauge: Gauge, indent: int = 0) -> None:
        length, colour = self._room - indent, gauge.colour
        eighths = max(round(gauge.filled * length * 8), gauge.value > 0)
        for cell in range(length if self._top < self._bottom else 0):
            behind = colours.WHITE if cell + 0.5 < gauge.trail * length else self._theme.shade
            block = _EIGHTHS[max(0, min(8, eighths - 8 * cell))]
            self._cells.write(self._left + indent + cell, self._top, block, colour, colour if block == "█" else behind)
        if gauge.control and self._top < self._bottom:
            knob = self._left + indent + round((length - 1) * gauge.filled)
            self._cells.write(knob, self._top, "◆", self._theme.on_button, self._theme.button)
        self._top += 1

    def _slot(self, slot: AbilitySlot) -> None:
        ready, theme = slot.charged >= 1, self._theme
        self._hotspots.append((Region(self._left, self._top, self._room, 1), slot.control))
        after = self._cells.write(
            self._left, self._top, slot.key, theme.on_accent, theme.accent if ready else theme.muted
        )
        cost = str(slot.cost) if self._room > NARROWEST + 2 else ""
        mark = f"{cost} ✓".strip() if ready else str(slot.cost) + "  " * bool(cost)
        self._line(slot.name, mark if slot.cost else "", theme.ink if ready else theme.muted, after - self._left + 1)

    def _buttons(self, buttons: Iterable[Button]) -> None:
        """From the foot of the column upwards."""
        left = self._left + self._room
        for button in buttons:
            if left + button_width(button) > self._left + self._room:
                left, self._bottom = self._left, self._bottom - 1
            self._hotspots.append(draw_button(self._cells, button, left, self._bottom, self._theme))
            left += button_width(button) + 1


def button_width(button: Button) -> int:
    return cell_len(button.key) + 1 + cell_len(button.label)


def draw_button(cells: Cells, button: Button, x: int, y: int, theme: Theme) -> tuple[Region, str]:
    after_key = cells.write(x, y, button.key, theme.on_accent, theme.accent)
    cells.write(after_key, y, f" {button.label}", theme.on_button, theme.button)
    return Region(x, y, button_width(button), 1), button.control
