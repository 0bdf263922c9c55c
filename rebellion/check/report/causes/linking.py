"""Groups the findings by the slip that they come from, and puts each group's cause first."""

from dataclasses import replace

from rebellion.check.model.moves import Move
from rebellion.check.proof.playouts.witnesses import Query
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.check.proof.soft_locks.point_of_no_return import SoftLock
from rebellion.check.queries import Queries
from rebellion.check.report.causes.absences import by_absent_hero
from rebellion.check.report.causes.barriers import BarrierSearch
from rebellion.check.report.causes.breaches import Breach, breach_of, by_breach, with_breach
from rebellion.check.report.causes.dead_content import Root, named_cells, prospects_of_all, roots_of
from rebellion.check.report.causes.errands import ways_toward
from rebellion.check.report.causes.heading import Headings
from rebellion.check.report.causes.hero_gates import gate_to, heroes_for
from rebellion.check.report.causes.hindrances import Hindrance, corner, dearest_step, hindrance_to
from rebellion.check.report.causes.kinship import kin_of
from rebellion.check.report.causes.locks import Lock, LockTracer, is_born_doomed
from rebellion.check.report.causes.losses import by_point_of_no_return
from rebellion.check.report.causes.prospects import Opened
from rebellion.check.report.causes.rounds import by_last_condition
from rebellion.check.report.causes.stray_links import stray_link
from rebellion.check.report.causes.symptoms import slip_behind
from rebellion.check.report.causes.ways import Place, Way, Ways
from rebellion.check.report.results import Finding
from rebellion.rules.yaml_keys import Position
from rebellion.story.logic import Award, Visits
from rebellion.story.scenes import Ending
from rebellion.story.story import Rule

_MOST_HINDRANCES_SOUGHT = 8


def causes_first(search: ReachabilitySearch, questions: Queries, findings: list[Finding]) -> list[Finding]:
    findings = sorted(findings, key=lambda finding: (finding.severity, finding.code != "soft-lock", finding.at))
    story = search.model.story
    breaches = {
        f.about: breach_of(search.model, f.about)
        for f in findings
        if f.code == "broken-rule" and isinstance(f.about, Query)
    }
    findings = [with_breach(f, breach) if (breach := _breach(breaches, f)) else f for f in findings]
    needs_tracing = any(
        f.code == "unreachable-scene" or isinstance(f.about, Query | SoftLock | Award) or is_born_doomed(story, f)
        for f in findings
    )
    groups, rest = _Linker(search, questions, findings).groups() if needs_tracing else ([], findings)
    groups += by_breach([(f, breach) for f in rest if (breach := _breach(breaches, f))])
    groups += by_point_of_no_return(story, [f for f in rest if isinstance(f.about, Move)])
    groups += by_last_condition(story, [f for f in rest if not (_breach(breaches, f) or isinstance(f.about, Move))])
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


def _breach(breaches: dict[Query, Breach], finding: Finding) -> Breach | None:
    return breaches.get(finding.about) if isinstance(finding.about, Query) else None


def _is_choice(root: Root) -> bool:
    """A trigger is no door of the place where a game is stuck, since it fires anywhere."""
    return any(door.scene for door in root.doors)


