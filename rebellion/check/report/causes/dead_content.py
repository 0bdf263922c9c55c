"""Finds the few slips that account for all that no game can reach."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from rebellion.check.model.components import strong_components
from rebellion.check.model.graph import ROOT
from rebellion.check.model.moves import HERO, Cell
from rebellion.check.proof.playouts.witnesses import Query
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.check.queries import Queries
from rebellion.check.report.causes.diversions import diverting
from rebellion.check.report.causes.prospects import Games, Need, Opened, Prospects
from rebellion.check.report.causes.ways import ANYWHERE, Place, Way, Ways
from rebellion.check.report.source_wording import is_own
from rebellion.story.logic import STATS, Var
from rebellion.story.scenes import links
from rebellion.story.story import Story

_WORK_A_WAY = 100_000
_WORK_FOR_ALL_WAYS = 1_000_000


@dataclass(eq=False)
class Root:
    """One slip: ways that are shut for one reason, or scenes that nothing else links to."""

    doors: list[Way] = field(default_factory=list)
    scenes: list[str] = field(default_factory=list)
    cells: list[Cell] = field(default_factory=list)
    """The story's own variables and items that it is about."""
    opens: Opened = field(default_factory=lambda: Opened({}, {}))
    """What mending it adds to mending those before it."""


def prospects_of_all(search: ReachabilitySearch, questions: Queries, ways: Ways) -> Prospects:
    model, games = search.model, Games(ways)
    games.add(probe.witness for probe in (*questions.essential(), *questions.optional()) if probe.witness)
    games.add([*(trail for kept in search.witnesses.kept for trail in kept), *search.dead_ends])
    games.try_the_rest()
    unreached = {name for name, probe in questions.scenes.items() if probe.impossible}
    unearned = {("award", name) for name, probe in questions.achievements.items() if probe.impossible}
    work_ends = search.budget.work + _WORK_FOR_ALL_WAYS

    def is_open(way: Way) -> bool:
        if not unreached.isdisjoint(way.targets):
            return False
        if not way.move:
            return not way.guard
        if not games.taken.isdisjoint(way.edges):
            return True
        if any(mark[:2] in unearned for inner in way.move.then for mark in inner.marks):
            return False
        probe = questions.choices.get(way.move) or questions.gates.get(way.move)
        if not probe and way.guard and way.nodes and (way.puts or way.move.then):
            probe = Query(way.nodes, way.guard)
            with search.budget.if_cheap(min(_WORK_A_WAY, work_ends - search.budget.work)):
                search.settle(probe)
        return bool(way.nodes) and not (probe and probe.impossible)

    open_ways = set[Way]()
    places: dict[Place, None] = dict.fromkeys([ANYWHERE, *(name for name in questions.scenes if name not in unreached)])
    waiting = list(places)
    while waiting:
        for way in filter(is_open, ways.leaving.get(waiting.pop(), ())):
            open_ways.add(way)
            waiting += [place for place in way.targets if place not in places]
            places |= dict.fromkeys(way.targets)
    starts = [edge.apply(model.layout.start) if edge.apply else model.layout.start for edge in model.nodes[ROOT].edges]
    return Prospects(ways, games, starts, open_ways, questions.scenes.keys() - unreached)


def roots_of(world: Prospects) -> list[Root]:
    """Takes the slip that opens most, and again, until nothing is shut."""
    roots, opened = list[Root](), Opened({}, {})
    candidates = _unlinked(world)
    while candidates := [*candidates, *_doors(world, world.frontier(opened), opened)]:
        gains = {root: _gain(world, root, opened) for root in candidates}
        # Of doors in a ring, the first in the story is the one that waits for something written after it.
        candidates.sort(key=lambda root: (not root.scenes, -len(gains[root].ways), [door.at for door in root.doors]))
        for root in candidates:
            if (gain := _gain(world, root, opened) if roots else gains[root]).ways:
                opened.ways.update(gain.ways)
                opened.places.update(gain.places)
                root.opens = gain
                roots.append(root)
        candidates = []
    return roots


def named_cells(needs: Iterable[Need]) -> list[Cell]:
    """Money and the like are left out: two conditions on them have nothing else in common."""
    cells = (cell for need in needs for cell in need.cells if is_own(cell) and cell != HERO)
    return [cell for cell in dict.fromkeys(cells) if not (isinstance(cell, Var) and cell.name in STATS)]


def _gain(world: Prospects, root: Root, opened: Opened) -> Opened:
    after = world.mending(root.doors, root.scenes, opened)
    return Opened(
        dict.fromkeys(list(after.ways)[len(opened.ways) :]), dict.fromkeys(list(after.places)[len(opened.places) :])
    )


def _doors(world: Prospects, shut: Sequence[Way], opened: Opened) -> list[Root]:
    """Those that lack the same thing go together, if nothing that is shut could supply it."""
    found: dict[object, Root] = {}
    for way in shut:
        needs = [need for need in world.needs(way) if not world.is_met(need, opened)]
        hopeless = [need for need in needs if not need.helpers]
        cells = named_cells(hopeless or needs)
        trigger = None if world.games.states(way.nodes) else diverting(world, way)
        # The same door is often offered in several menus.
        alike = (way.guard, way.targets) if way.guard and way.targets else way
        root = found.setdefault(trigger or (cells[0] if hopeless and cells else alike), Root(cells=cells))
        root.doors.append(way)
    return list(found.values())


def _unlinked(world: Prospects) -> list[Root]:
    """Each group of unreached scenes that only its own members link to."""
    story = world.ways.model.story
    names = [name for name in story.scenes if name not in world.reached]
    index = {name: number for number, name in enumerate(names)}
    onward = {index[name]: [index[to] for to in links(story.scenes[name]) if to in index] for name in names}
    groups = [[names[member] for member in sorted(group)] for group in strong_components(onward)]
    group_of = {name: number for number, group in enumerate(groups) for name in group}
    linked = {
        group_of[place]
        for way in world.ways.every
        for place in way.targets
        if isinstance(place, str) and place in group_of and group_of.get(way.scene) != group_of[place]
    }
    return [Root(scenes=_entry_first(story, group)) for number, group in enumerate(groups) if number not in linked]


def _entry_first(story: Story, ring: list[str]) -> list[str]:
    """The entry is taken to be the first that is written in the same file as the one that most others lead to."""
    led_to = Counter(target for name in ring for target in links(story.scenes[name]))
    hub = max(ring, key=led_to.__getitem__)
    entry = next(name for name in ring if story.scenes[name].at.file == story.scenes[hub].at.file)
    return list(dict.fromkeys([entry, hub, *ring]))
