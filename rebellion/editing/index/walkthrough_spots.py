"""Says which keys and values of a walkthrough name the story's ids."""

from collections.abc import Iterator

from rebellion.editing.index.spots import Role, Spot, members, pairs
from rebellion.loader.yaml.nodes import Map, Node, Scalar

_NAMING = {
    "hero": "heroes",
    "in": "scenes",
    "to": "scenes",
    "roll": "scenes",
    "scene": "scenes",
    "travel": "places",
    "use": "items",
    "equip": "items",
    "hire": "companions",
    "talent": "talents",
    "awarded": "achievements",
}
_COUNTING = {"buy": "items", "sell": "items", "spoils": "items"}
_QUOTING: dict[str, Role] = {
    "if": "condition",
    "do": "effect",
    "choose": "text",
    "offered": "text",
    "not_offered": "text",
}
"""These repeat what the story says, gaps and all."""


def walkthrough_spots(node: Node) -> Iterator[Spot]:
    for key, value in pairs(node):
        name = key.value
        if name in _COUNTING:
            yield from (Spot(each, "names", scope=(_COUNTING[name],)) for each, _ in pairs(value))
        elif name == "outcomes":
            yield from (Spot(each, "outcome", about=node) for each, _ in pairs(value))
        for member in members(value):
            if name in ("steps", "expect") and isinstance(member, Map):
                yield from walkthrough_spots(member)
            elif name in _NAMING and isinstance(member, Scalar):
                yield Spot(member, "names", scope=(_NAMING[name],))
            elif name in _QUOTING and isinstance(member, Scalar):
                yield Spot(member, _QUOTING[name])
