"""Puts together the doors that are shut only because the hero whom they are for never comes there."""

from collections.abc import Iterator, Sequence

from rebellion.check.model.moves import HERO
from rebellion.check.report.causes.barriers import BarrierSearch
from rebellion.check.report.causes.dead_content import Root
from rebellion.check.report.causes.prospects import Prospects
from rebellion.check.report.causes.ways import Way


def by_absent_hero(world: Prospects, barriers: BarrierSearch, roots: Sequence[Root]) -> Iterator[tuple[Root, Root]]:
    """Each such slip with the one that it follows from: whatever stops the hero, or else the earliest of them."""
    nodes, waiting = world.ways.model.nodes, dict[str, list[Root]]()
    for root in roots if len(roots) > 1 else ():
        if root.doors and (hero := _absent_hero(world, root.doors[0])):
            waiting.setdefault(hero, []).append(root)
    others = [root for root in roots if not any(root in group for group in waiting.values())]
    first_behind: dict[Way, Root] = {}
    for hero, group in waiting.items():
        first = min(group, key=lambda root: nodes[root.doors[0].nodes[0]].component)
        scene = first.doors[0].scene
        barrier = barriers.keeping_out(hero, scene)
        letting_by = (root for root in others if scene in barrier.world.mending(root.doors, root.scenes).places)
        owner = next(letting_by, None) or (first_behind.setdefault(barrier.root, first) if barrier.root else first)
        yield from ((root, owner) for root in group if root is not owner)


def _absent_hero(world: Prospects, door: Way) -> str | None:
    model, needs = world.ways.model, [need for need in world.needs(door) if need.cells == [HERO]]
    if not (needs and door.scene and door.nodes):
        return None
    tests = [model.runner.test(part) for need in needs for part in need.parts]
    slot = model.layout.slots[HERO]
    return next((hero for n, hero in enumerate(model.heroes) if all(test(slot.bits(n)) for test in tests)), None)
