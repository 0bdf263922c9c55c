"""Shows a stand: the crowd that presses in, and the time until the bell."""

from collections.abc import Iterator

from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.objectives.stand import StandObjective
from rebellion.games.battle.view.objectives.objective_view import ObjectiveView, gauge, seconds
from rebellion.graphics import colours
from rebellion.graphics.draw_list import HEIGHT, WIDTH, Box, Mark, Picture, SpriteVariant
from rebellion.graphics.panels import Gauge

FRONT = 96
"""The crowd stays below the formation, so as not to be taken for it."""
RANK = 19


class StandView(ObjectiveView):
    def __init__(self, field: Field, holding: StandObjective) -> None:
        super().__init__(field)
        self._holding, self._stand = holding, holding.stand

    def aim(self) -> list[str]:
        stand = self._stand
        return [
            f"Hold out until {stand.until}: {stand.seconds} seconds. They close in, and each one felled wins back room."
        ]

    def headline(self) -> Gauge:
        return gauge(f"Until {self._stand.until}", self.field.steps, self._holding.length, colours.OLD_GOLD)

    def counters(self) -> Iterator[tuple[str, str]]:
        yield "Time left", seconds(self._holding.length - self.field.steps)

    def underfoot(self) -> Iterator[Mark]:
        if self._holding.met:
            yield Picture(SpriteVariant("item_bell", turn=(15, 0, 1, 0)[self.field.steps // 6 % 4]), WIDTH / 2, 90)
            return
        depth, beat = WIDTH / 2 - self._holding.room - 7, self.field.steps // 14
        for right in (False, True):
            yield Box(WIDTH - depth if right else 0, 0, depth, HEIGHT, colours.INK, 80, glyph=":")
            for file in range(min(3, int(depth // RANK) + 1)):
                x = depth - 7 - RANK * file
                for place, y in enumerate(range(FRONT + 9 * (file % 2), HEIGHT, RANK)):
                    look = SpriteVariant(self._stand.crowd, (beat + place) % 2, faint=True, mirrored=not right)
                    yield Picture(look, WIDTH - x if right else x, y, fine=file > 0)
