"""Puts a frame of the siege together, and passes presses to the order being given."""

import math
from collections.abc import Iterator, Mapping, Sequence

from rebellion.games.input_state import InputState
from rebellion.games.interface import View
from rebellion.games.siege.simulation.pieces import BLUE, SIDES, STEPS_A_SECOND, Orders
from rebellion.games.siege.simulation.war import War
from rebellion.games.siege.view import town_marks, weather_marks, words
from rebellion.games.siege.view.advice import advice_marks
from rebellion.games.siege.view.column_marks import column_marks, count_marks
from rebellion.games.siege.view.command import Command
from rebellion.games.siege.view.effects import Effects
from rebellion.games.siege.view.land import backdrop_of, land_marks
from rebellion.games.siege.view.pointing import on_screen
from rebellion.graphics import colours
from rebellion.graphics.draw_list import HEIGHT, Label, Mark, Stroke
from rebellion.graphics.panels import Drawing, Notice
from rebellion.rules.game_options import GameOptions
from rebellion.rules.siege.towns import PIXEL

RELIEF_WARNING = 10
NAMED_FOR = 12
"""Seconds for which towns show their labels, which would hide the fighting later."""


class SiegeView(View[War, Orders]):
    def __init__(self, state: War, options: GameOptions, input_state: InputState) -> None:
        super().__init__(state, options, input_state)
        self.command = Command(state, input_state, self.sounds)
        self._effects = Effects(state, options, self.sounds)
        chart = state.setup.map
        self._land = land_marks(chart.season, list(chart.towns.values()), chart.marshes)
        self._stepped_at = 0.0

    @property
    def title(self) -> str:
        return words.title_of(self.state)

    def press(self, player: int, control: str) -> None:
        self.command.press(control)

    def release(self, player: int, control: str) -> None:
        self.command.release(control)

    def advance(self, seconds: float) -> None:
        self.command.follow()

    def take_input(self, player: int) -> Orders:
        return self.command.take()

    def stepped(self, inputs: Mapping[int, Orders]) -> None:
        war, self._stepped_at = self.state, self.now
        self._effects.note(self.now)
        if war.scores[BLUE] <= words.LOW_SCORE and war.now % STEPS_A_SECOND == 0:
            self.sounds.append("heartbeat")

    def briefing(self, player: int) -> Sequence[str]:
        return list(words.briefing(self.state))

    def reminder(self) -> Sequence[str]:
        return list(words.reminder(self.state))

    def control_table(self) -> Sequence[tuple[str, str, str]]:
        return words.control_table(self.input_state)

    def closing(self) -> Notice:
        return words.closing(self.state)

    def drawing(self, player: int | None) -> Drawing:
        war, terminal, season = self.state, self.input_state.terminal, self.state.setup.map.season
        between = min(1, (self.now - self._stepped_at) * STEPS_A_SECOND * self.options.speed / 100)
        step, storm = war.now + between, war.weather.storm
        heads = [column.head + column.stride * between for column in war.columns]
        marks: list[Mark] = [self._land]
        marks += weather_marks.under_marks(season, storm, step) if storm else ()
        for town in war.towns:
            marks += town_marks.reach_marks(town.town, town.side) if town.kind.shoots else ()
        marks += [*self._roads(), *self._invitation()]
        marks += column_marks(war.columns, heads, terminal)
        taken = self._effects.just_taken(self.now)
        for town in war.towns:
            wave, tint = int(self.now * 3 + town.index) % 2, colours.WHITE if town.index in taken else None
            marks.append(town_marks.wall_marks(town.town, town.side, terminal, wave, tint))
        marks += weather_marks.over_marks(season, storm, step, terminal) if storm else ()
        for town in war.towns:
            marks.append(town_marks.number_marks(town.town, town.side, town.troops, terminal))
        marks += [*self._pointers(), *count_marks(war.columns, heads, terminal), *self._effects.marks(self.now)]
        if war.now and not war.result:
            marks += advice_marks(
                words.lesson(war, self.command, self.input_state, self.options.teach), self._free_edge()
            )
        low = war.scores[BLUE] <= words.LOW_SCORE and not war.result
        pulse = round(max(0, 1 - 2 * (step / STEPS_A_SECOND % 1)), 1) if low and self.options.flashing else 0
        panel = words.panel_of(war, self.command, self.input_state, pulse)
        return Drawing(backdrop_of(season), marks, panel, shake=self._effects.shake(self.now), pulse=pulse / 2)

    def _free_edge(self) -> int:
        heights = [town.town.y for town in self.state.towns]
        return 6 if min(heights) > 100 - max(heights) else HEIGHT - 7

    def _roads(self) -> Iterator[Mark]:
        """Where the player is about to send troops, and where relief is about to come."""
        war, command = self.state, self.command
        for relief in war.awaited:
            if (left := relief.after - war.seconds) <= RELIEF_WARNING:
                road, ink = war.road_of(relief), town_marks.LIGHT[SIDES.index(relief.side)]
                yield from _arrow((road.x / PIXEL, road.y / PIXEL), on_screen(road.target.town), 18, ink)
                yield Label(f"{relief.troops} in {left}s", road.x / PIXEL, road.y / PIXEL - 10, ink)
        aim = command.aim
        end = self.input_state.pointer if aim is None else on_screen(war.towns[aim].town)
        for source in command.sources:
            yield from town_marks.picked_marks(war.towns[source].town, colours.GOLD)
            if end and source != aim:
                yield from _arrow(on_screen(war.towns[source].town), end, 0 if aim is None else 19, colours.GOLD)

    def _invitation(self) -> Iterator[Mark]:
        if self.options.teach and not self.command.orders_given and not self.command.sources:
            for town in (town for town in self.state.towns if town.side == BLUE):
                yield from town_marks.picked_marks(town.town, colours.WHITE, round(1 + math.sin(5 * self.now)))

    def _pointers(self) -> Iterator[Mark]:
        war, command, terminal = self.state, self.command, self.input_state.terminal
        for town in war.towns if war.seconds < NAMED_FOR else ():
            if town.town.label and town.index not in command.sources:
                yield town_marks.above(town.town, town.town.label, colours.WHITE)
        if (aim := command.aim) is not None:
            yield from town_marks.cursor_marks(war.towns[aim].town, colours.WHITE, terminal)
        for source, troops in command.shares(aim if len(command.sources) > 1 else None):
            yield town_marks.above(war.towns[source].town, f"Send {troops}", colours.GOLD)


def _arrow(
    start: tuple[float, float], end: tuple[float, float], short: float, ink: tuple[int, int, int]
) -> Iterator[Mark]:
    if (length := math.dist(start, end)) <= short + 8:
        return
    across, down = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    x, y = end[0] - across * short, end[1] - down * short
    yield Stroke(*start, x, y, ink, dotted=True, thick=2)
    for way in (-4, 4):
        yield Stroke(x, y, x - 6 * across - way * down, y - 6 * down + way * across, ink, thick=2, fine=True)
