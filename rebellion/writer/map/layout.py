"""Lays out each place of the map page by itself, since nobody could read one graph of a whole long story.

The page then packs these boxes into their regions.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from rebellion.story.story import Story
from rebellion.writer.map.layers import Point, arrange
from rebellion.writer.scene_outline import ways_out
from rebellion.writer.scene_places import groups

MOST_IN_A_BOX = 120
# These follow the fonts in map.css.
_LETTER_WIDTH, _SMALL_LETTER_WIDTH, _HEADING_LETTER_WIDTH = 7.3, 6.5, 14
_SCENE_HEIGHT, _LINE_HEIGHT, _MARGIN, _HEADING = 26, 14, 24, 44

Targets = Mapping[str, Sequence[str]]


@dataclass
class Card:
    """A scene, placed by its middle within its box."""

    id: str
    label: str
    onward: list[str]
    width: float
    height: float
    x: float = 0
    y: float = 0


@dataclass
class Arrow:
    source: str
    target: str
    back: bool
    bends: list[Point] = field(default_factory=list)


@dataclass(eq=False)
class PlaceBox:
    name: str
    region: str
    cards: list[Card] = field(default_factory=list)
    arrows: list[Arrow] = field(default_factory=list)
    width: float = 0
    height: float = 0


def boxes(story: Story) -> list[PlaceBox]:
    targets = {
        name: list(dict.fromkeys(way.to for way in ways_out(story, scene) if way.to and not way.travel))
        for name, scene in story.scenes.items()
    }
    members: dict[PlaceBox, list[str]] = {}
    for group in groups(story):
        parts = _cut(group.scenes, targets)
        for number, part in enumerate(parts, 1):
            members[PlaceBox(group.name + f" ({number})" * (len(parts) > 1), group.region)] = part
    box_of = {name: box for box, names in members.items() for name in names}
    for box, names in members.items():
        for name in names:
            reached = dict.fromkeys(box_of[target] for target in targets[name])
            box.cards.append(_card(name, [other.name for other in reached if other is not box]))
        box.arrows = _arrows(names, targets)
        _place(box)
    return list(members)


def _cut(names: Sequence[str], targets: Targets) -> list[list[str]]:
    """Depth first, so that a scene and what hangs from it stay together when a large place is cut into parts."""
    rank = {name: number for number, name in enumerate(names)}
    left, order, waiting = set(names), [], list(reversed(names))
    while waiting:
        if (name := waiting.pop()) in left:
            left.remove(name)
            order.append(name)
            waiting += reversed(targets[name])
    size = math.ceil(len(names) / math.ceil(len(names) / MOST_IN_A_BOX))
    return [sorted(order[start : start + size], key=rank.__getitem__) for start in range(0, len(order), size)]


def _clipped(text: str, most: int) -> str:
    return text[: most - 1] + "…" if len(text) > most else text


def _card(name: str, other_places: Sequence[str]) -> Card:
    places = [f"{len(other_places)} other places"] if len(other_places) > 3 else other_places
    label, onward = _clipped(name, 32), [f"→ {_clipped(place, 26)}" for place in places]
    width = max([len(label) * _LETTER_WIDTH, *(len(line) * _SMALL_LETTER_WIDTH for line in onward)])
    return Card(name, label, onward, round(width) + 16, _SCENE_HEIGHT + _LINE_HEIGHT * len(onward))


def _arrows(names: Sequence[str], targets: Targets) -> list[Arrow]:
    """One that leads back towards the start is kept out of the layout, or every hub would be a knot."""
    leads_to = {name: {name} for name in names}
    arrows = []
    for name in names:
        for target in targets[name]:
            if target != name and target in leads_to:
                arrows.append(Arrow(name, target, back=name in leads_to[target]))
                for reached in () if arrows[-1].back else leads_to.values():
                    if name in reached and target not in reached:
                        reached |= leads_to[target]
    return arrows


def _place(box: PlaceBox) -> None:
    number = {card.id: index for index, card in enumerate(box.cards)}
    # The layout slows sharply on a dense graph. Arrows beyond these are drawn, but do not shape it.
    shaping = [arrow for arrow in box.arrows if not arrow.back][: 2 * MOST_IN_A_BOX]
    edges = {(number[arrow.source], number[arrow.target]): arrow for arrow in shaping}
    plan = arrange([(card.width, card.height) for card in box.cards], list(edges))
    for index, card in enumerate(box.cards):
        card.x, card.y = _inset(plan.middles[index])
    for edge, bends in plan.bends.items():
        edges[edge].bends = [_inset(bend) for bend in bends]
    box.width = max(plan.width, _HEADING_LETTER_WIDTH * min(len(box.name), 40), 360) + 2 * _MARGIN
    box.height = max(plan.height, 140) + _HEADING + _MARGIN


def _inset(point: Point) -> Point:
    return round(point[0] + _MARGIN, 1), round(point[1] + _HEADING, 1)
