"""Groups the findings by the slip that they come from, and puts each group's cause first."""

import math
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace

from rebellion.check.model.graph import ROOT
from rebellion.check.model.moves import HERO
from rebellion.check.model.state_packing import cells_in
from rebellion.check.model.traces import root_of
from rebellion.check.proof.playouts.witnesses import Query
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.check.proof.soft_locks.point_of_no_return import SoftLock
from rebellion.check.queries import Queries
from rebellion.check.report.causes.barriers import Barrier, BarrierSearch, is_spent_once
from rebellion.check.report.causes.dead_content import Root, named_cells, prospects_of_all, roots_of
from rebellion.check.report.causes.hindrances import Hindrance, hindrance_to
from rebellion.check.report.causes.prospects import Opened
from rebellion.check.report.causes.ways import ANYWHERE, Place, Way, Ways
from rebellion.check.report.causes.wording import of_barrier, ring_of, the_way, what_it_lacks, why_it_lacks
from rebellion.check.report.results import Finding
from rebellion.check.report.soft_lock_explanation import point_of_no_return, where_play_stops
from rebellion.check.report.source_wording import is_own, some_of, spelt, the_scene
from rebellion.check.report.state_phrases import sentence, the_hero
from rebellion.story.logic import Award, Count, Expr, HeroIs, Var
from rebellion.story.scenes import Ending
from rebellion.story.story import Rule

_MOST_HINDRANCES_SOUGHT = 8


def causes_first(search: ReachabilitySearch, questions: Queries, findings: list[Finding]) -> list[Finding]:
    findings = sorted(findings, key=lambda finding: (finding.severity, finding.code != "soft-lock", finding.at))
    needs_tracing = any(
        f.code == "unreachable-scene" or isinstance(f.about, Query | SoftLock | Award) for f in findings
    )
    groups = _Linker(search, questions, findings).groups() if needs_tracing else [[finding] for finding in findings]
    groups.sort(key=lambda group: (group[0].severity, -len(group), group[0].code != "soft-lock", group[0].at))
    heroes = search.model.heroes
    causes = [
        replace(group[0], about=None, heroes=tuple(hero for hero in heroes if any(f.hero == hero for f in group)))
        for group in groups
    ]
    return causes + [
        replace(finding, about=None, follows_from=index, heroes=(finding.hero,) if finding.hero else ())
        for index, group in enumerate(groups)
        for finding in group[1:]
    ]


@dataclass
class _Lock:
    finding: Finding
    barrier: Barrier
    lost: list[Hashable] = field(default_factory=list)
    """The story's own cells that are lost at the point of no return."""
    from_the_start: bool = True

    @property
    def blamed(self) -> list[Way]:
        """The doors that need what was lost."""
        world = self.barrier.world
        return [door for door in self.barrier.doors if any(c in self.lost for n in world.needs(door) for c in n.cells)]


