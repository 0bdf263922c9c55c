"""Picks the finding that stands for a slip, and tells the cause in it."""

import re
from collections.abc import Iterator
from dataclasses import replace

from rebellion.check.proof.playouts.witnesses import Query
from rebellion.check.proof.soft_locks.point_of_no_return import SoftLock
from rebellion.check.report.causes.barriers import BarrierSearch
from rebellion.check.report.causes.dead_content import Root
from rebellion.check.report.causes.errands import errands_for, how_it_is_counted
from rebellion.check.report.causes.hindrances import Hindrance
from rebellion.check.report.causes.lines import line_of_the_loss, line_to_change
from rebellion.check.report.causes.locks import Lock
from rebellion.check.report.causes.prospects import Prospects
from rebellion.check.report.causes.ways import Way
from rebellion.check.report.causes.wording import of_barrier, ring_of, the_way, way_there, what_it_lacks, why_it_lacks
from rebellion.check.report.results import Finding
from rebellion.check.report.source_wording import some_of, spelt, the_scene
from rebellion.check.report.state_phrases import the_hero
from rebellion.rules.yaml_keys import Position
from rebellion.story.logic import Count, HeroIs, Var
from rebellion.story.scenes import links

_SAY_WHERE_THEY_ARE = ("soft-lock", "unreachable-scene", "doomed", "missed-ending", "dead-achievement")


