"""Traces a hero who is stuck, or who misses an ending, to the door that is to blame."""

import math
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace

from rebellion.check.model.moves import HERO
from rebellion.check.model.state_packing import cells_in
from rebellion.check.proof.soft_locks.point_of_no_return import SoftLock
from rebellion.check.report.causes.barriers import Barrier, BarrierSearch, is_spent_once
from rebellion.check.report.causes.dead_content import Root
from rebellion.check.report.causes.prospects import Opened, Prospects
from rebellion.check.report.causes.remedies import spent_remedies
from rebellion.check.report.causes.ways import ANYWHERE, Way
from rebellion.check.report.causes.wording import of_barrier
from rebellion.check.report.results import Finding
from rebellion.check.report.soft_lock_explanation import (
    menu_left_empty,
    point_of_no_return,
    what_needs_the_loss,
    where_play_stops,
)
from rebellion.check.report.source_wording import is_own, the_scene
from rebellion.rules.yaml_keys import Position
from rebellion.story.logic import Expr
from rebellion.story.scenes import Ending, links
from rebellion.story.story import Story


@dataclass
class Lock:
    finding: Finding
    barrier: Barrier
    lost: list[Hashable] = field(default_factory=list)
    """The story's own cells that are lost at the point of no return."""
    from_the_start: bool = True
    way_on: Position | None = None
    """Where what was lost is asked for."""
    dry_menu: str | None = None
    """The scene whose menu is left with nothing to offer, unless that is for want of what was lost there."""

    @property
    def blamed(self) -> list[Way]:
        """The doors that need what was lost."""
        world = self.barrier.world
        return [door for door in self.barrier.doors if any(c in self.lost for n in world.needs(door) for c in n.cells)]


def is_born_doomed(story: Story, finding: Finding) -> bool:
    return finding.code == "doomed" and finding.hero is not None and finding.at == story.heroes[finding.hero].at


