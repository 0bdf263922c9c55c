"""Shows a challenge stage: the path of the coming flight, and the hits so far."""

from collections.abc import Iterator

from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.objectives.challenge import PREVIEW, ChallengeObjective
from rebellion.games.battle.view.objectives.objective_view import ObjectiveView, gauge
from rebellion.graphics import colours
from rebellion.graphics.draw_list import WIDTH, Box, Mark
from rebellion.graphics.panels import Gauge


class ChallengeView(ObjectiveView):
    FAILURE = "Outflown"

    def __init__(self, field: Field, stage: ChallengeObjective) -> None:
        super().__init__(field)
        self._stage = stage
        self._entrants = max(1, sum(sum(company.values()) for company in field.companies))

    def aim(self) -> list[str]:
        goal = self._stage.challenge.goal or "all that you can"
        return [f"Hit {goal} of the {self._entrants} as they fly past. Nobody is hurt, and a whole flight pays extra."]

    def headline(self) -> Gauge:
        return gauge("Hits", self.field.felled, self._stage.challenge.goal or self._entrants, colours.OLD_GOLD)

    def counters(self) -> Iterator[tuple[str, str]]:
        yield "Hits", f"{self.field.felled}/{self._stage.challenge.goal or self._entrants}"

    def underfoot(self) -> Iterator[Mark]:
        stage = self._stage
        if stage.flight:
            drawn = len(stage.path) * stage.flown // PREVIEW
            for x, y in stage.path[:drawn:10]:
                for side in (-x, x):
                    yield Box(WIDTH / 2 + side, y, 2, 2, colours.VELLUM, 170, fine=stage.flown > 2 * PREVIEW, glyph="·")