class _Linker:
    def __init__(self, search: ReachabilitySearch, questions: Queries, findings: list[Finding]) -> None:
        self._model, self._story, self._questions = search.model, search.model.story, questions
        self._findings = findings
        ways = self._ways = Ways(search.model)
        self._way_of = {
            probe: ways.of_move[move]
            for move, probe in (*questions.choices.items(), *questions.gates.items())
            if move in ways.of_move
        }
        for finding in findings:
            if finding.code == "dead-text" and isinstance(finding.about, Query):
                self._way_of[finding.about] = ways.add_line(finding.scene or "", finding.at, finding.about)
        self._world = prospects_of_all(search, questions, ways)
        self._barriers = BarrierSearch(search, ways, self._world)
        self._roots = roots_of(self._world)
        self._members: dict[Root, list[Finding]] = {}
        self._of_locks: dict[Hashable, Root] = {}
        self._heads: dict[Root, Finding] = {}
        self._locks: dict[Root, _Lock] = {}
        self._hindrances: dict[Root, Hindrance] = {}

    def groups(self) -> list[list[Finding]]:
        """Each begins with its cause."""
        locks = [(f, f.about) for f in self._findings if isinstance(f.about, SoftLock)]
        traced = [self._traced(finding, lock) for finding, lock in locks]
        traced += [self._missed(f) for f in self._findings if self._is_missed_alone(f, traced)]
        for lock in traced:
            self._place(lock)
        self._shut_heroes_out(traced)
        self._owners: dict[Way | Place, Root] = {}
        for root in self._roots:
            self._owners = dict.fromkeys([*root.opens.ways, *root.opens.places], root) | self._owners
        placed = {id(finding) for finding, _ in locks} | {id(lock.finding) for lock in traced}
        rest = [finding for finding in self._findings if id(finding) not in placed]
        rest = [finding for finding in rest if not self._join(self._owner(finding), finding)]
        rest = [finding for finding in rest if not self._join(self._akin(finding), finding)]
        self._join_by_hindrance()
        return [*(self._headed(root, members) for root, members in self._members.items()), *([f] for f in rest)]

    def _join_by_hindrance(self) -> None:
        first: dict[object, Root] = {}
        for root in sorted(self._members, key=lambda root: -len(self._members[root]))[:_MOST_HINDRANCES_SOUGHT]:
            lock = self._locks.get(root)
            doors = [door for door in root.doors if door.edges and door.nodes]
            if doors and not (lock and lock.lost):
                world, source = (lock.barrier.world, lock.barrier.source) if lock else (self._world, None)
                if found := hindrance_to(world, doors[0], source):
                    self._hindrances[root] = found
                    if (other := first.setdefault(found.at, root)) is not root:
                        self._members[other] += self._members.pop(root)

    def _join(self, root: Root | None, finding: Finding) -> bool:
        if root:
            self._members.setdefault(root, []).append(finding)
        return root is not None

    def _traced(self, finding: Finding, lock: SoftLock) -> _Lock:
        exits = {name: scene.exit for name, scene in self._story.scenes.items()}
        endings = {name: way for name, way in exits.items() if isinstance(way, Ending)}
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
        return _Lock(finding, reached, [] if from_the_start else lost, from_the_start)

    def _is_missed_alone(self, finding: Finding, locks: list[_Lock]) -> bool:
        """Whether it is an ending that others reach, missed by a hero who is not simply stuck."""
        is_stuck = any(lock.from_the_start and lock.finding.hero == finding.hero for lock in locks)
        return finding.code == "missed-ending" and finding.scene in self._world.reached and not is_stuck

    def _missed(self, finding: Finding) -> _Lock:
        return _Lock(finding, self._keeping_out(finding.hero or "", finding.scene or ""))

    def _keeping_out(self, hero: str, scene: str) -> Barrier:
        start, opening = root_of(self._model), self._model.nodes[ROOT].edges[self._model.heroes.index(hero)]
        return self._barriers.between(start.then(opening, start.state), [scene])

    def _place(self, lock: _Lock) -> None:
        if root := next((root for root in self._roots if self._explains(root, lock)), None):
            self._join(root, lock.finding)
            return
        door, world = lock.barrier.root, lock.barrier.world
        blamed = lock.blamed
        cells = named_cells(world.needs(door)) if door else []
        keys: list[Hashable] = [lock.finding.at, *(blamed[:1] or ([door] if door else []))]
        if lock.lost:
            cells = [cell for cell in named_cells(n for door in blamed for n in world.needs(door)) if cell in lock.lost]
        root = next((self._of_locks[key] for key in keys if key in self._of_locks), None)
        root = root or Root([door] if door else [], cells=cells)
        self._of_locks = dict.fromkeys(keys, root) | self._of_locks
        self._heads.setdefault(root, lock.finding)
        self._locks.setdefault(root, lock)
        self._join(root, lock.finding)

    def _explains(self, root: Root, lock: _Lock) -> bool:
        """Whether mending the root would let this game go on as it was meant to, and not just by another way out."""
        world, doors = lock.barrier.world, list(lock.barrier.doors)
        if not (root.scenes or any(door.puts or door.targets for door in root.doors)):
            return False
        opened = world.mending(root.doors, root.scenes)
        if lock.lost:
            needs = (need for door in doors for need in world.needs(door))
            return any(world.is_met(need, opened) and any(cell in lock.lost for cell in need.cells) for need in needs)
        if lock.barrier.root:
            return any(door in opened.ways for door in (doors if lock.from_the_start else doors[:1]))
        if lock.from_the_start:
            # It may take several slips mended to reach an ending.
            every = [(each.doors, each.scenes) for each in self._roots]
            together = world.mending([d for doors, _ in every for d in doors], [s for _, names in every for s in names])
            ends = self._ends(together) or any(self._ends(each.opens) for each in self._roots)
            return ends and root is max(self._roots, key=lambda each: len(each.opens.places))
        # A scene that nothing links to is taken to belong after the one that is written before it.
        names = list(self._story.scenes)
        is_near = not root.scenes or names[names.index(root.scenes[0]) - 1] in world.reached
        return is_near and self._ends(opened)

    def _ends(self, opened: Opened) -> bool:
        scenes = self._story.scenes
        return any(isinstance(place, str) and isinstance(scenes[place].exit, Ending) for place in opened.places)

    def _shut_heroes_out(self, locks: list[_Lock]) -> None:
        """What is only for a hero who never comes there follows from whatever stops that hero."""
        for lock in locks:
            root = next(root for root, members in self._members.items() if lock.finding in members)
            if lock.from_the_start and root in self._heads and lock.barrier.root:
                root.opens.ways.update(dict.fromkeys(self._own_ways(lock.barrier)))
        if known := [root for root in self._heads if root.opens.ways]:
            for root in known:
                root.opens = self._world.mending(root.opens.ways)
            taken = {way for root in known for way in root.opens.ways}
            for root in self._roots:
                if root.doors and taken.issuperset(root.doors):
                    owner = next(each for each in known if root.doors[0] in each.opens.ways)
                    owner.opens = Opened(owner.opens.ways | root.opens.ways, owner.opens.places | root.opens.places)
                    self._members[owner] += self._members.pop(root, [])
            self._roots = [*known, *self._roots]

    def _own_ways(self, barrier: Barrier) -> Iterator[Way]:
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

    def _owner(self, finding: Finding) -> Root | None:
        about, owners = finding.about, self._owners
        if finding.code in ("unreachable-scene", "missed-ending"):
            stuck = (root for root, members in self._members.items() for f in members if f.hero == finding.hero)
            return owners.get(finding.scene or "") or (next(stuck, None) if finding.hero else None)
        if isinstance(about, Award):
            marked = (way for way in self._ways.every if way.move for mark in way.move.marks if mark.kind == "award")
            awards = [way for way in marked if way.move and any(m.name == about.achievement for m in way.move.marks)]
            return next((owners[way] for way in awards if way in owners), None)
        if isinstance(about, Rule):
            stuck = (root for root, members in self._members.items() for f in members if f.hero in about.heroes)
            return next(filter(None, (*map(owners.get, about.scenes), *stuck)), None)
        return owners.get(self._way_of[about]) if isinstance(about, Query) and about in self._way_of else None

    def _akin(self, finding: Finding) -> Root | None:
        """The slip that a lint or a broken rule shares a line or a variable with, or was meant in place of."""
        about, roots = finding.about, list(self._members)
        cells = [about] if isinstance(about, Var | Count) else []
        if isinstance(about, Query) and about.condition:
            cells = [cell for cell in cells_in(about.condition) if isinstance(cell, Var | Count) and cell != HERO]
        for root in roots:
            lines = [door.at for door in root.doors] + ([self._heads[root].at] if root in self._heads else [])
            supplied = (
                [put.cell for way in root.opens.ways for put in way.puts] if finding.code == "broken-rule" else []
            )
            if str(finding.at) in map(str, lines) or any(cell in (*root.cells, *supplied) for cell in cells):
                return root
        if isinstance(about, Var | Count):
            return next((root for root in roots if self._was_meant(about, root)), None)
        return None

    def _was_meant(self, unread: Var | Count, root: Root) -> bool:
        """Whether a door asks for something that is set too late, while this is set in time and nothing reads it."""
        world = self._world
        setters = [way for way in self._ways.helpers(unread) if way in world.open]
        for door in root.doors[:1]:
            if door in world.open or not any(not world.is_too_late(way, door) for way in setters):
                continue
            parts = [part for need in world.needs(door) for part in need.parts if self._ways.helpers(part)]
            return any(type(cell) is type(unread) and cell in root.cells for part in parts for cell in cells_in(part))
        return False

    def _headed(self, root: Root, members: list[Finding]) -> list[Finding]:
        first = self._heads.get(root) or self._nearest(root, members)
        rest = sorted(
            (finding for finding in members if finding is not first),
            key=lambda finding: (finding.severity, finding.code != "soft-lock", finding.at),
        )
        head = first if root in self._heads else self._explained(root, first, rest)
        lock = self._locks.get(root)
        if lock and lock.blamed and len({f.at for f in members if f.code == "soft-lock"}) > 1:
            # What is lost in several places is more likely to be asked for in error.
            head = replace(head, at=lock.blamed[0].at)
        told = [head.message]
        if hindrance := self._hindrances.get(root):
            told.append(hindrance.told)
            head = replace(head, at=hindrance.at) if hindrance.is_likely else head
        if stuck := [f.hero for f in rest if f.code == "soft-lock" and f.hero and f.hero != head.hero]:
            who = some_of(the_hero(self._story, hero) for hero in self._model.heroes if hero in stuck)
            told.append(sentence(f"{who} can get stuck by this{' too' * bool(head.hero)}"))
        for finding in rest:
            if isinstance(cell := finding.about, Var | Count) and cell not in root.cells:
                name = cell.item if isinstance(cell, Count) else spelt(self._story, cell)
                told.append(f"Nothing asks for `{name}`, which may be what was meant.")
        # Any other finding is known by its line alone, and has to keep it.
        at = head.at if head.code in ("soft-lock", "unreachable-scene") else first.at
        return [replace(head, message=" ".join(told), at=at), *rest]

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

    def _explained(self, root: Root, finding: Finding, rest: list[Finding]) -> Finding:
        world, story = self._world, self._story
        if root.scenes:
            if len(root.scenes) == 1:
                return finding
            ring = some_of(the_scene(story, name) for name in root.scenes)
            name = the_scene(story, root.scenes[0])
            return replace(finding, message=f"No hero can enter {name}. Nothing links to {ring} but each other.")
        own = self._way_of.get(finding.about) if isinstance(finding.about, Query) else None
        leading = [door for door in root.doors if door is own or finding.scene in door.targets]
        door = (leading or sorted(root.doors, key=lambda door: -len(world.mending([door]).ways)))[0]
        told = [finding.message]
        if not leading and str(door.at) not in finding.message:
            told.append(f"The cause is that {the_way(world, door)} {what_it_lacks(world, door)}.")
        told += [why for why in why_it_lacks(world, door) if not _says_the_same(why, finding.message)]
        told += [ring_of(world, door, list(root.opens.ways)), *self._who_keeps_out(door)]
        at = finding.at if door is own else door.at
        return replace(finding, message=" ".join(filter(None, told)), at=at)

    def _who_keeps_out(self, door: Way) -> Iterator[str]:
        parts = [part for need in self._world.needs(door) for part in need.parts]
        if len(parts) == 1 and isinstance(parts[0], HeroIs) and door.scene:
            barrier = self._keeping_out(parts[0].hero, door.scene)
            if gate := barrier.root:
                way, lack = the_way(barrier.world, gate), what_it_lacks(barrier.world, gate)
                yield f"The way there, {way}, {lack}."


def _says_the_same(why: str, message: str) -> bool:
    return why in message or (why.startswith(("Nothing", "No effect")) and "Nothing ever" in message)
