"""What the view of every shape has in common. On its own it shows nothing, as suits clearing waves."""

from collections.abc import Iterable
from math import ceil

from rebellion.games.battle.simulation.actors import Actor
from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.geometry import STEPS_A_SECOND
from rebellion.games.battle.view.field.actors import ActorView
from rebellion.graphics import colours
from rebellion.graphics.draw_list import Box, Label, Mark
from rebellion.graphics.panels import Gauge, Panel
from rebellion.graphics.sprite import Colour


class ObjectiveView:
    FAILURE = "Beaten"
    """The closing banner when the aim has failed."""

    def __init__(self, field: Field) -> None:
        self.field = field

    @property
    def scroll(self) -> float:
        return 0

    def aim(self) -> list[str]:
        """For the ready page and the pause page."""
        return []

    def headline(self) -> Gauge | None:
        return None

    def counters(self) -> Iterable[tuple[str, str]]:
        return ()

    def underfoot(self) -> Iterable[Mark]:
        return ()

    def among_people(self, figures: ActorView) -> Iterable[Mark]:
        return ()

    def shown_on(self, panel: Panel) -> Panel:
        return panel._replace(headline=panel.headline or self.headline(), counters=(*self.counters(), *panel.counters))

    def name_of(self, kind: str) -> str:
        name = self.field.setup.enemies[kind].name
        if not name or name == kind:
            return f"the {kind.replace('_', ' ')}"
        return f"the {name[4:]}" if name.startswith("The ") else name

    def stake(self, vital: bool) -> str:
        return ", or the fight is lost." if vital and not self.field.setup.invulnerable else "."


def gauge(label: str, value: float, most: float, colour: Colour) -> Gauge:
    value = max(0, min(most, value))
    return Gauge(label[:1].upper() + label[1:], ceil(value), ceil(most), value / most, colour=colour)


def seconds(steps: float) -> str:
    return f"{ceil(max(0, steps) / STEPS_A_SECOND)}s"


def strike_now(foe: Actor) -> Label:
    return Label("Strike!", foe.x, foe.y - foe.radius - 14, colours.GOLD)


def bar_under(body: Actor, colour: Colour) -> Iterable[Mark]:
    yield Box(body.x - 12, body.y + 11, 24, 4, colours.INK, fine=True)
    yield Box(body.x - 11, body.y + 12, max(1, 22 * body.health / body.max_health), 2, colour)
