"""The draw list: what every renderer is told to paint, in the field's own pixels and back to front.

A `fine` mark is ornament, left out where pixels are scarce. A `glyph` stands for a mark where there is no colour.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rebellion.graphics.sprite import Colour

WIDTH = 320
HEIGHT = 240
TURNS = 16
SMALL = 10
"""A look up to this size is a shot or a pick-up."""


class SpriteVariant(NamedTuple):
    """A sprite's frame and what is done to it. Renderers keep their prepared pictures under it."""

    name: str
    frame: int = 0
    size: int = 16
    """How large a stand-in should be if the sprite is missing; 0 for none."""
    turn: int = 0
    """Clockwise, in sixteenths of a circle."""
    tint: Colour | None = None
    rim: Colour | None = None
    faint: bool = False
    mirrored: bool = False
    zoom: int = 1


class Picture(NamedTuple):
    look: SpriteVariant
    x: float
    y: float
    glyph: str = ""
    fine: bool = False


class Group:
    """One look several times over, each so many whole pixels from the middle. Renderers know it by its identity."""

    def __init__(self, look: SpriteVariant, places: tuple[tuple[int, int], ...]) -> None:
        self.look = look
        self.places = places


class Crowd(NamedTuple):
    """Groups at whole pixels, for those who are too many to be a Picture each."""

    groups: list[tuple[Group, int, int]]


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float
    colour: Colour
    alpha: int = 255
    hollow: bool = False
    hatched: bool = False
    fine: bool = False
    glyph: str = ""


class Oval(NamedTuple):
    x: float
    y: float
    across: float
    down: float
    """Half the width and half the height."""
    colour: Colour
    alpha: int = 255
    hollow: bool = False
    hatched: bool = False
    fine: bool = False
    glyph: str = ""


class Stroke(NamedTuple):
    x1: float
    y1: float
    x2: float
    y2: float
    colour: Colour
    dotted: bool = False
    thick: int = 1
    fine: bool = False


class Label(NamedTuple):
    text: str
    x: float
    y: float
    colour: Colour
    big: bool = False
    fine: bool = False
    rimmed: bool = True
    pinned: bool = False
    """Where pixels are scarce it stays in its place, over any figure."""


Flat = Picture | Box | Oval | Label


class Still:
    """Marks that stay as they are for many frames. Renderers know it by its identity."""

    def __init__(self, marks: Iterable[Flat]) -> None:
        self.marks = tuple(marks)


Mark = Flat | Stroke | Crowd | Still


def one_by_one(marks: Iterable[Mark]) -> Iterator[Flat | Stroke]:
    """For a renderer that gains nothing from crowds and stills."""
    for mark in marks:
        if isinstance(mark, Still):
            yield from mark.marks
        elif isinstance(mark, Crowd):
            for group, x, y in mark.groups:
                yield from (Picture(group.look, x + across, y + down) for across, down in group.places)
        else:
            yield mark