class LockTracer:
    def __init__(self, world: Prospects, barriers: BarrierSearch, roots: list[Root]) -> None:
        """`world` and `roots` are those of all heroes together."""
        self._world, self._ways, self._barriers, self._roots = world, world.ways, barriers, roots
        self._model, self._story = world.ways.model, world.ways.model.story

    def traced(self, finding: Finding, lock: SoftLock) -> Lock:
        endings = [name for name, scene in self._story.scenes.items() if isinstance(scene.exit, Ending)]
        reached = self._barriers.between(lock.trail, endings, [door for root in self._roots for door in root.doors])
        lost: list[Hashable] = [slot.cell for slot in self._model.layout.slots_in(lock.lost) if is_own(slot.cell)]
        from_the_start = not (lock.trail.before and lock.trail.before.before)
        opening = point_of_no_return(self._model, lock)
        blames_loss = any(c in lost for d in reached.doors for need in reached.world.needs(d) for c in need.cells)
        is_told = (blames_loss and not from_the_start) or (reached.root and reached.root.source == ANYWHERE and lost)
        if reached.root and finding.code == "soft-lock" and not is_told:
            is_once = any(map(is_spent_once, reached.world.needs(reached.root)))
            at = reached.root.at if from_the_start or is_once or not lock.exact else finding.at
            finding = replace(
                finding,
                message=f"{opening} {of_barrier(reached)} {where_play_stops(self._model, lock)}".rstrip(),
                at=at,
            )
        need = what_needs_the_loss(self._model, lock) if lost and not from_the_start else None
        if need and "`once`" not in finding.message:
            told = [finding.message, *spent_remedies(self._model, lock.trail, need[1])]
            finding = replace(finding, message=" ".join(told))
        way_on, dry_menu = need[0].move.at if need else None, menu_left_empty(self._model, lock)
        if blames_loss and dry_menu == self._model.nodes[lock.trail.node].scene:
            dry_menu = None
        elif not dry_menu and (dry_menu := self._dry_further_on(reached)):
            menu = f"{the_scene(self._story, dry_menu)} ({self._story.scenes[dry_menu].at})"
            stop = f"Play can go on as far as the menu of {menu}, which then has nothing to offer."
            finding = replace(finding, message=f"{finding.message} {stop}")
        return Lock(finding, reached, [] if from_the_start else lost, from_the_start, way_on, dry_menu)

    def _dry_further_on(self, barrier: Barrier) -> str | None:
        """The last menu in which a game from the lock is left with no choice."""
        nodes = self._model.nodes
        dry = (
            nodes[index]
            for index, states in barrier.world.games.at.items()
            if nodes[index].is_menu
            and any(all(edge.allows and not edge.allows(state) for edge in nodes[index].edges) for state in states)
        )
        last = max(dry, key=lambda node: node.component, default=None)
        return last.scene if last else None

    def missed(self, finding: Finding) -> Lock:
        return self._kept_from(finding, [finding.scene or ""])

    def doomed(self, finding: Finding) -> Lock:
        exits = ((name, scene.exit) for name, scene in self._story.scenes.items())
        return self._kept_from(finding, [name for name, way in exits if isinstance(way, Ending) and not way.failure])

    def _kept_from(self, finding: Finding, endings: list[str]) -> Lock:
        barrier = self._barriers.keeping_out(finding.hero or "", *endings)
        return Lock(finding, barrier)

    def explains(self, root: Root, lock: Lock) -> bool:
        """Whether mending the root would let this game go on as it was meant to, and not just by another way out."""
        world, doors = lock.barrier.world, list(lock.barrier.doors)
        if not (root.scenes or any(door.puts or door.targets for door in root.doors)):
            return False
        opened = world.mending(root.doors, root.scenes)
        # A trigger that leads on from anywhere is the way out of every corner, so if it never fires there are locks.
        if any(door in doors and door in self._ways.firings and door.targets for door in root.doors):
            return True
        if root.scenes and lock.dry_menu and self._belongs_in(root.scenes[0], lock.dry_menu):
            return True
        if lock.lost:
            needs = (need for door in doors for need in world.needs(door))
            return any(world.is_met(need, opened) and any(cell in lock.lost for cell in need.cells) for need in needs)
        if lock.barrier.root:
            return any(door in opened.ways for door in (doors if lock.from_the_start else doors[:1]))
        # A scene that nothing links to is taken to belong after the one that is written before it.
        names = list(self._story.scenes)
        is_near = not root.scenes or names[names.index(root.scenes[0]) - 1] in world.reached
        if lock.from_the_start:
            if root.scenes and is_near and any(place in self._world.reached for place in opened.places):
                return True
            if root is not max(self._roots, key=lambda each: len(each.opens.places)):
                return False
            # It may take several slips mended to reach an ending.
            every = [(each.doors, each.scenes) for each in self._roots]
            together = world.mending([d for doors, _ in every for d in doors], [s for _, names in every for s in names])
            return self.ends(together) or any(self.ends(each.opens) for each in self._roots)
        return is_near and self.ends(opened)

    def _belongs_in(self, unlinked: str, menu: str) -> bool:
        """Whether it is written right after the menu, or after a scene that the menu leads to."""
        names = list(self._story.scenes)
        return names[names.index(unlinked) - 1] in (menu, *links(self._story.scenes[menu]))

    def ends(self, opened: Opened) -> bool:
        scenes = self._story.scenes
        return any(isinstance(place, str) and isinstance(scenes[place].exit, Ending) for place in opened.places)

    def own_ways(self, barrier: Barrier) -> Iterator[Way]:
        """Those that nobody takes, and that this hero would if let through, by being as no other hero is."""
        assert barrier.root
        world, gap = barrier.world, self._model.runner.gap
        opened, states = barrier.doors[barrier.root], world.games.states(barrier.root.nodes)

        def may_hold(part: Expr) -> bool:
            sets_it = (way for way, amount in self._ways.helpers(part).items() if amount == math.inf)
            return HERO in cells_in(part) or not all(map(gap(part), states)) or not world.open.isdisjoint(sets_it)

        for way in self._world.frontier():
            parts = [part for need in self._world.needs(way) for part in need.parts if not way.called]
            if way in opened.ways and any(map(may_hold, parts)):
                yield way
