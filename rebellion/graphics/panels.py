"""One frame as a renderer receives it: the draw list, the side panel and any notice."""

from typing import NamedTuple

from rebellion.graphics.draw_list import Mark
from rebellion.graphics.sprite import Colour


class Gauge(NamedTuple):
    label: str
    value: int
    most: int
    filled: float
    """From 0 to 1, gliding towards the true share."""
    trail: float
    """Where the bar lately stood, so that a loss can be seen."""


class AbilitySlot(NamedTuple):
    """The skill or a tactics card."""

    control: str
    key: str
    name: str
    cost: int
    charged: float
    """1 when it can be played."""
    icon: str = ""


class Button(NamedTuple):
    control: str
    key: str
    label: str


class Panel(NamedTuple):
    title: str
    name: str
    sprite: str
    weapon: str
    health: Gauge
    stamina: Gauge
    slots: tuple[AbilitySlot, ...]
    companions: tuple[Gauge, ...]
    boss: Gauge | None
    counters: tuple[tuple[str, str], ...]
    states: tuple[str, ...]
    """What ails or helps the hero just now, in words."""
    buttons: tuple[Button, ...]
    pulse: float
    """The heartbeat, from 0 to 1."""


class Notice(NamedTuple):
    """A page laid over the field while the fight stands still."""

    title: str
    lines: tuple[str, ...] = ()
    controls: tuple[tuple[str, str, str], ...] = ()
    """What each does, its keys, and the mouse's way."""
    buttons: tuple[Button, ...] = ()


class Drawing(NamedTuple):
    scenery: str
    marks: list[Mark]
    shake: tuple[int, int]
    border: Colour | None
    caption: str
    """A lesson, or news of the fight."""
    panel: Panel
    notice: Notice | None
