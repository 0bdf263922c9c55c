"""Shows what is guarded, and who is coming for it."""

from collections.abc import Iterator

from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.objectives.guard import GuardObjective
from rebellion.games.battle.view.field.actors import ActorView
from rebellion.games.battle.view.objectives.objective_view import ObjectiveView, bar_under, gauge
from rebellion.graphics import colours
from rebellion.graphics.draw_list import Label, Mark, Oval, Picture, SpriteVariant, Stroke
from rebellion.graphics.panels import Gauge

SHAKE_STEPS = 10


class GuardView(ObjectiveView):
    FAILURE = "Overrun"

    def __init__(self, field: Field, watch: GuardObjective) -> None:
        super().__init__(field)
        self._watch, self._guard = watch, watch.guard

    def aim(self) -> list[str]:
        guard = self._guard
        return [f"Guard {guard.name} to the end{self.stake(guard.vital)} Get below the raiders and strike them off."]

    def headline(self) -> Gauge:
        left = sum(ward.health for ward in self._watch.wards)
        return gauge(self._guard.name, left, self._guard.blows * self._guard.count, colours.VERDIGRIS)

    def counters(self) -> Iterator[tuple[str, str]]:
        if self.field.boss:
            whole = self.headline()
            yield whole.label, f"{whole.value}/{whole.most}"

    def underfoot(self) -> Iterator[Mark]:
        steps = self.field.steps
        for raid in self._watch.raids:
            if raid.foe.state == "led" and not raid.at_work:
                yield Stroke(raid.foe.x, raid.foe.y, raid.ward.x, raid.ward.y, colours.OLD_GOLD, dotted=True)
        for ward in self._watch.wards:
            jolt = (steps % 4 - 1.5) * (steps - ward.hit_at < SHAKE_STEPS)
            yield Oval(ward.x, ward.y + 4, 19, 10, colours.SKY, 130, hollow=True, fine=True)
            look = SpriteVariant(
                ward.sprite, steps // (12 if ward.vx else 30) % 2, rim=colours.SKY, mirrored=ward.vx > 0
            )
            yield Picture(look, ward.x + jolt, ward.y, "&")
            yield from bar_under(ward, colours.VERDIGRIS)

    def among_people(self, figures: ActorView) -> Iterator[Mark]:
        for ward in dict.fromkeys(raid.ward for raid in self._watch.raids if raid.at_work and raid.foe.state == "led"):
            yield Label("Help!", ward.x, ward.y - 30, colours.GOLD)
