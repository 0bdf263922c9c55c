"""Finds the slip of which a lint or a broken rule is only a symptom."""

from collections.abc import Mapping, Sequence

from rebellion.check.model.moves import HERO
from rebellion.check.model.state_packing import cells_in
from rebellion.check.proof.playouts.witnesses import Query
from rebellion.check.report.causes.dead_content import Root
from rebellion.check.report.causes.locks import Lock
from rebellion.check.report.causes.prospects import Prospects
from rebellion.check.report.results import Finding
from rebellion.story.logic import Count, Var


def slip_behind(world: Prospects, finding: Finding, roots: Sequence[Root], locks: Mapping[Root, Lock]) -> Root | None:
    """The slip that a lint or a broken rule shares a line or a variable with, or was meant in place of."""
    about = finding.about
    cells = [about] if isinstance(about, Var | Count) else []
    if isinstance(about, Query) and about.condition:
        cells = [cell for cell in cells_in(about.condition) if isinstance(cell, Var | Count) and cell != HERO]
    for root in roots:
        lines = [door.at for door in root.doors] + ([locks[root].finding.at] if root in locks else [])
        supplied = [put.cell for way in root.opens.ways for put in way.puts] if finding.code == "broken-rule" else []
        if str(finding.at) in map(str, lines) or any(cell in (*root.cells, *supplied) for cell in cells):
            return root
    if isinstance(about, Var | Count):
        meant = (root for root in roots if _was_meant(world, about, root))
        return next(meant, None) or next(
            (root for root in roots if _was_dropped(world, about, root, locks.get(root))), None
        )
    return None


def _was_dropped(world: Prospects, unread: Var | Count, root: Root, lock: Lock | None) -> bool:
    """Whether the slip is a link or an effect that is missing, near something that is had and never asked for."""
    own = lock.barrier.world if lock else world
    places = [world.ways.model.story.scenes[name].at for name in root.scenes[:1]]
    for door in root.doors:
        parts = [part for need in own.needs(door) for part in need.parts if HERO not in cells_in(part)]
        places += [door.at] * any(not world.ways.helpers(part) for part in parts)
    setters = [way for way in world.ways.helpers(unread) if way in world.open]
    return any(way.at.file == at.file for way in setters for at in places)


def _was_meant(world: Prospects, unread: Var | Count, root: Root) -> bool:
    """Whether a door asks for something that is set too late, while this is set in time and nothing reads it."""
    setters = [way for way in world.ways.helpers(unread) if way in world.open]
    for door in root.doors[:1]:
        if door in world.open or not any(not world.is_too_late(way, door) for way in setters):
            continue
        parts = [part for need in world.needs(door) for part in need.parts if world.ways.helpers(part)]
        return any(type(cell) is type(unread) and cell in root.cells for part in parts for cell in cells_in(part))
    return False