class Headings:
    def __init__(self, world: Prospects, barriers: BarrierSearch, way_of: dict[Query, Way]) -> None:
        self._world, self._barriers, self._way_of = world, barriers, way_of
        self._model, self._story = world.ways.model, world.ways.model.story

    def headed(
        self, root: Root, members: list[Finding], lock: Lock | None, hindrance: Hindrance | None
    ) -> list[Finding]:
        """The findings of one slip, led by its cause. `lock` is the first, if it was found by way of a lock."""
        first = lock.finding if lock else self._nearest(root, members)
        rest = sorted(
            (finding for finding in members if finding is not first),
            key=lambda finding: (finding.severity, finding.code != "soft-lock", finding.at),
        )
        is_settled = bool(hindrance and hindrance.is_enough)
        head = self._with_barrier(lock) if lock else self._explained(root, first, is_settled)
        if lock and lock.way_on and len({f.at for f in members if f.code == "soft-lock"}) > 1:
            # What is lost in several places is more likely to be asked for in error.
            head = replace(head, at=lock.way_on)
        told = [head.message]
        if hindrance:
            told += [hindrance.told] * (hindrance.told not in head.message)
            head = replace(head, at=hindrance.at) if hindrance.is_likely else head
        if stuck := [f.hero for f in rest if f.code == "soft-lock" and f.hero and f.hero != head.hero]:
            who = some_of(the_hero(self._story, hero) for hero in self._model.heroes if hero in stuck)
            told.append(f"The same can stop {who}." if head.hero else f"It can keep {who} from every ending.")
        for finding in rest:
            is_unasked = not finding.message.startswith("Nothing gives")
            if isinstance(cell := finding.about, Var | Count) and cell not in root.cells and is_unasked:
                name = cell.item if isinstance(cell, Count) else spelt(self._story, cell)
                told.append(f"Nothing asks for `{name}`: it may be what was meant, or a choice that did is missing.")
        # Any other finding is known by its line alone, and has to keep it.
        at = self._very_line(head, root, lock) if head.code in _SAY_WHERE_THEY_ARE else first.at
        return [replace(head, message=" ".join(told), at=at), *rest]

    def _very_line(self, head: Finding, root: Root, lock: Lock | None) -> Position:
        if lock and lock.lost and isinstance(head.about, SoftLock) and head.at == lock.finding.at != lock.way_on:
            return line_of_the_loss(self._model, head.about, head.at)
        world, doors = (lock.barrier.world, list(lock.barrier.doors)) if lock else (self._world, root.doors)
        return next((line_to_change(world, door) for door in doors if door.at == head.at), head.at)

    def _nearest(self, root: Root, members: list[Finding]) -> Finding:
        """The gravest finding, and of those the one that stands nearest to the slip."""
        order = {place: number for number, place in enumerate(root.opens.places)}
        direct = {*root.scenes[:1], *(place for door in root.doors for place in door.targets)}

        def distance(finding: Finding) -> tuple[str, int, int]:
            if finding.code == "unreachable-scene":
                return finding.severity, 0 if finding.scene in direct else 2, order.get(finding.scene or "", 0)
            way = self._way_of.get(finding.about) if isinstance(finding.about, Query) else None
            return finding.severity, 1 if way in root.doors or finding.code == "soft-lock" else 3, 0

        return min(members, key=distance)

    def _explained(self, root: Root, finding: Finding, is_settled: bool) -> Finding:
        world, story = self._world, self._story
        if finding.code == "broken-rule" and all(rule.at != finding.at for rule in story.rules.values()):
            return finding  # It stands at the step that breaks it.
        if root.scenes:
            if len(root.scenes) == 1:
                return finding
            ring = some_of(the_scene(story, name) for name in root.scenes)
            name = the_scene(story, root.scenes[0])
            told = [f"No hero can enter {name}. Nothing links to {ring} but each other."]
            onward = (to for name in root.scenes for to in links(story.scenes[name]) if to in world.reached)
            if back := some_of(the_scene(story, name) for name in onward):
                told.append(f"They lead out to {back}.")
            return replace(finding, message=" ".join(told))
        own = self._way_of.get(finding.about) if isinstance(finding.about, Query) else None
        leading = [door for door in root.doors if door is own or finding.scene in door.targets]
        door = (leading or sorted(root.doors, key=lambda door: -len(world.mending([door]).ways)))[0]
        told = [finding.message]
        if not leading:
            is_its_own = finding.code == "dead-achievement" and f"({door.at})" in finding.message
            way, lack = the_way(world, door), what_it_lacks(world, door)
            is_told = any(f"{way},{which} {lack}." in finding.message for which in ("", " which"))
            told += [f"The cause is that {way} {lack}."] * (not is_its_own and not is_told)
        told += [why for why in why_it_lacks(world, door) if not _says_the_same(why, finding.message)]
        told += how_it_is_counted(world, door, " ".join(told))
        if not is_settled:
            told += [ring_of(world, door, list(root.opens.ways)), *self._who_keeps_out(door)]
            told += errands_for(world, door, " ".join(told))
        at = finding.at if door is own else door.at
        return replace(finding, message=" ".join(filter(None, told)), at=at)

    def _with_barrier(self, lock: Lock) -> Finding:
        """A soft-lock has told its own."""
        finding, door = lock.finding, lock.barrier.root
        if not door or finding.code == "soft-lock":
            return finding
        told = [finding.message]
        if str(door.at) not in finding.message:
            told.append(of_barrier(lock.barrier))
        told += errands_for(lock.barrier.world, door, " ".join(told))
        return replace(finding, message=" ".join(told), at=door.at)

    def _who_keeps_out(self, door: Way) -> Iterator[str]:
        parts = [part for need in self._world.needs(door) for part in need.parts]
        if len(parts) == 1 and isinstance(parts[0], HeroIs) and door.scene:
            barrier = self._barriers.keeping_out(parts[0].hero, door.scene)
            if gate := barrier.root:
                yield way_there(barrier.world, gate)


def _says_the_same(why: str, message: str) -> bool:
    named = set(re.findall(r"\w+", " ".join(re.findall(r"`(.*?)`", why))))
    unchanging = re.findall(r"Nothing ever [a-z ]+`(\w+)`", message)
    return why in message or (why.startswith(("Nothing", "No effect")) and not named.isdisjoint(unchanging))
