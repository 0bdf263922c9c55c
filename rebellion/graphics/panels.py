"""One frame as a renderer receives it: the backdrop, the draw list, the side panel and any notice."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rebellion.graphics import colours
from rebellion.graphics.backdrop import Backdrop
from rebellion.graphics.draw_list import Mark
from rebellion.graphics.sprite import Colour
from rebellion.graphics.vista import Vista


class Gauge(NamedTuple):
    label: str
    value: int
    most: int
    filled: float
    """From 0 to 1. It may glide towards the true share."""
    trail: float = 0
    """Where the bar lately stood, so that a loss can be seen."""
    colour: Colour = colours.LAPIS
    pulse: float = 0
    """A heartbeat, from 0 to 1."""
    control: str = ""
    """Makes one of a panel's `gauges` a slider: a click or a drag on it works the control `name=value`."""

    def stops(self, length: int) -> Iterator[tuple[int, str]]:
        """The control at each place along a slider of this length."""
        for place in range(length if self.control else 0):
            yield place, f"{self.control}={round(self.most * place / max(1, length - 1))}"


class AbilitySlot(NamedTuple):
    """Something that can be played for a cost."""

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


class Portrait(NamedTuple):
    name: str
    detail: str = ""
    sprite: str = ""


class Panel(NamedTuple):
    """Its parts from top to bottom. A game leaves out what it does not need."""

    title: str
    headline: Gauge | None = None
    """A long bar, set apart from the rest."""
    portrait: Portrait | None = None
    gauges: tuple[Gauge, ...] = ()
    states: tuple[str, ...] = ()
    """Words that share one line."""
    slots: tuple[AbilitySlot, ...] = ()
    counters: tuple[tuple[str, str], ...] = ()
    small_gauges: tuple[Gauge, ...] = ()
    buttons: tuple[Button, ...] = ()


class Notice(NamedTuple):
    """A page laid over the field while the game stands still."""

    title: str
    lines: tuple[str, ...] = ()
    controls: tuple[tuple[str, str, str], ...] = ()
    """What each does, its keys, and the mouse's way."""
    buttons: tuple[Button, ...] = ()


class Drawing(NamedTuple):
    backdrop: Backdrop
    marks: Sequence[Mark]
    panel: Panel
    caption: str = ""
    """A lesson, or news."""
    shake: tuple[int, int] = (0, 0)
    border: Colour | None = None
    pulse: float = 0
    """How red the field's rim is, from 0 to 1."""
    notice: Notice | None = None
    scroll: float = 0
    """How many pixels a backdrop that rolls has moved down."""
    vista: Vista | None = None
    """Painted in place of the backdrop."""


def slid_to(held: str | None, stops: Iterable[tuple[float, str]], place: float) -> str | None:
    """If the control that is held is a slider's, that of its stop which is nearest to the pointer."""
    name, is_slider, _ = (held or "").partition("=")
    own = [(abs(at - place), control) for at, control in stops if is_slider and control.startswith(f"{name}=")]
    return min(own)[1] if own else None
