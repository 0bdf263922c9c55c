"""Shows a duel: the ring, the line of a lunge, and the moment to strike."""

from collections.abc import Iterator

from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.objectives.duel import DuelObjective
from rebellion.games.battle.view.field.actors import ActorView
from rebellion.games.battle.view.objectives.objective_view import ObjectiveView, gauge, strike_now
from rebellion.graphics import colours
from rebellion.graphics.draw_list import WIDTH, Mark, Oval, Picture, SpriteVariant, Stroke
from rebellion.graphics.panels import Gauge


class DuelView(ObjectiveView):
    def __init__(self, field: Field, fencing: DuelObjective) -> None:
        super().__init__(field)
        self._fencing, self._duel = fencing, fencing.duel

    def aim(self) -> list[str]:
        first = "Beat the rest, then" if self.field.waves else "Beat"
        return [f"{first} {self.name_of(self._duel.rival)} in single combat. Step out of each lunge, then strike."]

    def headline(self) -> Gauge | None:
        rival = self._fencing.rival
        return gauge(rival.name, rival.health, rival.max_health, colours.PURPLE) if rival else None

    def counters(self) -> Iterator[tuple[str, str]]:
        yield ("Bout", f"{self._fencing.bout}/{self._duel.bouts}") if self._fencing.rival else ("Duel", "to come")

    def underfoot(self) -> Iterator[Mark]:
        if not self._fencing.rival:
            return
        yield Oval(WIDTH / 2, 132, 140, 104, colours.VELLUM, 70, hollow=True)
        # Those who were beaten first stay to watch.
        kinds = [kind for company in self.field.companies for kind in company]
        for place in range(14 if kinds else 0):
            sprite = self.field.setup.enemies[kind := kinds[place // 2 % len(kinds)]].sprite or kind
            row = place // 2
            x = 10 + (6 - row) ** 2 * 1.5
            look = SpriteVariant(sprite, (self.field.steps // 20 + place) % 2, faint=True, mirrored=place % 2 == 0)
            yield Picture(look, WIDTH - x if place % 2 else x, 26 + 19 * row, fine=True)

    def among_people(self, figures: ActorView) -> Iterator[Mark]:
        fencing, rival = self._fencing, self._fencing.rival
        for friend in fencing.onlookers:
            yield Picture(SpriteVariant(friend.sprite, self.field.steps // 20 % 2, faint=True), friend.x, friend.y, "&")
        if not rival or rival.gone or rival.state != "led":
            return
        if fencing.stance == "winding":
            yield Stroke(rival.x, rival.y, rival.goal_x, rival.goal_y, colours.WARNING, dotted=True, thick=2)
        elif fencing.stance == "lunging":
            yield Stroke(rival.x, rival.y, rival.x - 7 * rival.vx, rival.y - 7 * rival.vy, colours.WHITE, thick=2)
        if rival.shield_up:
            yield Oval(rival.x, rival.y, rival.radius + 6, rival.radius + 6, colours.ICE, 170, hollow=True, fine=True)
        else:
            yield strike_now(rival)
