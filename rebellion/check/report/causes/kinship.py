"""Finds the greater slip that a shut door probably comes of, though mending that was not seen to open it."""

from collections.abc import Mapping, Sequence

from rebellion.check.model.state_packing import cells_in
from rebellion.check.report.causes.dead_content import Root
from rebellion.check.report.causes.errands import ways_toward
from rebellion.check.report.causes.locks import Lock
from rebellion.check.report.causes.prospects import Prospects
from rebellion.check.report.causes.ways import Way
from rebellion.story.logic import Has, Var, Visited


def kin_of(world: Prospects, root: Root, greater: Sequence[Root], locks: Mapping[Root, list[Lock]]) -> Root | None:
    if not (root.doors and greater):
        return None
    door = root.doors[0]
    toward = ways_toward(world, door)
    can_be_had = any(need.is_helped for need in world.needs(door))
    parts = [part for need in world.needs(door) for part in need.parts]
    # What nothing at all gives is a slip of its own, whatever other door asks for it too.
    is_dropped = any(isinstance(part, Has | Var) and not world.ways.helpers(part) for part in parts)
    for other in greater:
        if is_dropped and set(root.cells).isdisjoint(other.cells[:1]):
            continue
        asked = [cell for way in other.doors if way.guard for cell in cells_in(way.guard)]
        if not set(root.cells).isdisjoint([*other.cells, *asked]) or _is_entered_instead(world, root, other):
            return other
        if can_be_had and any(way in toward or door.scene in way.targets for way in other.opens.ways):
            return other
        if can_be_had and any(_is_fatal(way, lock) for way in toward for lock in locks.get(other, ())):
            return other
    return None


def _is_fatal(way: Way, lock: Lock) -> bool:
    return lock.barrier.source.edge in way.edges or way.scene == lock.dry_menu


def _is_entered_instead(world: Prospects, root: Root, unlinked: Root) -> bool:
    """A stray link leaves one scene with no way in, and lets play too early into another that is written near it."""
    scenes, door = world.ways.model.story.scenes, root.doors[0]
    entered = [cell.scene for cell in root.cells if isinstance(cell, Visited) and cell.scene in door.targets]
    return any(scenes[one].at.file == scenes[other].at.file for one in entered for other in unlinked.scenes[:1])
