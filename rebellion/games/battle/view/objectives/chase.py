"""Shows a chase: the rolling road, what lies in it, and how far there is to go."""

from collections.abc import Iterator

from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.objectives.chase import ROAD_SPEED, ChaseObjective
from rebellion.games.battle.view.field.actors import ActorView
from rebellion.games.battle.view.objectives.objective_view import ObjectiveView, gauge, seconds, strike_now
from rebellion.graphics import colours
from rebellion.graphics.draw_list import HEIGHT, WIDTH, Box, Mark, Oval, Picture, SpriteVariant
from rebellion.graphics.panels import Gauge


class ChaseView(ObjectiveView):
    FAILURE = "Outrun"

    def __init__(self, field: Field, race: ChaseObjective) -> None:
        super().__init__(field)
        self._race, self._chase = race, race.chase

    @property
    def scroll(self) -> float:
        return self._race.travelled * ROAD_SPEED

    def aim(self) -> list[str]:
        chase, how = self._chase, "Keep forward to go faster. Each wound loses ground."
        if not chase.quarry:
            return [f"Reach the end of the road. {how}"]
        whom = self.name_of(chase.quarry) + (f", all {chase.count}," if chase.count > 1 else "")
        return [f"Catch and fell {whom} in {chase.seconds} seconds{self.stake(chase.vital)} {how}"]

    def headline(self) -> Gauge:
        race, quarry = self._race, self._race.quarry
        if not self._chase.quarry:
            return gauge("The road", race.travelled, race.length, colours.OLD_GOLD)
        if quarry and not quarry.aloof:
            return gauge(quarry.name, quarry.health, quarry.max_health, colours.PURPLE)
        return gauge("Gaining", race.full_lead - race.lead, race.full_lead, colours.OLD_GOLD)

    def counters(self) -> Iterator[tuple[str, str]]:
        race = self._race
        if self._chase.quarry:
            yield "Gets away in", seconds(race.length - self.field.steps)
        if self._chase.count > 1:
            yield "Caught", f"{race.caught}/{self._chase.count}"
        yield (
            "Pace",
            "stumbling" if race.stumbling else "fast" if race.pace > 1.15 else "slow" if race.pace < 0.85 else "fair",
        )

    def underfoot(self) -> Iterator[Mark]:
        race, hero = self._race, self.field.hero
        for streak in range(12):
            x, y = 24 + streak * 97 % (WIDTH - 48), (streak * 53 + self.scroll * 2) % HEIGHT
            yield Box(x, y, 1, 14 * race.pace * race.pace, colours.VELLUM, 60, fine=streak % 3 > 0)
        for puff in range(3):
            age = (self.field.steps + 6 * puff) % 18
            yield Oval(
                hero.x + 3 * puff - 3, hero.y + 8 + age * race.pace, 2, 2, colours.OLD_VELLUM, 150 - 8 * age, fine=True
            )
        for obstacle in () if race.met else race.obstacles:
            yield Oval(obstacle.x, obstacle.y + 6, 15, 3, colours.INK, 90, fine=True)
            yield Picture(SpriteVariant(self._chase.obstacle, self.field.steps // 8 % 2), obstacle.x, obstacle.y, "#")

    def among_people(self, figures: ActorView) -> Iterator[Mark]:
        quarry = self._race.quarry
        if quarry and quarry.state == "led" and not quarry.aloof:
            yield strike_now(quarry)