class _Linker:
    def __init__(self, search: ReachabilitySearch, questions: Queries, findings: list[Finding]) -> None:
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
        self._of_locks: dict[Position, Root] = {}
        self._tracer = LockTracer(self._world, self._barriers, self._roots)
        self._owners: dict[Way | Place, Root] = {}
        self._locks: dict[Root, Lock] = {}
        self._hindrances: dict[Root, Hindrance] = {}

    def groups(self) -> tuple[list[list[Finding]], list[Finding]]:
        """Each begins with its cause. Then come the findings that are in none."""
        locks = [(f, f.about) for f in self._findings if isinstance(f.about, SoftLock)]
        traced = [self._tracer.traced(finding, lock) for finding, lock in locks]
        traced += [self._tracer.missed(f) for f in self._findings if self._is_missed_alone(f, traced)]
        traced += [self._tracer.doomed(f) for f in self._findings if is_born_doomed(self._ways.model.story, f)]
        for lock in traced:
            self._place(lock)
        self._shut_heroes_out(traced)
        for root in reversed(self._roots):
            self._owners.update(dict.fromkeys([*root.opens.ways, *root.opens.places], root))
        placed = {id(finding) for finding, _ in locks} | {id(lock.finding) for lock in traced}
        rest = [finding for finding in self._findings if id(finding) not in placed]
        rest = [finding for finding in rest if not self._join(self._owner(finding), finding)]
        rest = [f for f in rest if not self._join(slip_behind(self._world, f, list(self._members), self._locks), f)]
        self._join_by_hero(traced)
        unlocked = [root for root in self._members if root not in self._locks]
        for root, owner in by_absent_hero(self._world, self._barriers, unlocked):
            self._members[owner] += self._members.pop(root)
        self._join_by_hindrance()
        self._join_by_kinship(traced)
        for root in [root for root in self._members if root in self._locks]:
            if unlinked := self._strayed_from(self._locks[root].finding):
                self._members[unlinked] += self._members.pop(root)
        rest = [f for f in rest if not self._join(self._strayed_from(f), f)]
        rest = [f for f in rest if not (f.code == "broken-rule" and self._join(self._hindered_by(f.at), f))]
        headed = Headings(self._world, self._barriers, self._way_of).headed
        slips = (
            headed(root, members, self._locks.get(root), self._hindrances.get(root))
            for root, members in self._members.items()
        )
        return list(slips), rest

    def _join_by_hero(self, locks: list[Lock]) -> None:
        """A door for one hero, in a scene that the hero is stopped short of, is no slip of its own."""
        for lock in (lock for lock in locks if lock.from_the_start and lock.finding.hero):
            owner = next(root for root, members in self._members.items() if lock.finding in members)
            for root in [root for root in self._members if root is not owner and root not in self._locks]:
                beyond = [door for door in root.doors if door.source not in lock.barrier.world.reached]
                if any(lock.finding.hero in heroes_for(self._world, door) for door in beyond):
                    self._members[owner] += self._members.pop(root)

    def _join_by_hindrance(self) -> None:
        first: dict[Position, Root] = {}
        for root in sorted(self._members, key=lambda root: -len(self._members[root]))[:_MOST_HINDRANCES_SOUGHT]:
            if found := self._hindrance_to(root):
                self._hindrances[root] = found
                inside = (each for each, lock in self._locks.items() if lock.finding.scene in found.dead_end)
                trapped = next((each for each in inside if each in self._members and not _is_choice(each)), root)
                if (other := first.setdefault(found.at, trapped)) is not root:
                    self._members[other] += self._members.pop(root)
        for root in [root for root in self._members if root not in self._hindrances]:
            owners = (first[found.at] for found in self._hindrances.values() if self._comes_of(found, root))
            if (owner := next(owners, root)) is not root and root not in first.values():
                self._members[owner] += self._members.pop(root)
                if (
                    (lock := self._locks.get(root))
                    and (found := self._hindrances.get(owner))
                    and lock.finding.at == found.at
                ):
                    self._locks.setdefault(owner, lock)

    def _join_by_kinship(self, traced: list[Lock]) -> None:
        """A door whose needs can be had, though never as it wants them, is more often an effect than a slip."""
        ranked = sorted(
            self._members, key=lambda root: (not (root.scenes or root in self._locks), -len(self._members[root]))
        )
        locks = {root: [lock for lock in traced if lock.finding in self._members[root]] for root in ranked}
        for place, root in reversed(list(enumerate(ranked))):
            hindrance = self._hindrances.get(root)
            is_placed = root in self._locks or (hindrance and hindrance.is_enough)
            if not is_placed and (owner := kin_of(self._world, root, ranked[:place], locks)):
                self._members[owner] += self._members.pop(root)

    def _strayed_from(self, finding: Finding) -> Root | None:
        for root in (root for root in self._members if root.scenes):
            if link := stray_link(self._ways.model.story, root.scenes[0], finding):
                self._hindrances.setdefault(root, link)
                return root
        return None

    def _hindered_by(self, at: Position) -> Root | None:
        """The slip that blames this effect, or whose door lies beyond it."""
        for root in self._members:
            ways = ways_toward(self._world, root.doors[0]) if root.doors and root not in self._locks else []
            lines = [effect.at for way in ways if way.move for effect in way.move.effects]
            if at in lines or (root in self._hindrances and self._hindrances[root].at == at):
                return root
        return None

    def _comes_of(self, hindrance: Hindrance, root: Root) -> bool:
        if root.scenes:
            # A scene that nothing links to is taken to belong after the one that is written before it.
            names = list(self._ways.model.story.scenes)
            return names[names.index(root.scenes[0]) - 1] in hindrance.dead_end
        waits_for_a_return = any(isinstance(cell, Visits) and cell.scene in hindrance.dead_end for cell in root.cells)
        return waits_for_a_return or any(door.at == hindrance.at for door in root.doors)

    def _hindrance_to(self, root: Root) -> Hindrance | None:
        lock, doors = self._locks.get(root), [door for door in root.doors if door.nodes]
        if not doors or (lock and lock.lost):
            return None
        if lock:
            world, stuck = lock.barrier.world, lock.barrier.source
            return corner(world, stuck) or hindrance_to(world, doors[0], stuck)
        meant = [(f.hero, f.scene) for f in self._members[root] if f.code == "missed-ending" and f.hero and f.scene]
        stuck_in = [each.finding.scene for each in self._locks.values() if not each.from_the_start]
        return (
            hindrance_to(self._world, doors[0], None, stuck_in)
            or gate_to(self._world, self._barriers, doors, meant)
            or dearest_step(self._world, doors[0])
        )

    def _join(self, root: Root | None, finding: Finding) -> bool:
        if root:
            self._members.setdefault(root, []).append(finding)
        return root is not None

    def _is_missed_alone(self, finding: Finding, locks: list[Lock]) -> bool:
        """Whether it is an ending that others reach, missed by a hero who is not simply stuck."""
        is_stuck = any(lock.from_the_start and lock.finding.hero == finding.hero for lock in locks)
        return finding.code == "missed-ending" and finding.scene in self._world.reached and not is_stuck

    def _place(self, lock: Lock) -> None:
        if root := next((root for root in self._roots if self._tracer.explains(root, lock)), None):
            self._join(root, lock.finding)
            return
        door, world = lock.barrier.root, lock.barrier.world
        blamed = lock.blamed
        cells = named_cells(world.needs(door)) if door else []
        lines = (lock.finding.at, lock.way_on, blamed[0].at if blamed else door.at if door else None)
        keys = [at for at in (*lines, lock.dry_menu and self._ways.model.story.scenes[lock.dry_menu].at) if at]
        if lock.lost:
            cells = [cell for cell in named_cells(n for door in blamed for n in world.needs(door)) if cell in lock.lost]
        root = next((self._of_locks[key] for key in keys if key in self._of_locks), None)
        if root and lock.lost and cells and root.cells and set(cells).isdisjoint(root.cells):
            # One door that needs two things, each of which can be lost, is two slips.
            root = self._of_locks.get(lock.finding.at) if lock.finding.at != lock.way_on else root
        root = root or Root([door] if door else [], cells=cells)
        self._of_locks = dict.fromkeys(keys, root) | self._of_locks
        self._locks.setdefault(root, lock)
        self._join(root, lock.finding)

    def _shut_heroes_out(self, locks: list[Lock]) -> None:
        """What is only for a hero who never comes there follows from whatever stops that hero."""
        for lock in locks:
            root = next(root for root, members in self._members.items() if lock.finding in members)
            if lock.from_the_start and root in self._locks and lock.barrier.root:
                root.opens.ways.update(dict.fromkeys(self._tracer.own_ways(lock.barrier)))
        if known := [root for root in self._locks if root.opens.ways]:
            for root in known:
                root.opens = self._world.mending(root.opens.ways)
            taken = {way for root in known for way in root.opens.ways}
            for root in self._roots:
                if root.doors and taken.issuperset(root.doors):
                    owner = next(each for each in known if root.doors[0] in each.opens.ways)
                    owner.opens = Opened(owner.opens.ways | root.opens.ways, owner.opens.places | root.opens.places)
                    self._members[owner] += self._members.pop(root, [])
            self._roots = [*known, *self._roots]

    def _owner(self, finding: Finding) -> Root | None:
        about, owners = finding.about, self._owners
        if finding.code in ("unreachable-scene", "missed-ending"):
            stuck = (root for root, members in self._members.items() for f in members if f.hero == finding.hero)
            return owners.get(finding.scene or "") or (next(stuck, None) if finding.hero else None)
        if finding.code == "doomed":
            at_the_menu = (root for root in self._roots for door in root.doors if door.scene == finding.scene)
            of_the_hero = (root for root, lock in self._locks.items() if lock.finding.hero == finding.hero)
            hopeful = (root for root in at_the_menu if self._tracer.ends(root.opens) or self._is_way_out(root))
            return next(hopeful, None) or next((r for r in of_the_hero if self._is_shut_at(r, finding.scene)), None)
        if isinstance(about, Award):
            marked = (way for way in self._ways.every if way.move for mark in way.move.marks if mark.kind == "award")
            awards = [way for way in marked if way.move and any(m.name == about.achievement for m in way.move.marks)]
            return next((owners[way] for way in awards if way in owners), None)
        if isinstance(about, Rule):
            stuck = (root for root, members in self._members.items() for f in members if f.hero in about.heroes)
            return next(filter(None, (*map(owners.get, about.scenes), *stuck)), None)
        return owners.get(self._way_of[about]) if isinstance(about, Query) and about in self._way_of else None

    def _is_way_out(self, root: Root) -> bool:
        """Whether a door leads straight to an ending that is no failure, though others may reach it elsewhere."""
        scenes = self._ways.model.story.scenes
        exits = (scenes[place].exit for door in root.doors for place in door.targets if isinstance(place, str))
        return any(isinstance(way, Ending) and not way.failure for way in exits)

    def _is_shut_at(self, root: Root, scene: str | None) -> bool:
        return any(door.scene == scene for door in self._locks[root].barrier.chain())
