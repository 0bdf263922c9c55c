"""Shows a capture: the captor's net, and the companion in it or won back."""

from collections.abc import Iterator

from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.objectives.capture import CASTING_STEPS, CaptureObjective
from rebellion.games.battle.view.field.actors import ActorView
from rebellion.games.battle.view.objectives.objective_view import ObjectiveView, gauge, seconds, strike_now
from rebellion.graphics import colours
from rebellion.graphics.draw_list import HEIGHT, Box, Mark, Oval, Picture, SpriteVariant, Stroke
from rebellion.graphics.panels import Gauge

_FATES = {"free": "Free", "held": "Taken", "rescued": "Won back", "lost": "Carried off"}
MESH = 12


class CaptureView(ObjectiveView):
    FAILURE = "Carried off"

    def __init__(self, field: Field, taking: CaptureObjective) -> None:
        super().__init__(field)
        self._taking, self._capture = taking, taking.capture

    def aim(self) -> list[str]:
        capture = self._capture
        when = f"within {capture.seconds} seconds of the first cast{self.stake(capture.vital)}"
        return [f"Fell {self.name_of(capture.captor)} {when} A companion won back matches your every blow."]

    def headline(self) -> Gauge | None:
        captor = self._taking.captor
        return gauge(captor.name, captor.health, captor.max_health, colours.PURPLE) if self._taking.pending else None

    def counters(self) -> Iterator[tuple[str, str]]:
        taking = self._taking
        if taking.friend:
            yield taking.friend.name or "Companion", _FATES[taking.fate]
        if taking.pending:
            yield "Gets away in", seconds(taking.time_left)

    def underfoot(self) -> Iterator[Mark]:
        taking, net = self._taking, self._taking.net
        if not taking.pending or taking.stage not in ("aiming", "casting"):
            return
        left, top = net.x - net.half_w, net.y - net.half_h
        patch = Box(left, top, 2 * net.half_w, 2 * net.half_h, colours.WARNING, 90, hatched=True)
        if taking.stage == "aiming":
            yield from (patch, patch._replace(hatched=False, hollow=True, alpha=220))
            return
        yield patch._replace(colour=colours.ICE, alpha=70, hatched=False, glyph="#")
        for side in (left, left + patch.width):
            yield Stroke(net.x, taking.captor.y, side, top + MESH, colours.VELLUM, fine=True)
        for y in range(round(top) + MESH - (CASTING_STEPS - taking.wait) % MESH, HEIGHT, MESH):
            for x in range(round(left), round(left + patch.width), MESH):
                yield Stroke(x, y, x + MESH, y + MESH, colours.VELLUM, fine=True)
                yield Stroke(x + MESH, y, x, y + MESH, colours.VELLUM, fine=True)

    def among_people(self, figures: ActorView) -> Iterator[Mark]:
        taking, friend, captor = self._taking, self._taking.friend, self._taking.captor
        if friend and taking.fate == "rescued":
            yield from figures.ally(friend)
        elif friend and taking.fate == "held":
            yield Stroke(captor.x, captor.y, friend.x, friend.y, colours.VELLUM, fine=True)
            look = SpriteVariant(friend.sprite, turn=(15, 1)[self.field.steps // 12 % 2], rim=colours.SKY)
            yield Picture(look, friend.x, friend.y, "&")
            yield Oval(friend.x, friend.y, 11, 11, colours.VELLUM, 200, hatched=True, fine=True)
            yield Oval(friend.x, friend.y, 11, 11, colours.VELLUM, hollow=True, fine=True)
        if taking.pending and taking.stage == "hauling":
            yield strike_now(captor)
