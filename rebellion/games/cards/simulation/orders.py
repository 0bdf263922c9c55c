"""A player's orders for one turn, and their notation. Cards and units count from 0 here, and from 1 in writing."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rebellion.games.cards.simulation.board import SIDE, name_of
from rebellion.rules.cards.card import RESOURCES, Resource, UnitKind

LONGEST = 1000


class Train(NamedTuple):
    kind: UnitKind
    square: int


class Work(NamedTuple):
    resource: Resource


class Produce(NamedTuple):
    square: int
    resource: Resource


class Play(NamedTuple):
    slot: int
    square: int | None = None
    unit: int | None = None


class March(NamedTuple):
    start: int
    goal: int
    units: tuple[int, ...] = ()
    """With none, all who have no other order."""


class Discard(NamedTuple):
    slot: int


class Declare(NamedTuple):
    what: str
    """`draw` or `concede`."""


Order = Train | Work | Produce | Play | March | Discard | Declare
Orders = tuple[Order, ...]

_SQUARE = r"([a-oq-wyz]\d{1,2})"
"""Squares off the board are read too, to be named in the refusal. `p1` and `x1` are cards."""
_AT = r"(?: ?@ ?| at | on | in | )"
_FORMS = {
    "train": rf"(?:train )?(\d)? ?(m|a|m[ae]n(?:-at-arms)?|archers?){_AT}{_SQUARE}",
    "work": r"work(?: ?= ?| )([a-z]+)",
    "produce": rf"(?:{_SQUARE} ?= ?|produce {_SQUARE} )([a-z]+)",
    "march": rf"(?:move |march )?{_SQUARE}(?: ?[-x] ?| to | )?{_SQUARE}(?: ?/ ?(\d+))?",
    "play": rf"(?:p|play )(\d+)(?:{_AT}{_SQUARE}(?![-=]|[a-z]\d)(?: ?/ ?(\d+))?)?",
    "discard": r"(?:x|discard )(\d+)",
    "declare": r"(draw|concede|pass)",
}
_PATTERNS = {name: re.compile(form + "(?: |$)", re.ASCII) for name, form in _FORMS.items()}


def written(orders: Orders) -> str:
    return " ".join(map(_written, orders)) or "pass"


def _written(order: Order) -> str:
    match order:
        case Train(kind, square):
            return f"{kind[0]}@{name_of(square)}"
        case Work(resource):
            return f"work={resource}"
        case Produce(square, resource):
            return f"{name_of(square)}={resource}"
        case Play(slot, aim, unit):
            return (
                f"p{slot + 1}" + ("" if aim is None else f"@{name_of(aim)}") + ("" if unit is None else f"/{unit + 1}")
            )
        case March(start, goal, units):
            return f"{name_of(start)}-{name_of(goal)}" + "/" * bool(units) + "".join(str(unit + 1) for unit in units)
        case Discard(slot):
            return f"x{slot + 1}"
        case Declare(what):
            return what


def read_orders(text: str) -> Orders:
    """Raises ValueError, with a sentence for the player."""
    if len(text) > LONGEST:
        raise ValueError(f"Orders may be at most {LONGEST} letters long.")
    rest, orders = " ".join(re.sub("[,;.]", " ", re.sub("[–—−]", "-", text.lower())).split()), list[Order]()
    while rest:
        name, found = next(((name, hit) for name, form in _PATTERNS.items() if (hit := form.match(rest))), ("", None))
        if not found:
            raise ValueError(f"“{rest[:24]}” is not an order. Orders look like b1-c3, m@b1, p2@c3 and x4.")
        orders += _orders(name, found)
        rest = rest[found.end() :]
    return tuple(orders)


def _orders(name: str, found: re.Match[str]) -> Iterator[Order]:
    match name:
        case "train":
            yield from [Train("man" if found[2][0] == "m" else "archer", square_named(found[3]))] * int(found[1] or 1)
        case "work":
            yield Work(_resource(found[1]))
        case "produce":
            yield Produce(square_named(found[1] or found[2]), _resource(found[3]))
        case "march":
            units = tuple(sorted({int(digit) - 1 for digit in found[3] or ""}))
            yield March(square_named(found[1]), square_named(found[2]), units)
        case "play":
            aim = square_named(found[2]) if found[2] else None
            yield Play(int(found[1]) - 1, aim, int(found[3]) - 1 if found[3] else None)
        case "discard":
            yield Discard(int(found[1]) - 1)
        case _ if found[1] != "pass":
            yield Declare(found[1])


def square_named(name: str) -> int:
    if not re.fullmatch("[a-g][1-7]", name):
        raise ValueError(f"There is no square {name[:12]}. They run from a1 to g7.")
    return (int(name[1]) - 1) * SIDE + ord(name[0]) - ord("a")


def _resource(word: str) -> Resource:
    for resource in RESOURCES:
        if resource == word:
            return resource
    raise ValueError(f"There is no resource called {word[:24]}. They are {', '.join(RESOURCES)}.")
